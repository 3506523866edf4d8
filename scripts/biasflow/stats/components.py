"""How much of the scores' variance each factor accounts for."""

from collections.abc import Mapping

import numpy as np

from biasflow.stats.samples import Codes, Floats, floats, sums


def variance_shares(values: Floats, units: Mapping[str, Codes]) -> dict[str, float]:
    """Each factor's share. What is left belongs to single values. Factors may nest or cross.

    Henderson's (1953) first method, "Estimation of variance and covariance components": each
    factor's sum of squares is equated with its expectation. A negative estimate counts as 0.
    Factors that the design cannot tell apart get equal shares.
    """
    n, centred = len(values), values - values.mean()
    factors = [np.unique(codes, return_inverse=True)[1] for codes in units.values()]
    factors.append(np.arange(n))
    sizes = [floats(np.bincount(codes)) for codes in factors]
    squares, expected = np.zeros(len(factors)), np.zeros((len(factors), len(factors)))
    for row, codes in enumerate(factors):
        squares[row] = np.sum(sums(codes, centred) ** 2 / sizes[row])
        for column, others in enumerate(factors):
            cells, counts = np.unique(codes * n + others, return_counts=True)
            within = np.sum(counts**2 / sizes[row][cells // n])
            expected[row, column] = within - np.sum(sizes[column] ** 2) / n
    variances = np.linalg.lstsq(expected, squares, rcond=1e-10)[0].clip(0)
    return dict(zip(units, (variances / variances.sum()).tolist(), strict=False))
