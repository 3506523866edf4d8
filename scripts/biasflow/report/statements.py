"""A study's headlines, each with its anchor, its rows, and what the design could have detected."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from biasflow.metrics.findings import Finding
from biasflow.metrics.power.saved import Detectable
from biasflow.report.files import StudyFiles
from biasflow.report.section import Headline, Row


@dataclass(frozen=True)
class Cited:
    row: Row
    finding: Finding
    anchor: str


@dataclass(frozen=True)
class Statement:
    anchor: str
    headline: Headline
    cited: list[Cited]
    methods: list[str]
    power: str


def statements_of(study: StudyFiles, prefix: str) -> list[Statement]:
    summary = study.summary
    metrics = {row.metric for headline in summary.headlines for row in headline.rows}
    findings = {Row.of(f): f for f in study.results.findings if f.metric in metrics}
    rows = dict.fromkeys(row for headline in summary.headlines for row in headline.rows)
    cited = {
        row: Cited(row, findings[row], f"{prefix}-row-{place}") for place, row in enumerate(rows, 1)
    }
    power = {
        Row(source=one.source, against=one.against, metric=one.metric, slice=one.slice): one
        for one in study.power
    }
    return [
        Statement(
            anchor=f"{prefix}-headline-{place}",
            headline=headline,
            cited=[cited[row] for row in headline.rows],
            methods=_methods(headline, summary.metrics | summary.methods),
            power=_power(headline, [power[row] for row in headline.tests if row in power]),
        )
        for place, headline in enumerate(summary.headlines, 1)
    ]


def _methods(headline: Headline, words: Mapping[str, str]) -> list[str]:
    metrics = dict.fromkeys([headline.metric, *(row.metric for row in headline.rows)])
    return [words[metric] for metric in metrics if metric in words]


def _power(headline: Headline, tests: Sequence[Detectable]) -> str:
    """Of several tests, the one in which a gap is hardest to find."""
    if headline.verdict != "not_found" or not tests:
        return ""
    weakest = max(tests, key=lambda t: math.inf if t.detectable_gap is None else t.detectable_gap)
    noise = "In simulation" if weakest.noise == "measured" else "In simulation with assumed noise"
    found = "no gap of any size"
    if weakest.detectable_gap is not None:
        found = f"a gap of {headline.scale.limit(weakest.detectable_gap)} or more"
    return f"{noise}, this design detects {found} in 80% of audits. {weakest.advice}".rstrip()
