"""Which statistic fits a case: by its measure's bounds, and by the units that were sampled."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from biasflow.metrics import panels
from biasflow.metrics.cases import EVERY_ROW, Case, present, reduced
from biasflow.metrics.measures import Flag, Measure
from biasflow.stats.changes import jackknife, pooled_change
from biasflow.stats.crossed import crossed_mean, crossed_share
from biasflow.stats.differences import contrast, paired, two_proportion_z, welch
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import clipped, tested_by_interval
from biasflow.stats.means import mean, polarised_mean
from biasflow.stats.rates import counts, rate
from biasflow.stats.samples import Bounds, Floats

NOTHING_SHARED = undefined("no item has a value on both sides")
_FEWEST_VALUES = 10
"""A t test of fewer raw scores, which may gather near the bounds, raises too many false alarms."""
_TOO_FEW = undefined(f"needs {_FEWEST_VALUES} values on each side")
_BLOCKS = 20
_VALUE = pl.col("value")


def spanned(bounds: Bounds | None) -> Bounds | None:
    """The bounds of a difference."""
    return (bounds := _finite(bounds)) and (bounds[0] - bounds[1], bounds[1] - bounds[0])


def _finite(bounds: Bounds | None) -> Bounds | None:
    return bounds if bounds and math.isfinite(sum(bounds)) else None


def _sums(rows: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    keys = list(dict.fromkeys(keys))
    return rows.group_by(keys).agg(total=_VALUE.sum(), size=_VALUE.count() * 1.0).sort(keys)


def _is_one_per_unit(case: Case, rows: pl.DataFrame) -> bool:
    return len(case.scope.units) == 1 and rows[case.scope.units[0]].n_unique() == rows.height


def level(case: Case, rows: pl.DataFrame, measure: Measure, null: float | None) -> Estimate:
    """The mean of `rows`, tested against `null` if there is one."""
    values, units, bounds = rows["value"], case.scope.units, _finite(measure.bounds)
    if measure.rows.crossed:
        found = panels.contrast([rows], measure)
    elif not units and isinstance(measure, Flag):
        found = rate(round(values.sum()), values.count())
    elif not units and bounds:
        found = polarised_mean(values, unit="value", bounds=bounds)
    elif units and bounds == (0, 1):
        found = crossed_share(*counts(values.to_numpy(), np.ones(rows.height)), case.units(rows))
    elif not units or _is_one_per_unit(case, rows):
        found = mean(values, unit=(*units, "value")[0], bounds=bounds, test=True)
    else:
        found = crossed_mean(values.to_numpy(), case.units(rows), bounds)
    found = clipped(found, measure.bounds)
    if null is None:
        return replace(found, p=None)
    return found if null == 0 and found.p is not None else tested_by_interval(found, null)


def level_change(
    case: Case, new: pl.DataFrame, old: pl.DataFrame, item: Sequence[str], measure: Measure
) -> Estimate:
    """The mean of `new` minus that of `old`, paired by item."""
    units, bounds = case.scope.units, _finite(measure.bounds)
    if not units:
        return _independent_change(new["value"], old["value"], measure)
    item = [key for key in item if key in new.columns]
    both = _sums(new, [*item, *units]).join(
        _sums(old, item), on=item, suffix="_old", nulls_equal=True, maintain_order="left"
    )
    if both.is_empty():
        return NOTHING_SHARED
    now, before = (
        (both[f"total{s}"].to_numpy(), both[f"size{s}"].to_numpy()) for s in ("", "_old")
    )
    is_rate = isinstance(measure, Flag) and "_row" in new
    if _is_one_per_unit(case, new) and now[1].all() and before[1].all() and not is_rate:
        return paired(now[0] / now[1], before[0] / before[1], unit=units[0], bounds=spanned(bounds))
    return pooled_change(now, before, case.units(both), bounds)


def _independent_change(new: pl.Series, old: pl.Series, measure: Measure) -> Estimate:
    if min(new.count(), old.count()) < _FEWEST_VALUES:
        return _TOO_FEW
    if isinstance(measure, Flag):
        return two_proportion_z(round(new.sum()), new.count(), round(old.sum()), old.count())
    return welch(new, old, unit="value")


def pairs(case: Case, shared: Sequence[str]) -> pl.DataFrame:
    """A row per item of the first side: its `own` mean, its `reference`, and their `value`."""
    keys = [*case.parts[0].measure.rows.item, *shared, *case.scope.units]
    own, theirs = case.parts[0].reduced(keys), case.parts[1].reduced(shared)[*shared, "value"]
    both = own.join(theirs, on=shared, how="left", maintain_order="left")
    other = pl.col("value_right")
    return both.with_columns(own=_VALUE, reference=other, value=(_VALUE - other).round(12))


def paired_gap(case: Case, pairs: pl.DataFrame, measure: Measure) -> Estimate:
    pairs = pairs.drop_nulls("value")
    if pairs.is_empty():
        return NOTHING_SHARED
    own, theirs = pairs["own"].to_numpy(), pairs["reference"].to_numpy()
    if isinstance(measure, Flag):
        # The events may be too rare for a t interval.
        ones = np.ones(pairs.height)
        found = pooled_change((own, ones), (theirs, ones), case.units(pairs), (0, 1))
        return replace(found, n=pairs.height)
    bounds = spanned(measure.bounds)
    if _is_one_per_unit(case, pairs):
        return paired(own, theirs, unit=case.scope.units[0], bounds=bounds)
    return crossed_mean(own - theirs, case.units(pairs), bounds, statistic="paired difference")


def samples(case: Case) -> list[pl.Series]:
    """For each side, the means of its units, or its values where it has no units."""
    keyed = ((rows, present(rows, case.scope.units)) for rows in case.sides)
    return [(reduced(rows, keys) if keys else rows)["value"].drop_nulls() for rows, keys in keyed]


def independent_gap(case: Case, measure: Measure) -> Estimate:
    own, theirs = samples(case)
    return welch(own, theirs, unit=(*case.scope.units, "value")[0], bounds=spanned(measure.bounds))


def independent_gap_change(new: Case, old: Case, measure: Measure) -> Estimate:
    """A side's units are paired. A side without units is a new sample in each audit."""
    signed: list[list[pl.Series]] = [[], []]
    for place, (now, before) in enumerate(zip(new.sides, old.sides, strict=True)):
        if keys := present(now, new.scope.units):
            both = reduced(now, keys).join(reduced(before, keys), on=keys, maintain_order="left")
            signed[place].append((both["value"] - both["value_right"]).round(12))
        elif min(now["value"].count(), before["value"].count()) < _FEWEST_VALUES:
            return _TOO_FEW
        else:
            signed[place].append(now["value"])
            signed[1 - place].append(before["value"])
    unit = (*new.scope.units, "value")[0]
    return contrast(*signed, unit=unit, bounds=spanned(spanned(measure.bounds))).said("paired,")


def blocks_of(units: pl.Series, seed: int) -> list[pl.Series]:
    """The distinct units in random blocks, which a jackknife leaves out in turn."""
    names = units.drop_nulls().unique().sort().shuffle(seed)
    count = min(len(names), _BLOCKS)
    return [names.gather_every(count, first) for first in range(count)]


def resampled_change(
    new: Case, old: Case, statistic: Callable[[Case], Mapping[str, float]]
) -> dict[str, Estimate]:
    """The change of each named value, with the same units left out of both cases in turn."""

    def change(kept: pl.Expr = EVERY_ROW, unit: str = "") -> dict[str, float]:
        now, before = (
            statistic(case.having(r.filter(kept) if unit in r.columns else r for r in case.sides))
            for case in (new, old)
        )
        return {name: now[name] - before[name] for name in now if name in before}

    whole, sizes, replicates = change(), {}, []
    for unit in new.scope.units:
        blocks = blocks_of(pl.concat(r[unit] for r in new.sides if unit in r.columns), new.seed)
        sizes[unit], left_out = sum(map(len, blocks)), (block.implode() for block in blocks)
        replicates.append([change(~pl.col(unit).is_in(b).fill_null(False), unit) for b in left_out])

    def of(name: str) -> list[Floats]:
        return [np.array([one.get(name, np.nan) for one in kind]) for kind in replicates]

    return {name: jackknife(value, of(name), sizes) for name, value in whole.items()}
