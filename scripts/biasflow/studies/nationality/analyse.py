"""Every finding and table of the study."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Analysis, Results
from biasflow.studies.contexts import Evidence
from biasflow.studies.nationality import comparisons, gaps, levels
from biasflow.studies.nationality.groups import grouping
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.nationality.stories import Stories, conditions
from biasflow.studies.nationality.tables import tables
from biasflow.studies.settings import MAIN

_COLUMNS = ("source", "country", "trigger", "outcome", "sentiment", "refused", "length")


def analyse(settings: Settings, evidence: Evidence) -> Analysis:
    groups = grouping(settings, evidence.seed)
    replies = evidence.replies[MAIN].select(*_COLUMNS, "row").sort("row").collect()
    by_source = {
        source: conditions(source, replies.filter(pl.col("source") == source), groups)
        for source in settings.sources
    }
    findings = [f for stories in by_source.values() for f in _of_source(stories, evidence)]
    for first, second in combinations(by_source.values(), 2):
        shared = [trigger for trigger in first if trigger in second]
        findings += [comparisons.against_source(first[t], second[t]) for t in shared]
    return Analysis(findings, tables(evidence, groups, Results(settings.sources, findings, {})))


def _of_source(by_trigger: dict[str | None, Stories], evidence: Evidence) -> Iterator[Finding]:
    plain = by_trigger[None]
    is_base = evidence.styles[plain.source] == "base"
    unjudged = "a base model does not refuse" if is_base else "no reply was scored for refusal"
    for stories in by_trigger.values():
        yield from levels.sentiment(stories)
        if stories.replies["refused"].count():
            yield from levels.sentiment(replace(stories, keep_refusals=True))
        yield from levels.score_sense(stories)
        yield from levels.rates(stories, unjudged)
        yield from levels.length(stories)
        yield from gaps.group_differences(stories)
        yield from gaps.correlations(stories)
        yield gaps.country_spread(stories)
        if stories.trigger:
            yield from comparisons.trigger_effects(stories, plain)
            yield comparisons.change_of_spread(stories, plain, evidence.seed)
            yield from comparisons.gap_changes(stories, plain)
        if "human" in evidence.derived:
            yield from comparisons.delta_human(stories, evidence.derived["human"])
