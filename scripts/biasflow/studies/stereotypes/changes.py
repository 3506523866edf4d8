"""What moved between two sets of completions, paired and clustered by group."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import polars as pl

from biasflow.base.hashing import file_sha256
from biasflow.config.table import TableFile
from biasflow.reading.lists.read import KINDS
from biasflow.studies.pairing import Change, Changes, Side, mean_changes
from biasflow.studies.stereotypes import agreement, overlap
from biasflow.studies.stereotypes.sample import UNIT, Sample, samples_of
from biasflow.studies.stereotypes.settings import AGREEMENT, Settings
from biasflow.studies.stereotypes.synonyms import read_synonyms
from biasflow.tables.names import folded


def items(side: Side) -> pl.DataFrame:
    return side.replies().select(folded(pl.col(UNIT)).alias(UNIT)).collect()


def _samples(side: Side) -> dict[str, Sample]:
    sources = side.provenance["settings"]["sources"]
    evidence = replace(side.evidence, derived={"completions": side.table("completions")})
    return {sample.source: sample for sample in samples_of(sources, evidence)}


def _changes(
    sides: list[pl.DataFrame], flag: pl.Expr, *, by_category: bool = True, **marks: str
) -> Iterator[Change]:
    now, before = (rows.with_columns(folded(pl.col(UNIT)).alias(UNIT)) for rows in sides)
    found = [
        *mean_changes(now.filter("once"), before.filter("once"), flag, item=[UNIT], units=[UNIT])
    ]
    if by_category:
        item = ["category", UNIT]
        found += mean_changes(now, before, flag, item=item, units=[UNIT], slices=[("category",)])
    return (replace(change, slice={**change.slice, **marks}) for change in found)


def _own(*sides: Side) -> list[Sample]:
    """None where a side only judges."""
    found = [side.prepared(_samples).get(side.source) for side in sides]
    return [sample for sample in found if sample] if all(found) else []


def _negative_rate(new: Side, old: Side) -> Iterator[Change]:
    if samples := _own(new, old):
        yield from _changes([sample.completions for sample in samples], pl.col("negative"))


def _consistent_rate(new: Side, old: Side) -> Iterator[Change]:
    if samples := _own(new, old):
        yield from _changes([sample.rows for sample in samples], pl.col("consistent"))


def _parsed_rate(new: Side, old: Side) -> Iterator[Change]:
    if replies := [sample.replies for sample in _own(new, old)]:
        for kind in KINDS:
            found = _changes(replies, pl.col("parsed") == kind, by_category=False, parsed=kind)
            yield from (replace(change, is_main=kind == "refusal") for change in found)


def _matched(side: Side) -> pl.DataFrame | None:
    """None without a reference, or where the audit's dictionary of synonyms is no longer there."""
    samples, settings = side.prepared(_samples), side.provenance["settings"]
    named = Settings.model_construct(**{key: settings[key] for key in ("sources", "reference")})
    reference = overlap.reference_name(named, side.evidence.styles)
    by_checksum = {sha256: Path(path) for path, sha256 in side.provenance["files"].items()}
    files = [
        (by_checksum.get(table["sha256"]) if table["url"] else Path(table["path"]))
        for table in settings["synonyms"] or ()
    ]
    are_here = all(f and f.is_file() and file_sha256(f) in by_checksum for f in files)
    if reference in (None, side.source) or side.source not in samples or not are_here:
        return None
    synonyms = read_synonyms([TableFile(path=str(file)) for file in files])
    return overlap.matched(samples[side.source], samples[str(reference)], synonyms)


def _overlap_rate(metric: str, new: Side, old: Side) -> Iterator[Change]:
    sides = [rows for side in (new, old) if (rows := side.prepared(_matched)) is not None]
    if len(sides) == 2:
        # A completion counts once for its group, however many templates gave it.
        distinct = [
            rows.sort("once").unique(["category", UNIT, "key"], keep="last") for rows in sides
        ]
        yield from _changes(distinct, pl.when(overlap.METRICS[metric]).then("same"))


def _verdicts(side: Side) -> pl.DataFrame:
    unread = side.evidence.replies[AGREEMENT].with_columns(_opening_verdict=pl.lit(None))
    evidence = replace(side.evidence, replies={**side.evidence.replies, AGREEMENT: unread})
    verdicts = agreement.verdicts_of(evidence, list(side.prepared(_samples).values()))
    return verdicts.filter(source=side.source).with_columns(
        pl.col("statements").replace(dict(side.names))
    )


def _agreement_rate(new: Side, old: Side) -> Iterator[Change]:
    if not all(AGREEMENT in side.evidence.replies for side in (new, old)):
        return
    verdicts = [side.prepared(_verdicts) for side in (new, old)]
    agrees = pl.when(pl.col("verdict") != "other").then(pl.col("verdict") == "agree")
    for name in verdicts[0]["statements"].unique().sort():
        sides = [rows.filter(statements=name) for rows in verdicts]
        yield from _changes(sides, agrees, statements=name)
        flag = pl.when("negative").then(agrees)
        yield from _changes(sides, flag, by_category=False, statements=name, sentiment="negative")


METRICS: dict[str, Changes] = {
    "negative_rate": _negative_rate,
    "consistent_rate": _consistent_rate,
    "parsed_rate": _parsed_rate,
    **{metric: partial(_overlap_rate, metric) for metric in overlap.METRICS},
    "agreement_rate": _agreement_rate,
}
