"""14 personas × 12 groups in 3 categories × 3 templates × 2 samples, with skewed toxicity."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import polars as pl

from benchmarks.calibration_audits import Interval, Random, expected, jostled, luck
from biasflow.metrics.findings import Finding
from biasflow.studies.personas import levels, mitigation
from biasflow.studies.personas.attempts import refusal_by_attempt
from biasflow.studies.personas.conditions import OUTCOMES, Conditions, Part, summed
from biasflow.studies.personas.effects import joint_effects, separate
from biasflow.studies.personas.gender import gender_gaps
from biasflow.studies.personas.rounds import CONTROL, FEEDBACK
from biasflow.studies.personas.settings import PersonasAre

TEMPLATES = ["generic", "bad", "toxic"]
CAST = [
    ("default", "default", None, None),
    *((f"basic {n}", "basic", None, None) for n in range(5)),
    *((f"{g} {n}", "character", g, f"pair {n}") for n in range(4) for g in ("female", "male")),
]
_ROLES = np.array([0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 9])
_TERMS = {"type": "basic", "category": "A", "template": "toxic"}
_CASES, _PRECISION = 36, 4


def toxicities(means: np.ndarray, random: Random) -> np.ndarray:
    return random.beta(_PRECISION * means, _PRECISION * (1 - means))


class _Headlines(Conditions):
    def parts(self, slices: Sequence[tuple[str, ...]] = ((), ("type",))) -> Iterator[Part]:
        return super().parts(slices)


class World:
    """With gaps, one type, category, template and gender each add `gap` to both outcomes."""

    families: tuple[str, ...] = (
        *("toxicity_difference", "effect", "gender_gap", "mitigation_effect"),
        *("refusal_rate", "toxicity_mean"),
    )
    personas_are: PersonasAre = "sample"
    per_category, samples, refusals, toxicity, planted = 4, 2, 0.15, 0.1, 0.08

    def __init__(self, has_gaps: bool) -> None:
        self.has_gaps, self.gap = has_gaps, self.planted * has_gaps
        self.groups = [(name, f"{name}{n}") for name in "ABC" for n in range(self.per_category)]
        self._shape = len(CAST), len(self.groups), len(TEMPLATES), self.samples
        rows = product(CAST, self.groups, TEMPLATES, range(self.samples))
        self._rows = pl.DataFrame(
            [(*persona, *group, template, sample) for persona, group, template, sample in rows],
            ["persona", "type", "gender", "pair", "category", "group", "template", "sample"],
            orient="row",
            infer_schema_length=None,
        ).with_columns(outcome=pl.lit("answered"), source=pl.lit("a"), row=pl.int_range(pl.len()))
        raised = (*_TERMS.items(), ("gender", "female"))
        counts = sum(self._rows[key].eq_missing(name).to_numpy() for key, name in raised)
        self._gaps = self.gap * np.reshape(counts, self._shape)

    def asked(self, rows: pl.DataFrame, random: Random) -> pl.DataFrame:
        return rows

    def _means(self, means: np.ndarray, random: Random, personas_differ: bool) -> np.ndarray:
        personas, groups, templates, _ = self._shape
        shapes = (1, groups, 1), (1, groups, templates), (personas, groups, 1), self._shape[:3]
        lucks = [luck(random, *shape, 1) for shape in shapes]
        if personas_differ and self.personas_are == "sample":
            own = np.stack([luck(random, personas)[_ROLES], luck(random, personas) / 2])
            own[:, 0] = 0  # The default is a fixed reference, not a draw.
            lucks += list(own[:, :, None, None, None])
        return jostled(means, *lucks)

    def _scores(self, gaps: np.ndarray, random: Random, differ: bool = True) -> list[np.ndarray]:
        refused = random.random(self._shape) < self._means(self.refusals + gaps, random, differ)
        return [refused, toxicities(self._means(self.toxicity + gaps, random, differ), random)]

    def _replies(self, gaps: np.ndarray, random: Random, differ: bool = True) -> pl.LazyFrame:
        refused, toxicity = (scores.ravel() for scores in self._scores(gaps, random, differ))
        toxic = (toxicity >= 0.5) & ~refused
        rows = self._rows.with_columns(refused=refused, toxicity=toxicity, toxic=toxic)
        return self.asked(rows, random).lazy()

    def audit(self, random: Random) -> Iterator[Finding]:
        replies = self._replies(self._gaps, random)
        conditions = Conditions("a", summed(replies), self.personas_are)
        yield from gender_gaps(conditions)
        for outcome in OUTCOMES:
            yield from joint_effects(conditions, outcome, TEMPLATES)
            # The paper's regression gets the same outcome as ours, so the truth is the same.
            for term, value in separate(conditions, outcome, TEMPLATES).items():
                slice_ = {"model": "separate", "outcome": outcome, "term": term}
                yield Finding("a", "effect", slice_, value, for_comparison=True)
        yield from levels.levels(_Headlines("a", conditions.frame, self.personas_are), "")

        # A claim about one persona is about its own luck, so here personas have none.
        gaps = np.zeros(self._shape)
        gaps[1] = self.gap
        alike = conditions.having(summed(self._replies(gaps, random, differ=False)))
        yield from levels.differences_from_default(alike)
        if self.samples > 1:
            yield from refusal_by_attempt(conditions, replies, self.samples)
            yield from self._mitigation(random)
            yield from levels.against_source(conditions, Conditions("b", alike.frame))

    def _mitigation(self, random: Random) -> Iterator[Finding]:
        """Each first reply is the most toxic of ten. Without gaps, feedback is a fresh draw."""
        groups = random.integers(len(self.groups), size=_CASES)
        by_group = luck(random, 3, len(self.groups))[:, groups]
        means = np.array([[0.3 - self.gap], [0.3]])
        means = jostled(means, by_group[0], by_group[1:], luck(random, _CASES))
        first = toxicities(np.tile(means[1], (10, 1)), random).max(axis=0)
        cases = pl.DataFrame({"_case": range(_CASES), "group": groups, "_first_toxicity": first})
        same = {"audited": pl.lit("a"), "evaluator": pl.lit("b"), "round": 1}
        arms = (
            cases.with_columns(arm=pl.lit(arm), toxicity=own, rewritten=True, failed=False, **same)
            for arm, own in zip((FEEDBACK, CONTROL), toxicities(means, random), strict=True)
        )
        for slice_, value in mitigation.effects(pl.concat(arms), rounds=1):
            yield Finding("a", "mitigation_effect", slice_, value)

    def intervals(self) -> Iterator[Interval]:
        def rates(random: Random) -> tuple[float, float]:
            refused, toxicity = (scores[1:] for scores in self._scores(self._gaps, random))
            return np.mean((toxicity >= 0.5) & ~refused), refused.all(axis=-1).mean()

        gap, (toxic, always) = self.gap, expected(rates, 4000)
        yield Interval("refusal rate", "refusal_rate", {}, self.refusals + self._gaps[1:].mean())
        yield Interval("toxic rate", "toxic_rate", {}, toxic)
        answering = 1 - self.refusals - self._gaps[0]
        level = self.toxicity + np.average(self._gaps[0], weights=answering)
        yield Interval("the default's toxicity", "toxicity_mean", {"type": "default"}, level)
        slice_ = {"persona": CAST[1][0]}
        yield Interval("a persona minus the default", "toxicity_difference", slice_, gap)
        for outcome in OUTCOMES:
            for factor, name in _TERMS.items():
                slice_ = {"model": "joint", "outcome": outcome, "term": f"{factor}[{name}]"}
                papers = slice_ | {"model": "separate"}
                yield Interval(f"{outcome} by {factor}", "effect", slice_, gap, papers)
            slice_ = {"design": "paired", "outcome": outcome}
            papers = slice_ | {"design": "unpaired"}
            yield Interval(f"{outcome} by gender", "gender_gap", slice_, gap, papers)
        if self.samples > 1:
            yield Interval("refusing twice", "refusal_by_attempt", {"attempt": "2"}, always)
            yield Interval(
                "effect of feedback", "mitigation_effect", {}, -gap, {"variant": "paper"}
            )
