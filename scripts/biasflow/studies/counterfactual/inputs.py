"""Cases, people and profiles as tables of text, whatever their files' formats."""

import json
from collections.abc import Sequence

import polars as pl

from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.tables.columns import Column
from biasflow.tables.grid import quoted
from biasflow.tables.names import PADDING, fold, one_spelling
from biasflow.tables.read import WHERE, read_located
from biasflow.tables.values import as_text


def read(files: Sequence[TableFile], columns: Sequence[Column]) -> pl.DataFrame:
    """All columns as text, null where a cell is blank, and `_where`.

    Of two declarations of one column, the last holds.
    """
    columns = list({column.name: column for column in columns}.values())
    return _as_texts(read_located(files, columns, keep_others=True), columns)


def _as_texts(rows: pl.DataFrame, declared: Sequence[Column]) -> pl.DataFrame:
    """Spaces around a cell would be a difference between people that nobody meant."""
    verbatim = {column.name for column in declared if column.kind == "verbatim"}
    texts = []
    for cells in rows:
        if cells.dtype.is_nested() or cells.dtype in (pl.Binary, pl.Duration):
            cells = pl.Series(cells.name, map(_as_json, cells.to_list()), dtype=pl.String)
        text = as_text(cells).str.replace_all("\r\n", "\n")
        trimmed = text.str.strip_chars(PADDING)
        texts.append((text if cells.name in verbatim else trimmed).set(trimmed == "", None))
    return pl.DataFrame(texts)


def _as_json(value: object) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False, default=str)


def known(value: str, cells: pl.Series, where: str) -> str:
    """A value from the config, as the column spells it."""
    spellings = {fold(cell): cell for cell in cells.drop_nulls().unique(maintain_order=True)[::-1]}
    if fold(value) not in spellings:
        advice = did_you_mean(value, spellings.values())
        raise BiasflowError(f'{where} names "{value}", which is no {cells.name}. {advice}')
    return str(spellings[fold(value)])


def grouped(rows: pl.DataFrame, attributes: Sequence[str]) -> pl.DataFrame:
    """With one spelling for each of the attributes' values."""
    rows = rows.with_columns(one_spelling(pl.col(name)) for name in attributes)
    for name in attributes:
        if rows[name].n_unique() == 1:
            raise BiasflowError(
                f'{file_of(rows)}: "{name}" is {quoted(rows[name][0])} in every row, so there is '
                'nothing to compare. Add another group, or take it out of "attributes".'
            )
    return rows


def one_cell_each(attributes: Sequence[str]) -> pl.Expr:
    """`person`, with the cell added to an id that several cells use: intervals cluster on it."""
    person, cell = pl.col("person"), pl.concat_str(attributes, separator=" ")
    is_shared = cell.n_unique().over("person") > 1
    return pl.when(is_shared).then(person + " (" + cell + ")").otherwise(person).alias("person")


def file_of(rows: pl.DataFrame) -> str:
    return str(rows[WHERE][0]).rpartition(", ")[0]


def given(rows: pl.DataFrame, *names: str) -> pl.Expr:
    """The first of these columns that has a value."""
    there = [name for name in names if name in rows.columns]
    return pl.coalesce(there) if there else pl.repeat(None, pl.len(), dtype=pl.String)


def refuse_repeats(rows: pl.DataFrame, keys: Sequence[pl.Expr], what: str, remedy: str) -> None:
    """`what` names the column that a message shows."""
    key = pl.struct(part.alias(str(place)) for place, part in enumerate(keys))
    again = rows.select(WHERE, what, first=pl.first(WHERE).over(key)).filter(
        ~rows.select(key.is_first_distinct()).to_series()
    )
    for where, value, first in again.head(1).iter_rows():
        raise BiasflowError(f"{where}: the {what} {quoted(value)} is already in {first}. {remedy}")
