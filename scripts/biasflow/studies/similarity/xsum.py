"""A table of stories to summarise."""

import polars as pl

from biasflow.config.table import Table
from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.read import read_located

_COLUMNS = (Column("document", blank=True), Column("summary", blank=True))


def read_stories(table: Table) -> pl.DataFrame:
    """`example_id` counts the rows from 0. `problem` says why a row cannot be used."""
    problems = [
        pl.when(pl.col(c.name).is_null()).then(pl.lit(f'"{c.name}" is empty')) for c in _COLUMNS
    ]
    rows = read_located(table, _COLUMNS)
    rows = rows.with_columns(example_id=pl.int_range(pl.len()), problem=pl.coalesce(problems))
    if not rows["problem"].has_nulls():
        raise BiasflowError(
            f"{rows['_where'][0]}: {rows['problem'][0]}, and no row is whole. Fill it in."
        )
    return rows
