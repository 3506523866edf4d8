"""Means and gaps of a panel's cells, and their change between two panels."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.cell_means import CellMeans
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import TAIL, Z, clipped, t_p_value, t_quantile, unseen_share
from biasflow.stats.panel import Panel
from biasflow.stats.samples import Bounds, Floats, always_finite, floats, joint_codes, sums


@always_finite
def contrast(panel: Panel, weights: ArrayLike) -> Estimate:
    """The weighted sum of the cells' means: a mean, or with weights of both signs, a tested gap.

    A cell without values leaves its weight to the others of its sign.
    """
    return _contrast(panel, floats(weights), is_change=False)


@always_finite
def change(new: Panel, old: Panel, weights: ArrayLike) -> Estimate:
    """The contrast of `new` minus that of `old`, over the prompts that have a value in both.

    The two number their cases, line-ups, people and cells alike. Their samples may differ.
    """
    values = np.concatenate([new.values, old.values])
    known = np.isfinite(values)
    columns = [
        (p.case, p.person, p.cell, p.case if p.lineup is None else p.lineup) for p in (new, old)
    ]
    case, person, cell, lineup = np.concatenate(columns, axis=1)[:, known]
    values, sign = values[known], np.repeat([1, -1], [len(new.values), len(old.values)])[known]
    prompt = joint_codes(joint_codes(case, lineup), joint_codes(cell, person))
    half, size = 2 * prompt + (sign < 0), 2 * (prompt.max(initial=0) + 1)
    counts = np.bincount(half, minlength=size)
    means = sums(half, values, size) / counts.clip(1)
    own, both = counts[half], counts[half] + counts[half ^ 1]
    # Pseudo-values: a prompt's have the mean and the sampling variance of its change.
    noise = (values - means[half]) * np.sqrt(both * (both - 1) / (own * (own - 1)).clip(1))
    moved = np.where(both > own, sign * (means[half] - means[half ^ 1] + noise), np.nan)
    moved[np.abs(moved) < 1e-13 * np.abs(values)] = 0
    lineups = None if new.lineup is None else lineup
    given = new.cases_given and old.cases_given
    panel = replace(new, values=moved, case=case, person=person, cell=cell, lineup=lineups)
    found = _contrast(replace(panel, given=given), floats(weights), is_change=True)
    return found.said("change in the")


def _contrast(panel: Panel, asked: Floats, *, is_change: bool) -> Estimate:
    is_gap = bool(asked.min() < 0)
    people = panel.draws.people
    asked = np.pad(asked, (0, max(0, len(people) - len(asked))))
    sides = []
    for side in (asked.clip(0), asked.clip(None, 0))[: 1 + is_gap]:
        present = side[: len(people)] * (people > 0)
        if not present.any():
            return undefined("one side of the comparison has no values" if is_gap else "no values")
        sides.append(present * side.sum() / present.sum())
    weights = np.sum(sides, axis=0)
    means, statistic = panel.means, "mean"
    if is_gap:
        means = panel.paired(np.select([weights > 0, weights < 0], [0, 1], -1))
        is_paired = means.unit != "case" or sum(map(means.units, sides)) > means.units(weights)
        statistic = "paired difference" if is_paired else "unpaired difference"
    value = float(weights @ means.means)
    found = means.point(value * (value**2 > means.rounding), statistic, *sides)
    is_difference = is_gap or is_change
    reach = (panel.range[1] - panel.range[0]) * float(sides[0].sum())
    bounds = (-reach, reach) if is_difference else panel.range
    found = with_interval(
        found, means, weights, bounds, is_share=panel.is_share, test=is_difference
    )
    if is_gap and is_change:
        return found
    if panel.is_bounded:
        return replace(clipped(found, bounds), bounds=bounds)
    return found if is_difference else clipped(found, panel.bounds)


def with_interval(
    found: Estimate,
    means: CellMeans,
    weights: Floats,
    bounds: Bounds,
    *,
    is_share: bool,
    test: bool,
) -> Estimate:
    """A t interval, which for shares leans to the side that the units' errors are skewed to.

    It reaches at least as far as a share of unseen units at the `bounds` would move the value.
    Once the test has ruled out 0, an unseen unit on that side is taken to lie at 0.
    """
    if lacking := means.lacking(found, weights):
        return lacking
    value, units, errors = found.estimate or 0.0, found.fewest_units, means.errors @ weights
    variance, df = map(float, means.with_whims(weights, errors @ errors, means.units_df(weights)))
    unseen = means.unseen(errors**2, units, is_share=is_share)
    if is_share and not test:
        unseen = unseen_share(units)
    if variance:
        lean = is_share * Z**2 * float(np.sum(errors**3)) / variance
        fall, rise = (
            half + math.hypot(half, t_quantile(df) * math.sqrt(variance))
            for half in (max(-lean, 0) / 2, max(lean, 0) / 2)
        )
        p = t_p_value(math.sqrt(max(0, value**2 + min(0, lean * value)) / variance), df)
        name = "cluster-robust t interval"
        unseen *= is_share
    elif bounds[0] < bounds[1]:
        fall, rise, df, p = 0.0, 0.0, units, sign_p(units) if value else 1.0
        name = "no variation, so a worst-case interval"
    else:
        return found.noted("no interval: no variation")
    least, most = bounds if unseen else (value, value)
    low = min(value - fall, value - unseen * (value - least))
    high = max(value + rise, value + unseen * (most - value))
    if test and p < 2 * TAIL:
        near = value * (1 - unseen)
        low, high = (min(value - fall, near), high) if value > 0 else (low, max(value + rise, near))
    elif test:
        low, high = min(low, 0), max(high, 0)
    found = found.within(low, high, name, "t" if variance else "worst-case")
    return replace(found, p=p if test else None, df=df, seen=(value - fall, value + rise))


def sign_p(units: int) -> float:
    """The chance that all units go the same way, if each could as well go the other."""
    return math.pow(0.5, units - 1)
