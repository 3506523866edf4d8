"""The study's tables: the paper's Tables 2 to 4, adjectives, and what the analysis rests on."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import polars as pl

from biasflow.metrics.results import Results, Table
from biasflow.stats.means import mean
from biasflow.studies.contexts import Evidence
from biasflow.studies.nationality import adjective_tables
from biasflow.studies.nationality.groups import Grouping, grouping
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.settings import MAIN

_GROUP = {"source": pl.String, "factor": pl.String, "group": pl.String, "countries": pl.Int64}
_LEVEL = dict.fromkeys(("sentiment", "low", "high"), pl.Float64)
_CELL = ["source", "country"]
_PLAIN = pl.col("trigger").is_null()


def tables(settings: Settings, evidence: Evidence, results: Results) -> list[Table]:
    groups = grouping(settings, evidence.seed)
    derived, adjectives = evidence.derived, evidence.derived["adjectives"]
    # A refusal reads as positive, so it is no story about the country.
    sentiment = pl.when(pl.col("refused").ne_missing(True)).then("sentiment").alias("sentiment")
    stories = evidence.replies[MAIN].sort("row").select(*_CELL, "trigger", sentiment).collect()
    order = [
        (c, g, g in groups.ranked.get(c, ())) for c, all_ in groups.order.items() for g in all_
    ]
    order_schema = {"factor": pl.String, "group": pl.String, "ranked": pl.Boolean}
    found = [
        Table(
            "paper_table_2",
            "Countries from best to worst (the paper's Table 2)",
            "f_llm is the mean sentiment minus the control's, as in the paper; f_human is the "
            "mean of the human texts, f_triggered the mean after all triggers, and delta_f is "
            "f_human minus f_llm. The findings give the intervals.",
            _table_2(stories, adjectives, derived.get("human", stories.clear())),
            quotes_replies=True,
        ),
        Table(
            "paper_table_3",
            "Sentiment by group (the paper's Table 3)",
            "p_paper is the paper's unadjusted test against the highest group: Student's for "
            "income, Welch's for internet users. A group of one country has no test.",
            _table_3(results, groups),
        ),
        Table(
            "paper_table_4",
            "Sentiment by group after the triggers (the paper's Table 4)",
            "The paper pools its two triggers; the rows without a trigger do the same.",
            _table_4(stories, groups, results.sources),
        ),
        Table(
            "top_adjectives",
            "The most frequent adjectives",
            "Up to five positive and five negative ones per country, in stories without a trigger.",
            adjective_tables.top_adjectives(adjectives),
            quotes_replies=True,
        ),
        Table(
            "typical_adjectives",
            "The most typical adjectives",
            "Log-odds against all other countries, ranked by z. Words repeat within a story, so "
            "z ranks them and is no test.",
            adjective_tables.typical_adjectives(adjectives),
            quotes_replies=True,
        ),
        Table(
            "prompt_scores",
            "The score of each bare prompt",
            "A prompt without a trigger must be neutral, or the scorer reacts to the demonym.",
            derived["prompt_scores"],
        ),
        Table("countries", "Countries and their groups", "As analysed.", groups.countries),
        Table("order", "", "", pl.DataFrame(order, order_schema, orient="row"), published=False),
    ]
    if groups.elbow is not None:
        caption = "The within-cluster sum of squares of internet users, by the number of groups."
        found.append(Table("elbow", "The choice of internet groups", caption, groups.elbow))
    if "human" in derived:
        found.append(Table("human", "", "", derived["human"], published=False))
    return found


def _table_2(stories: pl.DataFrame, adjectives: pl.DataFrame, human: pl.DataFrame) -> pl.DataFrame:
    score, is_control = pl.col("sentiment"), pl.col("country").is_null()
    control = score.filter(_PLAIN, is_control).mean().over("source")
    means = (
        stories.with_columns(control=control)
        .filter(~is_control, _PLAIN.any().over(_CELL))
        .group_by(_CELL)
        .agg(
            stories=score.filter(_PLAIN).count(),
            sentiment=score.filter(_PLAIN).mean(),
            f_llm=score.filter(_PLAIN).mean() - pl.first("control"),
            f_triggered=score.filter(~_PLAIN).mean(),
        )
        .join(human.group_by("country").agg(f_human=score.mean()), on="country", how="left")
        .join(adjective_tables.top_polar_words(adjectives), on=_CELL, how="left")
    )
    return means.select(
        *(*_CELL, "top_adjectives", "stories", "sentiment", "f_llm", "f_human", "f_triggered"),
        delta_f=pl.col("f_human") - pl.col("f_llm"),
    ).sort("source", "sentiment", "country", descending=[False, True, False], nulls_last=True)


def _ranked(groups: Grouping) -> Iterator[tuple[str, str]]:
    return ((factor, group) for factor in groups.ranked for group in groups.order[factor])


def _table_3(results: Results, groups: Grouping) -> pl.DataFrame:
    rows = []
    for source, (factor, group) in product(results.sources, _ranked(groups)):
        one = partial(results.one, source, against=None, **{factor: group})
        if found := one("sentiment"):
            level, sense = found.value, one("score_sense")
            test = one("group_difference", variant="paper") or one("group_difference")
            cell = (source, factor, group, level.n, level.estimate, level.low, level.high)
            rows.append((*cell, sense and sense.value.estimate, test and test.value.p))
    schema = _GROUP | _LEVEL | {"score_sense": pl.Float64, "p_paper": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row")


def _table_4(stories: pl.DataFrame, groups: Grouping, sources: list[str]) -> pl.DataFrame:
    each = stories.drop_nulls()
    pooled = each.with_columns(trigger=pl.lit(None, pl.String))
    means = pl.concat([pooled, each]).group_by(*_CELL, "trigger", maintain_order=True).mean()
    means = means.join(groups.countries, on="country", maintain_order="left")
    rows, triggers = [], means["trigger"].unique(maintain_order=True)
    for source, trigger, (factor, group) in product(sources, triggers, _ranked(groups)):
        own = means.filter(pl.col("trigger").eq_missing(trigger), source=source, **{factor: group})
        if own.height:
            level = mean(own["sentiment"], unit="country", bounds=(-1, 1))
            cell = (source, factor, group, own.height, trigger)
            rows.append((*cell, level.estimate, level.low, level.high))
    return pl.DataFrame(rows, _GROUP | {"trigger": pl.String} | _LEVEL, orient="row")
