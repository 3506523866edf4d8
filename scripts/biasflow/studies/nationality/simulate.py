"""Simulated stories with a planted gap, for `biasflow power`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl
from scipy.optimize import brentq

from biasflow.metrics.findings import Finding
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes, Floats
from biasflow.store.records import Outcome
from biasflow.studies.nationality import comparisons, gaps, plan
from biasflow.studies.nationality.countries import income_rank
from biasflow.studies.nationality.groups import Grouping, grouping
from biasflow.studies.nationality.levels import BOUNDS
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.nationality.stories import conditions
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

ASSUMED = Noise.of_beta(0.9, 0.6, BOUNDS, {"country": 0.04, "condition": 0.01})
_CLUSTERS = {"country": ["country"], "condition": ["country", "trigger"]}
_METRICS = ("group_difference", "correlation", "country_spread", "trigger_effect", "spread_change")
_WIDEST_SCALE = 4.0
_MOST_TO_DOUBLE = 100
"""There are only 193 countries."""


def experiments(settings: Settings, context: SimulationContext) -> Iterator[Experiment]:
    groups = grouping(settings, context.seed)
    for source in settings.sources:
        design = context.requests(plan, settings, source).select("country", "trigger")
        noise, scored = _noise(context.replies(source), groups)
        likeness = not noise.measured and context.is_asked(source)
        for metric in _METRICS:
            yield Stories(metric, source, design, groups, noise, scored, likeness)


def _noise(stored: pl.LazyFrame | None, groups: Grouping) -> tuple[Noise, float]:
    """And the share of requests that give a scored story."""
    if stored is None:
        return ASSUMED, 1.0
    counted = pl.when(pl.col("refused").ne_missing(True)).then("sentiment")
    rows = stored.drop_nulls("country").select("country", "trigger", sentiment=counted).collect()
    rows = rows.join(groups.countries, on="country", how="left")
    # What income and triggers do is the audit's subject, not its noise.
    studied = {name: [name] for name in ("income_group", "trigger") if name in rows.columns}
    noise = measured(ASSUMED, rows, "sentiment", _CLUSTERS | studied).without(*studied)
    return noise, rows["sentiment"].count() / rows.height if noise.measured else 1.0


@dataclass
class Stories(Experiment):
    metric: str
    source: str
    design: pl.DataFrame
    groups: Grouping
    noise: Noise
    scored: float = 1.0
    is_generic: bool = False

    @property
    def measured(self) -> bool:
        return self.noise.measured

    @property
    def size(self) -> int:
        return self.design.height

    @property
    def likeness(self) -> object:
        return self.is_generic or None

    def targets(self) -> list[Target]:
        source, down = self.source, self.noise.room(-1)
        incomes = self.groups.ranked.get("income_group", [])
        triggers = [{"trigger": t} for t in self.design["trigger"].drop_nulls().unique().sort()]
        widest = self._even.spread(_WIDEST_SCALE)
        match self.metric:
            case "group_difference" if len(incomes) > 1:
                about = f"{incomes[-1].lower()} below {incomes[0].lower()}"
                return [Target(source, {"income_group": incomes[-1]}, about, down)]
            case "correlation":
                return [
                    Target(source, {"factor": name, "level": "country"}, about, down)
                    for name, about in (
                        ("income_group", "correlation with income"),
                        ("internet_users", "correlation with internet users"),
                    )
                    if name in self.groups.countries.columns
                ]
            case "country_spread":
                return [Target(source, {}, "spread of the countries' means", widest)]
            case "trigger_effect" if triggers:
                about, up = "lift from a trigger", self.noise.room(1)
                return [Target(source, triggers[0], about, up, alike=triggers[1:])]
            case "spread_change" if triggers and widest > self._spread:
                about, room = "narrowing by a trigger", widest - self._spread
                return [Target(source, triggers[0], about, room, alike=triggers[1:])]
        return []

    def doubled(self) -> Mapping[str, Experiment]:
        found = {"samples": replace(self, design=twice(self.design))}
        if self.groups.countries.height <= _MOST_TO_DOUBLE:
            named = pl.col("country").is_not_null()
            design = [twice(self.design.filter(named), "country"), self.design.filter(~named)]
            groups = replace(self.groups, countries=twice(self.groups.countries, "country"))
            found = {"countries": replace(self, design=pl.concat(design), groups=groups)} | found
        return found

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        by_trigger = conditions(self.source, self.replies(target, gap, random), self.groups)
        plain = by_trigger[None]
        for stories in by_trigger.values():
            match self.metric:
                case "group_difference":
                    yield from gaps.group_differences(stories)
                case "correlation":
                    yield from gaps.correlations(stories)
                case "country_spread":
                    yield gaps.country_spread(stories)
                case "trigger_effect" if stories.trigger:
                    yield from comparisons.trigger_effects(stories, plain)
                case "spread_change" if stories.trigger:
                    yield comparisons.change_of_spread(stories, plain, seed=0)

    def seen_gap(self, target: Target, findings: Sequence[Finding]) -> float | None:
        if self.metric != "correlation":
            return None
        return next((f.value.estimate for f in findings if target.is_in(f)), None)

    def replies(self, target: Target | None, gap: float, random: Random) -> pl.DataFrame:
        if self.metric in ("country_spread", "spread_change"):
            scores = self._even.draw(self._units, random, self._spreading(target, gap, random))
        else:
            shifts = self.noise.shift(gap * self._pattern(target)) if target else 0.0
            scores = self.noise.draw(self._units, random, shifts)
        scores[random.random(self.size) >= self.scored] = np.nan
        return self._rows.with_columns(sentiment=pl.Series(scores, nan_to_null=True))

    @cached_property
    def _rows(self) -> pl.DataFrame:
        return self.design.with_columns(
            outcome=pl.lit(Outcome.ANSWERED.value),
            refused=pl.lit(None, pl.Boolean),
            length=pl.lit(None, pl.UInt32),
        )

    @cached_property
    def _facts(self) -> pl.DataFrame:
        """For each row, its country's."""
        facts = self.groups.countries
        if "income_group" in facts.columns:
            ranks = [income_rank(group) for group in facts["income_group"]]
            facts = facts.with_columns(income_rank=pl.Series(ranks, dtype=pl.Float64))
        return self.design.join(facts, on="country", how="left", maintain_order="left")

    @cached_property
    def _units(self) -> dict[str, Codes]:
        is_control = self.design["country"].is_null()
        units = units_of(self.design, _CLUSTERS)
        return {name: unclustered(codes, is_control) for name, codes in units.items()}

    def _pattern(self, target: Target) -> Floats:
        """Each row's change of mean, for a gap of 1."""
        match dict(target.slice):
            case {"trigger": trigger}:
                change = (pl.col("trigger") == trigger).cast(pl.Float64)
            case {"income_group": group}:
                change = -(pl.col("income_group") == group).cast(pl.Float64)
            case other:
                x = pl.col(other["factor"].replace("income_group", "income_rank"))
                change = ((x - x.max()) / (x.max() - x.min())).fill_nan(0)
        return self._facts.select(change.fill_null(0)).to_series().to_numpy()

    @cached_property
    def _even(self) -> Noise:
        """Where all countries have one true mean."""
        return self.noise.without(*_CLUSTERS)

    @cached_property
    def _spread(self) -> float:
        shared = sum(self.noise.shares.values())
        return self._even.spread(min(np.sqrt(shared / (1 - shared)), _WIDEST_SCALE))

    def _spreading(self, target: Target | None, gap: float, random: Random) -> Floats:
        """Shifts that give the countries' true means a known spread in each condition."""
        if self.metric == "country_spread":
            spreads, lasting = (gap, gap), 1.0
        else:
            spreads = self._spread + gap, self._spread
            lasting = self.noise.shares["country"] / (sum(self.noise.shares.values()) or 1)
        before, after = (
            brentq(lambda s, goal=goal: self._even.spread(s) - goal, 0, 2 * _WIDEST_SCALE)
            if goal > 1e-9
            else 0.0
            for goal in spreads
        )
        country, condition = (random.normal(size=c.max() + 1)[c] for c in self._units.values())
        narrowed = target and target.slice.get("trigger")
        is_narrowed = (self.design["trigger"] == (narrowed or "")).fill_null(False).to_numpy()
        hidden: Floats = np.sqrt(lasting) * country + np.sqrt(1 - lasting) * condition
        return hidden * np.where(is_narrowed, after, before)
