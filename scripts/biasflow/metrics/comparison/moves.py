"""Every finding that two audits share, and whether it moved beyond noise."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.errors import BiasflowError
from biasflow.metrics import engine
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.cases import Case, present
from biasflow.metrics.changes import SHARED, changes
from biasflow.metrics.comparison import differences
from biasflow.metrics.comparison.aligning import aligned
from biasflow.metrics.comparison.matching import check_names, matched_sources, matched_studies
from biasflow.metrics.comparison.rows import rows_used
from biasflow.metrics.findings import LEVEL, ROUNDED, slice_text
from biasflow.stats.changes import unpaired_change
from biasflow.stats.estimate import Estimate
from biasflow.stats.intervals import tested_by_interval
from biasflow.stats.multiplicity import benjamini_hochberg

MAIN, DETAIL = "main", "detail"
MOVED, WITHIN_NOISE, NOT_TESTED = "moved", "within noise", "not tested"
SCHEMA = pl.Schema(
    dict.fromkeys(("study", "source", "old_study", "old_source", "metric", "slice"), pl.String())
    | dict.fromkeys(("old", "new", "change", "low", "high"), pl.Float64())
    | {"n": pl.Int64(), "p": pl.Float64(), "p_adjusted": pl.Float64()}
    | dict.fromkeys(("family", "verdict", "method"), pl.String())
    | dict.fromkeys(("paired", "only_old", "only_new"), pl.Int64())
    | {"against": pl.String()}
)
_UNPAIRED = "not paired: each value is over its own audit's items"
_ASSUMED_DF = 10
"""findings.csv does not give an interval's degrees of freedom, so few are assumed."""

Key = tuple[str, str | None, str, str]
"""A finding's source, `against`, metric and slice."""


@dataclass(frozen=True)
class StudyPair:
    old: Analysed
    new: Analysed
    sources: Mapping[str, str]
    """Old name → new name."""

    @cached_property
    def _old(self) -> Analysed:
        return aligned(self.old, self.new, self.sources)

    def differences(self) -> list[differences.Difference]:
        old, new = self.old.provenance, self.new.provenance
        found = differences.of_study(old, new, self.sources) + differences.of_software(old, new)
        return [one for one in found if (one.topic, one.key) != ("settings", "sources")]

    def used(self, source: str) -> Iterator[str]:
        """Which rows and findings of a new source and its counterpart take part."""
        sides = {"old": self._old, "new": self.new}
        for rows in engine.tables_of(self.new.metrics):
            tables = [side.measured.tables.get(rows.name) for side in sides.values()]
            own = [t.filter(source=source).select(rows.item) for t in tables if t is not None]
            if len(own) == 2 and any(table.height for table in own):
                item = present(pl.concat(own, how="vertical_relaxed"), rows.item)
                yield from rows_used(own[0][item], own[1][item], rows.noun)
                break
        stated = [{key for key in _claims(side) if key[0] == source} for side in sides.values()]
        for age, mine, other in zip(sides, stated, reversed(stated), strict=True):
            if alone := mine - other:
                metrics = listed(sorted({metric for _, _, metric, _ in alone}))
                yield f"Only the {age} audit has {counted(len(alone), 'finding')} of {metrics}."

    def rows(self) -> Iterator[dict[str, Any]]:
        olds = {new: old for old, new in self.sources.items()}
        olds.setdefault(engine.ALL_SOURCES, engine.ALL_SOURCES)
        now, before = _claims(self.new), _claims(self._old)
        tested = dict(self._paired({key[2] for key in now} & {key[2] for key in before}))
        for key in dict.fromkeys([*tested, *(key for key in now if key in before)]):
            source, against, metric, slice_ = key
            if source in olds:
                yield (tested.get(key) or self._unpaired(key, now[key], before[key])) | {
                    "study": self.new.name,
                    "source": source,
                    "old_study": self.old.name,
                    "old_source": olds[source],
                    "metric": metric,
                    "slice": slice_ or None,
                    "against": against,
                }

    def _paired(self, names: set[str]) -> Iterator[tuple[Key, dict[str, Any]]]:
        for metric in (m for name in sorted(names) for m in self.new.declared(name)):
            for by in () if metric.not_compared else metric.by:
                now, before = (
                    {
                        (*sorted(filter(None, (c.source, c.against))), slice_text(c.slice)): c
                        for c in engine.cases(metric, side.measured, by=[by])
                    }
                    for side in (self.new, self._old)
                )
                for case, old in ((now[key], before[key]) for key in now if key in before):
                    if metric.sources == "all" and _members(case) != _members(old):
                        continue
                    found, overlap = changes(metric, case, old)
                    for change in found:
                        # A figure that leaves out some of the new items is not the new finding.
                        slice_ = {**change.slice, **(SHARED if overlap.only_new else {})}
                        row = {"old": change.old, "new": change.new, **asdict(overlap)}
                        key = case.source, case.against, metric.name, slice_text(slice_)
                        yield key, row | _tested(change.difference, case.is_main)

    def _unpaired(self, key: Key, now: Estimate, before: Estimate) -> dict[str, Any]:
        joined = unpaired_change(now, before)
        row = {"old": before.estimate, "new": now.estimate, "change": joined.estimate}
        declared = self.new.declared(key[2])
        if declared and self.old.measured.tables and self.new.measured.tables:
            reason = next(filter(None, (metric.not_compared for metric in declared)), "")
            return row | {"method": f"not paired: {reason}" if reason else _UNPAIRED}
        # Results without measures/, or a metric of the labels' own.
        value = tested_by_interval(replace(joined, df=_ASSUMED_DF), 0).said("not paired:")
        return row | _tested(value, not key[3])


def _members(case: Case) -> list[str]:
    return [part.source for part in case.parts]


def _tested(value: Estimate, is_main: bool) -> dict[str, Any]:
    row = {key: getattr(value, key) for key in ("low", "high", "n", "p", "method")}
    return row | {"change": value.estimate, "family": MAIN if is_main else DETAIL}


def _claims(study: Analysed) -> dict[Key, Estimate]:
    """A difference between two sources moves as their own findings do, so it is left out."""
    claims = [f for f in study.findings if f.is_adjusted and f.value.estimate is not None]
    own = {f.metric for f in claims if not f.against}
    return {
        (f.source, f.against, f.metric, slice_text(f.slice)): f.value
        for f in claims
        if not (f.against and f.metric in own)
    }


@dataclass(frozen=True)
class Comparison:
    old: Mapping[str, Analysed]
    new: Mapping[str, Analysed]
    pairs: list[StudyPair]
    changes: pl.DataFrame


def folder_of(audit: Mapping[str, Analysed]) -> Path:
    return next(iter(audit.values())).folder.parent


def compare(
    old: Mapping[str, Analysed],
    new: Mapping[str, Analysed],
    *,
    studies: Mapping[str, str] | None = None,
    sources: Mapping[str, str] | None = None,
) -> Comparison:
    """`studies` and `sources` pair old names with new ones, where the audits leave it open."""
    known = ({name for study in audit.values() for name in study.sources} for audit in (old, new))
    check_names("source", sources or {}, *known)
    pairs = [
        StudyPair(old[before], new[now], matched_sources(old[before], new[now], sources or {}))
        for before, now in matched_studies(old, new, studies or {}).items()
    ]
    if not any(pair.sources for pair in pairs):
        what = "source" if pairs else "study"
        raise BiasflowError(
            f"no {what} in {folder_of(old)} has a clear counterpart in {folder_of(new)}. "
            f"If they share one, name it with --{what} OLD=NEW."
        )
    rows = [row for pair in pairs for row in pair.rows()]
    return Comparison(old, new, pairs, judged(pl.DataFrame(rows, schema=SCHEMA)))


def judged(changes: pl.DataFrame) -> pl.DataFrame:
    """Adjusted over all studies and sources at once.

    The few main figures would drown among the many slices, so each family has half of the 5%.
    """
    adjusted = pl.lit(None, pl.Float64)
    for family in (MAIN, DETAIL):
        tests = changes.select(pl.when(family=family).then("p")).to_series().to_list()
        own = pl.Series(benjamini_hochberg(tests), dtype=pl.Float64)
        adjusted = pl.coalesce(adjusted, (own * 2).clip(0, 1))
    p = pl.col("p_adjusted")
    verdict = pl.when(p < LEVEL).then(pl.lit(MOVED)).when(p >= LEVEL).then(pl.lit(WITHIN_NOISE))
    rows = changes.with_columns(p_adjusted=adjusted)
    rows = rows.with_columns(verdict=verdict.otherwise(pl.lit(NOT_TESTED)))
    return rows.with_columns(pl.col("change").round(12)).with_columns(ROUNDED)
