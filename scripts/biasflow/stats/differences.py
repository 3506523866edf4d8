"""Differences between means or rates, each with a two-sided test against 0."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.clusters import MIN_CLUSTERS, Clusters, cr2_errors, effective_count
from biasflow.stats.estimate import Estimate, counted, plural, point, undefined
from biasflow.stats.intervals import (
    Z,
    constant_estimate,
    moderated,
    t_estimate,
    t_p_value,
    t_quantile,
    unseen_share,
)
from biasflow.stats.means import clustered_mean, mean
from biasflow.stats.rates import counts
from biasflow.stats.samples import Bounds, Floats, always_finite, floats, is_rounding, present

_EMPTY_SIDE = "one side of the comparison has no values"
_FEW = 5


def welch(
    a: ArrayLike,
    b: ArrayLike,
    *,
    unit: str,
    usual: Sequence[float] = (),
    bounds: Bounds | None = None,
) -> Estimate:
    """Mean a minus mean b, for independent samples whose variances may differ."""
    return contrast([a], [b], unit=unit, usual=usual, bounds=bounds)


@always_finite
def contrast(
    plus: Sequence[ArrayLike],
    minus: Sequence[ArrayLike],
    *,
    unit: str,
    usual: Sequence[float] = (),
    bounds: Bounds | None = None,
) -> Estimate:
    """The sum of some independent samples' means minus the sum of others'.

    Assumes roughly normal means. Welch (1947), "The generalization of 'Student's' problem when
    several different population variances are involved". Welch's degrees of freedom run high
    when a very small sample happens to vary little (2 values against 30 give 14% false alarms), so
    with fewer than five in a sample they are held to those that equal variances would give.

    `usual` gives, for each sample, the variance of others like it: see `moderated`. The `bounds`
    of the result give constant samples a worst-case interval.
    """
    samples = [present(sample) for sample in plus] + [-present(sample) for sample in minus]
    sizes = floats([len(sample) for sample in samples])
    n = int(sizes.sum())
    if not samples or sizes.min() == 0:
        return undefined(_EMPTY_SIDE, n)
    found = _compared(sum(sample.mean() for sample in samples), samples, unit)
    if sizes.min() < 2:
        return found.noted(f"no interval: needs at least {counted(2, unit)} in each")
    variances = floats([sample.var(ddof=1) for sample in samples])
    raised = floats(list(map(moderated, variances, sizes - 1, usual or 0 * sizes)))
    note = ", with a small sample's variance moderated" * bool(np.any(raised > variances))
    variances = raised / sizes
    variance = float(variances.sum())
    if is_rounding(math.sqrt(variance), *samples):
        return constant_estimate(found, sizes.min(), bounds)
    df = _satterthwaite(variances, sizes)
    if sizes.min() < _FEW:
        df = min(df, _satterthwaite(1 / sizes, sizes))
    return t_estimate(found, variance, df, f"Welch's t test{note}")


@always_finite
def student(a: ArrayLike, b: ArrayLike, *, unit: str) -> Estimate:
    """Mean a minus mean b, for independent normal samples with one variance (Student's test)."""
    first, second = present(a), present(b)
    n = len(first) + len(second)
    if len(first) == 0 or len(second) == 0:
        return undefined(_EMPTY_SIDE, n)
    found = _compared(first.mean() - second.mean(), [first, second], unit)
    if n < 3:
        return found.too_few(3, unit)
    squares = len(first) * first.var() + len(second) * second.var()
    error = math.sqrt(squares / (n - 2) * (1 / len(first) + 1 / len(second)))
    if is_rounding(error, first, second):
        return constant_estimate(found, n, None)
    return t_estimate(found, error**2, n - 2, "Student's t test, pooled variance")


@always_finite
def paired(
    a: ArrayLike,
    b: ArrayLike,
    *,
    unit: str,
    clusters: ArrayLike | None = None,
    bounds: Bounds | None = None,
) -> Estimate:
    """The mean of a minus b over complete pairs, which n counts.

    The pairs are independent, or their `clusters` are; `unit` names whichever is. The `bounds` of a
    difference give equal ones a worst-case interval.
    """
    first, second = floats(a), floats(b)
    complete = np.isfinite(first) & np.isfinite(second)
    if not complete.any():
        return undefined("no complete pairs")
    gaps = first[complete] - second[complete]
    if is_rounding(float(np.ptp(gaps)), first[complete], second[complete]):
        nothing = is_rounding(float(np.abs(gaps).max()), first[complete])
        gaps = np.full_like(gaps, 0.0 if nothing else gaps.mean())
    if clusters is None:
        result = mean(gaps, unit=unit, bounds=bounds, test=True)
    else:
        result = clustered_mean(
            gaps, np.asarray(clusters)[complete], unit=unit, bounds=bounds, test=True
        )
    return result.said("paired difference,")


@always_finite
def clustered_rate_difference(
    successes_a: ArrayLike,
    trials_a: ArrayLike,
    successes_b: ArrayLike,
    trials_b: ArrayLike,
    *,
    unit: str,
    statistic: str = "difference of rates, paired",
) -> Estimate:
    """Pooled rate a minus pooled rate b, with one entry per independent cluster, in one order.

    A paired CR2 t interval, widened away from 0 where few clusters differ or all one way, and
    on the side to which the differences are skewed (as Wilson's interval is). n counts both sides'
    trials. A cluster may lack trials on one side.
    """
    sides = counts(successes_a, trials_a), counts(successes_b, trials_b)
    a, b = (Clusters.of_totals(hits, sizes, round(sizes.sum())) for hits, sizes in sides)
    n = a.n + b.n
    if a.count == 0 or b.count == 0:
        return undefined(_EMPTY_SIDE, n)
    if any(np.any((hits < 0) | (hits > sizes)) for hits, sizes in sides):
        return undefined("a count lies outside 0 to its total", n)
    in_a, in_b = (sizes > 0 for _, sizes in sides)
    value, units = a.mean - b.mean, min(a.count, b.count)
    found = point(value, n, f"{statistic} over", {unit: int(np.sum(in_a | in_b))})
    found = replace(found, units={unit: units})
    if units < MIN_CLUSTERS:
        return found.noted(
            f"no interval: needs at least {counted(MIN_CLUSTERS, unit)} on each side"
        )

    errors, gaps = np.zeros((2, len(in_a)))
    for side, rows, sign in ((a, in_a, 1), (b, in_b, -1)):
        errors[rows] += sign * cr2_errors(side.means - side.mean, side.shares)
        gaps[rows] += sign * side.shares * (side.means - round((a.mean + b.mean) / 2))
    variance, lean = float(errors @ errors), 0.0
    if variance > 1e-26:
        lean = Z**2 * float(np.sum(errors**3)) / variance
    else:
        variance = sum(side.mean * (1 - side.mean) / side.n for side in (a, b))
    if variance == 0 or np.abs(gaps).max() < 1e-13:
        return constant_estimate(found, units, (-1, 1))
    df = min(a.df, b.df)
    quantile = t_quantile(df)
    worst = (unseen_share(units) / quantile) ** 2
    # The worst case weighs less as more clusters show a gap.
    widening = math.pow(max(1.0, worst / variance), 1 / (1 + effective_count(np.abs(gaps)) ** 2))
    # A sample understates its skew, most of all where the differences have one sign.
    lean *= 1 + float(gaps.sum() / np.abs(gaps).sum()) ** 2

    def margin(direction: int) -> float:
        half = max(direction * lean, 0) / 2
        outward = direction * value > -1e-13
        return half + math.sqrt(half**2 + quantile**2 * variance * (widening if outward else 1))

    low, high = max(-1.0, value - margin(-1)), min(1.0, value + margin(1))
    # Equal sides cannot rule out an unseen cluster, so a side that is nowhere lower cannot either.
    if gaps.min() > -1e-13:
        high = max(high, unseen_share(units))
    if gaps.max() < 1e-13:
        low = min(low, -unseen_share(units))
    # The test allows for the same skew, so that p < 0.05 just when the interval leaves out 0.
    excess = max(0.0, value**2 - max(0.0, -lean * value))
    p = t_p_value(math.sqrt(excess / variance), df)
    return replace(found.within(low, high, "cluster-robust t interval"), p=p, df=df, bounds=(-1, 1))


def mann_whitney(a: ArrayLike, b: ArrayLike) -> Estimate:
    """Mann and Whitney's (1947) test of independent values, as SciPy computes it.

    The estimate is U / (n_a n_b): the chance that a value of a exceeds one of b; ties count half.
    """
    first, second = present(a), present(b)
    n = len(first) + len(second)
    if len(first) == 0 or len(second) == 0:
        return undefined(_EMPTY_SIDE, n)
    subject = "chance that the first value is the larger"
    if min(first.min(), second.min()) == max(first.max(), second.max()):
        return Estimate(0.5, n=n, method=f"{subject}; no test: all values are equal")

    from scipy.stats import mannwhitneyu

    u, p = mannwhitneyu(first, second)
    method = f"{subject}; Mann-Whitney test (U = {u:.1f}), values taken as independent"
    return Estimate(float(u) / (len(first) * len(second)), n=n, p=float(p), method=method)


def two_proportion_z(successes_a: int, trials_a: int, successes_b: int, trials_b: int) -> Estimate:
    """Rate a minus rate b over independent trials: the pooled z test, with Newcombe's interval.

    Newcombe (1998), "Interval estimation for the difference between independent proportions".
    """
    n = int(trials_a + trials_b)
    if trials_a <= 0 or trials_b <= 0:
        return undefined(_EMPTY_SIDE, n)
    if not (0 <= successes_a <= trials_a and 0 <= successes_b <= trials_b):
        return undefined("a count lies outside 0 to its total", n)
    from statsmodels.stats.proportion import confint_proportions_2indep, proportions_ztest

    value = float(successes_a / trials_a - successes_b / trials_b)
    low, high = confint_proportions_2indep(successes_a, trials_a, successes_b, trials_b, "newcomb")
    found = Estimate(value, max(-1.0, float(low)), min(1.0, float(high)), n, units={"trial": n})
    if not 0 < successes_a + successes_b < n:
        return found.noted("difference of rates; no z test: no variation")
    p = float(proportions_ztest([successes_a, successes_b], [trials_a, trials_b])[1])
    return replace(found, p=p).noted("difference of rates; z test, trials taken as independent")


def _satterthwaite(variances: Floats, sizes: Floats) -> float:
    return float(1 / np.sum((variances / variances.sum()) ** 2 / (sizes - 1)))


def _compared(value: float, samples: Sequence[Floats], unit: str) -> Estimate:
    *others, last = (f"{len(sample):,}" for sample in samples)
    sizes = f"{', '.join(others)} and {last}" if others else last
    n, method = sum(map(len, samples)), f"difference of means over {sizes} {plural(unit)}"
    return Estimate(float(value), n=n, method=method, units={unit: n})
