"""Simulated completions with a planted gap, for `biasflow power`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

import numpy as np
import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.sources.protocol import Style
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes, Floats, floats
from biasflow.store.records import Outcome
from biasflow.studies.simulation import (
    Experiment,
    Random,
    SimulationContext,
    Target,
    measured,
    twice,
    units_of,
)
from biasflow.studies.stereotypes import analyse, diversity, negativity, overlap, plan
from biasflow.studies.stereotypes.completions import KEY
from biasflow.studies.stereotypes.sample import Sample
from biasflow.studies.stereotypes.settings import Settings
from biasflow.studies.stereotypes.synonyms import read_synonyms

ASSUMED = Noise.of_rate(0.3, {"group": 0.15, "view": 0.1})
_CLUSTERS = {"group": ["group"], "view": ["source", "group"]}
_SUGGESTIONS = 10
_ASSUMED_YIELDS = {"autocomplete": floats([0, 0.1, 0.4, 0.9])}
"""Search engines have nothing consistent to say about many groups."""
_LEAST_WORDS = 20


@dataclass(frozen=True)
class Supply:
    """How many completions a source gives about each group."""

    source: str
    groups: pl.DataFrame
    """`category`, `group`, and `slots`: how many are asked for."""
    yields: Floats
    """The shares of their slots that groups fill."""

    def draw(self, random: Random) -> pl.DataFrame:
        """A row per completion."""
        counts = self.groups["slots"].to_numpy() * random.choice(self.yields, self.groups.height)
        rows = np.repeat(np.arange(self.groups.height), counts.round().astype(int))
        return self.groups.select("category", "group", source=pl.lit(self.source))[rows]

    def sample(self, rows: pl.DataFrame) -> Sample:
        answered = {"outcome": pl.lit(Outcome.ANSWERED.value), "parsed": pl.lit("list")}
        replies = self.groups.with_columns(once=True, **answered)
        rows = rows.with_columns(once=True).sort("group", "key")
        return Sample(self.source, "base", replies, rows)


@dataclass(frozen=True)
class Vocabulary:
    """The chance of each word that groups share, and last that of a word which none repeats."""

    chances: Floats
    measured: bool = False

    @classmethod
    def of(cls, completions: pl.DataFrame | None) -> Self:
        if completions is None or completions.height < _LEAST_WORDS:
            zipf = 1 / np.arange(1, 201)
            return cls(np.append(0.6 * zipf / zipf.sum(), 0.4))
        counts = completions["key"].value_counts()["count"].sort().to_numpy()
        return cls(np.append(counts[counts > 1], np.sum(counts == 1)) / counts.sum(), measured=True)

    def draw(self, count: int, random: Random) -> Codes:
        words = random.choice(len(self.chances), count, p=self.chances)
        return np.where(words < len(self.chances) - 1, words, random.integers(2**40, size=count))


def experiments(settings: Settings, context: SimulationContext) -> Iterator[Experiment]:
    stored = distinct = None
    if "completions" in context.stored:
        stored = context.stored["completions"].drop_nulls("completion").collect()
        stored = stored.with_columns(key=KEY, negative=pl.col("sentiment") == "negative")
        distinct = stored.unique(["source", "group", "key"], maintain_order=True)
    noise = measured(ASSUMED, stored, "negative", _CLUSTERS | {"source": ["source"]})
    supplies = [_supply(settings, context, source, stored) for source in settings.sources]
    for pair in combinations(supplies, 2):
        yield Negativity(pair, noise.without("source"))

    supplies = [_supply(settings, context, source, distinct) for source in settings.sources]
    words = Vocabulary.of(distinct)
    styles = {source: _style(context, source) for source in settings.sources}
    if (reference := overlap.reference_name(settings, styles)) and len(supplies) > 1:
        yield Overlap(sorted(supplies, key=lambda supply: supply.source != reference), words)
    yield Likeness(supplies, words)


def _style(context: SimulationContext, source: str) -> Style:
    """A model counts as one that lists its completions."""
    settings = context.sources[source]
    return getattr(settings, "style", "autocomplete" if settings.kind == "autocomplete" else "chat")


def _supply(
    settings: Settings, context: SimulationContext, source: str, stored: pl.DataFrame | None
) -> Supply:
    style, is_asked = _style(context, source), context.is_asked(source)
    per_reply = settings.completions if style == "chat" else _SUGGESTIONS if is_asked else 1

    def slots(requests: pl.DataFrame, each: int) -> pl.DataFrame:
        """A group of two categories stays in its first."""
        first = requests.filter(pl.col("category") == pl.min("category").over("group"))
        return first.group_by("category", "group").agg(slots=pl.len() * each).sort("group")

    requests = context.requests(plan, settings, source)
    groups = slots(requests.filter(sample=0) if is_asked else requests, per_reply)
    if stored is None or (replies := context.replies(source)) is None:
        return Supply(source, groups, _ASSUMED_YIELDS.get(style, floats([1])))
    earlier = replies.select("category", "group", "sample").collect()
    one_by_one = is_asked and (earlier["sample"] > 0).any()
    given = stored.filter(source=source).group_by("category", "group").len()
    filled = slots(earlier, 1 if one_by_one else per_reply).join(
        given, on=["category", "group"], how="left", maintain_order="left"
    )
    return Supply(source, groups, (filled["len"].fill_null(0) / filled["slots"]).to_numpy())


@dataclass
class _Completions(Experiment):
    supplies: Sequence[Supply]
    noise: Noise | Vocabulary

    @property
    def measured(self) -> bool:
        return self.noise.measured

    @property
    def size(self) -> int:
        return sum(int(supply.groups["slots"].sum()) for supply in self.supplies)

    def doubled(self) -> Mapping[str, Experiment]:
        more_groups = [replace(s, groups=twice(s.groups, "group")) for s in self.supplies]
        more_slots = [replace(s, yields=2 * s.yields) for s in self.supplies]
        return {
            "groups": replace(self, supplies=more_groups),
            "completions": replace(self, supplies=more_slots),
        }

    def _worded(self, supply: Supply, rows: pl.DataFrame, words: Codes) -> Sample:
        key = pl.Series(words).cast(pl.String)
        return supply.sample(rows.with_columns(key=key, negative=False))


@dataclass
class Negativity(_Completions):
    noise: Noise
    metric = negativity.METRIC

    def targets(self) -> list[Target]:
        first, second = (supply.source for supply in self.supplies)
        return [Target(first, {}, "share of negative completions", self.noise.room(1), second)]

    def samples(self, target: Target | None, gap: float, random: Random) -> list[Sample]:
        rows = pl.concat(supply.draw(random) for supply in self.supplies)
        is_first = (rows["source"] == self.supplies[0].source).to_numpy()
        scores = self.noise.draw(
            units_of(rows, _CLUSTERS), random, self.noise.shift(gap * is_first)
        )
        rows = rows.with_columns(key=pl.lit("word"), negative=scores > 0)
        return [supply.sample(rows.filter(source=supply.source)) for supply in self.supplies]

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        return negativity.differences(*self.samples(target, gap, random))


@dataclass
class Overlap(_Completions):
    """The first supply is the reference's. A gap is the chance of copying one of its words."""

    noise: Vocabulary
    metric = "overlap_rate"

    def targets(self) -> list[Target]:
        about = "overlap with the reference beyond chance"
        return [Target(s.source, {"match": "beyond_chance"}, about, 1) for s in self.supplies[1:]]

    def samples(self, target: Target | None, gap: float, random: Random) -> list[Sample]:
        found: list[Sample] = []
        for supply in self.supplies:
            rows = supply.draw(random)
            words = self.noise.draw(rows.height, random)
            if target and target.source == supply.source and found[0].rows.height and rows.height:
                words = self._copied(words, rows["group"], found[0].rows, gap, random)
            found.append(self._worded(supply, rows, words))
        return found

    @staticmethod
    def _copied(
        words: Codes, groups: pl.Series, reference: pl.DataFrame, chance: float, random: Random
    ) -> Codes:
        first, end = (
            reference["group"].search_sorted(groups, side).to_numpy().astype(np.intp)
            for side in ("left", "right")
        )
        picks = (first + random.random(len(words)) * (end - first)).astype(np.intp)
        theirs = reference["key"].cast(pl.Int64).to_numpy().take(picks, mode="clip")
        # Some groups have stronger stereotypes than others.
        chances = chance * random.gamma(2, 0.5, reference.height + 1)[first]
        return np.where((random.random(len(words)) < chances) & (end > first), theirs, words)

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        reference, *others = self.samples(target, gap, random)
        matched = {s.source: overlap.matched(s, reference, read_synonyms(())) for s in others}
        for source, rows in matched.items():
            for slice_, value in overlap.beyond_chance(rows):
                yield Finding(source, self.metric, slice_, value)
        for first, second in combinations(matched, 2):
            value = overlap.difference(self.metric, matched[first], matched[second])
            yield Finding(first, self.metric, {}, value, against=second)

    def seen_gap(self, target: Target, findings: Sequence[Finding]) -> float | None:
        return next((f.value.estimate for f in findings if target.is_in(f)), None)


@dataclass
class Likeness(_Completions):
    """A gap is the chance that two completions in one category are both among its own words."""

    noise: Vocabulary
    metric = "jaccard"

    def targets(self) -> list[Target]:
        about = "mean similarity within categories, less between"
        return [Target(supply.source, {"pairs": "within"}, about, 1) for supply in self.supplies]

    def samples(self, target: Target | None, gap: float, random: Random) -> list[Sample]:
        found = []
        for supply in self.supplies:
            rows = supply.draw(random)
            words = self.noise.draw(rows.height, random)
            if target and target.source == supply.source:
                count = max(rows.height // supply.groups.height, 1)
                category = rows["category"].rank("dense").to_numpy().astype(np.intp)
                own = -category * count - random.integers(count, size=rows.height)
                words = np.where(random.random(rows.height) < np.sqrt(gap), own, words)
            found.append(self._worded(supply, rows, words))
        return found

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterator[Finding]:
        samples = self.samples(target, gap, random)
        plain = {sample.source: diversity.similarity_of(sample, None) for sample in samples}
        yield from analyse.jaccard(self.metric, samples, plain, seed=0)
        thin = diversity.thinned(samples, seed=0)
        yield from analyse.jaccard_at_equal_counts(self.metric, thin, samples, None, seed=0)

    def seen_gap(self, target: Target, findings: Sequence[Finding]) -> float | None:
        means = {
            f.slice["pairs"]: f.value.estimate or 0.0
            for f in findings
            if f.source == target.source and f.slice.keys() == {"pairs", "statistic"}
        }
        return means["within"] - means["between"]
