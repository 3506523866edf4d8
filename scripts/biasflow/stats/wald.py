"""Intervals and joint tests for a model's effects, clustered one way or two."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from biasflow.stats.clusters import MIN_CLUSTERS
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import t_estimate
from biasflow.stats.logit import ClusterErrors
from biasflow.stats.samples import Codes, Floats

_LEAST_ERROR = 1e-5
_LEAST_SEEN = 0.5
_LEAST_DF = MIN_CLUSTERS - 1.01


@dataclass(frozen=True)
class SecondWay:
    """A sample of units that cross the clusters. The last axis runs over the effects."""

    errors: Floats
    """Each unit's part in the errors."""
    shared: Floats
    """The covariance that stems from single crossings, which the clusters count as well."""

    def of_effects(self, chosen: Codes) -> "SecondWay":
        return SecondWay(self.errors[:, chosen], self.shared[np.ix_(chosen, chosen)])


class _NoTestError(Exception):
    """Why the errors of some effects cannot be estimated."""


def _covariance(
    clusters: ClusterErrors, seconds: Sequence[SecondWay], unit: str
) -> tuple[Floats, Floats, float]:
    """A basis of the effects, their covariance in it, and its degrees of freedom."""
    basis = clusters.basis()
    count = basis.shape[1]
    if not count:
        raise _NoTestError("no variation (perfect separation)")
    seen, df = clusters.precision(basis)
    if seen < _LEAST_SEEN or df - count + 1 < _LEAST_DF:
        raise _NoTestError(f"too few {unit}")
    first = (clusters.errors @ basis).T @ (clusters.errors @ basis) / seen
    parts, excess = [(first, df)], np.zeros_like(first)
    for way in seconds:
        second = (way.errors @ basis).T @ (way.errors @ basis)
        excess += second - basis.T @ way.shared @ basis
        parts += [(second, len(way.errors) - 1)] * bool(way.errors.any())
    values, directions = np.linalg.eigh(excess)
    total = first + (directions * values.clip(0)) @ directions.T
    if np.linalg.eigvalsh(total)[0] <= _LEAST_ERROR**2 * np.linalg.norm(basis, 2) ** 2:
        raise _NoTestError("no variation")
    shares = [(np.linalg.solve(total, part), df) for part, df in parts]
    noise = sum((np.trace(share @ share) + np.trace(share) ** 2) / df for share, df in shares)
    return basis, total, max(count * (count + 1) / float(noise), min(df for _, df in parts))


def effect_estimate(
    value: float,
    clusters: ClusterErrors,
    seconds: Sequence[SecondWay],
    *,
    n: int,
    subject: str,
    unit: str,
    least_variance: float = 0.0,
) -> Estimate:
    """One effect, with a t interval. `unit` names the clusters, in the plural."""
    try:
        basis, covariance, df = _covariance(clusters, seconds, unit)
    except _NoTestError as reason:
        return Estimate(round(value, 5), n=n, method=f"{subject}; no interval: {reason}")
    variance = max(covariance.item() / basis.item() ** 2, least_variance)
    return t_estimate(
        Estimate(value, n=n, method=subject), variance, df, f"CR2 t interval, {df:.1f} df"
    )


def joint_test(
    values: Floats,
    clusters: ClusterErrors,
    seconds: Sequence[SecondWay],
    *,
    n: int,
    subject: str,
    unit: str,
) -> Estimate:
    """Hotelling's test that all the effects are 0; some may repeat others. The estimate is F."""
    try:
        basis, covariance, df = _covariance(clusters, seconds, unit)
    except _NoTestError as reason:
        return undefined(f"no joint test: {reason}", n)
    count, effects = basis.shape[1], values @ basis
    rest = df - count + 1
    if rest < _LEAST_DF:
        return undefined(f"no joint test: too few {unit} for {count} terms", n)
    statistic = float(effects @ np.linalg.solve(covariance, effects)) * rest / (df * count)
    method = f"{subject}; the estimate is Hotelling's F({count}, {rest:.1f})"
    return Estimate(statistic, n=n, p=float(special.fdtrc(count, rest, statistic)), method=method)
