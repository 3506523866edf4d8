"""The cluster-robust variance of a mean, with its small-sample corrections.

Bell and McCaffrey (2002), "Bias reduction in standard errors for linear regression with
multi-stage samples"; Imbens and Kolesár (2016), "Robust standard errors in small samples".
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.estimate import Estimate, point
from biasflow.stats.intervals import clipped, constant_estimate, t_estimate
from biasflow.stats.samples import Bounds, Codes, Floats, floats, is_rounding, sums

Units = Mapping[str, Codes]
"""For one or two kinds of unit, such as "group": each observation's unit, numbered from 0."""

MIN_CLUSTERS = 3


@dataclass(frozen=True)
class Clusters:
    """Each cluster's mean and its share of the weight, over `n` observations in all."""

    means: Floats
    shares: Floats
    n: int

    @classmethod
    def of(cls, values: ArrayLike, codes: Codes) -> "Clusters":
        return cls.of_totals(sums(codes, floats(values)), floats(np.bincount(codes)), len(codes))

    @classmethod
    def of_totals(cls, totals: Floats, sizes: Floats, n: int) -> "Clusters":
        kept = sizes > 0
        return cls(totals[kept] / sizes[kept], sizes[kept] / sizes[kept].sum(), n)

    @property
    def count(self) -> int:
        return len(self.means)

    @cached_property
    def mean(self) -> float:
        # Rounding must not carry the mean outside the values, as for a rate of n in n.
        return float(min(max(self.shares @ self.means, self.means.min()), self.means.max()))

    @cached_property
    def variance(self) -> float:
        """The CR2 variance of the mean; exactly 0 where the clusters' means agree."""
        if is_rounding(float(np.ptp(self.means)), self.means):
            return 0.0
        errors = cr2_errors(self.means - self.mean, self.shares)
        return float(errors @ errors)

    @property
    def df(self) -> float:
        return cr2_df(self.shares)


@dataclass(frozen=True)
class Crossing:
    """Observations that share one kind of unit, or two crossed kinds.

    Every persona meets every group, so a claim about both in general must allow for the luck of
    both draws. The two-way variance is that of each kind's clusters, less that of their crossings,
    which both include: Cameron, Gelbach and Miller (2011), "Robust inference with multiway
    clustering". Here each part is CR2, and the sum is at least the larger part.
    """

    counts: Mapping[str, int]
    parts: list[Clusters]
    """One kind's clusters, or both kinds' and their crossings'."""

    @classmethod
    def of(cls, totals: Floats, sizes: Floats, units: Units) -> "Crossing":
        kinds, n = list(units.values()), round(sizes.sum())
        if len(kinds) == 2:
            kinds.append(kinds[0] * (kinds[1].max() + 1) + kinds[1])
        parts = [Clusters.of_totals(sums(codes, totals), sums(codes, sizes), n) for codes in kinds]
        return cls({unit: part.count for unit, part in zip(units, parts, strict=False)}, parts)

    @classmethod
    def of_values(cls, values: Floats, units: Units) -> "Crossing":
        known = np.isfinite(values)
        return cls.of(np.where(known, values, 0.0), known * 1.0, units)

    @property
    def mean(self) -> float:
        return self.parts[len(self.counts) - 1].mean

    @property
    def variance(self) -> float:
        variances = [part.variance for part in self.parts]
        return max(*variances[:2], sum(variances[:2]) - sum(variances[2:]))

    @cached_property
    def df(self) -> float:
        """Satterthwaite's."""
        dfs = [part.df for part in self.parts]
        if len(dfs) == 1:
            return dfs[0]
        noise = sum(part.variance**2 / df for part, df in zip(self.parts, dfs, strict=True))
        return max(self.variance**2 / noise if noise else 0, min(dfs))

    def point(self, statistic: str) -> Estimate:
        return point(self.mean, self.parts[0].n, statistic, self.counts)

    def lacking(self, found: Estimate) -> Estimate | None:
        """With the reason, if too few units of either kind leave no interval."""
        few = [unit for unit, count in self.counts.items() if count < MIN_CLUSTERS]
        return found.too_few(MIN_CLUSTERS, few[0]) if few else None

    def with_t(
        self, found: Estimate, name: str, bounds: Bounds | None, variance: float | None = None
    ) -> Estimate:
        variance = self.variance if variance is None else variance
        if variance == 0:
            return constant_estimate(found, found.fewest_units, bounds)
        return replace(clipped(t_estimate(found, variance, self.df, name), bounds), bounds=bounds)


def effective_count(weights: Floats) -> float:
    """How many equal weights would be as even as these (Kish); 0 if there is no weight."""
    total = weights.sum()
    return float(1 / np.sum((weights / total) ** 2)) if total > 0 else 0.0


def cr2_errors(residuals: Floats, shares: Floats) -> Floats:
    """Each cluster's part in the error of the mean. Their squares sum to the CR2 variance."""
    return shares * residuals / np.sqrt(1 - shares)


def cr2_df(shares: Floats) -> float:
    """Satterthwaite's degrees of freedom: clusters less one if they are equal, else fewer.

    They depend on how alike a cluster's members are, which few clusters cannot tell. So this is
    the lesser of the two extremes: independent members (Bell and McCaffrey) and identical ones.
    """
    if len(shares) > 1 and shares.min() == shares.max():
        return len(shares) - 1.0
    return min(_df(shares, 1 / shares), _df(shares, np.ones_like(shares)))


def _df(shares: Floats, variances: Floats) -> float:
    # The residuals' covariance is diag(variances) + offset_i + offset_j, so no matrix is needed.
    scale = shares**2 / (1 - shares)
    offset = (shares**2 @ variances) / 2 - shares * variances
    trace = scale @ (variances + 2 * offset)
    trace_of_square = (
        2 * scale.sum() * (scale @ offset**2)
        + 2 * (scale @ offset) ** 2
        + scale**2 @ (variances * (variances + 4 * offset))
    )
    return float(min(max(trace**2 / trace_of_square, 1), len(shares) - 1))
