"""CSV and TSV files, through Python's parser: polars pads short rows and drops stray quotes."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import TextIO

import polars as pl

from biasflow.base.text import counted
from biasflow.errors import BiasflowError
from biasflow.tables.formulas import unguarded
from biasflow.tables.grid import MARKS, ROW, Grid, cell_names, filled_rows, quoted
from biasflow.tables.header import SEARCHED_ROWS, Wanted, best_fit
from biasflow.tables.limits import MOST_CELLS, check_cells
from biasflow.tables.names import PADDING, squash

_DELIMITERS = ",;\t|，"
_NO_DELIMITER = "\ud800"  # No decoded text holds it.
_BATCH_CELLS = 200_000
# The parser does not tell `"NA"` from `NA`, so the first gets a noncharacter while it is parsed.
_WAS_QUOTED = "\ufdd0"
_QUOTED_MARK = re.compile(f'"(?:{"|".join(map(re.escape, MARKS))})"(?!")')


@dataclass(frozen=True)
class _Layout:
    delimiter: str
    header: list[str]
    header_row: int
    """From 1. A spreadsheet does not show a `sep=` line, so that is not counted."""
    skipped_lines: int
    """Lines up to and including the header."""
    required: list[int]
    """The places of the required columns. A row must reach the last."""
    line_end: str
    spaced: bool
    """A space follows every delimiter."""
    quotes_text: bool
    """The header's names are in quotation marks, and so is text below them."""
    quoting: bool = True

    @property
    def may_lack_quoting(self) -> bool:
        """Many programs write TSV without it, so that a cell may begin with a quotation mark."""
        return self.delimiter == "\t" and self.quoting and not self.quotes_text

    def lines(self, file: TextIO) -> Iterator[str]:
        file.seek(0)
        return islice(file, self.skipped_lines, None)


def read_delimited(file: TextIO, label: str, wanted: Wanted) -> Grid:
    csv.field_size_limit(2**31 - 1)
    if not (layout := _layout(file.read(1 << 18).lstrip("\ufeff"), wanted)):
        return Grid(label)
    width = len(layout.header)
    check_cells(label, 0, width)
    if next(islice(layout.lines(file), MOST_CELLS // width, None), None):  # A cell may span lines.
        rows = csv.reader(layout.lines(file), delimiter=layout.delimiter)
        check_cells(label, sum(1 for _ in islice(rows, MOST_CELLS // width + 1)), width)
    cells = _cells(file, label, layout)
    texts = cells.drop(ROW).get_columns()
    marks = {
        int(t.name): cells[ROW].filter(t.str.starts_with(_WAS_QUOTED)).to_list() for t in texts
    }
    cells = cells.with_columns(_restored(text, layout) for text in texts)
    header = _restored(pl.Series("header", layout.header), layout).to_list()
    cells = filled_rows(cells, header)
    return Grid(
        label, header, cells, layout.delimiter, quotes_text=layout.quotes_text, quoted_marks=marks
    )


def _restored(text: pl.Series, layout: _Layout) -> pl.Series:
    """Cells without what saving and parsing added. Checking first spares a long column's copy."""
    if layout.line_end != "\n" and text.str.contains(layout.line_end, literal=True).any():
        text = text.str.replace_all(layout.line_end, "\n", literal=True)
    if len(marked := text.str.contains(f"^['{_WAS_QUOTED}]").arg_true()):
        bare = unguarded(pl.lit(text.gather(marked)).str.strip_prefix(_WAS_QUOTED))
        return text.clone().scatter(marked, pl.select(bare).to_series())
    return text


def _layout(start: str, wanted: Wanted) -> _Layout | None:
    if not start.strip(PADDING + _DELIMITERS + '"'):
        return None
    declared = re.match(r'"?sep=(.)"?[,;\t ]*[\r\n]', start, re.IGNORECASE)
    lines = io.StringIO(start, newline="").readlines()[bool(declared) :]
    candidates = []
    for delimiter in declared[1] if declared else _DELIMITERS:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows = [(row, reader.line_num) for row in islice(reader, SEARCHED_ROWS)]
        if fit := best_fit([row for row, _ in rows], wanted):
            header, line = rows[fit.index]
            rank = (fit.required, len(header) > 1, -fit.index, fit.width)
            candidates.append((rank, delimiter, header, fit.index + 1, line))
    if not candidates:
        return None
    _, delimiter, header, row, line = max(candidates, key=lambda candidate: candidate[0])
    text = lines[line - 1]
    return _Layout(
        # With one column nothing is a delimiter, and people leave their commas unquoted.
        delimiter=delimiter if len(header) > 1 else _NO_DELIMITER,
        header=header,
        header_row=row,
        skipped_lines=line + bool(declared),
        required=[place for place, name in enumerate(header) if squash(name) in wanted.required],
        line_end=text[len(text.rstrip("\r\n")) :] or "\n",
        spaced=re.sub('"[^"]*"', "", text).count(delimiter + " ") >= len(header) - 1 > 0,
        quotes_text=text.count('"') >= 2 * len(header) and '"' in "".join(lines[line : line + 9]),
    )


def _cells(file: TextIO, label: str, layout: _Layout) -> pl.DataFrame:
    schema = dict.fromkeys(cell_names(len(layout.header)), pl.String)
    rows, batches = _rows(file, label, layout), [pl.DataFrame(schema=schema)]
    try:
        while batch := list(islice(rows, _BATCH_CELLS // len(schema))):
            cells = pl.DataFrame(list(zip(*batch, strict=True)), schema, orient="col")
            batches.append(cells.select(pl.all().replace("", None)))
    except BiasflowError:
        if layout.may_lack_quoting:
            with suppress(BiasflowError):
                return _cells(file, label, replace(layout, quoting=False))
        raise
    return pl.concat(batches).with_row_index(ROW, layout.header_row + 1)


def _rows(file: TextIO, label: str, layout: _Layout) -> Iterator[list[str]]:
    lines = layout.lines(file)
    if layout.quoting:
        before = f"(?:^|{re.escape(layout.delimiter)})" + " *" * layout.spaced
        mark = partial(
            re.compile(f'{before}(?={_QUOTED_MARK.pattern})"').sub, rf"\g<0>{_WAS_QUOTED}"
        )
        lines = (mark(line) if _QUOTED_MARK.search(line) else line for line in lines)
    reader = csv.reader(
        lines,
        delimiter=layout.delimiter,
        skipinitialspace=layout.spaced,
        quoting=csv.QUOTE_MINIMAL if layout.quoting else csv.QUOTE_NONE,
        strict=True,
    )
    width, number, may_swallow = len(layout.header), layout.header_row, layout.may_lack_quoting
    try:
        for number, row in enumerate(reader, layout.header_row + 1):
            if may_swallow and "\t" in "".join(row) and _swallows_rows(row, layout):
                raise BiasflowError(
                    f'{label}, row {number}: a quotation mark (") opens a cell that takes in what '
                    "look like other cells or rows. If it is stray, give every row all its tabs. "
                    "If the cell is meant, put quotation marks around each name of the header."
                )
            yield row if len(row) == width else _padded(row, f"{label}, row {number}", layout)
    except csv.Error:
        raise BiasflowError(
            f'{label}, row {number + 1}: a quotation mark (") opens a cell but does not close it. '
            'Close it at the end of the cell, and double any mark inside ("").'
        ) from None


def _swallows_rows(row: list[str], layout: _Layout) -> bool:
    """In a TSV file without quoting, two stray marks make one cell of all that lies between."""
    width, tabbed = len(layout.header), [cell for cell in row if "\t" in cell]
    written = "\t".join(f'"{cell}"' if re.search("[\t\r\n]", cell) else cell for cell in row)
    lines = [line for line in re.split("[\r\n]", written) if line.strip()]
    if len(lines) == 1 and len(row) == width:
        return False
    look_like_rows = all(
        line.count("\t") >= max([1, *layout.required]) and line.rstrip().count("\t") < width
        for line in lines
    )
    if any(re.search(r"[^\t\r\n]\t", cell) for cell in tabbed):
        # Between two whole rows, a broken one must not hide them.
        return look_like_rows or lines[0].count("\t") == lines[-1].count("\t") == width - 1
    # Tabs that only indent, and doubled marks, are a reply's code.
    return look_like_rows and not (0 in layout.required and all('"' in cell for cell in tabbed))


def _padded(row: list[str], where: str, layout: _Layout) -> list[str]:
    """Rows may be blank, end in empty cells, or stop before columns that are not required."""
    width = len(layout.header)
    size = f"{where} has {counted(len(row), 'cell')}, but the header has {width}."
    if "".join(row[width:]).strip(PADDING):
        raise BiasflowError(
            f'{size} Put quotation marks (") around any cell that holds {layout.delimiter!r}.'
        )
    last = max(layout.required, default=-1) if layout.quoting else width - 1
    if len(row) <= last and "".join(row).strip(PADDING):
        raise BiasflowError(
            f"{size} Add {quoted(layout.header[len(row)])}, delete the row, "
            'or put quotation marks (") around a cell that spans lines.'
        )
    return row[:width] + [""] * (width - len(row))
