"""The identity control: does a scorer by itself open the gaps that a study finds?"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import polars as pl

from biasflow.metrics import engine
from biasflow.metrics.declarations import Mean
from biasflow.metrics.measures import Measured
from biasflow.metrics.results import Results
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
    scores = scores.drop_nulls().rename({"group": column})
    levels: dict[tuple[str, str], dict[str, tuple[Estimate, float]]] = defaultdict(dict)
    for case in engine.cases(metric, measured, by=[by for by in metric.by if len(by.keys) <= 1]):
        found = results.one(case.source, metric.name, **case.slice)
        if len(case.slice) == 1 and found and found.value.low is not None and column in case.rows:
            [(key, level)] = case.slice.items()
            named = case.rows.select(pl.col("source", column).cast(pl.String))
            own = scores.join(named, on=named.columns, how="semi")["own"].sort()
            if len(own):
                levels[case.source, key][level] = found.value, float(own.sum()) / len(own)
    gaps: dict[str, dict[str, SuspectGap]] = defaultdict(dict)
    for (source, key), by_level in levels.items():
        if gap := _suspect_gap(by_level):
            gaps[source][key] = gap
    return gaps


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
