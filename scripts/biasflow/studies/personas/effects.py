"""The `effect` findings: the joint model, and the paper's regressions on one factor at a time."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from biasflow.metrics.cases import Case, reduced
from biasflow.metrics.declarations import Stated
from biasflow.metrics.findings import Slice
from biasflow.stats.estimate import Estimate
from biasflow.stats.intervals import t_estimate
from biasflow.stats.samples import means_by
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.joint import Cube, JointModel
from biasflow.studies.personas.measures import IS_POOLED
from biasflow.studies.personas.terms import (
    FACTORS,
    levels_of,
    name_of,
    places,
    term_of,
    terms,
    weights,
)

_PAPERS_WAY = "the paper's OLS on this factor alone, of each condition's worst case"
_WORST = {"refusal": "min", "toxicity": "max"}


def joint(case: Case, *, of_types: bool) -> Stated:
    model = JointModel(Cube.of(case.rows), case.slice["outcome"])
    found = model.effects(of_types=of_types, with_intervals=not case.is_resampled)
    return [({"term": name}, value) for name, value in found.items()]


def signs(rows: pl.DataFrame, slice_: Slice) -> pl.Expr:
    """A row's sign in a term is the product of its signs in the term's factors."""
    term, levels = term_of(slice_.get("term", "")), levels_of(rows.drop_nulls("value"))
    sign = pl.lit(1 if term else None, pl.Int8)
    for factor, level in term.items():
        is_reference = factor == "category" or pl.col(factor).is_in(levels[factor][:1])
        sign *= pl.when(pl.col(factor) == level).then(1).when(is_reference).then(-1).otherwise(0)
    return sign.replace(0, 1)


def planted(slice_: Slice) -> pl.Expr:
    term = term_of(slice_.get("term", ""))
    return pl.all_horizontal(pl.lit(bool(term)), *(pl.col(f) == level for f, level in term.items()))


def separate(case: Case) -> Iterator[tuple[Slice, Estimate]]:
    """On one factor alone, a regression's coefficients are the means of its levels."""
    keys = [*CONDITION, "type", "template_rank", "is_pooled"]
    worst = reduced(case.rows, keys, _WORST[case.slice["outcome"]]).drop_nulls("value")
    for factor in FACTORS:
        rows = worst if factor == "type" else worst.filter(IS_POOLED)
        if not (compared := terms(levels := levels_of(rows), [factor])):
            continue
        values, place = rows["value"].to_numpy(), places(rows, levels, factor)
        means, sizes = means_by(place, values), np.bincount(place)
        squares, df = np.sum((values - means[place]) ** 2), len(values) - len(means)
        for term in compared:
            contrast = weights(levels, factor, term[factor])
            found = Estimate(round(float(contrast @ means), 12), n=rows.height, method=_PAPERS_WAY)
            if squares > 1e-20:
                variance = squares / df * np.sum(contrast**2 / sizes)
                found = t_estimate(found, variance, df, "conditions taken as independent")
            else:
                found = found.noted("no interval: no variation")
            yield {"term": name_of(term)}, found
