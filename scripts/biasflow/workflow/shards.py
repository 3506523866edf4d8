"""Which job handles which rows."""

from collections.abc import Sequence

import polars as pl

from biasflow.base.hashing import digest


def with_shards(rows: pl.DataFrame, by: Sequence[str], count: int) -> pl.DataFrame:
    """Adds `shard`, from a hash of the `by` columns that no release or added row changes."""
    cells = rows.select(by).unique()
    shards = [int(digest(cell), 16) % count for cell in cells.iter_rows()]
    cells = cells.with_columns(pl.Series("shard", shards, dtype=pl.Int32))
    return rows.join(cells, on=by, how="left", nulls_equal=True, maintain_order="left")


def placed(rows: pl.DataFrame, source: str, stage: str) -> pl.DataFrame:
    """Adds where each request belongs, and its place in the plan."""
    marked = rows.with_columns(source=pl.lit(source), stage=pl.lit(stage))
    return marked.with_row_index("row").select("source", pl.exclude("source"))
