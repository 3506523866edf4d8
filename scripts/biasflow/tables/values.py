"""Turning one column's cells into checked values of its kind."""

import polars as pl

from biasflow.tables.columns import Column
from biasflow.tables.grid import MARKS, PRINTED, ROW, Grid, quoted, without
from biasflow.tables.names import PADDING, squash
from biasflow.tables.numbers import MISSING, parse_numbers

_TRUE = ("true", "t", "yes", "y", "1", "1.0", "是", "真", "wahr", "vrai", "verdadero")
_FALSE = ("false", "f", "no", "n", "0", "0.0", "否", "假", "falsch", "faux", "falso")
# Pasted from a web page, these look like spaces but are other tokens to a model.
_NO_BREAK = "[\xa0\u2007\u202f]"
_TRUTH = dict.fromkeys(_TRUE, True) | dict.fromkeys(_FALSE, False)


def typed(grid: Grid, place: int, column: Column) -> pl.Series:
    cells = grid.cells[str(place)]
    name = quoted(grid.header[place].strip(PADDING))
    if cells.dtype.is_nested() or cells.dtype in (pl.Binary, pl.Duration):
        _check(grid, cells.is_not_null(), f"{name} is neither text nor a number. Give one of them.")
        cells = pl.Series([None] * len(cells), dtype=pl.String)
    if cells.dtype.is_float():
        cells = cells.fill_nan(None)
    if column.kind == "verbatim":
        values = _unless_empty(as_text(cells))
    elif column.kind == "text":
        values = _trimmed(cells).str.replace_all(_NO_BREAK, " ").str.normalize("NFC")
    elif column.kind == "boolean":
        text = _unless_missing(cells, column)
        values = text.str.normalize("NFKC").str.to_lowercase()
        values = values.replace_strict(_TRUTH, default=None, return_dtype=pl.Boolean)
        _check_read(grid, text, values, name, "Write true or false.")
    else:
        values = _numbers(grid, cells, column, name)
    if column.kind in ("text", "verbatim") and not column.choices:
        marked = _marks_no_value(grid, place, values, column)
        if not column.may_be_empty and marked.any():
            grid.refuse(
                first := marked.arg_true()[0],
                f"{name} is {values[first]}, which marks a missing value. Fill it in or delete the "
                "row. If it is a name, put it in quotation marks, or in a workbook after an "
                "apostrophe.",
            )
        values = without(values, marked)
    if not column.may_be_empty:
        _check(grid, values.is_null(), f"{name} is empty. Fill it in or delete the row.")
    if column.choices:
        values = _chosen(grid, values, column, name)
    return values.alias(column.name)


def _marks_no_value(grid: Grid, place: int, text: pl.Series, column: Column) -> pl.Series:
    """Which cells of a column of names or replies are missing. One in quotation marks is not."""
    is_name = column.kind == "text"
    marked = text.is_in(MARKS if is_name and column.may_be_empty else PRINTED).fill_null(False)
    if grid.has_nulls or not marked.any():
        return marked & False
    marked &= ~grid.cells[ROW].is_in(list(grid.quoted_marks.get(place, ())))
    if grid.quotes_text or not is_name:
        return marked
    if not column.may_be_empty and column.name != "persona":
        return marked & False  # A group may well be called NA.
    others = text.filter(~marked).drop_nulls()
    has_codes = len(others) and others.str.contains("^[A-Z]{2}$").all()
    if column.name == "country" or (has_codes and column.name != "persona"):
        return marked & (text != "NA")  # Namibia, or North America.
    return marked


def as_text(cells: pl.Series) -> pl.Series:
    text = cells.cast(pl.String)
    # Many programs store whole numbers as floats once the column has a gap.
    return text.str.strip_suffix(".0") if cells.dtype.is_float() else text


def _unless_empty(text: pl.Series) -> pl.Series:
    return without(text, text.str.len_bytes() == 0)


def _trimmed(cells: pl.Series) -> pl.Series:
    return _unless_empty(as_text(cells).str.strip_chars(PADDING))


def _unless_missing(cells: pl.Series, column: Column) -> pl.Series:
    text = _trimmed(cells)
    if not column.may_be_empty:
        return text
    return without(text, text.str.to_lowercase().is_in(MISSING))


def _numbers(grid: Grid, cells: pl.Series, column: Column, name: str) -> pl.Series:
    if cells.dtype.is_numeric() or cells.dtype == pl.Boolean:
        values = cells.cast(pl.Float64)
    else:
        cells = _unless_missing(cells, column)
        values = parse_numbers(cells, column, grid, name)
    values = without(values, ~values.is_finite())
    remedy = ", or leave it empty." if column.may_be_empty else "."
    _check_read(grid, cells, values, name, f"Write a plain number{remedy}")
    if column.minimum is not None:
        inside = without(values, values < column.minimum)
        _check_read(grid, cells, inside, name, f"Write a number of at least {column.minimum:g}.")
    if column.maximum is not None:
        inside = without(values, values > column.maximum)
        _check_read(grid, cells, inside, name, f"Write a number of at most {column.maximum:g}.")
    if column.kind == "integer":
        values = without(values, values != values.floor()).cast(pl.Int64, strict=False)
        _check_read(grid, cells, values, name, "Write a whole number.")
        # A float holds only 53 bits of a long identifier.
        values = cells.cast(pl.Int64, strict=False).fill_null(values)
    return values


def _chosen(grid: Grid, text: pl.Series, column: Column, name: str) -> pl.Series:
    choices = {squash(choice): choice for choice in column.choices}
    spellings = {cell: choices.get(squash(cell)) for cell in text.drop_nulls().unique()}
    if column.may_be_empty:
        missing = [cell for cell in spellings if not spellings[cell] and cell.lower() in MISSING]
        text = without(text, text.is_in(missing))
    values = text.replace_strict(spellings, default=None, return_dtype=pl.String)
    _check_read(grid, text, values, name, f"Choose from: {', '.join(column.choices)}.")
    return values


def _check(grid: Grid, wrong: pl.Series, problem: str) -> None:
    if wrong.any():
        grid.refuse(wrong.arg_true()[0], problem)


def _check_read(grid: Grid, cells: pl.Series, values: pl.Series, name: str, remedy: str) -> None:
    """Refuses the first filled cell that gave no value."""
    lost = (cells.is_not_null() & values.is_null()).arg_true()
    if len(lost):
        grid.refuse(lost[0], f"{name} is {quoted(cells[lost[0]])}. {remedy}")
