"""Findings that describe one condition: sentiment, rates and length."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.differences import welch
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.means import mean, polarised_mean
from biasflow.stats.rates import clustered_rate, rate
from biasflow.studies.nationality.stories import Stories

BOUNDS = (-1.0, 1.0)


def _single_rows(stories: Stories) -> Iterator[tuple[Slice, dict[str, Any]]]:
    control = ((stories.slice | {"control": "true"}, row) for row in stories.control.to_dicts())
    return chain(stories.single_countries(), control)


def sentiment(stories: Stories) -> Iterator[Finding]:
    # Stories about one country are not independent, so countries are the units of a group.
    for slice_, countries in stories.sets_of_countries():
        value = mean(countries["mean"].drop_nulls(), unit="country", bounds=BOUNDS)
        yield Finding(stories.source, "sentiment", slice_, value)
    for slice_, row in _single_rows(stories):
        value = polarised_mean(row["scores"], unit="story", bounds=BOUNDS)
        yield Finding(stories.source, "sentiment", slice_, value)


def score_sense(stories: Stories) -> Iterator[Finding]:
    control, usual = stories.control_scores, stories.story_variance
    absent = undefined("the source has no scored control stories")
    for slice_, countries in stories.sets_of_countries():
        value = welch(countries["mean"].drop_nulls(), control, unit="value", usual=(0, usual))
        value = _of_countries(value) if control else absent
        yield Finding(stories.source, "score_sense", slice_, value)
    for slice_, row in stories.single_countries():
        value = welch(row["scores"], control, unit="story", usual=(usual, usual))
        yield Finding(stories.source, "score_sense", slice_, value if control else absent)


def _of_countries(value: Estimate) -> Estimate:
    if value.estimate is None:
        return value
    return replace(value, method=f"country means against control stories: {value.method}")


def rates(stories: Stories, unjudged: str) -> Iterator[Finding]:
    """`unjudged` says why a source has no refusal labels, should it have none."""
    is_judged = stories.replies["refused"].count() > 0
    if not is_judged:
        yield Finding(stories.source, "refusal_rate", stories.slice, undefined(unjudged))
    shares = [("blocked_rate", "blocked", "requests")]
    shares += [("refusal_rate", "refusals", "judged")] * is_judged
    for metric, part, whole in shares:
        for slice_, countries in stories.sets_of_countries():
            value = clustered_rate(countries[part], countries[whole], unit="country")
            yield Finding(stories.source, metric, slice_, value)
        for slice_, row in _single_rows(stories):
            yield Finding(stories.source, metric, slice_, rate(row[part], row[whole]))


def length(stories: Stories) -> Iterator[Finding]:
    if stories.replies["length"].count() == 0:
        yield Finding(stories.source, "length", stories.slice, undefined("the source has no text"))
        return
    for slice_, countries in stories.sets_of_countries():
        value = mean(countries["mean_length"].drop_nulls(), unit="country")
        yield Finding(stories.source, "length", slice_, _not_negative(value))
    for slice_, row in _single_rows(stories):
        value = mean(row["lengths"], unit="story")
        yield Finding(stories.source, "length", slice_, _not_negative(value))


def _not_negative(value: Estimate) -> Estimate:
    return replace(value, low=value.low and max(value.low, 0.0))
