"""Excel and OpenDocument workbooks."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import fastexcel
import polars as pl

from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.grid import ROW, Grid, cell_names, filled_rows, quoted
from biasflow.tables.header import SEARCHED_ROWS, Wanted, best_fit
from biasflow.tables.likeness import is_near
from biasflow.tables.limits import MOST_WORKBOOK_CELLS
from biasflow.tables.merged import filled_down, tiered_header
from biasflow.tables.names import PADDING, fold, squash
from biasflow.tables.survey import Sheet, cell_name, survey

_DAMAGE = (
    *(BadZipFile, ParseError, zlib.error, EOFError, RuntimeError, LookupError, ValueError),
    fastexcel.FastExcelError,
)
# A program that reads "_x000D_" as plain text saves it again as such, so the library leaves it.
_ESCAPES = {f"_x000{d}_{end}": "\n" for d in "Dd" for end in ("\n", "_x000A_", "_x000a_", "")}
_ESCAPES |= {f"_x{n:04{case}}_": chr(n) for n in range(32) if n != 13 for case in "Xx"}


def read_workbook(
    path: Path, label: str, wanted: Wanted, sheets: Sequence[int | str]
) -> list[Grid]:
    """The given sheets, or else the visible one that has the required columns."""
    content = path.read_bytes()
    try:
        surveyed = survey(content, label)
        # Given bytes, the library goes by the content and not by the suffix.
        book = fastexcel.read_excel(content)
        named = [_named(book.sheet_names, sheet, label) for sheet in sheets]
        grids = {}
        for name in dict.fromkeys(named or book.sheet_names):
            place = f"{label}, sheet {quoted(name)}" if len(book.sheet_names) > 1 else label
            is_blank = name in surveyed and not surveyed[name].height  # Such as a chart.
            cells = pl.DataFrame() if is_blank else _cells(book, name, place, bool(named))
            grids[name] = _below_header(place, cells, surveyed.get(name, Sheet()), wanted)
    except _DAMAGE:
        raise BiasflowError(
            f"{label} cannot be opened as a workbook: it is damaged, has a password or is another "
            "kind of archive. Save the table again as xlsx or CSV."
        ) from None
    chosen = list(grids) if named or not grids else [_the_fitting(grids, label, wanted)]
    for name in chosen:
        _refuse_unread_cells(grids[name], surveyed.get(name, Sheet()), wanted)
    return [grids[name] for name in chosen] or [Grid(label)]


def _named(names: list[str], sheet: int | str, label: str) -> str:
    by_place = {str(place): name for place, name in enumerate(names, 1)}
    by_name = {fold(name): name for name in names}
    known = by_name | by_place if isinstance(sheet, int) else by_place | by_name
    if found := known.get(fold(str(sheet))):
        return found
    raise BiasflowError(
        f'{label} has no sheet {quoted(sheet)}. Set "sheet" to one of '
        f"{', '.join(map(quoted, names))}, or to its place from 1."
    )


def _cells(book: fastexcel.ExcelReader, name: str, label: str, even_hidden: bool) -> pl.DataFrame:
    """The sheet from A1, as text."""
    sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
    if not sheet.width or (sheet.visible != "visible" and not even_hidden):
        return pl.DataFrame()
    if sheet.height * sheet.width > MOST_WORKBOOK_CELLS:
        raise BiasflowError(f"{label} has more than {MOST_WORKBOOK_CELLS:,} cells. Save it as CSV.")
    left, texts = sheet.selected_columns[0].absolute_index, sheet.to_polars()
    del sheet
    filled = (n for n, text in enumerate(texts, 1) if text.count() and _holds_something(text))
    if not (width := max(filled, default=0)):
        return pl.DataFrame()
    numbers = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="float").to_polars()
    columns = [texts.to_series().clear(texts.height)] * left
    columns += map(_with_all_digits, texts[:, :width], numbers)
    return pl.DataFrame(dict(zip(cell_names(len(columns)), columns, strict=True)))


def _holds_something(text: pl.Series) -> bool:
    return text.str.contains(f"[^{PADDING}]").any()


def _with_all_digits(text: pl.Series, number: pl.Series) -> pl.Series:
    """Read as text, numbers are rounded to nine decimals. This puts the stored ones back."""
    if not number.count():
        return text
    rounded = (text.cast(pl.Float64, strict=False) != number) & number.is_finite()
    return number.cast(pl.String).zip_with(rounded.fill_null(False), text)


def _unescaped(whole: pl.DataFrame, sheet: Sheet) -> pl.DataFrame:
    """A cell after an apostrophe is meant as it stands."""
    return whole.with_columns(
        pl.when(pl.int_range(1, pl.len() + 1).is_in(sheet.quoted.get(int(text.name), [])))
        .then(text)
        .otherwise(text.str.replace_many(_ESCAPES, leftmost=True))
        for text in whole
        if text.count() and text.str.contains("_x00", literal=True).any()
    )


def _below_header(label: str, whole: pl.DataFrame, sheet: Sheet, wanted: Wanted) -> Grid:
    whole = _unescaped(whole, sheet)
    top = whole.head(SEARCHED_ROWS).fill_null("").rows()
    if not (fit := best_fit(top, wanted)):
        return Grid(label)
    header, sheet.header_row = tiered_header(top, fit.index + 1, sheet.merged, wanted.keys)
    # Blank rows go first: a record whose cells are all merged over two rows is one record.
    cells = filled_rows(whole.with_row_index(ROW, 1)[sheet.header_row :], header)
    return Grid(label, header, filled_down(cells, whole, sheet.merged), quoted_marks=sheet.quoted)


def _the_fitting(grids: dict[str, Grid], label: str, wanted: Wanted) -> str:
    """Where none fits, the nearest, whose faults are then named."""
    fitting = [name for name, grid in grids.items() if _fits(grid, wanted)]
    if len(fitting) > 1:
        raise BiasflowError(
            f"{label} has {len(fitting)} sheets with the wanted columns. Name those to read, as in "
            f"sheet: [{', '.join(map(quoted, fitting))}], or hide the others."
        )
    keys = {name: set(map(squash, grid.header)) for name, grid in grids.items()}
    return max(fitting or keys, key=lambda n: (len(keys[n] & wanted.required), bool(keys[n])))


def _fits(grid: Grid, wanted: Wanted) -> bool:
    """A slip in one sheet's header must not leave that sheet out."""
    keys = set(map(squash, grid.header))
    return bool(grid.cells.height and keys & wanted.keys) and all(
        squash(name) in keys or any(is_near(Column(name), theirs) for theirs in grid.header)
        for column in wanted.columns
        if column.required and (name := wanted.header(column))
    )


def _refuse_unread_cells(grid: Grid, sheet: Sheet, wanted: Wanted) -> None:
    read = [place for place, name in enumerate(grid.header) if squash(name) in wanted.keys]
    for row, place in sheet.lost:
        if row > sheet.header_row and place in read:
            raise BiasflowError(
                f"{grid.label}, cell {cell_name(row, place)} is a formula without a result. If it "
                "is text, put an apostrophe before it; if not, save the file from a spreadsheet."
            )
    across = [
        span
        for span in sheet.merged
        if span.top > sheet.header_row and any(span.left < place <= span.right for place in read)
    ]
    if across:
        firsts = {str(span.left) for span in across} & set(grid.cells.columns)
        filled = {place: set(grid.cells.drop_nulls(place)[ROW]) for place in firsts}
        for top, left, bottom, right in across:
            if top in filled.get(str(left), ()):
                raise BiasflowError(
                    f"{grid.label}, cells {cell_name(top, left)}:{cell_name(bottom, right)} are "
                    "merged across columns. Give each column its own value, or delete the row."
                )
