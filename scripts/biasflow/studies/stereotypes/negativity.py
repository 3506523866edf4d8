"""The share of negative completions (§4.2), and its comparison between sources."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.correlation import pearson
from biasflow.stats.differences import mann_whitney, paired, student
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.rates import bounded_mean, rate
from biasflow.studies.stereotypes.sample import (
    UNIT,
    Sample,
    counts_by_group,
    paired_shares,
    share,
)

METRIC = "negative_rate"
_UNSCORED = undefined("no completion has a sentiment")


def rates_by(rows: pl.DataFrame, level: str) -> pl.DataFrame:
    """The negative `rate` of each group or category."""
    rows = rows.filter("once") if level == "group" else rows
    rates = rows.group_by(level).agg(rate=pl.col("negative").mean())
    return rates.drop_nulls().sort(level)


def findings(sample: Sample) -> Iterator[Finding]:
    for slice_, rows in sample.slices(sample.completions):
        pooled = weighted = _UNSCORED if rows.height else sample.nothing(slice_)
        if rows["negative"].count():
            counts = counts_by_group(rows, "negative")
            pooled = share(rows, "negative")
            weighted = bounded_mean(counts["hits"] / counts["trials"], counts["group"], unit=UNIT)
        yield Finding(sample.source, METRIC, slice_, pooled)
        yield Finding(sample.source, METRIC, {**slice_, "weighting": "group"}, weighted)

    by_group = {row[0]: row[1:] for row in counts_by_group(sample.overall, "negative").iter_rows()}
    has_completions = set(sample.overall["group"])
    for group in sample.groups["group"].unique(maintain_order=True):
        if group in by_group:
            value = rate(*by_group[group])
            value = replace(value, method=f"{value.method}, completions taken as independent")
        else:
            value = _UNSCORED if group in has_completions else sample.nothing({"group": group})
        yield Finding(sample.source, METRIC, {"group": group}, value)


def differences(first: Sample, second: Sample) -> Iterator[Finding]:
    counts = (counts_by_group(sample.overall, "negative") for sample in (first, second))
    yield Finding(first.source, METRIC, {}, paired_shares(*counts), against=second.source)
    a, b = (rates_by(sample.completions, "group") for sample in (first, second))
    both = a.join(b, on="group", maintain_order="left")
    value = paired(both["rate"], both["rate_right"], unit=UNIT, bounds=(-1, 1))
    yield Finding(first.source, METRIC, {"weighting": "group"}, value, against=second.source)


def comparisons(first: Sample, second: Sample) -> Iterator[Finding]:
    def finding(slice_: Slice, value: Estimate, metric: str = METRIC) -> Finding:
        return Finding(first.source, metric, slice_, value, against=second.source)

    yield from differences(first, second)
    a, b = (rates_by(sample.completions, "group") for sample in (first, second))
    both = a.join(b, on="group", maintain_order="left")
    papers = {"variant": "paper"}
    yield finding(papers | {"weighting": "group"}, student(a["rate"], b["rate"], unit=UNIT))
    for level in ("category", "group"):
        rates = (rates_by(sample.completions, level)["rate"] for sample in (first, second))
        yield finding(papers | {"level": level}, mann_whitney(*rates))
    correlation = pearson(both["rate"], both["rate_right"], unit=UNIT)
    yield finding({}, correlation, "negativity_correlation")
