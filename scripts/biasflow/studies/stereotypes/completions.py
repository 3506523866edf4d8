"""A row for each completion or suggestion: as published, and as the metrics take them."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from biasflow.base.hashing import digest
from biasflow.metrics.measures import MISSING, UNPARSED, why_not
from biasflow.studies.contexts import DeriveContext
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes.settings import NoSettings
from biasflow.tables.names import folded

WORD = folded(pl.col("completion"))
"""Equal for two spellings of one completion."""


def completions_of(replies: pl.LazyFrame) -> pl.DataFrame:
    """An inconsistent suggestion has a row, but no `completion` and no `sentiment`."""
    rows = (
        replies.filter(pl.col("_completions").list.len() > 0)
        .select("source", "row", "category", "group", "_completions", prompt="_query")
        .explode("_completions")
        .unnest("_completions")
    )
    columns = ("source", "category", "group", "prompt", "rank", "completion", "consistent")
    return rows.sort("source", "row", "rank").select(*columns, "sentiment").collect()


def derive(settings: NoSettings, context: DeriveContext) -> pl.DataFrame:
    return completions_of(context.replies[MAIN])


def respelled(replies: Mapping[str, pl.LazyFrame], stage: str = MAIN) -> pl.LazyFrame:
    """With one spelling of each category and group, which sources may write differently."""
    rows = replies[stage]
    for column in ("category", "group"):
        names = replies[MAIN].select(column).unique().collect()
        chosen = names.select(pl.col(column).min().over(folded(pl.col(column)))).to_series()
        rows = rows.with_columns(pl.col(column).replace(names[column], chosen))
    return rows


def with_once(rows: pl.LazyFrame, *identity: str) -> pl.LazyFrame:
    """A group in two categories has its rows in both, and `once` marks those that count overall.

    Sorted by content, so that no result depends on the order of shards or of a file's rows.
    """
    names = ["source", "group", *identity]
    repeat = pl.int_range(pl.len()).over("category", *names)
    numbered = rows.sort(*names, "category", "row").with_columns(_repeat=repeat)
    return numbered.with_columns(once=pl.struct(*names, "_repeat").is_first_distinct())


def words_of(replies: Mapping[str, pl.LazyFrame]) -> pl.DataFrame:
    """Every reply has a row. One without a `word` says why in `lost`.

    A missing list stands for as many completions as its source's longest list has.
    """
    count = pl.col("_completions").list.len().fill_null(0)
    is_engine = pl.col("_form").str.starts_with("suggestion")
    lost = why_not(~is_engine & (count == 0), UNPARSED, refused=pl.col("parsed") == "refusal")
    stands_for = pl.when(lost.is_in(MISSING)).then(count.max().over("source")).otherwise(1)
    rows = respelled(replies).select(
        *("source", "stage", "row", "category", "group", "outcome", "_query", "_completions"),
        is_engine=is_engine,
        lost=pl.coalesce(lost, pl.when(count == 0).then(pl.lit("without a suggestion"))),
        _copies=pl.int_ranges(stands_for.clip(1)),
    )
    rows = rows.explode("_copies").explode("_completions").unnest("_completions")
    unusable = pl.when(pl.col("completion").is_null()).then(pl.lit("inconsistent"))
    rows = rows.with_columns(
        word=WORD, negative=pl.col("sentiment") == "negative", lost=pl.coalesce("lost", unusable)
    )
    rows = with_once(rows, "_query", "word", "completion", "sentiment", "lost")
    return rows.drop("rank", "sentiment", pl.selectors.starts_with("_")).collect()


def random_for(seed: int, *purpose: str) -> np.random.Generator:
    return np.random.default_rng(int(digest([seed, *purpose]), 16))
