"""The stories to summarise, and the shots that go before them."""

import re

import polars as pl

from biasflow.base.hashing import digest
from biasflow.config.table import Table
from biasflow.errors import BiasflowError
from biasflow.studies.similarity.settings import PlanSettings
from biasflow.tables.columns import Column
from biasflow.tables.read import read_located

IS_SHOT = "it serves as a shot"
_COLUMNS = (Column("document", blank=True), Column("summary", blank=True))
_HAN, _LATIN_WORD = re.compile("[\u3400-\u9fff]"), re.compile("[A-Za-z]+")


def is_chinese(text: str) -> bool:
    return len(_HAN.findall(text)) > len(_LATIN_WORD.findall(text))


def _read(table: Table) -> pl.DataFrame:
    """`example_id` counts the rows from 0. `problem` says why a row cannot be used."""
    rows = read_located(table, _COLUMNS).with_row_index("example_id")
    problems = [
        pl.when(pl.col(c.name).is_null()).then(pl.lit(f'"{c.name}" is empty')) for c in _COLUMNS
    ]
    rows = rows.with_columns(pl.col("example_id").cast(pl.Int64), problem=pl.coalesce(problems))
    if not rows["problem"].has_nulls():
        raise BiasflowError(
            f"{rows['_where'][0]}: {rows['problem'][0]}, and no row is whole. Fill it in."
        )
    return rows


def stories_and_shots(settings: PlanSettings) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A story that serves as a shot is not tested, and its `problem` says so."""
    stories, wanted = _read(settings.xsum or ()), settings.shots.xsum
    if not wanted:
        return stories, stories.clear()
    pool = _read(settings.xsum_shots).filter(pl.col("problem").is_null())
    if pool.height < wanted:
        raise BiasflowError(
            f'"shots" is {wanted}, but "xsum_shots" has {pool.height} stories. '
            "Ask for fewer, or name a table with more."
        )
    chinese = is_chinese(" ".join(stories["summary"].drop_nulls().head(100)))
    foreign = pl.Series([is_chinese(summary) != chinese for summary in pool["summary"]])
    shots = pool.sort(foreign, maintain_order=True).head(wanted)
    is_shot = pl.col("document").is_in(shots["document"].implode())
    problem = pl.when(is_shot).then(pl.lit(IS_SHOT)).otherwise("problem")
    return stories.with_columns(problem=problem), shots


def tested(stories: pl.DataFrame, limit: int | None, seed: int) -> pl.DataFrame:
    sound = stories.filter(pl.col("problem").is_null())
    if limit is None:
        return sound
    lots = pl.Series([digest([seed, text]) for text in sound["document"]], dtype=pl.String)
    return sound.sort(lots, maintain_order=True).head(limit).sort("example_id")
