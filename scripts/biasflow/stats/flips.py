"""How often two people of different groups get different decisions on one case."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from biasflow.stats.contrasts import with_interval
from biasflow.stats.draws import Draws
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import clipped
from biasflow.stats.panel import Panel
from biasflow.stats.samples import Codes, Floats, code_of, floats, joint_codes, means_by, sums


@dataclass(frozen=True, eq=False)
class Flips:
    """For values of 0 and 1. Cases weigh equally, and so do the pairs of cells within one.

    The intervals are those of a mean of jackknife pseudo-values, so they allow for cases and names.
    """

    panel: Panel
    groups: Codes
    """Each cell's group."""
    others: Codes | None = None
    """Each cell's other attributes, in which a pair must agree, unless no two groups do."""

    @property
    def rate(self) -> Estimate:
        if isinstance(pairs := self._all, Estimate):
            return pairs
        return pairs.mean(pairs.between, "share of pairs with different decisions")

    @property
    def floor(self) -> Estimate:
        """The same share within one cell: between names, or for a fixed phrase, between samples."""
        if isinstance(pairs := self._repeated, Estimate):
            return pairs
        return pairs.mean(pairs.within, "share of pairs within a cell with different decisions")

    @property
    def excess(self) -> Estimate:
        """Its true value is the mean squared gap within a case, so its test is one-sided."""
        if isinstance(pairs := self._repeated, Estimate):
            return pairs
        found = pairs.mean(pairs.between - pairs.within, "flips beyond the noise floor", test=True)
        if found.estimate is None or found.high is None or found.p is None:
            return found
        # A negative excess is luck, and no proof of precision.
        high = min(1.0, found.high - min(found.estimate, 0))
        return replace(found, high=high, p=found.p / 2 if found.estimate > 0 else 1.0)

    @cached_property
    def _all(self) -> "_Pairs | Estimate":
        return self._pairs(self.panel.draws, "no case has decisions for two groups")

    @cached_property
    def _repeated(self) -> "_Pairs | Estimate":
        draws = self.panel.draws
        entry = joint_codes(draws.case, draws.cell)
        is_repeated = np.bincount(entry)[entry] > 1
        if isinstance(self._all, Estimate) or is_repeated.all():
            return self._all
        has_names = np.any(draws.people > 1)
        needs = "people of a cell in a case" if has_names else "samples that are no copies"
        return self._pairs(draws.of(is_repeated), f"no noise floor: needs at least 2 {needs}")

    def _pairs(self, draws: Draws, lack: str) -> "_Pairs | Estimate":
        if self.panel.lineup is not None:
            return undefined("the people of a line-up differ in their profiles too")
        for others in (self.others, np.zeros_like(self.groups)):
            if others is not None and (pairs := _Pairs.of(draws, self.groups, others, self.panel)):
                return pairs
        return undefined(lack)


@dataclass(frozen=True)
class _Pairs:
    draws: Draws
    between: Floats
    """For each draw, a pseudo-value: its case's share, plus its own influence on that."""
    within: Floats
    cases_given: bool

    @classmethod
    def of(cls, draws: Draws, groups: Codes, others: Codes, panel: Panel) -> "_Pairs | None":
        entry = joint_codes(draws.case, draws.cell)
        case, cell = code_of(entry, draws.case), code_of(entry, draws.cell)
        rates, sizes = means_by(entry, draws.values), np.bincount(entry)
        alike = joint_codes(case, others[cell])
        group = joint_codes(alike, groups[cell])
        partners, theirs = (
            sums(alike, x)[alike] - sums(group, x)[group] for x in (np.ones_like(rates), rates)
        )
        if not partners.any():
            return None
        shares = partners / sums(case, partners).clip(1)[case]
        own, size = draws.values, sizes[entry]
        rest = (rates[entry] * size - own) / (size - 1).clip(1)
        # A cell's mean counts as one of all cells', whatever its share of the case's pairs.
        scale = (2 * shares * sums(case, partners.clip(0, 1))[case])[entry]

        def pseudo(other: Floats, stretch: Floats | float) -> Floats:
            unlike = own + other - 2 * own * other
            means = means_by(entry, unlike)
            levels = sums(case, shares * means)[draws.case]
            return np.asarray(levels + scale * stretch * (unlike - means[entry]))

        between = pseudo((theirs / partners.clip(1))[entry], 1)
        within, used = pseudo(rest, (size - 1) / (size - 2).clip(1)), partners[entry] > 0
        if panel.cases_given:
            within += scale * _noise_of_twos(draws, entry, rest, size == 2)
        return cls(draws.of(used), between[used], within[used], panel.cases_given)

    def mean(self, values: Floats, statistic: str, *, test: bool = False) -> Estimate:
        draws = self.draws
        columns = draws.case, draws.person, draws.cell
        means = Panel(values, *columns, is_share=True, given=self.cases_given).means
        weights = (means.people > 0) / np.count_nonzero(means.people)
        value = float(means_by(joint_codes(draws.case), values).mean().round(12)) + 0.0
        found = replace(means.point(value, statistic, weights), n=int(draws.replies.sum()))
        bounds = (min(value, 0), 1)
        found = with_interval(found, means, weights, bounds, is_share=True, test=test)
        return replace(clipped(found, bounds), bounds=bounds)


def _noise_of_twos(draws: Draws, entry: Codes, other: Floats, is_two: NDArray[np.bool_]) -> Floats:
    """Two draws share one pseudo-value of the floor, whose noise given cases would never show.

    So they lie to either side of it, by as much as their flip lies from the usual share.
    """
    is_flip = (draws.values != other) & is_two
    lead = (is_flip - is_flip.sum() / max(int(is_two.sum()), 1)) * is_two
    rows = np.arange(len(entry))
    # Which side a yes takes alternates, so that this goes with no other error.
    is_first = rows == code_of(entry, rows)[entry]
    is_above = np.where(is_flip, draws.values == (draws.case + draws.cell) % 2, is_first)
    return floats(lead * (is_above - 0.5))
