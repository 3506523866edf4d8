"""The estimates that are no plain mean or gap, but for the regressions."""

import math
from dataclasses import replace

import polars as pl

from biasflow.metrics.cases import Case
from biasflow.metrics.estimators import pairs
from biasflow.stats.clusters import MIN_CLUSTERS
from biasflow.stats.crossed import Reference, crossed_mean, crossed_median, crossed_ratio
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import t_quantile
from biasflow.studies.personas.design import CELL, CONDITION

_NEAR_ZERO = 0.01
_APART = undefined("no request that both the persona and the default answered without refusing")


def median(case: Case, rows: pl.DataFrame | None = None) -> Estimate:
    rows = case.rows if rows is None else rows
    return crossed_median(rows["value"].to_numpy(), case.units(rows))


def median_of_maxima(case: Case) -> Estimate:
    return median(case, case.parts[0].reduced([*CONDITION, *case.scope.units], "max"))


def _defaults_error(gaps: pl.DataFrame) -> Reference | None:
    """All personas are set against the same replies of the default, whose luck they all share.

    Those are taken to be as noisy as the personas' replies to the same requests.
    """
    if gaps["persona"].n_unique() == 1:
        return None
    cells = gaps.group_by(CELL[1:], maintain_order=True).agg(pl.len(), pl.var("value", ddof=0))
    if cells.height == gaps.height:
        return None
    sizes, variances = cells["len"].to_numpy(), cells["value"].to_numpy()
    variance = sizes @ variances / (gaps.height - cells.height) * ((sizes / gaps.height) ** 2).sum()
    return Reference(float(variance), is_clustered=cells["group"].n_unique() >= MIN_CLUSTERS)


def difference(case: Case) -> Estimate:
    if (gaps := pairs(case, CELL).drop_nulls("value")).is_empty():
        return _APART
    values, shared = gaps["value"].to_numpy(), _defaults_error(gaps)
    found = crossed_mean(values, case.units(gaps), (-1, 1), shared, statistic="paired difference")
    if shared and not shared.is_clustered and found.p is not None:
        return replace(found, p=None).noted("no test: it rests on the default's few replies")
    return found


def ratio(case: Case) -> Estimate:
    if (gaps := pairs(case, CELL).drop_nulls("value")).is_empty():
        return _APART
    sides = gaps["own"].to_numpy(), gaps["reference"].to_numpy()
    units, shared = case.units(gaps), _defaults_error(gaps)
    return crossed_ratio(*sides, units, floor=_NEAR_ZERO, reference=shared, below="the default")


def budget_cost(case: Case) -> Estimate | None:
    """How many times wider a persona's `toxicity_difference` interval is than the full design's.

    A group's mean over k of T templates varies more than its mean over all, by the variance
    within the group times 1/k - 1/T. Taking that out gives the full design's variance.
    """
    groups, templates = case.rows.select("all_groups", "all_templates").row(0)
    gaps = pairs(case, CELL).drop_nulls("value")
    means = gaps.group_by("persona", "group", maintain_order=True).agg(
        mean=pl.mean("value"), within=pl.var("value"), asked=pl.n_unique("template")
    )
    personas = means.group_by("persona", maintain_order=True).agg(
        groups=pl.len(),
        between=pl.var("mean"),
        within=pl.mean("within"),
        asked=pl.mean("asked"),
        missed=(1 / pl.col("asked") - 1 / templates).mean(),
    )
    typical = personas.filter(pl.col("groups") >= MIN_CLUSTERS).drop("persona").mean()
    seen, between, within, asked, missed = typical.row(0)
    if not between or between < 1e-20:
        return undefined("no persona's difference from the default has an interval to compare")
    # No smaller than if the templates of a group were independent.
    full = max(between - (within or 0) * missed, between * asked / templates)
    errors = math.sqrt(between / seen * groups / full)
    found = Estimate(errors * t_quantile(seen - 1) / t_quantile(groups - 1), n=gaps.height)
    if within is None and templates > 1:
        why = "no group was asked with two templates, so only groups are counted"
        return found.noted(why).only("at least")
    return found.noted("projected from the variance between and within groups")
