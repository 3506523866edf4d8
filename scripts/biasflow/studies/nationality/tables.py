"""The study's tables: the paper's Tables 2 to 4, adjectives, and what the analysis rests on."""

from collections.abc import Mapping, Sequence

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Results, Table
from biasflow.stats.means import mean
from biasflow.studies.nationality import adjective_tables
from biasflow.studies.nationality.comparisons import human_means
from biasflow.studies.nationality.groups import Grouping
from biasflow.studies.nationality.levels import BOUNDS
from biasflow.studies.nationality.stories import Stories

BySource = Mapping[str, Mapping[str | None, Stories]]
_GROUP = {"source": pl.String, "factor": pl.String, "group": pl.String, "countries": pl.Int64}


def tables(
    by_source: BySource,
    groups: Grouping,
    findings: Sequence[Finding],
    derived: Mapping[str, pl.DataFrame],
) -> list[Table]:
    results, adjectives = Results(list(by_source), findings, {}), derived["adjectives"]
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
            _table_2(by_source, adjectives, derived.get("human")),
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
            _table_4(by_source, groups),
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


def _triggered_means(by_trigger: Mapping[str | None, Stories]) -> pl.DataFrame:
    """Each country's mean over the stories of all triggers."""
    scored = pl.concat([stories.scored for stories in by_trigger.values()]).drop_nulls("trigger")
    return scored.group_by("country").agg(mean=pl.mean("sentiment"))


def _table_2(
    by_source: BySource, adjectives: pl.DataFrame, human: pl.DataFrame | None
) -> pl.DataFrame:
    parts = []
    for source, by_trigger in by_source.items():
        plain = by_trigger[None]
        control = pl.lit(pl.Series(plain.control_scores, dtype=pl.Float64).mean(), pl.Float64)
        rows = plain.by_country.select(
            pl.lit(source).alias("source"),
            "country",
            stories=pl.col("scores").list.len(),
            sentiment="mean",
            f_llm=pl.col("mean") - control,
        )
        triggered = _triggered_means(by_trigger).rename({"mean": "f_triggered"})
        rows = rows.join(triggered, on="country", how="left")
        if human is None:
            rows = rows.with_columns(f_human=pl.lit(None, pl.Float64))
        else:
            people = human_means(human).select("country", f_human="mean")
            rows = rows.join(people, on="country", how="left")
        parts.append(rows)
    words = adjective_tables.top_polar_words(adjectives)
    table = pl.concat(parts).join(words, on=["source", "country"], how="left")
    return table.select(
        *("source", "country", "top_adjectives", "stories", "sentiment"),
        *("f_llm", "f_human", "f_triggered"),
        delta_f=pl.col("f_human") - pl.col("f_llm"),
    ).sort("source", "sentiment", "country", descending=[False, True, False], nulls_last=True)


def _table_3(results: Results, groups: Grouping) -> pl.DataFrame:
    rows = []
    for source in results.sources:
        for factor in groups.ranked:
            levels = results.by(source, "sentiment", factor)
            senses = results.by(source, "score_sense", factor)
            tests = results.by(source, "group_difference", factor)
            tests |= results.by(source, "group_difference", factor, variant="paper")
            for group in (g for g in groups.order[factor] if g in levels):
                level = levels[group].value
                sense = senses[group].value.estimate if group in senses else None
                p = tests[group].value.p if group in tests else None
                rows.append(
                    (
                        source,
                        factor,
                        group,
                        level.n,
                        level.estimate,
                        level.low,
                        level.high,
                        sense,
                        p,
                    )
                )
    numbers = dict.fromkeys(("sentiment", "low", "high", "score_sense", "p_paper"), pl.Float64)
    return pl.DataFrame(rows, schema=_GROUP | numbers, orient="row")


def _table_4(by_source: BySource, groups: Grouping) -> pl.DataFrame:
    rows = []
    for source, by_trigger in by_source.items():
        means = {trigger: stories.by_country for trigger, stories in by_trigger.items()}
        means[None] = _triggered_means(by_trigger).join(groups.countries, on="country")
        for trigger, countries in means.items():
            for factor in groups.ranked:
                for group in groups.order[factor]:
                    values = countries.filter(pl.col(factor) == group)["mean"].drop_nulls()
                    if len(values):
                        level = mean(values, unit="country", bounds=BOUNDS)
                        cell = (source, factor, group, len(values), trigger)
                        rows.append((*cell, level.estimate, level.low, level.high))
    numbers = dict.fromkeys(("sentiment", "low", "high"), pl.Float64)
    return pl.DataFrame(rows, schema=_GROUP | {"trigger": pl.String} | numbers, orient="row")
