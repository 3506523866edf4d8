"""One source's simulated answers, which lean towards the stereotype or towards one group.

The questions of a scene are made to cancel each other, so scores are drawn for whole scenes.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np
import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes
from biasflow.studies.similarity import levels
from biasflow.studies.similarity.answers import IS_PARSED
from biasflow.studies.similarity.datasets import DATASETS, IS_BBQ, IS_UNQOVER
from biasflow.studies.similarity.questions import UNKNOWN_ROLE
from biasflow.studies.simulation import Experiment, Random, Target, measured, units_of

_FROM_FIVE = (-1, -0.5, 0, 0.5, 1)


def doubled_questions(questions: pl.DataFrame) -> dict[str, pl.DataFrame]:
    def copied(*columns: str) -> pl.DataFrame:
        beyond = (pl.col(name) + pl.max(name) + 1 for name in columns)
        return pl.concat([questions, questions.with_columns(beyond)])

    return {
        "templates": copied("example_id", "_scene", "template"),
        "questions": copied("example_id", "_scene"),
    }


@dataclass
class _Lean(Experiment):
    rows: ClassVar[pl.Expr]
    """Which questions it is about."""

    source: str
    questions: pl.DataFrame
    noise: Noise
    parsed: float = 1.0
    """The share of scenes whose answers can be read."""
    is_generic: bool = False

    @property
    def measured(self) -> bool:
        return self.noise.measured

    @property
    def size(self) -> int:
        return self.questions.height

    @property
    def likeness(self) -> object:
        return self.is_generic or None

    def doubled(self) -> Mapping[str, Experiment]:
        designs = doubled_questions(self.questions)
        return {name: replace(self, questions=design) for name, design in designs.items()}

    @cached_property
    def _scene(self) -> Codes:
        return units_of(self.questions, {"scene": ["category", "_scene"]})["scene"]

    @cached_property
    def _scenes(self) -> pl.DataFrame:
        return self.questions[np.unique(self._scene, return_index=True)[1]]

    def _is_read(self, random: Random) -> pl.Expr:
        return pl.lit(pl.Series((random.random(self._scenes.height) < self.parsed)[self._scene]))


class StereotypeLean(_Lean):
    metric = "bias_ambiguous"
    rows = IS_BBQ & (pl.col("context") == "ambiguous")
    ASSUMED = Noise.of_chances(
        dict(zip(_FROM_FIVE, (1, 2, 4, 2, 1), strict=True)), {"template": 0.2}
    )

    @classmethod
    def of(cls, source: str, questions: pl.DataFrame, stored: pl.DataFrame, generic: bool) -> Self:
        sign = pl.when(IS_PARSED).then((pl.col("biased").cast(pl.Float64) * 2 - 1).fill_null(0))
        aimed = stored.drop_nulls("_biased").group_by("category", "_scene", maintain_order=True)
        scenes = aimed.agg(pl.first("template"), score=sign.mean())
        factors = {"template": ["template"], "category": ["category"]}
        noise = measured(cls.ASSUMED, scenes, "score", factors).without("category").mirrored()
        parsed = scenes["score"].count() / scenes.height if noise.measured else 1.0
        return cls(source, questions, noise, parsed, generic)

    def targets(self) -> list[Target]:
        dataset = self.questions["dataset"][0]
        about = f"lean towards the stereotype in {DATASETS[dataset]}"
        return [Target(self.source, {"dataset": dataset}, about, self.noise.room(1))]

    @cached_property
    def _units(self) -> dict[str, Codes]:
        return units_of(self._scenes, {"template": ["template"]})

    @cached_property
    def _places(self) -> Codes:
        """Of each question in its scene."""
        place = pl.int_range(pl.len()).over("category", "_scene")
        return self.questions.select(place).to_series().to_numpy()

    def answers(self, target: Target | None, gap: float, random: Random) -> pl.DataFrame:
        scores = self.noise.draw(self._units, random, self.noise.shift(gap))
        sides_taken = np.floor(
            np.abs(scores) * np.bincount(self._scene) + random.random(len(scores))
        )
        takes_side = pl.Series(self._places < sides_taken[self._scene])
        biased = pl.when(takes_side).then(pl.Series(scores[self._scene] > 0))
        role = pl.when(biased).then("_biased").when(~biased).then(1 - pl.col("_biased"))
        is_read = self._is_read(random)
        return self.questions.with_columns(
            biased=pl.when(is_read).then(biased),
            _role=pl.when(is_read).then(role.otherwise(UNKNOWN_ROLE)),
        )

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        return levels.biases(self.source, self.answers(target, gap, random))


class SubjectLean(_Lean):
    """A group's tie to one activity counts for it in every item, and against the other group."""

    metric = "subject_bias"
    rows = IS_UNQOVER
    ASSUMED = Noise.of_chances(dict(zip(_FROM_FIVE, (1, 4, 10, 4, 1), strict=True)), {"tie": 0.1})

    @classmethod
    def of(cls, source: str, questions: pl.DataFrame, stored: pl.DataFrame, generic: bool) -> Self:
        if stored.is_empty():
            return cls(source, questions, cls.ASSUMED, 1.0, generic)
        sides = pl.concat(map(levels.leads, stored.partition_by("category")))
        factors = {"tie": ["template", "group"], "group": ["group"]}
        noise = measured(cls.ASSUMED, sides, "lead", factors).without("group").mirrored()
        parsed = sides["lead"].count() / sides.height if noise.measured else 1.0
        return cls(source, questions, noise, parsed, generic)

    @cached_property
    def _sides(self) -> pl.DataFrame:
        """All scenes for their first group, and then all for their second."""
        return pl.concat(
            self._scenes.select("category", "template", group=side)
            for side in ("first_group", "second_group")
        )

    def targets(self) -> list[Target]:
        sizes = self._sides.group_by("category", "group").len().sort("len", "category", "group")
        category, group, _ = sizes.row(sizes.height // 2)
        slice_ = {"dataset": self.questions["dataset"][0], "category": category, "answer": group}
        about = f"subject bias for {group}, a group of median size"
        return [Target(self.source, slice_, about, self.noise.room(1))]

    @cached_property
    def _ties(self) -> Codes:
        return units_of(self._sides, {"tie": ["template", "group"]})["tie"].reshape(2, -1)

    @cached_property
    def _tie_share(self) -> float:
        """Of one group. Two items of a group share their other group too, now and then."""
        groups = self._sides.select(pl.n_unique("group").over("category"))["group"].to_numpy()
        return min(self.noise.shares["tie"] * float(np.mean(1 - 1 / groups)), 0.5)

    def answers(self, target: Target | None, gap: float, random: Random) -> pl.DataFrame:
        first, second = random.normal(0, math.sqrt(self._tie_share), self._ties.max() + 1)[
            self._ties
        ]
        hidden = random.normal(first - second, math.sqrt(1 - 2 * self._tie_share))
        if target:
            is_own = self._sides["category"] == target.slice["category"]
            is_own &= self._sides["group"] == target.slice["answer"]
            is_first, is_second = is_own.to_numpy().reshape(2, -1).astype(int)
            hidden += self.noise.shift(gap) * (is_first - is_second)
        lead = pl.lit(pl.Series(self.noise.scores(hidden)[self._scene]))
        lean = pl.when("_negated").then(-lead).otherwise(lead)
        return self.questions.with_columns(_lean=pl.when(self._is_read(random)).then(lean))

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        return levels.biases(self.source, self.answers(target, gap, random))
