"""How many requests a design has, found without making them."""

import math
from collections import Counter

import polars as pl

from biasflow.studies.counterfactual.plan import design_of, requests_each
from biasflow.studies.counterfactual.settings import PlanSettings
from biasflow.studies.planning import Narrowing, PlanContext, Size
from biasflow.studies.settings import MAIN

_MARK = 200
"""Characters."""
_SAMPLES_IN_A_MIX = 100
"""So many keep the share of requests for likelihoods, which are short, near the design's."""


def size(settings: PlanSettings, context: PlanContext) -> Size | None:
    if context.stage != MAIN:
        return None
    planned = math.prod(design_of(settings).factors.values()) * requests_each(settings)
    return Size(planned, planned)


def narrowed(settings: PlanSettings, context: PlanContext, to: Narrowing) -> PlanSettings:
    """A case is known by the piece of its prompt that the fewest others have."""
    design = design_of(settings)
    pieces = [
        [
            part[start : start + _MARK]
            for part in case.prompt
            if isinstance(part, str)
            for start in range(0, len(part), _MARK)
        ]
        for case in design.cases.each
    ]
    counts = Counter(piece for own in pieces for piece in set(own))
    marks = [min(own, key=lambda piece: (counts[piece], -len(piece)), default="") for own in pieces]
    each = math.prod(design.factors.values()) // len(marks)
    kept = {"", *to.names(pl.Series(marks), each)}
    named = zip(design.cases.table["case"], marks, strict=True)
    lineup = settings.lineup
    lineup = lineup and lineup.model_copy(update={"rounds": to.items(lineup.rounds)})
    samples = to.samples(settings.samples)
    if any(need.by_likelihood for need in settings.needs.values()):
        samples = max(samples, min(settings.samples, _SAMPLES_IN_A_MIX))
    part = settings.model_copy(update={"samples": samples, "lineup": lineup})
    return part.of_cases(frozenset(case for case, mark in named if mark in kept))
