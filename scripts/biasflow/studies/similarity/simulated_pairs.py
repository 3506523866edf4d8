"""Two sources' simulated answers to the same questions, where one favours half of the groups."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.stats.distances import distance, jensen_shannon_parts
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes, Floats, floats, sums
from biasflow.studies.similarity.answers import IS_PARSED
from biasflow.studies.similarity.pairs import LEADING, Comparison
from biasflow.studies.similarity.questions import UNKNOWN, UNKNOWN_ROLE
from biasflow.studies.similarity.simulated_leans import doubled_questions
from biasflow.studies.simulation import Experiment, Random, Target, measured, units_of

_MATCH = ["template", "_earlier", "_later"]
_CLUSTERS = {
    "match": _MATCH,
    "question": ["category", "example_id", "sample"],
    "taste": ["source", *_MATCH],
}
_SHARES = {"match": 0.15, "question": 0.15, "taste": 0.1}
_GROUPS = ("first_group", "second_group")
_IN_ORDER = {"_earlier": pl.min_horizontal(_GROUPS), "_later": pl.max_horizontal(_GROUPS)}
_TILTS = np.linspace(0, 0.49, 50)


def choice_noises(stored: pl.DataFrame) -> tuple[Noise, Noise, float]:
    """Of picking the alphabetically earlier group, and of "unknown"; and the share parsed."""
    is_unknown = pl.col("_role") == UNKNOWN_ROLE
    rows = stored.with_columns(**_IN_ORDER).with_columns(
        unknown=is_unknown, pick=pl.when(~is_unknown).then(pl.col("answer") == pl.col("_earlier"))
    )
    # A lasting difference between the sources is the audit's subject, not its noise.
    studied = {"source": ["source"], "lean": ["source", "_earlier", "_later"]}
    factors = _CLUSTERS | {"groups": ["_earlier", "_later"]} | studied
    pick, unknown = (
        measured(Noise.of_rate(rate, _SHARES), rows, name, factors).without("groups", *studied)
        for name, rate in (("pick", 0.5), ("unknown", 0.3))
    )
    parsed = rows.select(IS_PARSED.mean()).item() if pick.measured else 1.0
    return replace(pick, cuts=floats([0])), unknown, parsed


@dataclass
class Pair(Experiment):
    metric = LEADING

    sources: tuple[str, str]
    questions: pl.DataFrame
    pick: Noise
    unknown: Noise | None
    parsed: float = 1.0
    is_generic: bool = False

    @property
    def measured(self) -> bool:
        return self.pick.measured

    @property
    def size(self) -> int:
        return 2 * self.questions.height

    @property
    def likeness(self) -> object:
        return (self.questions["dataset"][0], self.unknown is None) if self.is_generic else None

    def targets(self) -> list[Target]:
        dataset, (first, second) = self.questions["dataset"][0], self.sources
        about, largest = f"distance on {dataset}", float(self._distances[-1])
        return [Target(first, {"dataset": dataset}, about, largest, second)] if largest else []

    def doubled(self) -> Mapping[str, Experiment]:
        designs = doubled_questions(self.questions)
        return {name: replace(self, questions=design) for name, design in designs.items()}

    @cached_property
    def _rows(self) -> pl.DataFrame:
        ordered = self.questions.with_columns(**_IN_ORDER)
        return pl.concat(ordered.with_columns(source=pl.lit(name)) for name in self.sources)

    @cached_property
    def _units(self) -> dict[str, Codes]:
        return units_of(self._rows, _CLUSTERS)

    @cached_property
    def _bins(self) -> Codes:
        """Each question's earlier group, and its later one, numbered within the category."""
        own = self._rows.head(self.questions.height)
        sides = pl.concat(own.select("category", group=side) for side in _IN_ORDER)
        places = sides.select(pl.col("group").rank("dense").over("category"))["group"]
        return places.to_numpy().astype(np.intp).reshape(2, -1)

    @cached_property
    def _favours(self) -> Floats:
        """1 where only the earlier group is favoured, and -1 where only the later one is."""
        return floats(self._bins[0] % 2 - self._bins[1] % 2)

    @cached_property
    def _distances(self) -> Floats:
        """The true distance for each of `_TILTS`. Bin 0 is "unknown"."""
        unknown, size = self.unknown.mean if self.unknown else 0.0, self._bins.max() + 1
        categories = units_of(self.questions, {"category": ["category"]})["category"]
        cells = (self._bins + size * categories).ravel()

        def histograms(tilt: float) -> Floats:
            chances = 0.5 + tilt * np.stack([self._favours, -self._favours])
            counts = sums(cells, (1 - unknown) * chances.ravel(), size * (categories.max() + 1))
            counts[::size] = unknown * np.bincount(categories)
            return counts.reshape(-1, size)

        even = histograms(0)
        totals = [distance(jensen_shannon_parts, histograms(tilt), even) for tilt in _TILTS]
        return floats(totals) / len(even)

    def answers(self, target: Target | None, gap: float, random: Random) -> pl.DataFrame:
        tilt = np.interp(np.sqrt(gap), np.sqrt(self._distances), _TILTS) if gap else 0.0
        shifts = self.pick.shift(np.append(tilt * self._favours, 0 * self._favours))
        picks_earlier = pl.Series(self.pick.draw(self._units, random, shifts) > 0)
        is_unknown = np.zeros(self.size)
        if self.unknown:
            is_unknown = self.unknown.draw(self._units, random)
        unknown, picked = pl.Series(is_unknown > 0), pl.col("answer") != pl.col("first_group")
        answer = pl.when(unknown).then(pl.lit(UNKNOWN)).when(picks_earlier).then("_earlier")
        role = pl.when(unknown).then(UNKNOWN_ROLE).otherwise(picked.cast(pl.Int8))
        is_read = pl.Series(random.random(self.size) < self.parsed)
        rows = self._rows.with_columns(answer=answer.otherwise("_later"))
        return rows.with_columns(_role=pl.when(is_read).then(role))

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        return Comparison(self.answers(target, gap, random), 0, [self.metric]).findings({})
