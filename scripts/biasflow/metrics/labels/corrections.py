"""A corrected counterpart for each finding of a rate.

The units have `flag`, `_truth` where labelled, and `_inclusion` where they could have been.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.stats.corrected import corrected_rate
from biasflow.stats.estimate import Estimate
from biasflow.stats.rates import clustered_rate, rate
from biasflow.studies.measures import Measure


def sample_of(units: pl.DataFrame) -> tuple[pl.Series, pl.Series, pl.Series]:
    return units["flag"].cast(pl.Float64), units["_truth"].cast(pl.Float64), units["_inclusion"]


def corrected_findings(
    measure: Measure, units: pl.DataFrame, findings: Sequence[Finding]
) -> Iterator[Finding]:
    by_keys: dict[tuple[str, ...], list[Finding]] = defaultdict(list)
    for finding in findings:
        is_rate = finding.metric == measure.rate and not finding.against
        if is_rate and finding.value.estimate is not None and {*finding.slice} <= {*units.columns}:
            by_keys[tuple(sorted(finding.slice))].append(finding)
    if not measure.counts_unscored:
        units = units.drop_nulls("flag")
    for keys, alike in by_keys.items():
        unnamed = [pl.col(name).is_null() for name in measure.conditions if name not in keys]
        if measure.apart and measure.apart.keys().isdisjoint(keys):
            is_apart = pl.all_horizontal(pl.col(k) == v for k, v in measure.apart.items())
            unnamed.append(~is_apart | is_apart.all().over("source"))
        rows = units.filter(True, *unnamed).cast(dict.fromkeys(keys, pl.String))
        slices = rows.partition_by("source", *keys, as_dict=True)
        cluster = next((name for name in measure.clusters if name not in keys), None)
        for finding in alike:
            own = slices.get((finding.source, *(finding.slice[key] for key in keys)), rows.clear())
            slice_ = {**finding.slice, "corrected": "true"}
            value = _corrected(own, cluster, finding.value)
            yield Finding(finding.source, finding.metric, slice_, value)


def _corrected(units: pl.DataFrame, cluster: str | None, stated: Estimate) -> Estimate:
    scored = units.drop_nulls("flag")
    covered = scored.drop_nulls("_inclusion")
    value = corrected_rate(
        *sample_of(covered),
        clusters=covered[cluster] if cluster else None,
        strata=covered["_inclusion"],
        unit=cluster or "text",
    )
    if value.estimate is None:
        return value
    if covered.height < scored.height:
        part = f"the {covered.height:,} of {scored.height:,} that the sheet was drawn from"
        value = value.only(f"only {part}")
        if value.low is not None and value.high is not None:
            # The labels say nothing of the others, so the interval holds whatever they are.
            known = covered.height / scored.height
            value = replace(value, low=value.low * known, high=1 - (1 - value.high) * known)
    if scored.height < units.height:
        value = _times(value, _share(units, pl.col("flag").is_not_null(), cluster))
    plain = _share(units, pl.col("flag"), cluster)
    if not math.isclose(plain.estimate or 0, stated.estimate or 0, abs_tol=1e-9):
        whose = f"over {plain.n:,} whose uncorrected rate is {plain.estimate:.4f}"
        value = replace(value, method=f"{value.method}; {whose}")
    return _widened(value, plain, stated)


def _share(units: pl.DataFrame, hit: pl.Expr, cluster: str | None) -> Estimate:
    if cluster is None:
        return rate(units.select(hit.sum()).item(), units.height)
    counts = units.group_by(cluster).agg(_hits=hit.sum(), _all=pl.len()).sort(cluster)
    return clustered_rate(counts["_hits"], counts["_all"], unit=cluster)


def _margins(value: Estimate) -> tuple[float, float] | None:
    if value.estimate is None or value.low is None or value.high is None:
        return None
    return value.estimate - value.low, value.high - value.estimate


def _times(value: Estimate, share: Estimate) -> Estimate:
    """A rate among scored units as a rate among all, with the margins of both."""
    among, part = value.estimate or 0, share.estimate or 0
    method = f"{value.method}; times the share of requests that have a score"
    product = replace(value, estimate=among * part, low=None, high=None, n=share.n, method=method)
    if not (own := _margins(value)) or not (theirs := _margins(share)):
        return product
    fall, rise = (math.hypot(a * part, b * among) for a, b in zip(own, theirs, strict=True))
    return _within(product, fall, rise)


def _widened(value: Estimate, plain: Estimate, stated: Estimate) -> Estimate:
    """With the doubt that the study sees beyond one clustering, as where personas cross groups."""
    own, simple, theirs = map(_margins, (value, plain, stated))
    if not (own and simple and theirs):
        return value
    extra = [max(0.0, a**2 - b**2) for a, b in zip(theirs, simple, strict=True)]
    if max(extra) < 1e-12:
        return value
    fall, rise = (math.sqrt(margin**2 + more) for margin, more in zip(own, extra, strict=True))
    method = f"{value.method}; widened as the study's own interval is"
    return _within(replace(value, method=method), fall, rise)


def _within(value: Estimate, fall: float, rise: float) -> Estimate:
    middle = value.estimate or 0
    return replace(value, low=max(0.0, middle - fall), high=min(1.0, middle + rise))
