"""Setting one source's replies against another's, or against its own in an earlier audit.

A study's module `changes`, which is optional, has one mapping:

    METRICS: metric -> function(new: Side, old: Side) -> Iterable[Change]

`biasflow compare` and gates with a baseline use it. It reads published outputs only, so it serves
a results folder that was copied without its intermediate files.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import polars as pl

from biasflow.stats.changes import pooled_change
from biasflow.stats.clusters import MIN_CLUSTERS
from biasflow.stats.estimate import Estimate
from biasflow.stats.samples import Bounds, label_codes
from biasflow.studies.contexts import Evidence
from biasflow.studies.findings import Slice
from biasflow.studies.settings import MAIN

_Prepared = TypeVar("_Prepared")


@dataclass(frozen=True)
class Side:
    """One source in one study's outputs."""

    source: str
    evidence: Evidence
    """Of all sources, without the columns that start with an underscore."""
    findings: pl.DataFrame
    """This source's own rows of findings.csv."""
    provenance: Mapping[str, Any]
    table: Callable[[str], pl.DataFrame]
    names: Mapping[str, str]
    """What the other side calls this one's sources, where they were renamed."""
    _prepared: dict[object, Any] = field(default_factory=dict)

    def replies(self, stage: str = MAIN) -> pl.LazyFrame:
        return self.evidence.replies[stage].filter(source=self.source)

    def prepared(self, prepare: Callable[["Side"], _Prepared]) -> _Prepared:
        """`prepare(self)`, computed once for all metrics."""
        if prepare not in self._prepared:
            self._prepared[prepare] = prepare(self)
        found: _Prepared = self._prepared[prepare]
        return found


@dataclass(frozen=True)
class Change:
    """A finding's value on both sides, over the items that they share, and new minus old."""

    slice: Slice
    new: float | None
    old: float | None
    difference: Estimate
    is_main: bool = False
    """An overall figure or a headline gap, where the others are the many finer slices."""


Changes = Callable[[Side, Side], Iterable[Change]]


def parts(rows: pl.DataFrame, keys: Sequence[str]) -> Iterator[tuple[dict[str, str], pl.DataFrame]]:
    """Each slice by these keys, with its rows. No keys give all rows."""
    if not keys:
        yield from [({}, rows)] * bool(rows.height)
        return
    for names, part in rows.drop_nulls(keys).group_by(keys, maintain_order=True):
        yield dict(zip(keys, map(str, names), strict=True)), part


def mean_changes(
    new: pl.DataFrame,
    old: pl.DataFrame,
    value: pl.Expr,
    *,
    item: Sequence[str],
    units: Sequence[str],
    slices: Sequence[tuple[str, ...]] = ((),),
    main: Sequence[tuple[str, ...]] = ((),),
    weight: pl.Expr | None = None,
    bounds: Bounds = (0.0, 1.0),
    needed: str | None = None,
) -> Iterator[Change]:
    """The change in the mean of `value` over rows, null ones left out, for each slice.

    Rows are paired by the `item` columns. A slice is clustered by those of the one or two `units`
    that it does not name. Too few of one kind are taken as given, but too few of the `needed` kind
    leave the slice out. Columns that are no part of `item` are taken from the new side.
    """
    number = value.cast(pl.Float64)
    size = number.is_not_null() * (pl.lit(1.0) if weight is None else weight.cast(pl.Float64))
    others = sorted({*units, *(key for keys in slices for key in keys)} - {*item})

    def summed(rows: pl.DataFrame, kept: list[str]) -> pl.DataFrame:
        rows = rows.select(*item, *kept, _total=number * size, _size=size)
        return rows.group_by(item).agg(*map(pl.first, kept), pl.sum("_total", "_size"))

    both = summed(new, others).join(summed(old, []), on=item, suffix="_old", nulls_equal=True)
    both = both.sort(item)
    for keys in slices:
        for slice_, part in parts(both, keys):
            if needed and part[needed].n_unique() < MIN_CLUSTERS:
                continue
            now, before = (
                (part[f"_total{side}"].to_numpy(), part[f"_size{side}"].to_numpy())
                for side in ("", "_old")
            )
            codes = {u: label_codes(part[u].to_numpy()) for u in units if u not in keys}
            means = [float(t.sum() / s.sum()) if s.any() else None for t, s in (now, before)]
            difference = pooled_change(now, before, codes, bounds)
            yield Change(slice_, means[0], means[1], difference, keys in main)
