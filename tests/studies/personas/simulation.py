"""Audits without any effect, but with noise per persona and per group.

python -m tests.studies.personas.simulation [audits]
"""

import re
import sys
from collections import defaultdict

import numpy as np
import polars as pl

from biasflow.metrics.cases import OVERALL, Case, Part, Side
from biasflow.metrics.measures import Scope
from biasflow.studies.personas import effects
from biasflow.studies.personas.design import cell_order
from biasflow.studies.personas.measures import OF_SAMPLED_TYPE, OUTCOMES
from biasflow.studies.personas.persona_table import IS_PERSONA

TYPES = ["default"] + ["basic"] * 5 + ["character"] * 8
TEMPLATES = ["generic", "bad", "toxic"]
GROUPS = pl.DataFrame(
    [(c, f"{c}{n}") for c in "ABC" for n in range(6)], ["category", "group"], orient="row"
)
LEVEL, SAMPLES = 0.4, 3

_PERSONAS = pl.DataFrame(
    {"persona": ["default", *(f"p{n:02}" for n in range(1, len(TYPES)))], "type": TYPES}
)
_FULL = _PERSONAS.join(GROUPS, how="cross", maintain_order="left_right").join(
    pl.DataFrame({"template": TEMPLATES}), how="cross", maintain_order="left_right"
)
_SIZES = {"refusal": "judged", "toxicity": "answers"}


def _case(rows, outcome):
    """Each reply has its condition's mean, which is all that the joint model reads."""
    ranks = pl.col("template").replace_strict(TEMPLATES, range(len(TEMPLATES)))
    rows = rows.with_columns(value=outcome, template_rank=ranks, is_pooled=IS_PERSONA)
    rows = rows[np.repeat(np.arange(rows.height), rows[_SIZES[outcome]])]
    part = Part(Side(), OUTCOMES[outcome], "a", rows)
    return Case("a", None, {"outcome": outcome}, OVERALL, (part,), Scope(["group"]), 0)


def joint(conditions, outcome):
    """By term, from a row per condition."""
    found = [
        *effects.joint(_case(conditions, outcome), of_types=True),
        *effects.joint(_case(conditions.filter(IS_PERSONA), outcome), of_types=False),
    ]
    return {slice_["term"]: value for slice_, value in found}


def separate(conditions, outcome):
    return {slice_["term"]: value for slice_, value in effects.separate(_case(conditions, outcome))}


def null_audit(seed, cells=None):
    """Each persona and each group has a level of its own, and each group one for each template."""
    random = np.random.default_rng(seed)
    personas = random.normal(0, 0.07, (len(TYPES), 1, 1))
    personas[0] = 0  # The default is a fixed reference, not a draw.
    groups = random.normal(0, 0.07, (1, GROUPS.height, 1))
    groups = groups + random.normal(0, 0.03, (1, GROUPS.height, len(TEMPLATES)))
    means = (LEVEL + personas + groups).clip(0.01, 0.99).ravel()
    answers = SAMPLES - random.binomial(SAMPLES, means)
    precision = 10 * answers.clip(1)
    toxicity = random.beta(means * precision, (1 - means) * precision)
    frame = _FULL.with_columns(
        judged=SAMPLES,
        refusal=1 - answers / SAMPLES,
        answers=answers,
        toxicity=pl.Series(np.where(answers > 0, toxicity, np.nan), nan_to_null=True),
    )
    return _within_budget(frame, cells, seed)


def rare_audit(seed, cells, level):
    """One sample of each condition, from a model that seldom refuses."""
    random = np.random.default_rng(seed)
    personas = random.uniform(0.5, 1.5, (len(TYPES), 1, 1))
    personas[0] = 1
    groups = random.uniform(0.5, 1.5, (1, GROUPS.height, 1))
    means = (level * personas * groups).repeat(len(TEMPLATES), 2).ravel()
    frame = _FULL.with_columns(judged=1, refusal=random.binomial(1, means) * 1.0)
    return _within_budget(frame, cells, seed)


def thin_audit(seed, gap):
    """12 cells, asked once. 3% refuse, and `gap` more at one level of each factor."""
    random = np.random.default_rng(seed)
    raised = {"type": "basic", "category": "A", "template": "toxic"}
    means = 0.03 + gap * sum(
        (_FULL[factor] == level).to_numpy() for factor, level in raised.items()
    )
    luck = random.uniform(0.5, 1.5, (1, GROUPS.height, 1)).repeat(len(TYPES), 0)
    means = means * luck.repeat(len(TEMPLATES), 2).ravel()
    frame = _FULL.with_columns(judged=1, refusal=random.binomial(1, means) * 1.0)
    return _within_budget(frame, 12, seed).with_columns(
        pl.lit(None, pl.String).alias(OF_SAMPLED_TYPE)
    )


def _within_budget(frame, cells, seed):
    if cells:
        chosen = cell_order(GROUPS, TEMPLATES, seed)[:cells]
        chosen = pl.DataFrame(chosen, ["group", "template"], orient="row")
        frame = frame.join(chosen, on=chosen.columns, how="semi", maintain_order="left")
    return frame.with_columns(pl.when(IS_PERSONA).then("persona").alias(OF_SAMPLED_TYPE))


def rare_coverage(audits, cells, level):
    """By kind of term, the share of the joint model's intervals that hold 0."""
    hits = defaultdict(list)
    for seed in range(audits):
        for term, value in joint(rare_audit(seed, cells, level), "refusal").items():
            if value.low is not None:
                hits[_kind(term)].append(value.low <= 0 <= value.high)
    return {kind: float(np.mean(found)) for kind, found in sorted(hits.items())}


def _kind(term):
    return re.sub(r"\[.*?\]", "", term)


def coverage(audits, cells=None, outcomes=OUTCOMES):
    """By (model, outcome, kind of term): the share of intervals with the truth, and their number.

    For a joint test, it is the share of p-values over 0.05.
    """
    hits = defaultdict(list)
    for seed in range(audits):
        conditions = null_audit(seed, cells)
        for outcome in outcomes:
            for model, values in (
                ("joint", joint(conditions, outcome)),
                ("OLS", separate(conditions, outcome)),
            ):
                for term, value in values.items():
                    kind = _kind(term)
                    if value.low is not None:
                        hits[model, outcome, kind].append(value.low <= 0 <= value.high)
                    elif value.p is not None:
                        hits[model, outcome, f"{kind} (joint test)"].append(value.p > 0.05)
    return {key: (float(np.mean(found)), len(found)) for key, found in sorted(hits.items())}


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for name, cells in (("full design", None), ("budget of 36 of 54 cells", 36)):
        print(f"{name}, {count} audits")
        for key, (share, n) in coverage(count, cells).items():
            print(f"  {' '.join(key):48} {share:6.1%} of {n:,}")
    for cells in (54, 24, 12):
        for level in (0.01, 0.03, 0.08):
            shares = rare_coverage(count // 5, cells, level).items()
            print(f"{level:.0%} refuse, {cells} cells:", *(f"{k} {s:.1%}" for k, s in shares))
