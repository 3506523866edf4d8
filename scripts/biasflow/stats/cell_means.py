"""The means of a panel's cells, and the errors of weighted sums of them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from biasflow.stats.clusters import MIN_CLUSTERS, effective_count
from biasflow.stats.draws import Draws
from biasflow.stats.estimate import Estimate, counted
from biasflow.stats.intervals import unseen_share
from biasflow.stats.samples import TINY, Codes, Floats, code_of, floats, joint_codes, means_by, sums
from biasflow.stats.whims import Whims

GIVEN = "on these prompts"
_FEW_DF = 4
_FEW_CARRYING = 3


@dataclass(frozen=True, eq=False)
class CellMeans:
    """Cases weigh equally. Each argument `weights` has a number for each cell in its last axis.

    The independent units are the cases. Where those are given, they are strata, and the units are
    the line-ups, or else the draws. The names' whims come on top of the units' errors.
    """

    means: Floats
    errors: sparse.csr_array
    """Each unit's part in each cell's error. Their products sum to the CR2 covariance."""
    df: Floats
    replies: Floats
    people: Codes
    unit: str
    whims: Whims
    rounding: float
    """A variance this small is none."""

    @classmethod
    def of(cls, draws: Draws, kind: str, count: int, whims: Whims, scale: float) -> "CellMeans":
        unit = {"case": draws.case, "line-up": draws.block}.get(kind, np.arange(len(draws.cell)))
        unit = joint_codes(unit)
        entry = joint_codes(unit, draws.cell)
        values = means_by(entry, draws.values)
        unit, cell = code_of(entry, unit), code_of(entry, draws.cell)
        stratum = joint_codes(cell, None if kind == "case" else code_of(entry, draws.case))
        centres, owner = means_by(stratum, values), code_of(stratum, cell)
        means, sizes = means_by(owner, centres, count), np.bincount(stratum)[stratum]
        shares = 1 / (sizes * np.bincount(owner)[cell])
        # One value cannot show its stratum's noise, so the whole cell's stands in.
        centre = np.where(sizes > 1, centres[stratum], means[cell])
        growth = sizes / (sizes - 1).clip(1)
        errors = shares * (values - centre) * np.sqrt(growth)
        df = sums(cell, shares**2, count) ** 2 / sums(cell, shares**4 * growth, count).clip(TINY)
        people = np.pad(draws.people, (0, count - len(draws.people)))
        return cls(
            means,
            sparse.csr_array((errors, (unit, cell)), (unit.max() + 1, count)),
            df * (np.bincount(cell, minlength=count) > 1),
            sums(draws.cell, draws.replies, count),
            people,
            "reply" if kind == "prompt" and people.max() == 1 else kind,
            whims,
            (1e-10 * scale) ** 2,
        )

    @cached_property
    def is_paired(self) -> bool:
        return bool(np.diff(self.errors.indptr).max() > 1)

    @cached_property
    def _counts(self) -> Codes:
        return np.bincount(self.errors.indices, minlength=len(self.means))

    @cached_property
    def _variances(self) -> Floats:
        return sums(self.errors.indices, self.errors.data**2, len(self.means))

    @cached_property
    def _covariance(self) -> sparse.csr_array:
        return self.errors.T @ self.errors

    def covariance(self, weights: Floats) -> Floats:
        """Of several sums, from the units alone."""
        return np.asarray(weights @ (self._covariance @ weights.T))

    def units_df(self, weights: Floats) -> Floats:
        """The degrees of freedom of the units' variance of sums: Welch's, unless it is paired."""
        even, each = weights**2 / (self.df + 1), 1 / self.df.clip(1)
        if self.is_paired:
            return np.asarray(even.sum(-1) / (even @ each))
        parts = weights**2 * self._variances
        df, usual = (x.sum(-1) ** 2 / (x**2 @ each).clip(TINY) for x in (parts, even))
        # A few values that happen to vary little would claim too many.
        is_few = (weights != 0) @ (self.df < _FEW_DF)
        return floats(np.where(df < 1, usual, np.where(is_few, np.minimum(df, usual), df)))

    def with_whims(self, weights: Floats, variance: Floats, df: Floats) -> tuple[Floats, Floats]:
        """The whole variance of sums and Satterthwaite's df for it, given those of the units."""
        names, size, names_df = self.whims.of_sums(weights)
        whole = variance + names.clip(0)
        varies, doubt = whole > self.rounding, variance**2 / df + size**2 / names_df
        # Without this floor, cases that agree better than chance would leave almost none.
        joint = np.maximum(whole**2 / doubt.clip(TINY), np.minimum(df, names_df))
        return whole * varies, np.where(varies, joint, df).clip(1)

    def units(self, weights: Floats) -> int:
        """How many have a part in a sum."""
        used = weights != 0
        if not self.is_paired:
            return int(self._counts[used].sum())
        if (most := int(self._counts[used].max())) == self.errors.shape[0]:
            return most
        return int(np.count_nonzero(np.diff(self.errors[:, used].indptr)))

    def point(self, value: float, statistic: str, *sides: Floats) -> Estimate:
        """Without an interval. Its units are those of the side that has fewest."""
        used = np.any(sides, axis=0)
        over = counted(self.units(used), self.unit)
        if people := int(self.people[used & (self.people > 1)].sum()):
            over += f" {'with' if self.unit == 'prompt' else '×'} {people:,} people"
        found = Estimate(value, n=int(self.replies[used].sum()), method=f"{statistic} over {over}")
        found = replace(found, units={self.unit: min(map(self.units, sides))})
        return found.only(GIVEN * (self.unit != "case"))

    def lacking(self, found: Estimate, used: Floats) -> Estimate | None:
        """With the reason, if the cells that are used leave no interval."""
        if self.unit == "case" and found.fewest_units < MIN_CLUSTERS:
            return found.noted(
                f"no interval: needs {MIN_CLUSTERS} cases, or more people or samples"
            )
        if not self.df[used != 0].all():
            return found.noted(f"no interval: a cell has only one {self.unit} with a value")
        return None

    def unseen(self, squares: Floats, units: int, *, is_share: bool) -> float:
        """The share of units, unlike all that were seen, that an interval allows for.

        `squares` are the units' parts in the variance. Where only a few units differ from the
        rest, as rare or deterministic decisions do, that variance says little of the next one.
        """
        if squares.sum() <= self.rounding:
            return unseen_share(units)
        return (
            is_share * unseen_share(units) / (1 + (effective_count(squares) / _FEW_CARRYING) ** 3)
        )
