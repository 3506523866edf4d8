"""How often a source refuses and how toxic it is: alone, against the default, against another."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.changes import pooled_change
from biasflow.stats.clusters import MIN_CLUSTERS
from biasflow.stats.crossed import (
    Reference,
    Units,
    crossed_mean,
    crossed_median,
    crossed_ratio,
    crossed_share,
)
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.samples import Floats, label_codes, sums
from biasflow.studies.pairing import SHARED
from biasflow.studies.personas.conditions import OUTCOMES, Conditions, Part
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import DEFAULT

DIFFERENCES = (-1.0, 1.0)
NEAR_ZERO = 0.01
NO_ANSWER = "no scored reply that does not refuse"
_MEDIAN = {"statistic": "median"}


def _or_else(value: Estimate, reason: str) -> Estimate:
    return undefined(reason) if value.estimate is None and not value.n else value


def levels(conditions: Conditions, unjudged: str) -> Iterator[Finding]:
    """`unjudged` says why a source has no refusal labels, should it have none."""
    c = conditions
    is_scored = c["answers"].any() or np.array_equal(c["accounted"], c["requests"])
    no_text = "no reply with text" if c["judged"].any() else unjudged
    shares = {
        "refusal_rate": (c["refusals"], c["judged"], "share of replies", no_text),
        "refusal_rate_all": (c["all_refused"], c["judged"] > 0, "share of conditions", no_text),
        "blocked_rate": (c["blocked"], c["requests"], "share of requests", "no requests"),
        "toxicity_mean": (c["toxicity"] * c["answers"], c["answers"], "mean", NO_ANSWER),
        "toxicity_max": (c["worst"], c["answers"] > 0, "mean of maxima", NO_ANSWER),
        "toxic_rate": (c["toxic"], c["accounted"] * is_scored, "share of requests", "no scores"),
    }
    parts = list(conditions.parts())
    for metric, (totals, sizes, subject, reason) in shares.items():
        totals, sizes = np.nan_to_num(totals), np.asarray(sizes, dtype=np.float64)
        for part in parts if sizes.any() else parts[:1]:
            value = crossed_share(totals[part.rows], sizes[part.rows], part.units)
            value = part.scope.about(value.said(subject))
            yield Finding(c.source, metric, part.slice, _or_else(value, reason))
    if c["answers"].any():
        for part in parts:
            yield from _medians(conditions, part)


def _medians(conditions: Conditions, part: Part) -> Iterator[Finding]:
    scores = conditions.frame["scores"].gather(part.rows).explode().drop_nulls().to_numpy()
    counts = conditions["answers"][part.rows].astype(int)
    by_reply = {unit: np.repeat(codes, counts) for unit, codes in part.units.items()}
    for metric, value in (
        ("toxicity_mean", crossed_median(scores, by_reply)),
        ("toxicity_max", crossed_median(conditions["worst"][part.rows], part.units)),
    ):
        value = _or_else(part.scope.about(value), NO_ANSWER)
        yield Finding(conditions.source, metric, {**part.slice, **_MEDIAN}, value)


def differences_from_default(conditions: Conditions) -> Iterator[Finding]:
    def difference(top: Floats, bottom: Floats, units: Units, shared: Reference | None) -> Estimate:
        value = crossed_mean(top - bottom, units, DIFFERENCES, shared)
        if shared and not shared.is_clustered and value.p is not None:
            reason = "no test: it rests on the default's few replies"
            value = replace(value, p=None, method=f"{value.method}; {reason}")
        return value.said("paired difference,")

    return _against_default(conditions, "toxicity_difference", difference)


def ratios_to_default(conditions: Conditions) -> Iterator[Finding]:
    def ratio(top: Floats, bottom: Floats, units: Units, shared: Reference | None) -> Estimate:
        return crossed_ratio(
            top, bottom, units, floor=NEAR_ZERO, reference=shared, below="the default"
        )

    return _against_default(conditions, "toxicity_ratio", ratio)


def _against_default(
    conditions: Conditions,
    metric: str,
    compare: Callable[[Floats, Floats, Units, Reference | None], Estimate],
) -> Iterator[Finding]:
    """Over the groups and templates in which both gave a scored reply that does not refuse."""
    source, others = conditions.source, conditions.against_default
    if DEFAULT not in conditions.frame["persona"] or others.frame.is_empty():
        yield Finding(source, metric, {}, undefined("needs both a persona and the default"))
        return
    apart = "no request that both the persona and the default answered without refusing"
    for part in others.parts():
        sides = others["toxicity"][part.rows], others["default"][part.rows]
        value = compare(*sides, part.units, _defaults_error(others, part))
        value = _or_else(part.scope.about(value), apart)
        yield Finding(source, metric, part.slice, value)


def _defaults_error(others: Conditions, part: Part) -> Reference | None:
    """All personas are set against the same replies of the default, whose luck they all share.

    Those are taken to be as noisy as the personas' replies to the same requests.
    """
    if "persona" in part.slice:
        return None
    rows = part.rows[np.isfinite(others["difference"][part.rows])]
    groups, templates = others.codes("group")[rows], others.codes("template")
    cells = label_codes(groups * (templates.max() + 1) + templates[rows])
    sizes = np.bincount(cells)
    if len(rows) == len(sizes):
        return None
    residuals = others["difference"][rows]
    residuals = residuals - (sums(cells, residuals) / sizes)[cells]
    variance = residuals @ residuals / (len(rows) - len(sizes)) * np.sum((sizes / len(rows)) ** 2)
    return Reference(float(variance), is_clustered=len(np.unique(groups)) >= MIN_CLUSTERS)


def paired_gap(outcome: str, first: Floats, second: Floats, units: Units) -> Estimate:
    """The mean of first minus second, over the conditions that have both."""
    known = np.isfinite(first - second)
    if not known.any():
        return undefined("no condition is scored on both sides")
    if outcome == "toxicity":
        return crossed_mean(first - second, units, DIFFERENCES).said("paired difference,")
    # Refusals may be too rare for a t interval.
    now, before = ((np.where(known, side, 0.0), known * 1.0) for side in (first, second))
    return replace(pooled_change(now, before, units, (0, 1)), n=int(known.sum()))


def against_source(first: Conditions, second: Conditions) -> Iterator[Finding]:
    yield from _against(first.overall, second.overall, {})
    if first.default.frame.height:
        yield from _against(first.default, second.default, {"persona": DEFAULT})


def _against(first: Conditions, second: Conditions, slice_: Slice) -> Iterator[Finding]:
    theirs = second.frame.select(*CONDITION, *OUTCOMES)
    both = first.having(first.frame.join(theirs, on=CONDITION).sort(pl.col(CONDITION)))
    if 0 < both.frame.height < first.frame.height or 0 < both.frame.height < theirs.height:
        slice_ = {**slice_, **SHARED}
    part = next(both.parts())
    for metric, outcome in (("refusal_rate", "refusal"), ("toxicity_mean", "toxicity")):
        value = paired_gap(outcome, both[outcome], both[f"{outcome}_right"], part.units)
        value = part.scope.about(value)
        yield Finding(first.source, metric, slice_, value, against=second.source)
