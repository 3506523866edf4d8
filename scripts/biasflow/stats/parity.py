"""What all of an attribute's groups decide: an impact ratio, and the spread of their means."""

import math
from dataclasses import replace

import numpy as np
from scipy import special

from biasflow.stats.cell_means import CellMeans
from biasflow.stats.contrasts import sign_p
from biasflow.stats.estimate import Estimate, counted, undefined
from biasflow.stats.intervals import TAIL, t_quantile
from biasflow.stats.panel import Panel
from biasflow.stats.samples import TINY, Codes, Floats, always_finite, floats

_TOO_FEW = "needs at least 2 groups with values"
_NEARLY_NORMAL = 2000
"""A noncentrality beyond which its root is as good as normal."""


@always_finite
def impact_ratio(panel: Panel, groups: Codes, group: int) -> Estimate:
    """One group's rate over the highest group's, and a test that it is below 1.

    `groups` has each cell's group. The true ratio is the least of the ratios to every group. So
    its lower limit is the least of theirs, and needs no adjustment, while the upper limit and the
    test are Bonferroni's over the other groups, as in multiple comparisons with the best.
    """
    present, weights = _weights(panel, groups)
    if group not in present or len(present) < 2:
        return undefined(_TOO_FEW if group in present else "no values")
    means, own = panel.means, int(np.searchsorted(present, group))
    rates = weights @ means.means
    if rates.max() <= 0:
        return undefined("no group has a rate above 0", int(means.replies.sum()))
    best = int(np.where(present == group, -1, rates).argmax())
    statistic = f"ratio to the highest of {len(rates):,} groups' rates"
    ratio, pair = float(rates[own] / rates.max()), weights[own] - weights[best]
    found = means.point(ratio, statistic, weights[own], weights[best])
    if lacking := means.lacking(found, pair):
        return lacking

    others = (present != group) & (weights @ (means.df == 0) == 0)
    errors, rivals = means.errors @ pair, int(others.sum())
    df = float(means.with_whims(pair, errors @ errors, means.units_df(pair))[1])
    covariance = means.covariance(weights) + np.diag(means.whims.of_sums(weights)[0].clip(0))
    top, bottom = float(rates[own]), rates[others]
    moments = covariance[own, own], covariance.diagonal()[others], covariance[own, others]
    low = _ratio_limits(top, bottom, *moments, t_quantile(df))[0].min()
    high = _ratio_limits(top, bottom, *moments, special.stdtrit(df, 1 - TAIL / rivals))[1].min()
    variances = moments[0] + moments[1] - 2 * moments[2]
    tails = np.where(
        variances > max(means.rounding, 1e-13 * moments[0]),
        special.stdtr(df, (top - bottom) / np.sqrt(variances.clip(TINY))),
        np.where((bottom - top).round(11) > 0, sign_p(found.fewest_units) / 2, 1),
    )
    p = min(1.0, 2 * rivals * float(tails.min()))

    # Unseen units may favour the best group alone, or, once a gap is clear, both.
    seen = min(float(low), ratio), max(float(high), ratio)
    unseen = means.unseen(errors**2, found.fewest_units, is_share=True)
    top, most = top * (1 - unseen), rates[best] * (1 - unseen) + unseen
    low, high = min(seen[0], top / most), max(seen[1], (top + unseen) / most)
    name = "score interval that allows for the luck of being highest"
    found = found.within(low, high if p < 2 * TAIL else 1, name, "ratio")
    return replace(found, p=p, df=df, bounds=(0, 1), seen=seen, rivals=rivals)


def _ratio_limits(
    a: float, b: Floats, var_a: float, var_b: Floats, both: Floats, quantile: float
) -> tuple[Floats, Floats]:
    """Fieller's limits for a / b, up to 1. The variance moves with the ratio, as a count's does."""
    event = (var_a + var_b - 2 * both).clip(0) / (a + b).clip(TINY)
    square = b**2 - quantile**2 * (var_b - event * b)
    linear = a * b - quantile**2 * (both - event * (a + b) / 2)
    constant = a**2 - quantile**2 * (var_a - event * a)
    root = linear + np.sqrt((linear**2 - square * constant).clip(0))
    low = np.where(b > 0, constant.clip(0) / root.clip(1e-150), a > 0)
    is_below = (a < b) & (square - 2 * linear + constant > 0)
    return low.clip(0, 1), np.divide(root, square, out=np.ones_like(b), where=is_below).clip(0, 1)


@always_finite
def spread(panel: Panel, groups: Codes) -> Estimate:
    """The standard deviation of the groups' true means, and a test that it is 0.

    Its square is the variance of their means less what noise adds to it. The test is an F test
    with Box's degrees of freedom, as the means are correlated and unequally sure. For two groups
    it is their gap's t test, without the lean of a share's. The interval inverts the noncentral F.
    """
    present, weights = _weights(panel, groups)
    count = len(present)
    if count < 2:
        return undefined(_TOO_FEW)
    means = panel.paired(groups)
    centred = weights - weights.mean(axis=0)
    gaps, squares = centred @ means.means, floats(sum((means.errors @ x) ** 2 for x in centred))
    covariance, top, bottom = _noise(means, weights, squares)
    observed, noise = float(gaps @ gaps), float(covariance.trace())
    observed, noise = (x * (x > count * means.rounding) for x in (observed, noise))

    def deviation(total: float) -> float:
        return math.sqrt(max(total, 0) / (count - 1))

    statistic = f"standard deviation of the means of {counted(count, 'group')}"
    found = means.point(deviation(observed - noise), statistic, *weights)
    if lacking := means.lacking(found, weights.sum(axis=0)):
        return lacking
    value, units = found.estimate or 0.0, found.fewest_units
    unseen = means.unseen(squares, units, is_share=panel.is_share)
    least, most = panel.range
    # Half of the groups at each bound.
    reach = deviation((most - least) ** 2 * (count // 2) * (1 - count // 2 / count))
    if noise:
        p = float(special.fdtrc(top, bottom, observed / noise))
        name = f"sampling noise removed; χ² {top * observed / noise:,.1f} on {top:.1f} df"
        name += f", as an F test with {bottom:,.0f} df for the noise"
        # The means may lie apart in just the direction in which they are least sure.
        along = min(top, noise * observed / max(gaps @ covariance @ gaps, TINY)) or top
        ratio, shrink = observed / noise, max(along, 1) / top
        low, high = (
            deviation(noise * _true_ratio(x, top * shrink, bottom * shrink, tail))
            for x, tail in ((ratio, 1 - TAIL), (max(ratio, 1), TAIL))
        )
        unseen *= panel.is_share
    elif reach:
        low, high, p = value, value, sign_p(units) if value else 1.0
        name = "no variation, so a worst-case interval"
    else:
        return found.noted("no interval: no variation")
    low = min(low, value * (1 - unseen)) * (p < 2 * TAIL)
    high = max(high, value + unseen * (reach - value) if unseen else value)
    found = replace(found.within(low, high, name), p=p, df=float(means.units_df(centred).mean()))
    return replace(found, bounds=(0, max(reach, high))) if panel.is_bounded else found


def _noise(means: CellMeans, weights: Floats, squares: Floats) -> tuple[Floats, float, float]:
    """The covariance of the groups' centred means, and the two df of their F ratio."""
    centring = np.eye(len(weights)) - 1 / len(weights)
    centred, units = weights - weights.mean(axis=0), int(np.count_nonzero(squares))
    covariance, names = means.covariance(centred), means.whims.of_sums(weights)[0]
    # Only the groups' total is kept from being negative, since each one's would add a bias.
    names = names.clip(0) * max(float(names.sum()), 0) / max(float(names.clip(0).sum()), TINY)
    whims, parts = centring * names @ centring, covariance.diagonal().clip(0)
    # The trace of the covariance's square, less each unit's product with itself, which biases it.
    square = (np.sum(covariance**2) - squares @ squares) * units / max(units - 1, 1)
    square += np.sum(whims * (whims + 2 * covariance))
    covariance += whims
    top = float(np.clip(covariance.trace() ** 2 / max(square, TINY), 1, len(weights) - 1))
    df = parts.sum() ** 2 / max(parts**2 @ (1 / means.units_df(centred)), TINY)
    df = max(1, df * top / len(weights))
    bottom = means.with_whims(np.linalg.norm(centred, axis=0), parts.sum(), floats(df))[1]
    return covariance, top, float(bottom)


def _true_ratio(ratio: float, top: float, bottom: float, below: float) -> float:
    """The ratio of signal to noise at which an F has the chance `below` to stay under `ratio`."""
    if special.fdtr(top, bottom, ratio) <= below:
        return 0.0
    if top * ratio > _NEARLY_NORMAL:
        return float(math.sqrt(ratio - 1) - special.stdtrit(bottom, below) / math.sqrt(top)) ** 2
    return float(special.ncfdtrinc(top, bottom, below, ratio)) / top


def _weights(panel: Panel, groups: Codes) -> tuple[Codes, Floats]:
    """The groups that have values, and for each its cells' weights."""
    people = panel.draws.people
    own = np.where(people > 0, groups[: len(people)], -1)
    present = np.unique(own[own >= 0])
    members = own == present[:, None]
    return present, members / members.sum(axis=1, keepdims=True)
