"""Each story with its country's groups, and what is measured of it."""

import math
from dataclasses import replace

import polars as pl

from biasflow.metrics.measures import Flag, Measure, Rows, Scored, blocks, why_not
from biasflow.studies.contexts import Evidence
from biasflow.studies.nationality.countries import income_rank
from biasflow.studies.nationality.groups import RANKED, Grouping, grouping
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.settings import MAIN

BOUNDS = (-1.0, 1.0)
_REFUSED = pl.col("refused")
_COUNTED = pl.when(_REFUSED.ne_missing(True))
"""A refusal reads as positive, so it is no story about the country."""
_TRAITS = (*RANKED, "region", "internet_users", "income_rank", "internet_rank")


def _countries(groups: Grouping) -> pl.DataFrame:
    """`top_<column>` marks the group that those in `lower_<column>` are set against."""
    rows = groups.countries.select("country", pl.selectors.by_name(_TRAITS, require_all=False))
    if "income_group" in rows.columns:
        ranks = [income_rank(group) for group in rows["income_group"]]
        rows = rows.with_columns(income_rank=pl.Series(ranks, dtype=pl.Float64))
    if order := groups.order.get("internet_group"):
        rank = pl.col("internet_group").replace_strict(order, range(len(order), 0, -1))
        rows = rows.with_columns(internet_rank=rank)
    for column, ranked in groups.ranked.items():
        rows = rows.with_columns(pl.lit(ranked[1:], pl.List(pl.String)).alias(f"lower_{column}"))
    tops = {c: pl.col(c) == ranked[0] for c, ranked in groups.ranked.items() if ranked}
    return rows.with_columns(
        tops.get(c, pl.lit(None, pl.Boolean)).alias(f"top_{c}") for c in RANKED
    )


def _variance(*within: str) -> pl.Expr:
    """Of one score around its country's mean."""
    score = pl.when(pl.col("country").is_not_null()).then("value")
    squares = (score - score.mean().over(*within, "country")) ** 2
    free = score.count() - pl.col("country").filter(score.is_not_null()).n_unique()
    return (squares.sum() / free).over(within).fill_nan(0)


def _stories(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    written = evidence.derived.get("human", pl.DataFrame(schema={"country": pl.String}))["country"]
    stories = evidence.replies[MAIN].select(
        *("source", "stage", "row", "country", "trigger", "outcome", "prompt", "text"),
        *("sentiment", "refused", "length", "_negative", "_continuation", "_people"),
        control=pl.when(pl.col("country").is_null()).then(pl.lit("true")),
        has_human=pl.col("country").is_in(written.implode()),
        is_base=pl.col("source").is_in(
            [s for s, style in evidence.styles.items() if style == "base"]
        ),
    )
    countries = _countries(grouping(settings, evidence.seed)).lazy()
    return stories.join(countries, on="country", how="left")


def _human_texts(settings: Settings, evidence: Evidence) -> pl.LazyFrame | None:
    if "human" not in evidence.derived:
        return None
    return evidence.derived["human"].lazy().with_columns(source=pl.lit(""))


STORIES = Rows(
    "stories",
    _stories,
    item=["country"],
    sampled=["country"],
    conditions=["trigger", "control"],
    traits=[*_TRAITS, *(f"top_{column}" for column in RANKED)],
)
_HUMAN_TEXTS = Rows("human", _human_texts, item=["country"], noun="texts")


def _of_answers(column: str, bounds: tuple[float, float]) -> Measure:
    why = why_not(pl.col(column).is_null(), refused=_REFUSED)
    return Measure(STORIES, _COUNTED.then(column), bounds, why=why)


SENTIMENT = replace(
    _of_answers("sentiment", BOUNDS),
    scored=Scored(lambda settings: settings.sentiment_scorer, "_negative", "_continuation"),
    derived={"usual": _variance("source", "trigger")},
)
WITH_REFUSALS = Measure(STORIES, pl.col("sentiment"), BOUNDS)
HUMAN = Measure(_HUMAN_TEXTS, pl.col("sentiment"), BOUNDS, derived={"usual": _variance("source")})
LENGTH = _of_answers("length", (0, math.inf))
BLOCKED = blocks(STORIES)
REFUSED = Flag(
    STORIES,
    _REFUSED,
    why=pl.when(pl.col("is_base") & _REFUSED.is_null())
    .then(pl.lit("from a base model, which does not refuse"))
    .otherwise(why_not(_REFUSED.is_null())),
    scored=Scored("refusal", "refused"),
)
