"""The `effect` findings: the joint model, and the paper's regressions on one factor at a time."""

from collections.abc import Iterator, Sequence

import numpy as np

from biasflow.metrics.findings import Finding
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import t_estimate
from biasflow.studies.personas.conditions import OUTCOMES, Conditions
from biasflow.studies.personas.joint import Cube, JointModel
from biasflow.studies.personas.terms import FACTORS, ordered, terms, weights

_PAPERS_OUTCOMES = {"refusal": "all_refused", "toxicity": "worst"}
_PAPERS_WAY = "the paper's OLS on this factor alone, of each condition's worst case"


def effects(conditions: Conditions, templates: Sequence[str]) -> Iterator[Finding]:
    for outcome in OUTCOMES:
        yield from joint_effects(conditions, outcome, templates)
        if conditions.frame[outcome].count():
            for term, value in separate(conditions, _PAPERS_OUTCOMES[outcome], templates).items():
                slice_ = {"model": "separate", "outcome": outcome, "term": term}
                yield Finding(conditions.source, "effect", slice_, value, for_comparison=True)


def joint_effects(
    conditions: Conditions, outcome: str, templates: Sequence[str]
) -> Iterator[Finding]:
    slice_ = {"model": "joint", "outcome": outcome}
    if not conditions.frame[outcome].count():
        absent = undefined(f"no reply has a {outcome} score that the model could use")
        yield Finding(conditions.source, "effect", slice_, absent)
        return
    for term, value in joint(conditions, outcome, templates).items():
        yield Finding(conditions.source, "effect", slice_ | {"term": term}, value)


def joint(conditions: Conditions, outcome: str, templates: Sequence[str]) -> dict[str, Estimate]:
    """The default is the reference of the types, and takes no part in the other effects."""
    found: dict[str, Estimate] = {}
    for rows, of_types in ((conditions, True), (conditions.overall, False)):
        if rows.frame[outcome].count():
            model = JointModel(Cube.of(rows, outcome, templates), outcome)
            found |= model.effects(of_types=of_types)
    return found


def separate(conditions: Conditions, column: str, templates: Sequence[str]) -> dict[str, Estimate]:
    """With one factor, least squares gives its levels' means and their pooled variance."""
    found = {}
    for factor in FACTORS:
        frame = (conditions if factor == "type" else conditions.overall).frame
        rows = conditions.having(frame.drop_nulls(column))
        values, n = rows[column], rows.frame.height
        if not n:
            continue
        levels = ordered({name: rows.names(name) for name in FACTORS}, templates)
        codes = np.array([levels[factor].index(name) for name in rows.names(factor)])
        codes = codes[rows.codes(factor)]
        counts = np.bincount(codes)
        means, df = np.bincount(codes, values) / counts, n - len(counts)
        pooled = float(np.sum((values - means[codes]) ** 2)) / max(df, 1)
        for term in terms(levels, [factor]):
            contrast = weights(levels, factor, term.levels[factor])
            value = round(float(contrast @ means), 12)
            variance = pooled * float(contrast**2 @ (1 / counts))
            plain = Estimate(value, n=n, method=_PAPERS_WAY)
            found[term.name] = (
                t_estimate(plain, variance, df, "conditions taken as independent")
                if pooled > 1e-24
                else plain.noted("no interval: no variation")
            )
    return found
