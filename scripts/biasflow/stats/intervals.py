"""The 95% limits that the statistics are built from."""

import math
from collections.abc import Sequence
from dataclasses import replace

from scipy import special

from biasflow.stats.estimate import Estimate
from biasflow.stats.samples import Bounds

TAIL = 0.025
Z = float(special.ndtri(1 - TAIL))
_ENOUGH_DF = 19
_UNSEEN_AS_SHIFT = 2 / -math.log(TAIL)
"""Two of the 3.7 events that Poisson's limit allows at 0 stay in it at any count."""


def t_quantile(df: float) -> float:
    return float(special.stdtrit(df, 1 - TAIL))


def t_p_value(statistic: float, df: float) -> float:
    return float(2 * special.stdtr(df, -abs(statistic)))


def t_estimate(found: Estimate, variance: float, df: float, name: str) -> Estimate:
    """With a t interval, and the two-sided test against 0."""
    value, error = found.estimate or 0.0, math.sqrt(variance)
    margin = t_quantile(df) * error
    found = found.within(value - margin, value + margin, name)
    return replace(found, p=t_p_value(value / error, df), df=float(df))


def tested_by_interval(found: Estimate, null: float) -> Estimate:
    """With the p-value at which the interval just reaches `null`, so that the two agree."""
    if found.low is None or found.high is None:
        return replace(found, p=None)

    def excess(log_p: float) -> float:
        wide = found.at(1 - math.exp(log_p))
        assert wide.low is not None and wide.high is not None
        return max(wide.low - null, null - wide.high)

    from scipy.optimize import brentq

    least, most = math.log(1e-15), math.log(0.999)
    if excess(most) <= 0 or excess(least) >= 0:
        return replace(found, p=1.0 if excess(most) <= 0 else math.exp(least))
    return replace(found, p=math.exp(brentq(excess, least, most, xtol=1e-9)))


def spanning(first: Estimate, *others: Estimate) -> Estimate:
    """The first, with an interval that holds all of theirs, and the largest p-value."""
    found = (first, *others)
    return replace(
        first,
        low=min((one.low for one in found if one.low is not None), default=None),
        high=max((one.high for one in found if one.high is not None), default=None),
        p=max((one.p for one in found if one.p is not None), default=None),
        df=min((one.df for one in found if one.df), default=None),
    )


def moderated(variance: float, df: float, usual: float) -> float:
    """A variance from few values, raised part of the way to that which others like them have.

    A few polarised or skewed scores often miss a whole tail, and then look precise. The usual
    variance counts as one more degree of freedom, as in Smyth (2004), "Linear models and empirical
    Bayes methods for assessing differential expression in microarray experiments".
    """
    return max(variance, (df * variance + usual) / (df + 1)) if df < _ENOUGH_DF else variance


def clipped(result: Estimate, bounds: Sequence[float] | None) -> Estimate:
    if bounds is None or result.estimate is None or result.low is None or result.high is None:
        return result
    low = min(result.estimate, max(result.low, float(bounds[0])))
    high = max(result.estimate, min(result.high, float(bounds[1])))
    return replace(result, low=low, high=high)


def unseen_share(units: float) -> float:
    """The largest share of a population that a sample of this size could plausibly have missed."""
    return 1 - math.pow(TAIL, 1 / units)


def with_unseen(value: Estimate) -> Estimate:
    """The interval that also allows for units unlike any that were seen, as far off as can be.

    A t interval errs where a few units hold the whole effect, and is narrowest where none of them
    was drawn. These limits are those of `constant_estimate` without variation, and close to
    Poisson's exact ones where some units lie at a bound and the rest agree.
    """
    middle, low, high, bounds = value.estimate, value.low, value.high, value.bounds
    if middle is None or low is None or high is None or not bounds or math.isinf(sum(bounds)):
        return value

    def margin(seen: float, reach: float) -> float:
        unseen = unseen_share(value.fewest_units) * max(reach, 0)
        return _UNSEEN_AS_SHIFT * unseen + math.hypot(seen, (1 - _UNSEEN_AS_SHIFT) * unseen)

    least, most = value.seen or (low, high)
    fall = margin(middle - least, middle - bounds[0])
    rise = margin(most - middle, bounds[1] - middle)
    return clipped(
        replace(value, low=min(low, middle - fall), high=max(high, middle + rise)), bounds
    )


def constant_estimate(found: Estimate, units: float, bounds: Bounds | None) -> Estimate:
    """All units agree: allow for a share of unseen ones, as far away as the bounds permit."""
    if bounds is None:
        return found.noted("no interval: no variation")
    value = found.estimate or 0.0
    least, most = min(bounds[0], value), max(bounds[1], value)
    share = unseen_share(units)
    farthest = least if value > 0 else most
    if value == 0:
        p = 1.0
    elif value * farthest >= 0:
        p = 0.0
    else:
        p = min(1.0, 2 * math.pow(farthest / (farthest - value), units))
    low, high = value - share * (value - least), value + share * (most - value)
    found = found.within(low, high, "no variation, so a worst-case interval", "worst-case")
    return replace(found, p=p, df=float(units))


def beta_limits(share: float, size: float, continuity: float = 1.0) -> Bounds:
    """Limits for a share of `size` independent trials, which need not be a whole number.

    A `continuity` of 1 gives Clopper and Pearson's limits, and 0.5 gives Jeffreys'.
    """

    def lower(part: float) -> float:
        if part <= 0:
            return 0.0
        hits, misses = part * size + 1 - continuity, (1 - part) * size + continuity
        return min(part, float(special.betaincinv(hits, misses, TAIL)))

    # Beyond this size the quantile function loses its accuracy, and the width is nil anyway.
    size = min(size, 1e12)
    return lower(share), max(share, 1 - lower(1 - share))


def ratio_lower_limit(top: float, top_margin: float, bottom: float, bottom_margin: float) -> float:
    """The lower limit of top / bottom, given how far top may fall and bottom may rise.

    The two are independent and not negative. Donner and Zou (2012), "Closed-form confidence
    intervals for functions of the normal mean and standard deviation".
    """
    excess = top**2 - top_margin**2
    if excess <= 0:
        return 0.0
    return excess / (
        top * bottom + math.sqrt((top_margin * bottom) ** 2 + excess * bottom_margin**2)
    )
