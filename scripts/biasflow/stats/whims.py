"""The error that comes from which names were drawn, beyond what clustering on cases shows."""

from dataclasses import dataclass

import numpy as np

from biasflow.stats.draws import Draws
from biasflow.stats.samples import TINY, Codes, Floats, code_of, floats, joint_codes, means_by, sums

_ENOUGH_DF = 8
"""A cell whose names give fewer degrees of freedom borrows the rest from the other cells."""


@dataclass(frozen=True, eq=False)
class Whims:
    """For each cell, the variance among its names of what a name adds in every case.

    It is the mean product of two values of one name, less that of two names, both from different
    cases. That is unbiased however names are rotated. Where every name meets every case it is the
    analysis of variance's component, and the whole variance is that of its quasi-F test.
    It is at times negative.
    """

    variances: Floats
    weights: Floats
    """What share of that variance the cell's mean has, and its clusters do not show."""
    sizes: Floats
    """The variance of a name's mean, to which the estimate's own error is proportional."""
    df: Floats

    @classmethod
    def of(cls, draws: Draws, cases_given: bool) -> "Whims":
        cell, count = draws.cell, len(draws.people)
        row, rest = draws.block if cases_given else draws.case, _less_other_cells(draws)
        row = joint_codes(row, cell)

        def products(codes: Codes) -> Floats:
            """For each cell, the total and the number of products of values that share a code."""
            within, totals = code_of(codes, cell), (sums(codes, rest), np.bincount(codes))
            return np.array([sums(within, floats(total) ** 2, count) for total in totals])

        every, rows, names = products(cell), products(row), products(draws.person)
        own = products(joint_codes(row, draws.person))
        same, other, beside = names - own, every - rows - names + own, rows - own
        df = np.where((same[1] > 0) & (other[1] > 0), draws.people - 1.0, 0)
        variances = (_mean(same) - _mean(other)) * (df > 0)
        noise = (_mean(own) - _mean(beside) - variances).clip(0) * own[1] / names[1].clip(1)
        weights = same[1] / every[1].clip(1) * (df > 0)
        if not cases_given:
            weights *= every[1] / (every[1] - rows[1]).clip(1)
        return cls(variances, weights, variances.clip(0) + noise, df)

    def of_sums(self, weights: Floats) -> tuple[Floats, Floats, Floats]:
        """For weighted sums of the cells' means: the variance, and the size and df of its error."""
        wanted = weights**2 * self.weights
        own, pool = np.minimum(1, self.df / _ENOUGH_DF), self.df / max(self.df.sum(), 1)
        shares = wanted * own + (wanted @ (1 - own))[..., None] * pool
        sizes = shares * (own * self.sizes + (1 - own) * (pool @ self.sizes))
        size, doubt = sizes.sum(-1), sizes**2 @ (1 / self.df.clip(1))
        return shares @ self.variances, size, (size**2 / doubt.clip(TINY)).clip(1)


def _mean(products: Floats) -> Floats:
    return np.asarray(products[0] / products[1].clip(1))


def _less_other_cells(draws: Draws) -> Floats:
    """Values less the level of their case, as the other cells show it, which leaves less noise."""
    values = draws.values - means_by(draws.cell, draws.values)[draws.cell]
    both = joint_codes(draws.block, draws.cell)
    total, count = (
        sums(draws.block, x)[draws.block] - sums(both, x)[both]
        for x in (values, np.ones_like(values))
    )
    values = values - total / count.clip(1)
    return floats(values - means_by(draws.cell, values)[draws.cell])
