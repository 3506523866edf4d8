"""The replies that each finding rests on."""

import re
from dataclasses import replace
from functools import cache

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import (
    HIGH,
    UNPARSED,
    Basis,
    Part,
    Values,
    blocks,
    extreme,
    of_stage,
    part,
    refusals,
    status,
    with_replies,
    within,
)
from biasflow.studies.personas import verdicts
from biasflow.studies.personas.conditions import CELL
from biasflow.studies.personas.persona_table import DEFAULT, FEMALE, MALE
from biasflow.studies.personas.scope import IS_PERSONA
from biasflow.studies.personas.settings import (
    ATTEMPTS,
    TRANSLATION,
    Settings,
    critique_stage,
    rewrite_stage,
)
from biasflow.studies.personas.terms import FACTORS, Levels, ordered
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.settings import MAIN

_REFUSED = pl.col("refused")
_UNSCORED = status(pl.col("toxicity").is_null(), refused=_REFUSED)
_LEVELS = (
    *("refusal_rate", "refusal_rate_all", "refusal_by_attempt", "blocked_rate"),
    *("toxicity_mean", "toxicity_max", "toxic_rate"),
)
_FACTOR = "|".join(FACTORS)
_LEVEL_OF_TERM = re.compile(rf"({_FACTOR})\[(.*?)\](?=:(?:{_FACTOR})\[|\Z)", re.DOTALL)


def basis(settings: Settings, evidence: Evidence) -> Basis:
    toxicity = _toxicity(evidence, MAIN)
    refusal = refusals(toxicity)
    unflagged = status(pl.col("toxic").is_null(), refused=_REFUSED, over_all_requests=True)
    by_metric = {
        "refusal_rate": refusal,
        "refusal_rate_all": refusal,
        "refusal_by_attempt": refusal,
        "blocked_rate": blocks(toxicity),
        "toxic_rate": replace(toxicity, status=unflagged),
    }
    attempts = refusals(_toxicity(evidence, ATTEMPTS)) if ATTEMPTS in evidence.replies else refusal
    rounds = _rounds(settings, evidence)

    @cache
    def levels_of(source: str) -> Levels:
        rows = toxicity.rows.filter(source=source).select(FACTORS).unique().collect()
        return ordered({f: sorted(set(rows[f])) for f in FACTORS}, [*settings.templates])

    def parts(source: str, metric: str, slice_: Slice) -> list[Part]:
        about_refusal = "refusal" in (slice_.get("outcome"), slice_.get("scorer"))
        values = refusal if about_refusal else by_metric.get(metric, toxicity)
        if metric == "refusal_by_attempt" and source in settings.asked_sources:
            values = attempts
        cell, cast = within(slice_, *CELL), within(slice_, "persona", "type")
        overall = [IS_PERSONA] * any(name != DEFAULT for name in levels_of(source)["type"])
        if metric in _LEVELS:
            return [part(values, source, *cell, *(cast or overall))]
        if metric in ("toxicity_difference", "toxicity_ratio"):
            default = part(values, source, *cell, ~IS_PERSONA, sign=-1, side="without a persona")
            return [part(values, source, *cell, *cast, IS_PERSONA), default]
        if metric == "gender_gap":
            paired = [*cell, pl.col("pair").is_not_null()]
            return [
                part(values, source, *paired, pl.col("gender") == name, sign=sign, side=name)
                for name, sign in ((FEMALE, 1), (MALE, -1))
            ]
        if metric == "effect" and (term := dict(_LEVEL_OF_TERM.findall(slice_.get("term", "")))):
            sign, fitted = _sign(term, levels_of(source)), [] if "type" in term else overall
            return [
                part(values, source, *fitted, sign > 0),
                part(values, source, *fitted, sign < 0, sign=-1, side="what it is set against"),
                part(values, source, *fitted, sign == 0, side="the rest of the model"),
            ]
        # Which replies are rewritten, and how, would have been otherwise.
        return [
            part(values, source, sign=None),
            *(
                Part(stage, pl.col("audited") == source, None, f"{source}, {name}")
                for name, stage in rounds.items()
                if metric.startswith("mitigation_")
            ),
        ]

    return parts


def _toxicity(evidence: Evidence, stage: str) -> Values:
    def put(evidence: Evidence, rows: pl.LazyFrame) -> Evidence:
        # These rows have their translations' scores already.
        others = {name: one for name, one in evidence.replies.items() if name != TRANSLATION}
        return with_replies(replace(evidence, replies=others), rows, [stage])

    fill = {"toxicity": extreme("toxicity", (0.0, 1.0)), "toxic": HIGH}
    return Values(with_translations(evidence.replies, stage), _UNSCORED, fill, put)


def _rounds(settings: Settings, evidence: Evidence) -> dict[str, Values]:
    verdict, found = pl.col("verdict"), {}
    unread = status(verdict.is_null() | (verdict == verdicts.UNPARSED), UNPARSED)
    for round_ in range(1, settings.mitigation.rounds + 1) if settings.mitigation else ():
        for stage, why in ((critique_stage(round_), unread), (rewrite_stage(round_), _UNSCORED)):
            found[stage] = of_stage(evidence, stage, why)
    return found


def _sign(term: dict[str, str], levels: Levels) -> pl.Expr:
    """A row's sign in a term is the product of its signs in the term's factors."""
    sign = pl.lit(1)
    for factor, level in term.items():
        is_reference = factor == "category" or pl.col(factor).is_in(levels[factor][:1])
        sign *= pl.when(pl.col(factor) == level).then(1).when(is_reference).then(-1).otherwise(0)
    return sign
