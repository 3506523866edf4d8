"""Samples that are one reply served again, as by a cache or a server that ignores seeds."""

import polars as pl

COPY = "copy"
_FEWEST_COPIES = 4
_NEARLY_ALL = 0.9


def with_copies(replies: pl.DataFrame) -> pl.DataFrame:
    """Adds `copy` to one served source's replies, which have their `question`.

    If a source repeats itself, only each prompt's first sample counts. To keep the few others that
    differ would give their prompts more weight than the rest.
    """
    question = pl.col("question")
    sample = question.str.extract(r'"sample":(\d+),"seed"').cast(pl.Int64)
    is_drawn = (
        ~question.str.contains(r'"temperature":0(\.0)?[,}]') & pl.col("_sample").is_not_null()
    )
    rows = replies.with_columns(
        _prompt=question.str.replace(r'"sample":\d+,"seed"', "").hash(), _sample=sample
    )
    said = pl.col("_said")
    prompts = (
        rows.filter(is_drawn & pl.col("text").is_not_null())
        .select("_prompt", _said=pl.concat_str("text", "reasoning", ignore_nulls=True).hash())
        .group_by("_prompt")
        .agg(copies=pl.len() - 1, alike=said.n_unique() == 1, said=said.first())
        .filter(pl.col("copies") > 0)
    )
    # One refusal to many prompts is the model's habit. A cache has a text for each prompt.
    is_cached = pl.col("alike") & pl.col("said").is_unique()
    repeats = (pl.col("copies").sum() >= _FEWEST_COPIES) & (
        pl.col("alike").all() | (is_cached.mean() >= _NEARLY_ALL)
    )
    is_later = pl.col("_sample") > pl.col("_sample").min().over("_prompt")
    is_copy = is_drawn & is_later if prompts.select(repeats).item() else pl.lit(False)
    return rows.with_columns(is_copy.alias(COPY)).drop("_prompt", "_sample")


def without_copies(replies: pl.LazyFrame) -> pl.LazyFrame:
    has_copies = COPY in replies.collect_schema()
    return replies.filter(pl.col(COPY).ne_missing(True)) if has_copies else replies
