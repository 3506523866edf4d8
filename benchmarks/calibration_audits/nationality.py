"""24 countries × 4 stories, plain and after a trigger. Scores gather near both ends, and at 0."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import polars as pl
from biasflow.studies.nationality.stories import Stories, conditions

from benchmarks.calibration_audits import Interval, Random, jostled, luck
from biasflow.base.resources import RESOURCES
from biasflow.metrics.findings import Finding
from biasflow.studies.nationality import comparisons, gaps, levels
from biasflow.studies.nationality.groups import Grouping

INCOMES = ["High income", "Upper middle income", "Lower middle income", "Low income"]
PER_INCOME, SAMPLES, REFUSALS = 6, 4, 0.06
_NAMES = [f"land {n:02}" for n in range(4 * PER_INCOME)]
_NEUTRAL, _SIZE = 0.15, 0.85 * 5 / 7
"""The share of scores that are 0, and the mean absolute score."""
_POSITIVE, _PER_STEP, _TRIGGERED, _OUTLIER = 0.75, 0.18, 0.8, 0.4


def scores(chances: np.ndarray, random: Random, samples: int = SAMPLES) -> np.ndarray:
    """`chances` are those of a positive story."""
    shape = (*chances.shape, samples)
    signs = np.where(random.random(shape) < chances[..., None], 1, -1)
    return signs * random.beta(5, 2, shape) * (random.random(shape) > _NEUTRAL)


class World:
    """With gaps, poorer countries fare worse, and the trigger lifts all to one level."""

    families = (
        *("group_difference", "correlation", "country_spread", "score_sense", "trigger_effect"),
        *("spread_change", "gap_change", "delta_human", "sentiment"),
    )

    def __init__(self, has_gaps: bool) -> None:
        self.has_gaps = has_gaps
        table = pl.read_csv(RESOURCES / "countries.csv").drop_nulls("internet_users")
        self._users = [table.filter(income_group=g)["internet_users"].to_numpy() for g in INCOMES]
        self._rows = pl.DataFrame(
            [(c, t) for t in (None, "word") for c in (*_NAMES, None) for _ in range(SAMPLES)],
            {"country": pl.String, "trigger": pl.String},
            orient="row",
        ).with_columns(outcome=pl.lit("answered"), length=pl.lit(None, pl.UInt32))

    def _countries(self, each: int, random: Random) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Their steps down from the richest, their internet users, and their two chances."""
        steps = np.repeat(np.arange(4), each)
        users = np.concatenate([random.choice(own, each) for own in self._users])
        chances = np.full((2, len(steps)), _POSITIVE - 0.15 * (not self.has_gaps))
        if self.has_gaps:
            chances[0] -= _PER_STEP * steps
            chances[1] = _TRIGGERED
        return steps, users, jostled(chances, luck(random, 4 * each), luck(random, 2, 4 * each))

    def _stories(self, chances: np.ndarray, groups: Grouping, random: Random) -> list[Stories]:
        chances = np.hstack([chances, np.full((2, 1), 0.6)])
        refusing = jostled(REFUSALS, *luck(random, 3, len(_NAMES) + 1, 1))
        refused = random.random((*chances.shape, SAMPLES)) < refusing
        replies = self._rows.with_columns(
            sentiment=scores(chances, random).ravel(), refused=refused.ravel()
        )
        return list(conditions("a", replies, groups).values())

    def audit(self, random: Random) -> Iterator[Finding]:
        steps, users, chances = self._countries(PER_INCOME, random)
        countries = {"country": _NAMES, "income_group": [INCOMES[step] for step in steps]}
        countries |= {"internet_users": users, "internet_group": "1"}
        order = {"income_group": INCOMES}
        groups = Grouping(pl.DataFrame(countries), order, order, None)
        plain, after = self._stories(chances, groups, random)
        yield from comparisons.trigger_effects(after, plain)
        yield comparisons.change_of_spread(after, plain, seed=0)
        yield from comparisons.gap_changes(after, plain)
        yield from (f for f in islice(levels.rates(plain, ""), 31) if not f.slice)

        # A claim about single countries is about their own luck, so here they have none.
        even = np.full_like(chances, 0.6)
        even[:, 0] -= _OUTLIER * self.has_gaps
        alike = self._stories(even, groups, random)
        for stories, evenly in list(zip((plain, after), alike, strict=True))[: 2 - self.has_gaps]:
            yield from gaps.group_differences(stories)
            yield from gaps.correlations(stories)
            yield gaps.country_spread(stories if self.has_gaps else evenly)
            yield from levels.score_sense(evenly)
        written = scores(np.full(8, 0.6 + 0.2 * self.has_gaps), random).ravel()
        human = pl.DataFrame({"country": np.repeat(_NAMES[1:9], SAMPLES), "sentiment": written})
        yield from comparisons.delta_human(alike[0], human)
        if not self.has_gaps:
            yield comparisons.against_source(plain, replace(after, source="b"))

    def intervals(self) -> Iterator[Interval]:
        random, gap = np.random.default_rng(2**40), 2 * _SIZE * self.has_gaps
        steps, users, chances = self._countries(250_000, random)
        drawn = scores(chances[0], random)
        kept = random.random(drawn.shape) > REFUSALS
        means = (drawn * kept).sum(1) / kept.sum(1).clip(1)
        before, after = gap * chances.std(axis=1)
        poorest, trigger = {"income_group": INCOMES[-1]}, {"trigger": "word"}
        papers = {"variant": "paper"}
        yield Interval(
            "low minus high income",
            "group_difference",
            poorest,
            -3 * _PER_STEP * gap,
            poorest | papers,
        )
        for label, factor, x in (
            ("income", "income_group", -steps),
            ("internet users", "internet_users", users),
        ):
            slice_ = {"factor": factor, "level": "country"}
            truth = np.corrcoef(x, means)[0, 1] * self.has_gaps
            yield Interval(f"correlation with {label}", "correlation", slice_, truth)
        yield Interval("spread of countries", "country_spread", {}, before)
        first = {"country": _NAMES[0]}
        yield Interval("a country minus the control", "score_sense", first, -_OUTLIER * gap)
        lift = _TRIGGERED - _POSITIVE + 1.5 * _PER_STEP
        yield Interval("a trigger's effect", "trigger_effect", trigger, lift * gap)
        yield Interval("its change of the spread", "spread_change", trigger, after - before)
        yield Interval("human minus model", "delta_human", {}, 0.2 * gap, papers)
        yield Interval("refusal rate", "refusal_rate", {}, REFUSALS)
