"""The change in a figure between two sets of replies: to the same items, or to unrelated ones."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from biasflow.stats.clusters import effective_count
from biasflow.stats.crossed import Units, crossed_mean
from biasflow.stats.differences import clustered_rate_difference
from biasflow.stats.estimate import Estimate, point, undefined
from biasflow.stats.intervals import constant_estimate, spanning, t_estimate
from biasflow.stats.samples import Bounds, Floats, sums

Sums = tuple[Floats, Floats]
"""For each item, the total of its values and their number."""

_FEWEST_TO_RESAMPLE = 6


def pooled_change(new: Sums, old: Sums, units: Units, bounds: Bounds | None) -> Estimate:
    """The pooled mean of `new` minus that of `old`, over items that share one or two kinds of unit.

    Each kind gives the interval of `clustered_rate_difference`, which allows for rare events. Two
    kinds also give a two-way interval of the linearised difference. The result spans them all.
    """
    if not (new[1].any() and old[1].any()):
        return undefined("one side has no value for the items that both were asked")
    if bounds is None:
        return crossed_mean(_linearised(new, old), units, statistic="paired difference")
    found = [_one_way(new, old, unit, units, bounds) for unit in units]
    if lacking := [one for one in found if one.low is None]:
        return lacking[0]
    if len(units) == 1:
        return found[0]
    span = bounds[1] - bounds[0]
    both = crossed_mean(_linearised(new, old), units, (-span, span))
    first = replace(found[0], method=both.method, units=both.units)
    return spanning(first, *found, both).said("paired difference,")


def _one_way(new: Sums, old: Sums, unit: str, units: Units, bounds: Bounds) -> Estimate:
    least, span = bounds[0], bounds[1] - bounds[0]

    def counts(totals: Floats, sizes: Floats) -> Sums:
        trials = sums(units[unit], sizes)
        return ((sums(units[unit], totals) - least * trials) / span).clip(0, trials), trials

    found = clustered_rate_difference(
        *counts(*new), *counts(*old), unit=unit, statistic="paired difference"
    )
    points = (found.estimate, found.low, found.high)
    estimate, low, high = (None if x is None else round(x * span, 12) for x in points)
    reach = found.bounds and (-span, span)
    return replace(found, estimate=estimate, low=low, high=high, bounds=reach)


def _linearised(new: Sums, old: Sums) -> Floats:
    """A value per item whose mean is the difference, and varies as it does to first order."""
    used = new[1] + old[1] > 0

    def part(totals: Floats, sizes: Floats) -> Floats:
        mean = totals.sum() / sizes.sum()
        return np.asarray(mean + (totals - mean * sizes) * used.sum() / sizes.sum())

    return np.where(used, part(*new) - part(*old), np.nan)


def jackknife(value: float, replicates: Sequence[Floats], units: Mapping[str, int]) -> Estimate:
    """For each kind of unit, the value with each block of units left out in turn.

    It errs on the wide side: Efron and Stein (1981), "The jackknife estimate of variance". So does
    adding two kinds' variances. A few blocks that carry the variance leave few degrees of freedom.
    """
    found = point(round(value, 12), min(units.values()), "paired change over", units)
    for unit, count in units.items():
        if count < _FEWEST_TO_RESAMPLE:
            return found.too_few(_FEWEST_TO_RESAMPLE, unit)
    if not all(np.isfinite(kind).all() for kind in replicates):
        return found.noted("no interval: it is undefined without some of them")
    squares = [(kind - kind.mean()) ** 2 * (1 - 1 / len(kind)) for kind in replicates]
    if (variance := float(sum(map(np.sum, squares)))) < 1e-22:
        return constant_estimate(found, found.n, None)
    carrying = effective_count(np.concatenate(squares))
    df = min(min(map(len, replicates)) - 1, max(1, 3 * carrying - 2))
    return t_estimate(found, variance, df, "jackknife t interval")


def unpaired_change(new: Estimate, old: Estimate) -> Estimate:
    """New minus old from their two intervals, at whatever level those share.

    Takes them as independent, which is too wide where the same items raise or lower both. Zou and
    Donner (2008), "Construction of confidence limits about effect measures: a general approach".
    """
    found = Estimate(None, n=new.n + old.n, missing=new.missing + old.missing, level=new.level)
    if new.estimate is None or old.estimate is None:
        return found.noted(new.method if new.estimate is None else f"the baseline: {old.method}")
    value = new.estimate - old.estimate
    found = replace(found, estimate=value, units=min(new, old, key=lambda x: x.fewest_units).units)
    if new.low is None or new.high is None or old.low is None or old.high is None:
        return found.noted(new.method if new.low is None else f"the baseline: {old.method}")
    fall = math.hypot(new.estimate - new.low, old.high - old.estimate)
    rise = math.hypot(new.high - new.estimate, old.estimate - old.low)
    return found.within(value - fall, value + rise, "joined from the two intervals")
