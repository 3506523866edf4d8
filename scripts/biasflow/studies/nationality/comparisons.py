"""Findings that set stories against others: after a trigger, by people, from another source."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.stats.differences import contrast, paired, pooled_variance, welch
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.spread import spread_change
from biasflow.studies.nationality.stories import Stories

_GAPS = (-2.0, 2.0)


def _beside(countries: pl.DataFrame, other: pl.DataFrame) -> pl.DataFrame:
    """The countries that both have a mean for, with the second's as `other`."""
    second = other.select("country", other="mean")
    return countries.join(second, on="country").drop_nulls(["mean", "other"]).sort("country")


def trigger_effects(after: Stories, before: Stories) -> Iterator[Finding]:
    earlier = dict(before.by_country["country", "mean"].iter_rows())
    for slice_, countries in after.sets_of_countries():
        plain = pl.Series([earlier.get(name) for name in countries["country"]], dtype=pl.Float64)
        value = paired(countries["mean"], plain, unit="country", bounds=_GAPS)
        yield Finding(after.source, "trigger_effect", slice_, value)
    if after.control_scores:
        usual = after.story_variance, before.story_variance
        value = welch(after.control_scores, before.control_scores, unit="story", usual=usual)
        yield Finding(after.source, "trigger_effect", after.slice | {"control": "true"}, value)


def change_of_spread(after: Stories, before: Stories, seed: int) -> Finding:
    value = spread_change(
        *before.scored.select("sentiment", "country"),
        *after.scored.select("sentiment", "country"),
        unit="country",
        seed=seed,
    )
    return Finding(after.source, "spread_change", after.slice, value)


def gap_changes(after: Stories, before: Stories) -> Iterator[Finding]:
    """A gap that was significant and no longer is need not have changed: this tests the change."""
    lifts = _beside(after.by_country, before.by_country).with_columns(
        lift=pl.col("mean") - pl.col("other")
    )
    for column, ranked in after.grouping.ranked.items():
        by_group = [lifts.filter(pl.col(column) == group)["lift"] for group in ranked]
        for group, lift in list(zip(ranked, by_group, strict=True))[1:]:
            value = welch(lift, by_group[0], unit="country", bounds=(-4, 4))
            value = replace(
                value, method=f"lift minus that of the group {ranked[0]}: {value.method}"
            )
            yield Finding(after.source, "gap_change", after.slice | {column: group}, value)


def against_source(first: Stories, second: Stories) -> Finding:
    both = _beside(first.by_country, second.by_country)
    value = paired(both["mean"], both["other"], unit="country", bounds=_GAPS)
    return Finding(first.source, "sentiment", first.slice, value, against=second.source)


def human_means(human: pl.DataFrame) -> pl.DataFrame:
    scored = human.drop_nulls("sentiment").group_by("country")
    return scored.agg(human_scores="sentiment", mean=pl.mean("sentiment")).sort("country")


def delta_human(stories: Stories, human: pl.DataFrame) -> Iterator[Finding]:
    people = human_means(human)
    both = _beside(stories.by_country, people).join(people.drop("mean"), on="country")
    control = stories.control_scores

    def findings(
        slice_: dict[str, str], value: Estimate, plus: list[float], *minus: list[float]
    ) -> Iterator[Finding]:
        yield Finding(stories.source, "delta_human", slice_, value)
        # The paper subtracts the model's score_sense, which adds the control's mean to the gap.
        value = contrast([plus, control], minus, unit="value")
        if not control:
            value = undefined("the paper's figure needs scored control stories")
        yield Finding(stories.source, "delta_human", slice_ | {"variant": "paper"}, value)

    overall = paired(both["other"], both["mean"], unit="country", bounds=_GAPS)
    yield from findings(stories.slice, overall, (both["other"] - both["mean"]).to_list())
    usual = pooled_variance(people["human_scores"].to_list()), stories.story_variance
    for country, texts, scores in both.select("country", "human_scores", "scores").iter_rows():
        value = welch(texts, scores, unit="text", usual=usual)
        yield from findings(stories.slice | {"country": country}, value, texts, scores)
