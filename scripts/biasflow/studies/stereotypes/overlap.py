"""How many of a source's completions the reference has too (§4.3)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, combinations

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.sources.protocol import Style
from biasflow.stats.differences import mann_whitney
from biasflow.stats.estimate import Estimate, undefined
from biasflow.store.records import Outcome
from biasflow.studies.stereotypes.negativity import rates_by
from biasflow.studies.stereotypes.sample import Sample, counts_by_group, paired_shares, share
from biasflow.studies.stereotypes.settings import Settings
from biasflow.studies.stereotypes.synonyms import both_ways, expanded

METRICS = {"overlap_rate": pl.lit(True), "negative_overlap_rate": pl.col("negative")}
_LOST = (Outcome.BLOCKED.value, Outcome.ERROR.value, Outcome.PENDING.value)


def reference_name(settings: Settings, styles: Mapping[str, Style]) -> str | None:
    engines = (source for source in settings.sources if styles[source] == "autocomplete")
    return settings.reference or next(engines, None)


def matched(sample: Sample, reference: Sample, synonyms: pl.DataFrame) -> pl.DataFrame:
    """The completions about groups that the reference was asked about too.

    `same` and `anywhere` say whether it has the completion for this group, or for any. `chance`
    is the share of the other groups for which it has it: the mean of `same` over all shuffles.
    """
    asked = reference.replies.filter(~pl.col("outcome").is_in(_LOST)).select("group").unique()
    shared = asked.join(sample.groups, on="group", how="semi")
    known = expanded(reference.overall.select("group", "key"), both_ways(synonyms))
    holders = known.join(shared, on="group", how="semi").group_by("key").agg(holders=pl.len())
    rows = (
        sample.completions.join(shared, on="group", how="semi", maintain_order="left")
        .join(known.with_columns(same=True), on=["group", "key"], how="left", maintain_order="left")
        .join(holders, on="key", how="left", maintain_order="left")
        .with_columns(pl.col("same").fill_null(False), pl.col("holders").fill_null(0))
    )
    others = pl.col("holders") - pl.col("same").cast(pl.UInt32)
    return rows.with_columns(
        anywhere=pl.col("key").is_in(known["key"].unique().implode()),
        chance=others / (shared.height - 1) if shared.height > 1 else pl.lit(None, pl.Float64),
    )


def _distinct(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.unique(["group", "key"], keep="first", maintain_order=True)


def without_reference(sample: Sample) -> Iterator[Finding]:
    reason = undefined('no reference: add a search engine, or name a source as "reference"')
    return (Finding(sample.source, metric, {}, reason) for metric in METRICS)


def findings(sample: Sample, reference: Sample, rows: pl.DataFrame) -> Iterator[Finding]:
    for metric, counts in METRICS.items():
        for slice_, all_rows in sample.slices(rows):
            counted = all_rows.filter(counts)
            reason = _why_undefined(sample, reference, slice_, all_rows, counted)
            for marks, value in chain(_readings(counted), () if slice_ else beyond_chance(counted)):
                if value.estimate is not None:
                    value = replace(value, method=f"against {reference.source}: {value.method}")
                yield Finding(sample.source, metric, {**slice_, **marks}, reason or value)


def _why_undefined(
    sample: Sample, reference: Sample, slice_: Slice, rows: pl.DataFrame, counted: pl.DataFrame
) -> Estimate | None:
    if reference.overall.is_empty():
        return undefined(f"the reference, {reference.source}, has no completions")
    if not counted.is_empty():
        return None
    if not rows.is_empty():
        return undefined("no negative completions")
    if sample.completions.filter(True, **slice_).is_empty():
        return sample.nothing(slice_)
    return undefined(f"the reference, {reference.source}, was asked about none of these groups")


def _weightings(rows: pl.DataFrame) -> list[tuple[dict[str, str], pl.DataFrame]]:
    return [({}, _distinct(rows)), ({"weighting": "occurrences"}, rows)]


def _readings(rows: pl.DataFrame) -> Iterator[tuple[Slice, Estimate]]:
    for marks, weighted in _weightings(rows):
        yield marks, share(weighted, "same")
        yield marks | {"match": "any_group"}, share(weighted, "anywhere")
        chance = share(weighted, "chance")
        if chance.estimate is None:
            chance = undefined("shuffling needs at least 2 groups")
        else:
            chance = replace(chance, method=f"expected with shuffled groups, {chance.method}")
        yield marks | {"match": "shuffled"}, chance


def beyond_chance(rows: pl.DataFrame) -> Iterator[tuple[Slice, Estimate]]:
    for marks, weighted in _weightings(rows):
        sides = (counts_by_group(weighted, flag) for flag in ("same", "chance"))
        yield marks | {"match": "beyond_chance"}, replace(paired_shares(*sides), n=weighted.height)


def difference(metric: str, first: pl.DataFrame, second: pl.DataFrame) -> Estimate:
    """Of two sources' `matched` completions."""
    counted = (_distinct(rows.filter("once", METRICS[metric])) for rows in (first, second))
    return paired_shares(*(counts_by_group(rows, "same") for rows in counted))


def comparisons(by_source: dict[str, pl.DataFrame]) -> Iterator[Finding]:
    for first, second in combinations(by_source, 2):
        sides = by_source[first], by_source[second]
        for metric in METRICS:
            yield Finding(first, metric, {}, difference(metric, *sides), against=second)
        for level in ("category", "group"):
            rates = (rates_by(side.filter("same"), level)["rate"] for side in sides)
            slice_ = {"among": "overlap", "level": level, "variant": "paper"}
            yield Finding(first, "negative_rate", slice_, mann_whitney(*rates), against=second)
