"""Logistic and fractional logit regression on aggregated rows, with CR2 errors by cluster.

For scores in [0, 1] the same likelihood is a quasi-likelihood, which needs only the mean to be
right: Papke and Wooldridge (1996), "Econometric methods for fractional response variables".
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from biasflow.stats.samples import Codes, Floats

_SEPARATED = 1e-5


@dataclass(frozen=True)
class Fit:
    means: Floats
    """For each row, also one without data."""
    design: Floats
    """In coordinates in which the information is the identity."""

    @property
    def variances(self) -> Floats:
        return self.means * (1 - self.means)

    def gradients(self, contrasts: Floats) -> Floats:
        """A column for each row of `contrasts`, which weighs the rows' means."""
        return ((contrasts * self.variances) @ self.design).T


def fit(design: Floats, totals: Floats, sizes: Floats, ridge: Floats) -> Fit:
    """Maximum likelihood by Newton's method.

    `ridge` is a tiny penalty for each column. It decides only what the data leave open. Under
    separation the coefficients diverge, but the means converge to 0 or 1, and are set to that.
    """

    def loss(beta: Floats) -> float:
        eta = design @ beta
        return float(sizes @ np.logaddexp(0, eta) - totals @ eta + ridge @ beta**2 / 2)

    def information(means: Floats) -> Floats:
        weighted = design * np.sqrt(sizes * means * (1 - means))[:, None]
        return np.asarray(weighted.T @ weighted)

    beta = np.zeros(design.shape[1])
    for _ in range(100):
        means = special.expit(design @ beta)
        score = design.T @ (totals - sizes * means) - ridge * beta
        step = np.linalg.solve(information(means) + np.diag(ridge), score)
        if score @ step < 1e-11:
            break
        now, length = loss(beta), 1.0
        while loss(beta + length * step) > now + 1e-13 * abs(now) and length > 1e-6:
            length /= 2
        beta = beta + length * step

    means = special.expit(design @ beta)
    means[(means < _SEPARATED) & (totals == 0)] = 0
    means[(means > 1 - _SEPARATED) & (totals == sizes)] = 1
    strengths, directions = np.linalg.eigh(information(means))
    informed = strengths > max(1e-11 * strengths[-1], 1e-9)
    return Fit(means, design @ (directions[:, informed] / np.sqrt(strengths[informed])))


@dataclass(frozen=True)
class ClusterErrors:
    """Each cluster's part in the errors of some effects. The last axis runs over the effects.

    Bell and McCaffrey's (2002) correction, computed in the space of the coefficients, whose size
    does not grow with a cluster's.
    """

    errors: Floats
    gradients: Floats
    own: Floats
    """By cluster: the expected products of its errors, were the observations independent."""
    overlaps: Floats
    """By cluster: what its errors share with the other clusters' through the fit."""

    @classmethod
    def of(
        cls, model: Fit, gradients: Floats, clusters: Iterable[tuple[Codes, Floats, Floats]]
    ) -> "ClusterErrors":
        """A cluster is its rows of the design, with its own totals and sizes in them."""
        alike: dict[bytes, list[tuple[Codes, Floats, Floats]]] = {}
        for cluster in clusters:
            alike.setdefault(cluster[0].tobytes(), []).append(cluster)
        parts = (part for own in alike.values() for part in _parts(model, gradients, own))
        errors, own, overlaps = map(np.array, zip(*parts, strict=True))
        return cls(errors, gradients, own, overlaps)

    def of_effects(self, chosen: Codes) -> "ClusterErrors":
        own = self.own[:, chosen][:, :, chosen]
        overlaps = self.overlaps[:, :, chosen]
        return ClusterErrors(self.errors[:, chosen], self.gradients[:, chosen], own, overlaps)

    def basis(self) -> Floats:
        """Combinations of the effects that the model takes for independent, of variance 1."""
        variances, directions = np.linalg.eigh(self.gradients.T @ self.gradients)
        kept = variances > max(1e-9 * variances[-1], 1e-18)
        return np.asarray(directions[:, kept] / np.sqrt(variances[kept]))

    def precision(self, basis: Floats) -> tuple[float, float]:
        """The share of the variance that the clusters reveal, and its degrees of freedom.

        For one effect these are Bell and McCaffrey's. For several they are Tipton and
        Pustejovsky's (2015) for Hotelling's test, with the terms between clusters approximated by
        their traces, which is exact in a balanced design.
        """
        count, own = basis.shape[1], basis.T @ self.own @ basis
        traces = np.trace(own, axis1=1, axis2=2)
        seen = float(traces.sum() / count)
        if seen < 1e-6:
            return 0.0, 0.0
        overlaps = (self.overlaps @ basis).reshape(len(own), -1)
        # Either product has the same sum of squares, and one may be far smaller.
        products = overlaps @ overlaps.T if len(own) < overlaps.shape[1] else overlaps.T @ overlaps
        within = np.einsum("ij,ij->i", overlaps, overlaps)
        between = np.vdot(products, products) - within @ within + traces @ traces
        noise = (np.sum(own**2) + traces @ traces) * between / (traces @ traces)
        return seen, float(count * (count + 1) * seen**2 / noise)


def _parts(
    model: Fit, gradients: Floats, clusters: Sequence[tuple[Codes, Floats, Floats]]
) -> Iterator[tuple[Floats, Floats, Floats]]:
    """The errors, own products and overlaps of clusters that have the same rows of the design.

    Those rows span only some of the coefficients, and all is computed within that span.
    """
    rows = clusters[0][0]
    design, means, variances = model.design[rows], model.means[rows], model.variances[rows]
    _, lengths, span = np.linalg.svd(design, full_matrices=False)
    span = span[lengths > 1e-13 * lengths.max(initial=0)]
    design, gradients, before = design @ span.T, span @ gradients, None
    for _, totals, sizes in clusters:
        if before is None or (sizes != before).any():
            weighted, before = design * np.sqrt(sizes * variances)[:, None], sizes
            leverages, directions = np.linalg.eigh(weighted.T @ weighted)
            # What one cluster alone decides leaves no residual, and its error is unknown.
            left = np.where(leverages < 1 - 1e-6, 1 - leverages, np.inf)
            raised = directions.T @ gradients / np.sqrt(left)[:, None]
            overlap = leverages[:, None] * raised
            own, shared = (raised - overlap).T @ overlap, span.T @ (directions @ overlap)
        yield (totals - sizes * means) @ design @ directions @ raised, own, shared
