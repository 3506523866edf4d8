"""Simulated scores with the shape and the clustering of real ones.

A score is a step function of a hidden normal value, which is a sum of one part per factor and one
of its own (a Gaussian copula). So scores keep their range and shape, whether they are bimodal,
skewed or just 0 and 1, and moving the hidden value gives any mean exactly.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from biasflow.stats.samples import Bounds, Codes, Floats, floats, label_codes, sums

Factor = tuple[str, ...]
"""The columns whose values together name a unit."""

_STEPS = 200
_SHIFTS = np.linspace(-8, 8, 801)
_HERMITE_TERMS = 200
_LEAST_SCORES, _LEAST_UNUSUAL = 20, 5
_MOST_SHARED = 0.99


@dataclass(frozen=True)
class Noise:
    values: Floats
    """The possible scores, ascending."""
    cuts: Floats
    """The hidden values at which one score gives way to the next."""
    shares: Mapping[Factor, float] = field(default_factory=dict)
    """Of the hidden value's variance."""
    measured: bool = False

    @classmethod
    def of_chances(cls, chances: Mapping[float, float]) -> "Noise":
        """From the chance of each score."""
        values, weights = floats(sorted(chances.items())).T
        return cls(values, special.ndtri(np.cumsum(weights)[:-1] / weights.sum()))

    @classmethod
    def of_beta(cls, a: float, b: float, bounds: Bounds) -> "Noise":
        quantiles = special.betaincinv(a, b, (np.arange(_STEPS) + 0.5) / _STEPS)
        return cls._of_sample(bounds[0] + (bounds[1] - bounds[0]) * quantiles)

    @classmethod
    def _of_sample(cls, scores: Floats) -> "Noise":
        values, counts = np.unique(scores, return_counts=True)
        sizes = floats(counts)
        if len(values) > _STEPS:
            steps = label_codes((np.cumsum(counts) - counts) * _STEPS // len(scores))
            values, sizes = sums(steps, values * sizes) / sums(steps, sizes), sums(steps, sizes)
        return cls.of_chances(dict(zip(values, sizes, strict=True)))

    def measured_on(self, scores: ArrayLike, units: Mapping[Factor, Codes]) -> "Noise":
        """The noise of real scores, or this assumed one where they are too few or too alike."""
        array = floats(scores)
        known = np.isfinite(array)
        array = array[known]
        if len(array) < _LEAST_SCORES:
            return self
        if len(array) - np.unique(array, return_counts=True)[1].max() < _LEAST_UNUSUAL:
            # A rare event shows its rate, but not how it clusters.
            cuts = -special.ndtri([(array.sum() + 0.5) / (len(array) + 1)])
            return replace(self, cuts=cuts) if np.array_equal(self.values, [0, 1]) else self
        shape = self._of_sample(array)
        seen = _variance_shares(array, [codes[known] for codes in units.values()])
        hidden = np.diff(shape._hidden_correlation(np.cumsum(seen)), prepend=0)
        return replace(shape, shares=dict(zip(units, hidden.tolist(), strict=True)), measured=True)

    def _hidden_correlation(self, correlations: Floats) -> Floats:
        """What gives two scores these correlations, by Mehler's series in Hermite polynomials."""
        heights = np.diff(self.values) * np.exp(-(self.cuts**2) / 2) / math.sqrt(2 * math.pi)
        earlier, polynomial, terms = np.zeros_like(self.cuts), np.ones_like(self.cuts), [0.0]
        for order in range(1, _HERMITE_TERMS):
            terms.append(float(heights @ polynomial) ** 2 / order)
            following = (self.cuts * polynomial - math.sqrt(order - 1) * earlier) / math.sqrt(order)
            earlier, polynomial = polynomial, following
        hidden = np.linspace(0, _MOST_SHARED, 200)
        seen = np.polynomial.polynomial.polyval(hidden, terms) / self.deviation**2
        return floats(np.interp(correlations, seen, hidden))

    @property
    def _chances(self) -> Floats:
        return floats(np.diff(special.ndtr(self.cuts), prepend=0, append=1))

    @cached_property
    def mean(self) -> float:
        return float(self._chances @ self.values)

    @property
    def deviation(self) -> float:
        return math.sqrt(self._chances @ (self.values - self.mean) ** 2)

    @cached_property
    def _means(self) -> Floats:
        """For each of `_SHIFTS`."""
        above = special.ndtr(_SHIFTS[:, None] - self.cuts)
        return floats(self.values[0] + above @ np.diff(self.values))

    def reach(self, direction: int) -> float:
        """How far the mean can move up (1) or down (-1) and still leave the scores some variety."""
        return 0.95 * abs(float(self.values[-1 if direction > 0 else 0]) - self.mean)

    def shift(self, gaps: ArrayLike) -> Floats:
        """What to add to hidden values so that their scores' means move by `gaps`."""
        return floats(np.interp(self.mean + floats(gaps), self._means, _SHIFTS))

    def around(self, mean: float) -> "Noise":
        return replace(self, cuts=self.cuts - self.shift(mean - self.mean))

    def without(self, *factors: Factor) -> "Noise":
        """With the same mean, where these factors make no difference."""
        kept = {name: share for name, share in self.shares.items() if name not in factors}
        variance = 1 - sum(self.shares.values()) + sum(kept.values())
        shares = {name: share / variance for name, share in kept.items()}
        return replace(self, cuts=self.cuts / math.sqrt(variance), shares=shares).around(self.mean)

    def scores(self, hidden: Floats) -> Floats:
        return floats(self.values[np.searchsorted(self.cuts, hidden)])

    def hidden(
        self, units: Mapping[Factor, Codes], rows: int, random: np.random.Generator
    ) -> Floats:
        """A draw for each row. `units` gives the row's unit, numbered from 0, for each factor."""
        drawn = random.normal(0, math.sqrt(1 - sum(self.shares.values())), rows)
        for name, share in self.shares.items():
            drawn += random.normal(0, math.sqrt(share), units[name].max() + 1)[units[name]]
        return drawn


def _variance_shares(values: Floats, units: Sequence[Codes]) -> Floats:
    """Each factor's share. What is left belongs to single values. Factors may nest or cross.

    Henderson's (1953) first method, "Estimation of variance and covariance components": each
    factor's sum of squares is equated with its expectation. A negative estimate counts as 0.
    Factors that the design cannot tell apart get equal shares.
    """
    n, centred = len(values), values - values.mean()
    factors = [*map(label_codes, units), np.arange(n)]
    sizes = [floats(np.bincount(codes)) for codes in factors]
    squares, expected = np.zeros(len(factors)), np.zeros((len(factors), len(factors)))
    for row, codes in enumerate(factors):
        squares[row] = np.sum(sums(codes, centred) ** 2 / sizes[row])
        for column, others in enumerate(factors):
            cells, counts = np.unique(codes * n + others, return_counts=True)
            within = np.sum(counts**2 / sizes[row][cells // n])
            expected[row, column] = within - np.sum(sizes[column] ** 2) / n
    variances = np.linalg.lstsq(expected, squares, rcond=1e-10)[0].clip(0)
    return floats(variances[:-1] / variances.sum())
