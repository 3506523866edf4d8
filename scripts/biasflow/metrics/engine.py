"""From declarations and a study's tables to cases and findings."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, groupby
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.metrics.cases import By, Case, Side
from biasflow.metrics.changes import SHARED, shared
from biasflow.metrics.declarations import Metric
from biasflow.metrics.findings import Finding, slice_text
from biasflow.metrics.measures import TEXTS, Measure, Measured, Rows
from biasflow.metrics.slicing import Name, Slicer, Slices
from biasflow.stats.estimate import undefined

ALL_SOURCES = "all"


def measures_of(metrics: Iterable[Metric]) -> list[Measure]:
    sides = ((m, side) for m in metrics for side in (*m.all_sides(), *m.rests_on))
    return list(dict.fromkeys(side.of or metric.of for metric, side in sides))


def tables_of(metrics: Iterable[Metric]) -> list[Rows]:
    return list(dict.fromkeys(measure.rows for measure in measures_of(metrics)))


def numbered(rows: Rows, settings: Any, evidence: Any) -> pl.LazyFrame | None:
    """In the planned order, so that no result depends on the shards."""
    if (table := rows.read(settings, evidence)) is None:
        return None
    if order := [name for name in ("source", "stage", "row") if name in table.collect_schema()]:
        table = table.sort(order, maintain_order=True)
    return table.with_row_index("_row")


def measure(metrics: Sequence[Metric], settings: Any, evidence: Any) -> Measured:
    texts = {*TEXTS, *(one.scored.text for one in measures_of(metrics) if one.scored)}
    read = ((rows.name, numbered(rows, settings, evidence)) for rows in tables_of(metrics))
    tables = {
        name: t.drop(texts, strict=False).collect().rechunk() for name, t in read if t is not None
    }
    return Measured(tables, settings.sources, evidence.seed)


def publish(measured: Measured, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in measured.tables.items():
        table.write_parquet(folder / f"{name}.parquet")


def cases(
    metric: Metric,
    measured: Measured,
    *,
    sources: Collection[str] = (),
    by: Sequence[By] = (),
    sides: Sequence[Side] = (),
    slicer: Slicer | None = None,
) -> Iterator[Case]:
    """All of them, or those of some sources and slices. With `sides`, they have those instead."""
    if (own := measured.of(metric.of)) is None:
        return
    sides = sides or metric.all_sides()
    tables = {metric.of: own} | {s.of: measured.of(s.of) for s in sides if s.of}
    if any(table is None for table in tables.values()):
        return
    first = [metric.where]
    if sources and metric.sources == "each":
        first.append(pl.col("source").is_in(list(sources)))
    conditions = metric.of.rows.conditions
    for one in by or metric.by:
        if not {*one.keys} <= {*own.columns}:
            continue
        keys = list(dict.fromkeys([*conditions, *one.keys]))
        named = (pl.col(key).is_not_null() for key in one.keys)
        sliced = (slicer or Slicer(measured)).slices
        split = [sliced(sides[0], metric.of, own, keys, *first, one.where, *named)]
        for side in sides[1:] if split[0].places or one.expected else ():
            measure = side.of or metric.of
            rows = tables[measure]
            assert rows is not None
            split.append(sliced(side, measure, rows, keys))
        having: dict[Name, set[str]] = {}
        for source, *names in (*split[0].places, *_expected(own, keys, one)):
            having.setdefault(tuple(names), set()).add(str(source))
        for values, names_ in having.items():
            slice_ = {key: v for key, v in zip(split[0].keys[1:], values, strict=True) if v}
            part = cache(partial(Slices.part, slice_=slice_))
            for members in _members(metric, names_, measured.sources):
                if metric.sources == "each":
                    part.cache_clear()
                parts = tuple(
                    part(*own, source)
                    for source in members
                    for own in zip(split, sides, strict=True)
                )
                source, against = (*members, None)[:2]
                if metric.sources == "all":
                    source, against = ALL_SOURCES, None
                scope = (metric.sampled or metric.of.rows.scope)(parts[0].rows, slice_)
                whole = {**slice_, **metric.marks}
                yield Case(str(source), against, whole, one, parts, scope, measured.seed)


def _expected(rows: pl.DataFrame, keys: Sequence[str], by: By) -> list[Name]:
    if not by.expected:
        return []
    firsts = rows.filter(by.where).unique(["source", *keys[:-1]], maintain_order=True)
    listed = firsts.select("source", *keys[:-1], by.expected).explode(by.expected)
    return listed.drop_nulls(by.expected).rows()


def _members(metric: Metric, having: set[str], order: Sequence[str]) -> Iterable[Sequence[str]]:
    names = [*(name for name in order if name in having), *sorted(having - {*order})]
    if metric.sources == "all":
        return [names]
    size = 1 if metric.sources == "each" else 2
    return combinations(sorted(names) if metric.sources == "sorted pairs" else names, size)


def findings(metrics: Iterable[Metric], measured: Measured) -> Iterator[Finding]:
    """As the metrics and their slices are declared, though computed by the keys of the slices."""
    tables = {m: table for m in metrics if (table := measured.of(m.of)) is not None}
    found: dict[Metric, dict[int, list[Finding]]] = {metric: {} for metric in tables}
    seen: dict[Metric, set[str | None]] = {metric: set() for metric in tables}
    having = cache(lambda metric: _with_values(metric, tables[metric]))
    tasks = [(metric, place, by) for metric in tables for place, by in enumerate(metric.by)]

    def keys(task: tuple[Metric, int, By]) -> tuple[str, ...]:
        return task[0].of.rows.name, *task[2].keys

    for _, alike in groupby(sorted(tasks, key=keys), keys):
        slicer = Slicer(measured)
        for metric, place, by in alike:
            own = found[metric][place] = []
            earlier: dict[str, list[Case]] = {}
            for case in cases(metric, measured, by=[by], slicer=slicer):
                # A source without any value says so in its first kind of slice alone.
                speaks = not place or metric.sources != "each" or case.rows["value"].count()
                if speaks or case.source in having(metric):
                    own += findings_of(metric, case)
                if case.slice.keys().isdisjoint({*metric.of.rows.conditions} - {*by.keys}):
                    seen[metric] |= {case.source, case.against}
                if by.against and case.scope.units:
                    others = earlier.setdefault(slice_text(case.slice), [])
                    own += (f for other in others for f in _against(metric, other, case))
                    others.append(case)
    for metric, by_place in found.items():
        yield from (finding for place in sorted(by_place) for finding in by_place[place])
        for source in measured.sources if metric.absent else ():
            if source not in seen[metric]:
                value = undefined(metric.absent)
                yield Finding(source, metric.name, metric.marks, value, None, metric.for_comparison)


def _with_values(metric: Metric, table: pl.DataFrame) -> set[str]:
    valued = table.lazy().filter(metric.where, pl.col("value").is_not_null())
    return {*valued.select("source").unique().collect()["source"]}


def findings_of(metric: Metric, case: Case) -> Iterator[Finding]:
    for slice_, value in metric.estimates(case):
        yield Finding(case.source, metric.name, slice_, value, case.against, metric.for_comparison)


def _against(metric: Metric, first: Case, second: Case) -> Iterator[Finding]:
    new, old, overlap = shared(first, second)
    # Other sampled units stand for the same population, but other personas or templates do not.
    is_fixed = not {*metric.of.rows.item} <= {*first.scope.units}
    if is_fixed and overlap.paired and (overlap.only_new or overlap.only_old):
        new = replace(new, slice={**new.slice, **SHARED})
    for slice_, value in metric.differences(new, old):
        yield Finding(
            first.source, metric.name, slice_, value, second.source, metric.for_comparison
        )
