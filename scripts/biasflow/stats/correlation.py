"""Correlation between two measures of the same independent units."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.estimate import Estimate, counted, point, undefined
from biasflow.stats.intervals import ratio_lower_limit, t_p_value, t_quantile
from biasflow.stats.samples import Floats, always_finite, floats, is_rounding


@always_finite
def pearson(x: ArrayLike, y: ArrayLike, *, unit: str, robust: bool = False) -> Estimate:
    """Pearson's r over the units that have both values.

    By default, Fisher's interval and the t test, which assume bivariate normal values. `robust`
    is for a heavy-tailed x, where a few units carry the slope and y's variance may change with x.
    """
    first, second = floats(x), floats(y)
    complete = np.isfinite(first) & np.isfinite(second)
    first, second = first[complete], second[complete]
    n = len(first)
    if n < 3:
        return undefined(f"a correlation needs at least {counted(3, unit)}", n)
    if any(is_rounding(float(np.ptp(values)), values) for values in (first, second)):
        return undefined("no correlation: one of the two measures does not vary", n)
    first, second = _unit_length(first), _unit_length(second)
    r = float(np.clip(first @ second, -1, 1))
    found = point(r, n, "Pearson's r over", {unit: n})
    if 1 - abs(r) < 1e-14:
        found = found.noted("no interval: the points lie on a line")
        return replace(found, p=None if robust else 0.0)
    if robust:
        return _robust(first, second, r, found, unit) if n > 3 else found.too_few(4, unit)
    from scipy.stats import pearsonr

    test = pearsonr(first, second)
    found = replace(found, p=float(test.pvalue))
    low, high = test.confidence_interval()
    return found.within(low, high, "Fisher interval") if n > 3 else found.too_few(4, unit)


def _unit_length(values: Floats) -> Floats:
    centred = values - values.mean()
    centred /= np.abs(centred).max()
    return floats(centred / np.linalg.norm(centred))


def _robust(x: Floats, y: Floats, r: float, found: Estimate, unit: str) -> Estimate:
    """r / sqrt(1 - r²) is the slope over a ratio of scales; each part gets its own limits.

    The slope has an HC2 error with Bell and McCaffrey's (2002) degrees of freedom, which fall as
    fewer units carry it. The ratio of scales has a delta-method error on the log scale.
    """
    n = len(x)
    leverage = 1 / n + x**2
    if leverage.max() > 1 - 1e-9:
        return found.noted(f"no interval: it rests on one {unit}")
    residuals = _unit_length(y - r * x)
    weights = x**2 / (1 - leverage)
    error = math.sqrt(weights @ residuals**2)
    if error < 1e-9:
        return found.noted("no interval: too little variation")
    basis = np.stack([np.full(n, n**-0.5), x])
    df = float(1 / (weights**2 @ (1 - 2 * leverage) + np.sum(((basis * weights) @ basis.T) ** 2)))
    df = max(df, 1.0)
    slope, margin = abs(r) / math.sqrt(1 - r**2), t_quantile(df) * error
    stretch = math.exp(t_quantile(n - 2) * float(np.linalg.norm(x**2 - residuals**2)) / 2)

    shrink = 1 - 1 / stretch
    root = math.sqrt(margin**2 + shrink**2 * (slope**2 - margin**2))
    far = (slope + root) / (1 - shrink**2)
    if slope > margin:
        near = ratio_lower_limit(slope, margin, 1, stretch - 1)
    else:
        near = (slope - root) / (1 - shrink**2)
    low, high = sorted(math.copysign(1, r) * limit / math.hypot(1, limit) for limit in (near, far))
    found = found.within(low, high, "interval and test robust to extreme values")
    return replace(found, p=t_p_value(slope / error, df), df=df)
