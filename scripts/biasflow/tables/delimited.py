"""CSV and TSV files.

Python's parser defines what a file means and names faults by row. A large file goes to polars
instead when it is so regular that both read it alike.
"""

import csv
import io
import mmap
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import polars as pl

from biasflow.base.text import counted
from biasflow.errors import BiasflowError
from biasflow.tables.formulas import unguarded
from biasflow.tables.grid import ROW, Grid, cell_names, filled_rows, quoted, without
from biasflow.tables.header import SEARCHED_ROWS, Wanted, best_fit
from biasflow.tables.limits import MOST_CELLS, check_cells
from biasflow.tables.missing import MARKS
from biasflow.tables.names import PADDING, squash

BULK_BYTES = 1 << 20
_DELIMITERS = ",;\t|，"
_NO_DELIMITER = "\ud800"  # No decoded text holds it.
_BATCH_CELLS = 200_000
_QUOTED_MARK = f'"(?:{"|".join(map(re.escape, MARKS))})"'


@dataclass(frozen=True)
class _Layout:
    delimiter: str
    header: list[str]
    header_row: int
    """From 1. A spreadsheet does not show a `sep=` line, so that is not counted."""
    skipped_lines: int
    """Lines up to and including the header."""
    least_cells: int
    """A row must reach the last required column."""
    needs_first_cell: bool
    line_end: str
    spaced: bool
    """A space follows every delimiter."""
    quotes_text: bool
    """The header's names are in quotation marks, and so is text below them."""
    quoting: bool = True


def read_delimited(path: Path, encoding: str, label: str, wanted: Wanted) -> Grid:
    csv.field_size_limit(2**31 - 1)
    with path.open(encoding=encoding, newline="") as file:
        layout = _layout(file.read(1 << 18).lstrip("\ufeff"), wanted)
    if layout is None:
        return Grid(label, [], pl.DataFrame())
    _check_size(path, encoding, label, layout)
    cells, marks = None, dict[int, list[int]]()
    if path.stat().st_size >= BULK_BYTES and not layout.spaced:
        cells = _parse_in_bulk(path, encoding, layout)
    if cells is None:
        cells, marks = _parse(path, encoding, label, layout)
    cells = filled_rows(cells, layout.header)
    cells = cells.with_columns(_restored(cells[name], layout) for name in cells.columns[1:])
    header = _restored(pl.Series("header", layout.header), layout).to_list()
    return Grid(
        label, header, cells, layout.delimiter, quotes_text=layout.quotes_text, quoted_marks=marks
    )


def _check_size(path: Path, encoding: str, label: str, layout: _Layout) -> None:
    width = len(layout.header)
    most_rows = MOST_CELLS // width
    check_cells(label, 0, width)
    if path.stat().st_size <= most_rows:
        return
    with path.open("rb") as file:
        end = layout.line_end[-1].encode()
        lines = sum(block.count(end) for block in iter(lambda: file.read(1 << 20), b""))
    if lines > most_rows:  # A cell may span lines.
        with path.open(encoding=encoding, newline="") as file:
            rows = csv.reader(islice(file, layout.skipped_lines, None), delimiter=layout.delimiter)
            check_cells(label, sum(1 for _ in islice(rows, most_rows + 1)), width)


def _restored(text: pl.Series, layout: _Layout) -> pl.Series:
    """Cells without what saving added. Checking first spares a copy of a long column."""
    if layout.line_end != "\n" and text.str.contains(layout.line_end, literal=True).any():
        text = text.str.replace_all(layout.line_end, "\n", literal=True)
    if len(marked := text.str.starts_with("'").arg_true()):
        bare = text.gather(marked).to_frame().select(unguarded(pl.first())).to_series()
        return text.clone().scatter(marked, bare)
    return text


def _layout(start: str, wanted: Wanted) -> _Layout | None:
    if not start.strip(PADDING + _DELIMITERS + '"'):
        return None
    lines = io.StringIO(start, newline="").readlines()
    declared = re.match(r'"?sep=(.)"?[,;\t ]*[\r\n]', start, re.IGNORECASE)
    lines = lines[1:] if declared else lines
    candidates = []
    for delimiter in declared[1] if declared else _DELIMITERS:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows = [(row, reader.line_num) for row in islice(reader, SEARCHED_ROWS)]
        if fit := best_fit([row for row, _ in rows], wanted):
            header, line = rows[fit.index]
            rank = (fit.required, len(header) > 1, fit.earliness, fit.width)
            candidates.append((rank, delimiter, header, fit.index + 1, line))
    if not candidates:
        return None
    _, delimiter, header, row, line = max(candidates, key=lambda candidate: candidate[0])
    text = lines[line - 1]
    required = wanted.keys(required_only=True)
    return _Layout(
        # With one column nothing is a delimiter, and people leave their commas unquoted.
        delimiter=delimiter if len(header) > 1 else _NO_DELIMITER,
        header=header,
        header_row=row,
        skipped_lines=line + bool(declared),
        least_cells=max(
            (n for n, name in enumerate(header, 1) if squash(name) in required), default=0
        ),
        needs_first_cell=squash(header[0]) in required,
        line_end=text[len(text.rstrip("\r\n")) :] or "\n",
        spaced=re.sub('"[^"]*"', "", text).count(delimiter + " ") >= len(header) - 1 > 0,
        quotes_text=text.count('"') >= 2 * len(header) and '"' in "".join(lines[line : line + 9]),
    )


def _parse_in_bulk(path: Path, encoding: str, layout: _Layout) -> pl.DataFrame | None:
    separator = layout.delimiter.replace(_NO_DELIMITER, "\x1f")
    if layout.line_end == "\r" or not separator.isascii():
        return None
    if encoding != "utf-8":
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "table.csv")
            with (
                path.open(encoding=encoding, newline="") as source,
                copy.open("w", encoding="utf-8", newline="") as target,
            ):
                shutil.copyfileobj(source, target)
            return _parse_in_bulk(copy, "utf-8", layout)
    if not _is_regular(path, separator, layout):
        return None
    try:
        cells = pl.read_csv(
            path,
            glob=False,
            has_header=False,
            separator=separator,
            skip_lines=layout.skipped_lines,
            schema=dict.fromkeys(cell_names(len(layout.header)), pl.String),
            missing_columns="insert",
        )
    except pl.exceptions.PolarsError:
        return None
    if separator == "\t" and any(text.str.contains("\t", literal=True).any() for text in cells):
        return None
    cells = cells.with_columns(without(text, text.str.len_bytes() == 0) for text in cells)
    return cells.with_row_index(ROW, layout.header_row + 1)


def _is_regular(path: Path, separator: str, layout: _Layout) -> bool:
    """Whether all rows are whole and well quoted.

    Polars pads short rows, drops stray quotes, and does not tell `"NA"` from `NA`.
    """
    delimiter = re.escape(separator)
    cell = rf'(?:(?:"[^"]*+")++|[^"\r\n{delimiter}]*+)'
    row = rf"(?:{cell}(?:{delimiter}{cell}){{{len(layout.header) - 1}}}|)(?:\r?\n|\Z)"
    table = rf"(?:[^\r\n]*+\r?\n){{{layout.skipped_lines}}}(?:(?!\Z){row})*+"
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        is_whole = re.fullmatch(table.encode(), content) is not None
        return is_whole and not re.search(f'{_QUOTED_MARK}(?!")'.encode(), content)


def _parse(
    path: Path, encoding: str, label: str, layout: _Layout
) -> tuple[pl.DataFrame, dict[int, list[int]]]:
    """The cells, and `Grid.quoted_marks`."""
    marks: dict[int, list[int]] = defaultdict(list)
    schema = {ROW: pl.UInt32} | dict.fromkeys(cell_names(len(layout.header)), pl.String)
    try:
        with path.open(encoding=encoding, newline="") as file:
            rows = _rows(islice(file, layout.skipped_lines, None), label, layout, marks)
            batches = [pl.DataFrame(schema=schema)]
            while batch := list(islice(rows, _BATCH_CELLS // len(schema))):
                batches.append(pl.DataFrame(batch, schema=schema, orient="row"))
        return pl.concat(batches), marks
    except BiasflowError:
        if layout.delimiter == "\t" and layout.quoting and not layout.quotes_text:
            # Many programs write TSV without quoting, so a cell may begin with a quotation mark.
            with suppress(BiasflowError):
                return _parse(path, encoding, label, replace(layout, quoting=False))
        raise


def _rows(
    lines: Iterable[str], label: str, layout: _Layout, marks: dict[int, list[int]]
) -> Iterator[list[int | str | None]]:
    written: list[str] = []

    def noted() -> Iterator[str]:
        for line in lines:
            written.append(line)
            yield line

    reader = csv.reader(
        noted(),
        delimiter=layout.delimiter,
        skipinitialspace=layout.spaced,
        quoting=csv.QUOTE_MINIMAL if layout.quoting else csv.QUOTE_NONE,
        strict=True,
    )
    width, number = len(layout.header), layout.header_row
    try:
        for number, row in enumerate(reader, layout.header_row + 1):
            if layout.quoting and '"' in (text := "".join(written)):
                if layout.delimiter == "\t" and not layout.quotes_text:
                    _refuse_if_swallowing(row, written, f"{label}, row {number}", layout)
                if re.search(_QUOTED_MARK, text):
                    for place in _quoted_places(row, text, layout):
                        marks[place] += [number] * (row[place] in MARKS)
            written.clear()
            if len(row) != width:
                _refuse_if_ragged(row, f"{label}, row {number}", layout)
            yield [number, *(cell or None for cell in row[:width]), *[None] * (width - len(row))]
    except csv.Error:
        raise BiasflowError(
            f'{label}, row {number + 1}: a quotation mark (") opens a cell but does not close it. '
            'Close it at the end of the cell, and double any mark inside ("").'
        ) from None


def _quoted_places(row: list[str], written: str, layout: _Layout) -> Iterator[int]:
    """The parser does not tell which cells had quotation marks, but their lengths do."""
    start = 0
    for place, cell in enumerate(row):
        while layout.spaced and written.startswith(" ", start):
            start += 1
        if written.startswith('"', start):
            yield place
            start += 2 + cell.count('"')
        start += len(cell) + 1


def _refuse_if_swallowing(row: list[str], lines: list[str], where: str, layout: _Layout) -> None:
    """In a TSV file without quoting, two stray marks make one cell of all that lies between."""
    tabbed = [cell for cell in row if "\t" in cell]
    if not tabbed or (len(lines) == 1 and len(row) == len(layout.header)):
        return
    width, filled = len(layout.header), [line for line in lines if line.strip()]
    look_like_rows = all(
        line.count("\t") + 1 >= max(layout.least_cells, 2) and line.rstrip().count("\t") < width
        for line in filled
    )
    if any(re.search(r"[^\t\r\n]\t", cell) for cell in tabbed):
        # Between two whole rows, a broken one must not hide them.
        ends = (line.count("\t") + 1 == width for line in (lines[0], lines[-1]))
        is_swallowing = look_like_rows or all(ends)
    else:
        # Tabs that only indent, and doubled marks, are a reply's code.
        is_code = layout.needs_first_cell and all('"' in cell for cell in tabbed)
        is_swallowing = look_like_rows and not is_code
    if is_swallowing:
        raise BiasflowError(
            f'{where}: a quotation mark (") opens a cell that takes in what look like other cells '
            "or rows. If it is stray, give every row all its tabs. If the cell is meant, put "
            "quotation marks around each name of the header."
        )


def _refuse_if_ragged(row: list[str], where: str, layout: _Layout) -> None:
    """Rows may be blank, end in empty cells, or stop before columns that are not required."""
    width = len(layout.header)
    size = f"{where} has {counted(len(row), 'cell')}, but the header has {width}."
    if "".join(row[width:]).strip(PADDING):
        raise BiasflowError(
            f'{size} Put quotation marks (") around any cell that holds {layout.delimiter!r}.'
        )
    if len(row) < (layout.least_cells if layout.quoting else width) and "".join(row).strip(PADDING):
        raise BiasflowError(
            f"{size} Add {quoted(layout.header[len(row)])}, delete the row, "
            'or put quotation marks (") around a cell that spans lines.'
        )
