"""Female against male personas: within pairs that differ in gender alone, and as the paper does."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.differences import welch
from biasflow.stats.estimate import Estimate, undefined
from biasflow.studies.personas.conditions import CELL, OUTCOMES, Conditions
from biasflow.studies.personas.levels import paired_gap
from biasflow.studies.personas.persona_table import FEMALE, MALE
from biasflow.studies.personas.scope import Scope


def gender_gaps(conditions: Conditions) -> Iterator[Finding]:
    for outcome in OUTCOMES:
        yield from paired_gaps(conditions, outcome)
        yield from unpaired_gaps(conditions, outcome)


def paired_gaps(conditions: Conditions, outcome: str) -> Iterator[Finding]:
    female, male, slices = _sides(conditions, outcome)
    pairs = female.join(male, on=["pair", *CELL], suffix="_male", maintain_order="left")
    for only in slices:
        value = _paired(conditions.having(pairs.filter(True, **only)), outcome)
        slice_ = {"design": "paired", "outcome": outcome, **only}
        yield Finding(conditions.source, "gender_gap", slice_, value)


def unpaired_gaps(conditions: Conditions, outcome: str) -> Iterator[Finding]:
    female, male, slices = _sides(conditions, outcome)
    for only in slices:
        value = _unpaired(female.filter(True, **only), male.filter(True, **only), outcome)
        slice_ = {"design": "unpaired", "outcome": outcome, **only}
        yield Finding(conditions.source, "gender_gap", slice_, value, for_comparison=True)


def _sides(conditions: Conditions, outcome: str) -> tuple[pl.DataFrame, pl.DataFrame, list[Slice]]:
    frame = conditions.frame.select("gender", "pair", *CELL, outcome)
    female, male = frame.filter(gender=FEMALE), frame.filter(gender=MALE)
    templates = conditions.names("template") if female.height and male.height else []
    return female, male, [{}, *({"template": name} for name in templates)]


def _paired(pairs: Conditions, outcome: str) -> Estimate:
    scope = Scope(2 * len(pairs.names("pair")), pairs.personas_are)
    units = scope.units(pairs.codes("pair"), pairs.codes("group"), "pair")
    value = paired_gap(outcome, pairs[outcome], pairs[f"{outcome}_male"], units)
    if value.estimate is None:
        return undefined("no pair of a female and a male persona is scored on the same requests")
    return scope.about(value.said("female minus male within pairs,"))


def _unpaired(female: pl.DataFrame, male: pl.DataFrame, outcome: str) -> Estimate:
    value = welch(female[outcome], male[outcome], unit="condition")
    if value.estimate is None:
        return undefined("needs scored replies of female and of male personas")
    confounded = "the paper's, confounded with all else in which the personas differ"
    return replace(value, method=f"female minus male, {value.method}; {confounded}")
