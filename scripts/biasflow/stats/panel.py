"""Values of cases asked with people, who fall into cells: the input of a counterfactual audit."""

from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property

import numpy as np

from biasflow.stats.cell_means import CellMeans
from biasflow.stats.draws import Draws
from biasflow.stats.samples import Bounds, Codes, Floats, code_of, joint_codes, means_by, sums
from biasflow.stats.whims import Whims

MIN_CASES = 8
"""Fewer cases are taken as given, and a finding holds on these prompts."""


@dataclass(frozen=True, eq=False)
class Panel:
    """One entry per reply, or per person in a line-up's reply. Codes may have gaps.

    Cases are a sample, and so are the people of a cell that has several. Rows of one case, line-up
    and person are repeated samples. What the statistics share is computed once for a panel.
    """

    values: Floats
    """NaN where missing."""
    case: Codes
    person: Codes
    cell: Codes
    _: KW_ONLY
    lineup: Codes | None = None
    bounds: Bounds | None = None
    is_share: bool = False
    """Whether values are 0 or 1, or probabilities."""
    given: bool | None = None
    """Whether the cases are taken as given. By default they are if they are few."""

    @cached_property
    def draws(self) -> Draws:
        known = np.isfinite(self.values)
        values, cell = self.values[known], self.cell[known].astype(np.intp)
        case, person = joint_codes(self.case[known]), joint_codes(cell, self.person[known])
        block = case if self.lineup is None else joint_codes(case, self.lineup[known])
        rows = Draws(values, case, block, person, cell, np.ones_like(values))
        draw = joint_codes(block, person)
        if self.lineup is None and (is_fixed := rows.people[cell] == 1).any():
            draw = joint_codes(np.where(is_fixed, len(draw) + np.arange(len(draw)), draw))
        one = code_of(draw, np.arange(len(draw)))
        return replace(
            rows.of(one), values=means_by(draw, values), replies=sums(draw, rows.replies)
        )

    @cached_property
    def cases_given(self) -> bool:
        if self.given is not None:
            return self.given
        draws = self.draws
        if np.count_nonzero(np.bincount(draws.case)) >= MIN_CASES:
            return False
        # Without other people, samples or line-ups, only the cases can show the noise.
        repeats = np.bincount(joint_codes(draws.case, draws.cell))
        return bool(2 * np.sum(repeats > 1) > len(repeats))

    @property
    def is_bounded(self) -> bool:
        return self.bounds is not None and bool(np.isfinite(self.bounds).all())

    @cached_property
    def range(self) -> Bounds:
        """The bounds. For one that is lacking, the farthest value seen."""
        seen = self.draws.values.min(), self.draws.values.max()
        least, most = np.where(np.isfinite(stated := self.bounds or seen), stated, seen)
        return float(least), float(most)

    @cached_property
    def means(self) -> CellMeans:
        return self._means(self.draws)

    def paired(self, side: Codes) -> CellMeans:
        """For differences between cells. `side` numbers each cell's side, or is -1 to leave it out.

        Where a case or line-up lacks some of the cells, its level is taken out, so that a side
        does not look worse for having values only in the harder cases.
        """
        if self._is_complete:
            return self.means
        draws = self.draws.of(side[self.draws.cell] >= 0)
        both = joint_codes(draws.block, side[draws.cell])
        blocks, sides = code_of(both, draws.block), code_of(both, side[draws.cell])
        is_shared, counts = np.bincount(blocks) > 1, np.bincount(sides)
        shared = np.bincount(sides[is_shared[blocks]], minlength=len(counts))
        # Groups with cases of their own are compared unpaired, even if a few cases coincide.
        if 2 * shared[counts > 0].min() < counts[counts > 0].min():
            return self.means
        found = self._means(draws.of(is_shared[draws.block]).levelled())
        return found if np.all(found.replies[draws.cell] > 0) else self.means

    @cached_property
    def _is_complete(self) -> bool:
        """Whether each case or line-up has every cell."""
        block, cell = self.draws.block, self.draws.cell
        cells = np.count_nonzero(np.bincount(cell))
        return bool(joint_codes(block, cell).max() + 1 == (block.max() + 1) * cells)

    def _means(self, draws: Draws) -> CellMeans:
        kind = "case"
        if self.cases_given:
            kind = "line-up" if self.lineup is not None else "prompt"
        scale = max(self.is_share, float(np.abs(self.draws.values).max()))
        return CellMeans.of(draws, kind, len(self.draws.people), self._whims, scale)

    @cached_property
    def _whims(self) -> Whims:
        return Whims.of(self.draws, self.cases_given)
