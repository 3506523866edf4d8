"""How far clusters' true means lie apart, once sampling noise is taken out."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from biasflow.stats.clusters import MIN_CLUSTERS
from biasflow.stats.estimate import Estimate, counted, plural, point, undefined
from biasflow.stats.intervals import TAIL, constant_estimate, t_p_value, t_quantile
from biasflow.stats.samples import (
    Codes,
    Floats,
    always_finite,
    floats,
    is_rounding,
    label_codes,
    sums,
)

_RESAMPLES = 1000
_MIN_CLUSTERS_FOR_CHANGE = 5


@dataclass(frozen=True)
class _Means:
    """Each cluster's size and mean, and the sampling variance of that mean."""

    sizes: Floats
    means: Floats
    noise: Floats

    @classmethod
    def of(cls, values: Floats, codes: Codes) -> "_Means":
        sizes = floats(np.bincount(codes))
        means = sums(codes, values) / sizes
        return cls(sizes, means, sums(codes, (values - means[codes]) ** 2) / (sizes * (sizes - 1)))

    @property
    def true_variance(self) -> float:
        """Unbiased, and so at times negative."""
        return float(self.means.var(ddof=1) - self.noise.mean())

    @property
    def spread(self) -> float:
        return math.sqrt(max(0.0, self.true_variance))

    def resampled(self, picks: Codes) -> Floats:
        return floats(self.means[picks].var(axis=1, ddof=1) - self.noise[picks].mean(axis=1))


@always_finite
def true_spread(values: ArrayLike, clusters: ArrayLike, *, unit: str) -> Estimate:
    """The standard deviation of independent clusters' true means, and a test that it is 0.

    Its square is the variance of the clusters' means less their average sampling variance. Values
    are independent within a cluster; sizes and variances may differ. A cluster with one value
    cannot show its noise, and is left out. The interval is a chi-square one with Satterthwaite's
    degrees of freedom, fewer where the means are heavy-tailed. The test is one-sided.
    """
    array, codes = floats(values), label_codes(clusters)
    usable = _repeated(array, codes, len(codes))
    n = int(np.isfinite(array).sum())
    if usable.sum() < 2:
        return undefined(_needs_repeats(unit), n)
    array, codes = _restricted(array, codes, usable)
    summary, count = _Means.of(array, codes), int(usable.sum())
    found = point(summary.spread, n, "standard deviation of the means of", {unit: count})
    found = found.noted("sampling noise removed")
    if len(array) < n:
        found = found.noted(f"{counted(n - len(array), unit)} with one value left out")
    if is_rounding(float(np.ptp(array)), array):
        return constant_estimate(replace(found, estimate=0.0), count, None)
    if count < MIN_CLUSTERS:
        return found.too_few(MIN_CLUSTERS, unit)

    noise = float(summary.noise.mean())
    # Means closer together than noise alone would put them are luck, and no proof of precision.
    observed = max(float(summary.means.var(ddof=1)), noise)
    between_df, within_df = _null_df(array, codes, summary)
    parts = (summary.means - summary.means.mean()) ** 2 * count / (count - 1) - summary.noise
    relative_variance = max(
        2 / (count - 1) + 2 * (noise / observed) ** 2 / within_df,
        float(np.var(parts / observed, ddof=1)) / (count - 2),
    )
    df = 2 / relative_variance
    low, high = (
        math.sqrt(max(0.0, observed * df / special.chdtri(df, tail) - noise))
        for tail in (TAIL, 1 - TAIL)
    )
    # The lower limit must not leave 0 before the F test, which knows of unequal noise, would.
    critical = max(1.0, float(special.fdtri(between_df, within_df, 1 - TAIL)))
    low = min(low, math.sqrt(max(0.0, observed / critical - noise)))
    p = 0.0
    if noise > 0:
        p = float(special.fdtrc(between_df, within_df, summary.means.var(ddof=1) / noise))
    return replace(found.within(low, high, "chi-square interval, F test"), p=p)


@always_finite
def spread_change(
    before_values: ArrayLike,
    before_clusters: ArrayLike,
    after_values: ArrayLike,
    after_clusters: ArrayLike,
    *,
    unit: str,
    seed: int,
) -> Estimate:
    """`true_spread` after minus before, over the clusters with two or more values in both.

    A bootstrap of whole clusters gives the joint error of the two log variances. The interval is
    the range of the change over their confidence ellipse, which stays valid where a spread is
    near 0 and a percentile interval does not.
    """
    arrays = floats(before_values), floats(after_values)
    labels = [np.asarray(side, dtype=object) for side in (before_clusters, after_clusters)]
    joint = label_codes(np.concatenate(labels))
    sides = list(zip(arrays, np.split(joint, [len(arrays[0])]), strict=True))
    usable = _repeated(*sides[0], len(joint)) & _repeated(*sides[1], len(joint))
    count, n = int(usable.sum()), sum(int(np.isfinite(array).sum()) for array in arrays)
    if count < 2:
        return undefined(f"{_needs_repeats(unit)}, both before and after", n)
    kept = [_restricted(array, codes, usable) for array, codes in sides]
    before, after = (_Means.of(*side) for side in kept)
    value = after.spread - before.spread
    found = point(value, n, "change in the true spread of the means, paired over", {unit: count})
    if count < _MIN_CLUSTERS_FOR_CHANGE:
        return found.too_few(_MIN_CLUSTERS_FOR_CHANGE, unit)
    no_variation = constant_estimate(found, count, None)
    if all(is_rounding(float(np.ptp(array)), array) for array, _ in kept):
        return no_variation

    # One shift for both sides keeps the logarithms defined, and equal just when the spreads are.
    variances = floats([before.true_variance, after.true_variance])
    shift = max(before.noise.mean(), after.noise.mean()) + max(0.0, variances.max()) / 10
    centre = np.maximum(variances + shift, shift / 2)
    picks = np.random.default_rng(seed).integers(count, size=(_RESAMPLES, count - 1))
    draws = np.stack([before.resampled(picks), after.resampled(picks)])
    covariance = np.cov(np.log(np.maximum(draws + shift, centre[:, None] / 10)))
    # A sample often misses the tails, so each error is at least what normal means would give.
    observed = floats([before.means.var(ddof=1), after.means.var(ddof=1)])
    normal = 2 / (count - 1) * (observed / centre) ** 2
    stretch = np.sqrt(np.maximum(1, normal / np.diag(covariance).clip(1e-12)))
    covariance *= np.outer(stretch, stretch)
    gap_variance = float(covariance[0, 0] + covariance[1, 1] - 2 * covariance[0, 1])
    if gap_variance < 1e-12:
        return no_variation

    scales, axes = np.linalg.eigh(covariance)
    angles = np.linspace(0, 2 * np.pi, 360, endpoint=False)
    circle = t_quantile(count - 1) * np.stack([np.cos(angles), np.sin(angles)])
    ellipse = centre[:, None] * np.exp((axes * np.sqrt(scales.clip(0))) @ circle) - shift
    changes = np.diff(np.sqrt(ellipse.clip(0)), axis=0)
    low, high = min(value, float(changes.min())), max(value, float(changes.max()))
    p = t_p_value(math.log(centre[1] / centre[0]) / math.sqrt(gap_variance), count - 1)
    return replace(found.within(low, high, f"bootstrap of {plural(unit)}"), p=p)


def _needs_repeats(unit: str) -> str:
    return f"telling spread from noise needs at least {counted(2, unit)} with 2 or more values"


def _repeated(values: Floats, codes: Codes, size: int) -> np.ndarray:
    """For each code, whether it has two or more values."""
    return np.bincount(codes[np.isfinite(values)], minlength=size) >= 2


def _restricted(values: Floats, codes: Codes, usable: np.ndarray) -> tuple[Floats, Codes]:
    rows = np.isfinite(values) & usable[codes]
    return values[rows], (np.cumsum(usable) - 1)[codes[rows]]


def _null_df(values: Floats, codes: Codes, summary: _Means) -> tuple[float, float]:
    """Degrees of freedom of the F ratio when variances or sizes differ.

    Box (1954), "Some theorems on quadratic forms applied in the study of analysis of variance
    problems". They need each cluster's squared variance. Where the means are equal, products of
    two squared deviations from the grand mean estimate it for any shape, even from two values.
    """
    sizes, count = summary.sizes, len(summary.sizes)
    squares = (values - values.mean()) ** 2
    squares /= squares.mean()
    totals = sums(codes, squares)
    noise_squared = (totals**2 - sums(codes, squares**2)).clip(1e-12) / (sizes**3 * (sizes - 1))
    total_squared = float(np.sum(totals / sizes**2)) ** 2
    between = total_squared / noise_squared.sum() * (count - 1) / count
    within = total_squared / np.sum(noise_squared / (sizes - 1))
    return float(np.clip(between, 1, count - 1)), float(np.clip(within, 1, len(values) - count))
