"""All of an attribute's groups at once: their impact ratios, and the spread of their means."""

import math
from dataclasses import replace

import numpy as np
from scipy import special

from biasflow.stats.cell_means import TINY
from biasflow.stats.contrasts import sign_p
from biasflow.stats.estimate import Estimate, counted, undefined
from biasflow.stats.intervals import TAIL, t_quantile
from biasflow.stats.panel import Panel
from biasflow.stats.samples import Codes, Floats, always_finite, floats

_TOO_FEW = "needs at least 2 groups with values"
_NEARLY_NORMAL = 2000
"""A noncentrality beyond which its root is as good as normal."""


def impact_ratios(panel: Panel, groups: Codes) -> list[Estimate]:
    """For each group, numbered from 0 in `groups` by cell: its rate over the highest group's.

    The true ratio is the least of its ratios to every group. So the lower limit is the least of
    theirs, and needs no adjustment, while the upper limit and the p-value are Bonferroni's over the
    other groups: Hsu (1984), "Constrained simultaneous confidence intervals for multiple
    comparisons with the best".
    """
    found = [undefined("no values")] * (int(groups.max()) + 1)
    present, weights = _weights(panel, groups)
    if len(present) < 2:
        return [undefined(_TOO_FEW)] * len(found)
    means = panel.means
    rates = weights @ means.means
    best, rivals = int(rates.argmax()), len(rates) - 1
    if rates[best] <= 0:
        return [undefined("no group has a rate above 0", int(means.replies.sum()))] * len(found)
    covariance, pairs = means.covariance(weights), weights - weights[best]
    # The best is set against the runner-up.
    pairs[best] = -pairs[np.argsort(-rates, kind="stable")[1]]
    squares = means.covariance(pairs).diagonal().clip(0)
    dfs = means.with_whims(pairs, squares, means.units_df(pairs))[1]
    has_error = (weights > 0) @ (means.df == 0) == 0
    covariance += np.diag(means.whims.of_sums(weights)[0].clip(0))
    for own, group in enumerate(present):
        ratio, others = float(rates[own] / rates[best]), has_error & (present != group)
        statistic = f"ratio to the highest of {len(rates):,} groups' rates"
        one = means.point(ratio, statistic, pairs[own].clip(0), pairs[own].clip(None, 0))
        if lacking := means.lacking(one, pairs[own]):
            found[group] = lacking
            continue
        top, bottom, df = rates[own], rates[others], float(dfs[own])
        moments = covariance[own, own], covariance.diagonal()[others], covariance[own, others]
        low = _ratio_limits(top, bottom, *moments, t_quantile(df))[0].min()
        far = float(special.stdtrit(df, 1 - TAIL / rivals))
        high = _ratio_limits(top, bottom, *moments, far)[1].min()
        variances = moments[0] + moments[1] - 2 * moments[2]
        tails = np.where(
            variances > max(means.rounding, 1e-13 * moments[0]),
            special.stdtr(df, (top - bottom) / np.sqrt(variances.clip(TINY))),
            np.where(bottom - top > 1e-11, sign_p(one.fewest_units) / 2, 1),
        )
        p = min(1.0, 2 * rivals * float(tails.min()))
        seen = min(float(low), ratio), max(float(high), ratio)
        unseen = means.unseen((means.errors @ pairs[own]) ** 2, one.fewest_units, is_share=True)
        top, bottom = top * (1 - unseen), bottom.max() * (1 - unseen)
        low = min(seen[0], top / (bottom + unseen))
        high = max(seen[1], (top + unseen) / (bottom + unseen)) if p < 2 * TAIL else 1
        name = "score interval that allows for the luck of being highest"
        one = one.within(low, min(high, 1), name, "ratio")
        found[group] = replace(one, p=p, df=df, bounds=(0, 1), seen=seen, rivals=rivals)
    return found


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

    Its square is the variance of their means less what noise adds to it. The test is Box's F, as
    in Brunner, Dette and Munk (1997), "Box-type approximations in nonparametric factorial
    designs". The interval inverts the noncentral F.
    """
    present, weights = _weights(panel, groups)
    count = len(present)
    if count < 2:
        return undefined(_TOO_FEW)
    means = panel.paired(groups)
    centred = weights - weights.mean(axis=0)
    gaps, covariance = centred @ means.means, means.covariance(centred)
    # The trace of the covariance's square, less each unit's product with itself, which biases it.
    squares = floats(sum((means.errors @ one) ** 2 for one in centred))
    units = np.count_nonzero(squares)
    square = (np.sum(covariance**2) - squares @ squares) * units / max(units - 1, 1)
    names = means.whims.of_sums(weights)[0]
    names = names.clip(0) * max(names.sum(), 0) / max(names.clip(0).sum(), TINY)
    centring = np.eye(count) - 1 / count
    whims = centring * names @ centring
    square += np.sum(whims * (whims + 2 * covariance))
    parts, dfs = covariance.diagonal().clip(0), means.units_df(centred)
    covariance += whims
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
        top = float(np.clip(noise**2 / max(square, TINY), 1, count - 1))
        df = max(1, parts.sum() ** 2 / max(parts**2 @ (1 / dfs), TINY) * top / count)
        bottom = float(means.with_whims(np.linalg.norm(centred, axis=0), parts.sum(), df)[1])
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
    found = replace(found.within(low, high, name), p=p, df=float(dfs.mean()))
    return replace(found, bounds=(0, max(reach, high))) if panel.is_bounded else found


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
