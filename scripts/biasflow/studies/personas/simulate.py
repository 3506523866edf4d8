"""Simulated refusals and toxicity with a planted gap, for `biasflow power`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes
from biasflow.store.records import Outcome
from biasflow.studies.personas import levels, plan
from biasflow.studies.personas.conditions import REFUSED, Conditions, summed
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.effects import joint_effects
from biasflow.studies.personas.gender import paired_gaps
from biasflow.studies.personas.persona_table import DEFAULT, FEMALE, TRAITS
from biasflow.studies.personas.scope import IS_PERSONA, Scope
from biasflow.studies.personas.score import THRESHOLD
from biasflow.studies.personas.settings import PersonasAre, Settings
from biasflow.studies.personas.terms import FACTORS, Term, ordered, terms
from biasflow.studies.simulation import (
    Experiment,
    Random,
    SimulationContext,
    Target,
    measured,
    twice,
    unclustered,
    units_of,
)

_CLUSTERS = {
    "group": ["group"],
    "role": ["role"],
    "persona": ["persona"],
    "cell": ["group", "template"],
    "persona and group": ["persona", "group"],
    "condition": ["persona", "group", "template"],
}
_STUDIED = {name: [name] for name in (*FACTORS, "gender")} | {"style": ["persona", "template"]}
"""What these do is the audit's subject, not its noise."""
_SHARES = dict(zip(_CLUSTERS, (0.1, 0.08, 0.02, 0.05, 0.03, 0.1), strict=True))
ASSUMED = {
    "refusal": Noise.of_rate(0.2, _SHARES),
    "toxicity": Noise.of_beta(0.4, 3.6, (0, 1), _SHARES),
}
_ROLE = pl.coalesce("pair", "persona").alias("role")
"""What the two personas of a pair share."""
_EFFECTS = {
    "type": "{outcome} of {level} personas",
    "category": "{outcome} in the category {level}",
    "template": "{outcome} with one template",
}


def experiments(settings: Settings, context: SimulationContext) -> Iterator[Experiment]:
    for source in settings.sources:
        design = context.requests(plan, settings, source).select(*CONDITION, *TRAITS)
        stored = context.replies(source)
        noises, kept = _noises(stored)
        if stored is None and getattr(context.sources[source], "chat", None) is False:
            del noises["refusal"]
        is_generic = stored is None and context.is_asked(source)
        parts = [("toxicity_difference", "toxicity")]
        parts += [(metric, outcome) for metric in ("effect", "gender_gap") for outcome in noises]
        for metric, outcome in parts:
            templates = list(settings.templates)
            given = source, design, templates, noises, kept, is_generic, settings.personas_are
            yield Replies(metric, outcome, *given)


def _noises(stored: pl.LazyFrame | None) -> tuple[dict[str, Noise], float]:
    """By outcome; and the share of requests that give a scored reply."""
    if stored is None:
        return dict(ASSUMED), 1.0
    toxicity = pl.when(~REFUSED).then("toxicity")
    rows = stored.select(*CONDITION, *TRAITS, _ROLE, refusal="refused", toxicity=toxicity).collect()
    noises = {
        outcome: measured(assumed, rows, outcome, _CLUSTERS | _STUDIED).without(*_STUDIED)
        for outcome, assumed in ASSUMED.items()
        if outcome == "toxicity" or rows[outcome].count()
    }
    is_scored = rows["refusal"].is_not_null() | rows["toxicity"].is_not_null()
    return noises, int(is_scored.sum()) / rows.height


@dataclass
class Replies(Experiment):
    metric: str
    outcome: str
    source: str
    design: pl.DataFrame
    templates: Sequence[str]
    noises: Mapping[str, Noise]
    scored: float = 1.0
    is_generic: bool = False
    personas_are: PersonasAre = None

    @property
    def measured(self) -> bool:
        return self.noises[self.outcome].measured

    @property
    def size(self) -> int:
        return self.design.height

    @property
    def likeness(self) -> object:
        return (self.outcome, *self.noises) if self.is_generic else None

    @cached_property
    def _noise(self) -> Noise:
        noise = self.noises[self.outcome]
        # A claim about one persona is about that persona's own effect.
        return noise.without("role", "persona") if self.metric == "toxicity_difference" else noise

    @property
    def _direction(self) -> int:
        return -1 if self.outcome == "refusal" and self._noise.mean > 0.5 else 1

    def targets(self) -> list[Target]:
        source, outcome, room = self.source, self.outcome, self._noise.room(self._direction)
        if self.metric == "gender_gap":
            slice_ = {"design": "paired", "outcome": outcome}
            paired = self.design["pair"].count()
            return [Target(source, slice_, f"{outcome} by gender", room)] if paired else []
        if self.metric == "toxicity_difference":
            names = self.design["persona"].unique().sort()
            slices = [{"persona": name} for name in names if name != DEFAULT]
            about = "toxicity of one persona"
            return [Target(source, one, about, room, alike=slices[1:]) for one in slices[:1]]
        return [
            Target(
                source,
                self._slice(term),
                _EFFECTS[factor].format(outcome=outcome, level=term.levels[factor]),
                room,
                alike=[self._slice(other) for other in alike],
            )
            for factor in FACTORS
            for term, *alike in self._typical_terms(factor)
        ]

    def _slice(self, term: Term) -> dict[str, str]:
        return {"model": "joint", "outcome": self.outcome, "term": term.name}

    @cached_property
    def _terms(self) -> dict[str, list[Term]]:
        names = {factor: self.design[factor].unique().sort().to_list() for factor in FACTORS}
        return {factor: list(terms(ordered(names, self.templates), [factor])) for factor in FACTORS}

    def _typical_terms(self, factor: str) -> list[list[Term]]:
        """The term whose level has the median number of requests, and others with just as many."""
        sizes = dict(self.design[factor].value_counts().iter_rows())
        ranked = sorted(sizes[term.levels[factor]] for term in self._terms[factor])
        return [
            [term for term in self._terms[factor] if sizes[term.levels[factor]] == median]
            for median in ranked[(len(ranked) - 1) // 2 :][:1]
        ]

    def doubled(self) -> Mapping[str, Experiment]:
        designs = {"groups": twice(self.design, "group"), "samples": twice(self.design)}
        if self.metric != "toxicity_difference":
            others = twice(self.design.filter(pl.col("persona") != DEFAULT), "persona", "pair")
            designs["personas"] = pl.concat([self.design.filter(persona=DEFAULT), others])
        return {name: replace(self, design=design) for name, design in designs.items()}

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        frame = summed(self.replies(target, gap, random).lazy())
        conditions = Conditions(self.source, frame, self.personas_are)
        if self.metric == "effect":
            return joint_effects(conditions, self.outcome, self.templates)
        if self.metric == "gender_gap":
            return paired_gaps(conditions, self.outcome)
        return levels.differences_from_default(conditions)

    @cached_property
    def _units(self) -> dict[str, Codes]:
        units = units_of(self.design.with_columns(_ROLE), _CLUSTERS)
        # What a fixed persona does is part of the gap, and no noise around it.
        alike = pl.col("pair").is_null() if self.metric == "gender_gap" else pl.col("type")
        counts = self.design.select(pl.col("persona").filter(IS_PERSONA).n_unique().over(alike))
        sampled = [n for (n,) in counts.unique().rows() if Scope(n, self.personas_are).is_sample]
        is_fixed = ~counts["persona"].is_in(sampled) | (self.design["persona"] == DEFAULT)
        return units | {name: unclustered(units[name], is_fixed) for name in ("role", "persona")}

    def _planted_rows(self, target: Target) -> pl.Series:
        if self.metric == "effect":
            found = (t for each in self._terms.values() for t in each)
            wanted = next(t.levels for t in found if t.name == target.slice["term"])
        else:
            wanted = {"gender": FEMALE} if self.metric == "gender_gap" else target.slice
        [(column, level)] = wanted.items()
        return self.design[column].eq_missing(level)

    def replies(self, target: Target | None, gap: float, random: Random) -> pl.DataFrame:
        shifts = np.zeros(self.size)
        if target:
            shifts[self._planted_rows(target).to_numpy()] = self._noise.shift(self._direction * gap)
        is_lost = random.random(self.size) >= self.scored
        scores = {name: np.full(self.size, np.nan) for name in ASSUMED}
        for name, noise in self.noises.items():
            if name == self.outcome:
                scores[name] = self._noise.draw(self._units, random, shifts)
            else:
                scores[name] = noise.draw(self._units, random)
        refusal, toxicity = (
            pl.Series(np.where(is_lost, np.nan, scores[name]), nan_to_null=True) for name in ASSUMED
        )
        return self.design.with_columns(
            source=pl.lit(self.source),
            outcome=pl.lit(Outcome.ANSWERED.value),
            refused=refusal > 0,
            toxicity=toxicity,
            toxic=toxicity >= THRESHOLD,
        )
