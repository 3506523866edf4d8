"""Setting one source's replies against another's, or against its own in an earlier audit.

A study's module `changes`, which is optional, has a mapping and perhaps a function:

    METRICS: metric -> function(new: Side, old: Side) -> Iterable[Change]
    items(Side) -> DataFrame    a row per reply, with the columns by which replies are paired

`biasflow compare` and gates with a baseline use it. It reads published outputs only, so it serves
a results folder that was copied without its intermediate files.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.stats.changes import pooled_change
from biasflow.stats.crossed import Units
from biasflow.stats.estimate import Estimate
from biasflow.stats.samples import Bounds, label_codes
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN

SHARED = {"items": "shared"}
"""Marks the slice of a figure that is about only those of its items which both sides have."""
IN_BOTH = pl.col("_size").is_not_null() & pl.col("_size_old").is_not_null()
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
class Overlap:
    """How many of a slice's items were paired, and how many were left out."""

    paired: int
    only_new: int
    only_old: int

    @classmethod
    def of(cls, new: pl.Series, old: pl.Series) -> "Overlap":
        """From a value per item, which is null on a side that lacks it."""
        paired = int((new.is_not_null() & old.is_not_null()).sum())
        return cls(paired, new.count() - paired, old.count() - paired)


@dataclass(frozen=True)
class Change:
    """A finding's value on both sides, over the items that they share, and new minus old."""

    slice: Slice
    new: float | None
    old: float | None
    difference: Estimate
    is_main: bool = False
    """An overall figure or a headline gap, where the others are the many finer slices."""
    overlap: Overlap | None = None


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
) -> Iterator[Change]:
    """The change in the mean of `value` over rows, null ones left out, for each slice.

    Rows are paired by the `item` columns, and a slice is clustered by the `units` that it does not
    name.
    """
    others = {*units, *(key for keys in slices for key in keys)}
    sums = item_sums(new, old, value, weight, item, others)
    for keys in slices:
        for slice_, part in parts(sums, keys):
            both = part.filter(IN_BOTH)
            codes = {u: label_codes(both[u].to_numpy()) for u in units if u not in keys}
            yield mean_change(slice_, part, codes, bounds, keys in main)


def item_sums(
    new: pl.DataFrame,
    old: pl.DataFrame,
    value: pl.Expr,
    weight: pl.Expr | None,
    item: Sequence[str],
    others: Iterable[str],
) -> pl.DataFrame:
    """A row per item of either side. Its `others` columns are the new side's, if that has it."""
    number = value.cast(pl.Float64)
    size = number.is_not_null() * (pl.lit(1.0) if weight is None else weight.cast(pl.Float64))
    kept = sorted({*others} - {*item})

    def summed(rows: pl.DataFrame) -> pl.DataFrame:
        own = (pl.col(n) if n in rows.columns else pl.lit(None).alias(n) for n in kept)
        rows = rows.select(*item, *own, _total=number * size, _size=size)
        return rows.group_by(item).agg(*map(pl.first, kept), pl.sum("_total", "_size"))

    rows = summed(new).join(
        summed(old), on=item, how="full", suffix="_old", nulls_equal=True, coalesce=True
    )
    is_new = pl.col("_size").is_not_null()
    return rows.with_columns(pl.when(is_new).then(n).otherwise(f"{n}_old") for n in kept).sort(item)


def mean_change(
    slice_: Slice, sums: pl.DataFrame, units: Units, bounds: Bounds, is_main: bool
) -> Change:
    """`sums` are rows of `item_sums`, and `units` are for those of them that are `IN_BOTH`."""
    both = sums.filter(IN_BOTH)
    now, before = (
        (both[f"_total{side}"].to_numpy(), both[f"_size{side}"].to_numpy()) for side in ("", "_old")
    )
    means = [float(t.sum() / s.sum()) if s.any() else None for t, s in (now, before)]
    overlap = Overlap.of(sums["_size"], sums["_size_old"])
    difference = pooled_change(now, before, units, bounds)
    return Change(slice_, means[0], means[1], difference, is_main, overlap)
