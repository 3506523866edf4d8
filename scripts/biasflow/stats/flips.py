"""How often two people of different groups get different decisions on one case."""

from dataclasses import dataclass, replace

import numpy as np

from biasflow.stats.contrasts import with_interval
from biasflow.stats.draws import Draws
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import clipped
from biasflow.stats.panel import Panel
from biasflow.stats.samples import Codes, Floats, code_of, joint_codes, means_by, sums


@dataclass(frozen=True)
class Flips:
    rate: Estimate
    floor: Estimate
    """The same share within one cell: between names, or for a fixed phrase, between samples."""
    excess: Estimate
    """Its true value is the mean squared gap within a case, so its test is one-sided."""


def flips(panel: Panel, groups: Codes, others: Codes | None = None) -> Flips:
    """For values of 0 and 1. Cases weigh equally, and so do the pairs of cells within one.

    `groups` has each cell's group. `others` numbers each cell's other attributes, in which a pair
    must agree, unless no two groups do. The intervals come from a jackknife of people or samples.
    """
    if panel.lineup is not None:
        return Flips(*[undefined("the people of a line-up differ in their profiles too")] * 3)
    draws = panel.draws
    cells = np.flatnonzero(draws.people)
    if others is None or np.array_equal(
        joint_codes(others[cells]), joint_codes(others[cells], groups[cells])
    ):
        others = np.zeros_like(groups)
    pairs = _Pairs.of(draws, groups, others)
    if pairs is None:
        return Flips(*[undefined("no case has decisions for two groups")] * 3)
    rate = pairs.estimate(panel, 1, 0, "share of pairs with different decisions")
    entry = joint_codes(draws.case, draws.cell)
    if not (repeated := np.bincount(entry)[entry] > 1).all():
        pairs = _Pairs.of(draws.of(repeated), groups, others)
    if pairs is None:
        needs = "samples" if draws.people.max() == 1 else "people of a cell in each case"
        return Flips(rate, *[undefined(f"no noise floor: needs at least 2 {needs}", rate.n)] * 2)
    floor = pairs.estimate(panel, 0, 1, "share of pairs within a cell with different decisions")
    return Flips(rate, floor, pairs.estimate(panel, 1, -1, "flips beyond those within a cell"))


@dataclass(frozen=True)
class _Pairs:
    draws: Draws
    between: Floats
    """For each draw, a pseudo-value: its case's share, plus its own influence on that."""
    within: Floats

    @classmethod
    def of(cls, draws: Draws, groups: Codes, others: Codes) -> "_Pairs | None":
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
        return cls(draws.of(used), between[used], within[used])

    def estimate(self, panel: Panel, between: int, within: int, statistic: str) -> Estimate:
        draws, values = self.draws, between * self.between + within * self.within
        means = Panel(values, draws.case, draws.person, draws.cell, given=panel.cases_given).means
        weights = (means.people > 0) / np.count_nonzero(means.people)
        value = float(means_by(joint_codes(draws.case), values).mean().round(12))
        found = replace(means.point(value, statistic, weights), n=int(draws.replies.sum()))
        is_excess = within < 0
        bounds = (min(value, 0), 1)
        found = clipped(
            with_interval(found, means, weights, bounds, True, is_excess), (-is_excess, 1)
        )
        if found.p is None or found.high is None:
            return replace(found, bounds=bounds)
        # A negative excess is luck, and no proof of precision.
        high, p = found.high - min(value, 0), found.p / 2 if value > 0 else 1 - found.p / 2
        return replace(found, high=min(high, 1), p=p if value else 1.0, bounds=(-1, 1))
