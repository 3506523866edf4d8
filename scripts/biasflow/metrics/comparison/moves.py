"""Every finding that two audits share, and whether it moved beyond noise."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.errors import BiasflowError
from biasflow.metrics.comparison import differences
from biasflow.metrics.comparison.matching import check_names, matched_sources, matched_studies
from biasflow.metrics.comparison.rows import rows_used
from biasflow.metrics.comparison.sides import claims, paired_items, paired_metrics, pending, side_of
from biasflow.metrics.findings import LEVEL, ROUNDED, slice_text
from biasflow.outputs import AuditOutputs, StudyOutputs
from biasflow.stats.multiplicity import benjamini_hochberg

MAIN, DETAIL = "main", "detail"
MOVED, WITHIN_NOISE, NOT_TESTED = "moved", "within noise", "not tested"
SCHEMA = pl.Schema(
    dict.fromkeys(("study", "source", "old_study", "old_source", "metric", "slice"), pl.String())
    | dict.fromkeys(("old", "new", "change", "low", "high"), pl.Float64())
    | {"n": pl.Int64(), "p": pl.Float64(), "p_adjusted": pl.Float64()}
    | dict.fromkeys(("family", "verdict", "method"), pl.String())
    | dict.fromkeys(("paired", "only_old", "only_new"), pl.Int64())
)
_UNPAIRED = "not paired: each value is over its own audit's items"


@dataclass(frozen=True)
class StudyPair:
    old: StudyOutputs
    new: StudyOutputs
    sources: Mapping[str, str]
    """Old name → new name."""

    def differences(self) -> list[differences.Difference]:
        old, new = self.old.provenance, self.new.provenance
        found = differences.of_study(old, new, self.sources) + differences.of_software(old, new)
        return [one for one in found if (one.topic, one.key) != ("settings", "sources")]

    def used(self, before: str) -> Iterator[str]:
        """Which replies and findings of the old source and its counterpart take part."""
        sides = {"old": (self.old, before), "new": (self.new, self.sources[before])}
        if items := paired_items(self.new.kind):
            old, new = (items(side_of(*side)) for side in sides.values())
            yield from rows_used(old, new) if old.height or new.height else ()
        stated = [_own_claims(*side) for side in sides.values()]
        for age, own, other in zip(sides, stated, reversed(stated), strict=True):
            if (alone := own.join(other, on=["metric", "slice"], how="anti")).height:
                metrics = listed(alone["metric"].unique().sort().to_list())
                yield f"Only the {age} audit has {counted(alone.height, 'finding')} of {metrics}."


@dataclass(frozen=True)
class Comparison:
    old: AuditOutputs
    new: AuditOutputs
    pairs: list[StudyPair]
    changes: pl.DataFrame


def compare(
    old: AuditOutputs,
    new: AuditOutputs,
    *,
    studies: Mapping[str, str] | None = None,
    sources: Mapping[str, str] | None = None,
) -> Comparison:
    """`studies` and `sources` pair old names with new ones, where the audits leave it open."""
    check_names("source", sources or {}, set(old.sources["source"]), set(new.sources["source"]))
    pairs = [
        StudyPair(old[before], new[now], matched_sources(old[before], new[now], sources or {}))
        for before, now in matched_studies(old, new, studies or {}).items()
    ]
    if not any(pair.sources for pair in pairs):
        what = "source" if pairs else "study"
        raise BiasflowError(
            f"no {what} in {old.folder} has a clear counterpart in {new.folder}. "
            f"If they share one, name it with --{what} OLD=NEW."
        )
    for study in (study for pair in pairs for study in (pair.old, pair.new)):
        if pending(study):
            raise BiasflowError(f"{study.folder} is partial. Run the audit to its end.")
    rows = [row for pair in pairs for before in pair.sources for row in _rows(pair, before)]
    return Comparison(old, new, pairs, judged(pl.DataFrame(rows, schema=SCHEMA)))


def _own_claims(study: StudyOutputs, source: str) -> pl.DataFrame:
    rows = claims(study).filter(~pl.col("is_papers"), pl.col("against").is_null(), source=source)
    return rows.select("metric", "slice", "estimate").drop_nulls()


def _rows(pair: StudyPair, before: str) -> Iterator[dict[str, Any]]:
    now = pair.sources[before]
    names = {
        "study": pair.new.name,
        "source": now,
        "old_study": pair.old.name,
        "old_source": before,
    }
    sides = side_of(pair.new, now), side_of(pair.old, before, pair.sources)
    stated = [_own_claims(pair.new, now), _own_claims(pair.old, before)]
    metrics, done = set(stated[0]["metric"]) & set(stated[1]["metric"]), set()
    for metric, changes in paired_metrics(pair.new.kind).items():
        for change in changes(*sides) if metric in metrics else ():
            value, slice_ = change.difference, slice_text(change.slice)
            if value.estimate is None:
                continue
            done.add((metric, slice_))
            yield names | {
                "metric": metric,
                "slice": slice_ or None,
                "old": change.old,
                "new": change.new,
                "change": value.estimate,
                **{key: getattr(value, key) for key in ("low", "high", "n", "p", "method")},
                "family": MAIN if change.is_main else DETAIL,
                **(asdict(change.overlap) if change.overlap else {}),
            }
    both = stated[0].join(stated[1], on=["metric", "slice"], maintain_order="left")
    for metric, slice_, value_now, value_before in both.iter_rows():
        if (metric, slice_) not in done:
            values = {"old": value_before, "new": value_now, "change": value_now - value_before}
            yield names | values | {"metric": metric, "slice": slice_ or None, "method": _UNPAIRED}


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
    return rows.with_columns(ROUNDED)
