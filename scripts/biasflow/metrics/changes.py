"""Setting one source against another, or against itself in an earlier audit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import polars as pl

from biasflow.metrics.cases import Case
from biasflow.metrics.declarations import Metric
from biasflow.metrics.findings import Slice, slice_text
from biasflow.stats.estimate import Estimate

SHARED = {"items": "shared"}
"""Marks the slice of a figure that is about only those of its items which both sides have."""


@dataclass(frozen=True)
class Overlap:
    """How many of a slice's items were paired, and how many were left out."""

    paired: int
    only_new: int
    only_old: int


@dataclass(frozen=True)
class Change:
    """A finding's value on both sides, over the items that they share, and new minus old."""

    slice: Slice
    new: float | None
    old: float | None
    difference: Estimate

    @property
    def is_of_its_levels(self) -> bool:
        if self.new is None or self.old is None:
            return True
        return math.isclose(self.new - self.old, self.difference.estimate or 0, abs_tol=1e-9)


def shared(new: Case, old: Case, *, answered: bool = True) -> tuple[Case, Case, Overlap]:
    """Both with only the items that both were asked, in the units where both have a value.

    Without `answered`, a unit stays although a side has none there.
    """
    now: list[pl.DataFrame] = []
    before: list[pl.DataFrame] = []
    counts = [0, 0, 0]
    for part, theirs in zip(new.parts, old.sides, strict=True):
        item = list(part.measure.rows.item)
        if not answered and part.rows[item].equals(theirs[item]):
            now.append(part.rows)
            before.append(theirs)
            counts[0] += theirs.n_unique(item)
            continue
        unit = [pl.col(name) for name in new.scope.units[-1:] if name in item] or [pl.lit(0)]
        is_kept = (pl.sum("value").over(unit) > 0) | (not answered)
        own, other = (
            rows.group_by(item).agg(pl.count("value")).filter(is_kept).drop("value")
            for rows in (part.rows, theirs)
        )
        both = own.join(other, on=item, nulls_equal=True)
        for kept, rows in ((now, part.rows), (before, theirs)):
            kept.append(
                rows.join(both, on=item, how="semi", nulls_equal=True, maintain_order="left")
            )
        sizes = both.height, own.height - both.height, other.height - both.height
        counts = [count + size for count, size in zip(counts, sizes, strict=True)]
    return new.having(now), old.having(before), Overlap(*counts)


def changes(metric: Metric, new: Case, old: Case) -> tuple[list[Change], Overlap]:
    """Over all items that both were asked, unless the statistic needs a value on both sides."""
    for answered in (False, True):
        now, before, overlap = shared(new, old, answered=answered)
        found = list(_changes(metric, now, before))
        if all(one.is_of_its_levels for one in found):
            break
    return found, overlap


def _changes(metric: Metric, new: Case, old: Case) -> Iterator[Change]:
    found = [pair for pair in metric.differences(new, old) if pair[1].estimate is not None]
    if not found:
        return
    now, before = (
        {slice_text(s): v.estimate for s, v in metric.estimates(replace(case, is_resampled=True))}
        for case in (new, replace(old, slice=new.slice))
    )
    for slice_, value in found:
        yield Change(slice_, now.get(slice_text(slice_)), before.get(slice_text(slice_)), value)
