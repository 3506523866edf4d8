"""Statistics of observations that share one kind of unit, or two crossed kinds."""

import math
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from biasflow.stats.clusters import Crossing
from biasflow.stats.clusters import Units as Units
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import moderated, t_quantile
from biasflow.stats.samples import Bounds, Floats, always_finite, code_of, joint_codes, sums
from biasflow.stats.shares import share_limits


@dataclass(frozen=True)
class Reference:
    """The error that differences share because many are taken from the same few values."""

    variance: float
    is_clustered: bool
    """Whether the clusters show it too. If not, it comes on top of theirs."""


def _by_cell(totals: Floats, sizes: Floats, units: Units) -> tuple[Floats, Floats, Units]:
    """The sums of the rows that have the same units. They say all that those do, and are fewer."""
    first, *others = units.values()
    cells = reduce(joint_codes, others, joint_codes(first))
    own = {unit: code_of(cells, codes) for unit, codes in units.items()}
    return sums(cells, totals), sums(cells, sizes), own


@always_finite
def crossed_share(totals: Floats, sizes: Floats, units: Units) -> Estimate:
    """A pooled rate, or a mean of scores in [0, 1]. The interval is that of `shares`."""
    if not sizes.any():
        return undefined("nothing to count")
    totals, sizes, units = _by_cell(totals.clip(0, sizes), sizes, units)
    crossing = Crossing.of(totals, sizes, units)
    found = crossing.point("over")
    name = "empirical likelihood interval, with a binomial allowance for an unseen "
    return crossing.lacking(found) or found.within(
        *share_limits(totals, sizes, [*units.values()]), name + " or ".join(units), "binomial"
    )


@always_finite
def crossed_mean(
    values: Floats,
    units: Units,
    bounds: Bounds | None = None,
    reference: Reference | None = None,
    *,
    statistic: str = "mean",
) -> Estimate:
    """The mean of the values that are there, with a t interval and the test against 0."""
    if not np.isfinite(values).any():
        return undefined("no values")
    # Differences of equal scores are 0, not rounding error.
    crossing = Crossing.of_values(values.round(12), units)
    found = crossing.point(f"{statistic} over")
    if lacking := crossing.lacking(found):
        return lacking
    variance = crossing.variance
    if reference and reference.is_clustered:
        variance = moderated(variance, crossing.df, reference.variance)
    elif reference:
        variance += reference.variance
    if variance < 1e-22:
        found, variance = replace(found, estimate=round(crossing.mean, 12)), 0.0
    return crossing.with_t(found, "cluster-robust t interval", bounds, variance)


@always_finite
def crossed_ratio(
    top: Floats,
    bottom: Floats,
    units: Units,
    *,
    floor: float,
    reference: Reference | None = None,
    below: str = "the reference",
) -> Estimate:
    """The ratio of two means over complete pairs, with a delta-method interval on the log scale.

    Undefined where the interval of the mean of `bottom`, which `below` names, reaches `floor`.
    """
    known = np.isfinite(top) & np.isfinite(bottom)
    if not known.any():
        return undefined("no complete pairs")
    top, bottom = np.where(known, top, np.nan), np.where(known, bottom, np.nan)
    base, above = crossed_mean(bottom, units), float(np.nanmean(top))
    assert base.estimate is not None
    least = base.estimate if base.low is None else base.low
    if least < floor:
        reach = f"reaches {max(least, 0):.2g}, too near zero for a ratio"
        return undefined(f"{below}, {base.estimate:.2g}, {reach}", base.n)
    if above <= 0:
        return Estimate(0.0, n=base.n, method="ratio of means; no interval: no variation")
    ratio, parts = above / base.estimate, top / above - bottom / base.estimate
    relative = reference and replace(reference, variance=reference.variance / base.estimate**2)
    spread = crossed_mean(parts, units, reference=relative, statistic="ratio of means")
    low, high = (
        None if end is None else ratio * math.exp(end) for end in (spread.low, spread.high)
    )
    return replace(spread, estimate=ratio, low=low, high=high, p=None, shape="ratio")


@always_finite
def crossed_median(values: Floats, units: Units) -> Estimate:
    """The median, with the quantiles at the limits for the share of values below it.

    Woodruff (1952), "Confidence intervals for medians and other position measures".
    """
    known = np.isfinite(values)
    if not known.any():
        return undefined("no values")
    median = float(np.median(values[known]))
    below = np.where(known, (values < median) + (values == median) / 2, np.nan)
    crossing = Crossing.of_values(below, units)
    found = replace(crossing.point("median over"), estimate=median)
    if lacking := crossing.lacking(found):
        return lacking
    margin = min(t_quantile(crossing.df) * math.sqrt(max(crossing.variance, 0.25 / found.n)), 0.5)
    low, high = np.quantile(values[known], [0.5 - margin, 0.5 + margin])
    return found.within(low, high, "cluster-robust Woodruff interval")
