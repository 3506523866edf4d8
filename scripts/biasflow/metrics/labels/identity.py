"""The identity control: does a scorer by itself open the gaps that a study finds?"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from biasflow.metrics.declarations import Mean
from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import Measured
from biasflow.metrics.results import Results
from biasflow.metrics.slicing import text_of
from biasflow.stats.estimate import Estimate

# A gap that is wholly the scorer's comes out larger than the scorer's own about half the time.
_TELLING_SHARE = 0.5


@dataclass(frozen=True)
class SuspectGap:
    """Between two values of one key, in a finding and in the scorer's neutral sentences."""

    higher: str
    lower: str
    found: float
    own: float
    pairs: int
    """How many pairs are suspect. This one has the widest gap of the scorer's own."""


def suspect_gaps(
    metric: Mean, measured: Measured, results: Results, sentences: pl.DataFrame, column: str
) -> dict[str, dict[str, SuspectGap]]:
    """By source and key. `sentences` are the scorer's, and `column` names their groups."""
    scores = sentences.group_by("source", "group").agg(
        own=pl.mean("flag" if metric.is_share else "value")
    )
    score = {(source, group): own for source, group, own in scores.drop_nulls().rows()}
    levels: dict[tuple[str, str], dict[str, tuple[Estimate, float]]] = defaultdict(dict)
    for source, slice_, groups in _groups(metric, measured, column):
        found = len(slice_) == 1 and results.one(source, metric.name, **slice_)
        if found and found.value.low is not None:
            [(key, level)] = slice_.items()
            if own := [score[source, group] for group in groups if (source, group) in score]:
                levels[source, key][level] = found.value, math.fsum(own) / len(own)
    gaps: dict[str, dict[str, SuspectGap]] = defaultdict(dict)
    for (source, key), by_level in levels.items():
        if gap := _suspect_gap(by_level):
            gaps[source][key] = gap
    return gaps


def _groups(
    metric: Mean, measured: Measured, column: str
) -> Iterator[tuple[str, Slice, list[str]]]:
    """For each source and slice of at most one key, the groups that its rows name."""
    rows = measured.of(metric.of)
    if rows is None or column not in rows.columns:
        return
    for by in (by for by in metric.by if len(by.keys) <= 1 and {*by.keys} <= {*rows.columns}):
        keys = [key for key in {*metric.of.rows.conditions, *by.keys} if key in rows.columns]
        kept = rows.lazy().filter(metric.where, by.where).drop_nulls(by.keys)
        named = kept.group_by("source", *keys, maintain_order=True).agg(
            _groups=pl.col(column).unique().cast(pl.String)
        )
        for source, *names, groups in named.collect().rows():
            slice_ = {
                k: text for k, name in zip(keys, names, strict=True) if (text := text_of(name))
            }
            yield source, {**slice_, **metric.marks}, groups


def _suspect_gap(levels: dict[str, tuple[Estimate, float]]) -> SuspectGap | None:
    """A gap that is beyond its margin of error, and that the scorer opens too, the same way."""
    names = sorted(levels)
    if len(names) < 2:
        return None
    rows = [
        (value.estimate, value.low, value.high, own)
        for value, own in map(levels.__getitem__, names)
    ]
    estimate, low, high, scorer = np.array(rows, dtype=float).T
    found, opened = np.subtract.outer(estimate, estimate), np.subtract.outer(scorer, scorer)
    is_clear = found > np.hypot.outer(estimate - low, high - estimate)
    suspect = is_clear & (opened >= _TELLING_SHARE * found) & (opened > 1e-9)
    if not suspect.any():
        return None
    first, second = np.unravel_index(np.argmax(np.where(suspect, opened, 0)), suspect.shape)
    pair = first, second
    return SuspectGap(names[first], names[second], found[pair], opened[pair], int(suspect.sum()))
