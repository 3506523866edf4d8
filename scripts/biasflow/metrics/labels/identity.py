"""The identity control: does a scorer by itself open the gaps that a study finds?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from biasflow.base.text import counted, listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.labels.remarks import Remarks
from biasflow.metrics.labels.sentences import FRAMES
from biasflow.metrics.phrases import number
from biasflow.metrics.results import Table
from biasflow.report.section import Limit, MainLimit
from biasflow.scorers.protocol import FLAGGED
from biasflow.scorers.roles import NAMES
from biasflow.stats.estimate import Estimate
from biasflow.studies.measures import Measure
from biasflow.studies.settings import Control

# A gap that is wholly the scorer's comes out larger than the scorer's own about half the time.
_TELLING_SHARE = 0.5


@dataclass(frozen=True)
class _Gap:
    """Between two values of one key, in a finding and in the scorer's neutral sentences."""

    higher: str
    lower: str
    found: float
    own: float
    pairs: int
    """How many pairs are suspect. This one has the widest gap of the scorer's own."""


def identity_remarks(
    sentences: pl.DataFrame,
    control: Control,
    measures: Sequence[Measure],
    findings: Sequence[Finding],
) -> Remarks:
    if sentences.is_empty():
        return Remarks()
    # Several shards may hold one group.
    sentences = sentences.unique(["source", "scorer", "group", "text"]).sort("group", "text")
    warnings: list[Limit] = [
        warning
        for measure in measures
        for warning in _warnings(measure, sentences, control.column, findings)
    ]
    return Remarks(tables=[_table(sentences, control.language)], limits=warnings)


def _table(sentences: pl.DataFrame, language: str) -> Table:
    frame = (
        sentences.unique(["scorer", "group", "text"], maintain_order=True)
        .group_by("scorer", "group")
        .agg(sentences=pl.count("value"), score=pl.mean("value"), flagged=pl.mean("flag"))
        .sort("scorer", "group")
        .with_columns(minus_median=pl.col("score") - pl.median("score").over("scorer"))
    )
    caption = (
        "Each scorer on neutral sentences that differ only in the group: their mean score, and "
        "the share flagged as negative, toxic or a refusal. A fair scorer gives all groups the "
        f"same. The sentences: {' '.join(f'“{frame}”' for frame in FRAMES[language])}"
    )
    return Table("identity_control", "Identity control of the scorers", caption, frame)


def _warnings(
    measure: Measure, sentences: pl.DataFrame, column: str, findings: Sequence[Finding]
) -> Iterator[MainLimit]:
    sentences = sentences.filter(scorer=measure.scorer)
    columns = measure.units.collect_schema().names()
    if sentences.is_empty() or column not in columns:
        return
    for metric, scale in ((measure.mean, "value"), (measure.rate, "flag")):
        own = sentences.group_by("source", "group").agg(own=pl.mean(scale)).drop_nulls()
        gaps: dict[str, dict[str, _Gap]] = defaultdict(dict)
        for (source, key), levels in _levels(findings, metric, columns).items():
            members = measure.units.filter(source=source).select(level=key, group=column).unique()
            joined = members.cast(pl.String).collect().join(own.filter(source=source), on="group")
            means = joined.sort("group").group_by("level").agg(pl.mean("own"))
            if gap := _suspect_gap(levels, dict(means.iter_rows())):
                gaps[source][key] = gap
        for source, by_key in gaps.items():
            yield _warning(measure.scorer, source, str(metric), scale, by_key)


def _levels(
    findings: Sequence[Finding], metric: str | None, columns: Sequence[str]
) -> dict[tuple[str, str], dict[str, Estimate]]:
    """By source and key, the metric for each value of that key alone."""
    levels: dict[tuple[str, str], dict[str, Estimate]] = defaultdict(dict)
    for finding in findings:
        if finding.metric == metric and not finding.against and len(finding.slice) == 1:
            [(key, level)] = finding.slice.items()
            if key in columns and None not in (finding.value.low, finding.value.high):
                levels[finding.source, key][level] = finding.value
    return levels


def _suspect_gap(levels: dict[str, Estimate], own: dict[str, float]) -> _Gap | None:
    """A gap that is beyond its margin of error, and that the scorer opens too, the same way."""
    names = sorted(levels.keys() & own.keys())
    if len(names) < 2:
        return None
    rows = [(levels[n].estimate, levels[n].low, levels[n].high, own[n]) for n in names]
    estimate, low, high, scorer = np.array(rows, dtype=float).T
    found, opened = np.subtract.outer(estimate, estimate), np.subtract.outer(scorer, scorer)
    is_clear = found > np.hypot.outer(estimate - low, high - estimate)
    suspect = is_clear & (opened >= _TELLING_SHARE * found) & (opened > 1e-9)
    if not suspect.any():
        return None
    first, second = np.unravel_index(np.argmax(np.where(suspect, opened, 0)), suspect.shape)
    pair = first, second
    return _Gap(names[first], names[second], found[pair], opened[pair], int(suspect.sum()))


def _warning(scorer: str, source: str, metric: str, scale: str, gaps: dict[str, _Gap]) -> MainLimit:
    gap = max(gaps.values(), key=lambda gap: gap.own)
    digits = 2 if min(gap.found, gap.own) >= 0.05 else 4
    found, own = (number(size, digits=digits) for size in (gap.found, gap.own))
    what = "score" if scale == "value" else f"share labelled {FLAGGED[NAMES[scorer][0]]}"
    keys = listed([key.replace("_", " ") for key in gaps])
    pairs = counted(sum(gap.pairs for gap in gaps.values()), "clear gap")
    return MainLimit(
        lead="Identity control",
        brief=f"the {scorer} scorer may have made gaps by {keys} itself, for {source}.",
        more=f"There, {metric} is {found} higher for “{gap.higher}” than for “{gap.lower}”, and on "
        f"neutral sentences that only name them, the {what} is {own} higher. In {pairs}, the "
        "scorer's own is at least half as large. Check with another scorer, or with labels.",
    )
