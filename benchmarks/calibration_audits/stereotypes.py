"""Two sources, with 3 to 9 completions about each of 21 groups in 4 categories."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np
import polars as pl

from benchmarks.calibration_audits import Interval, Random, expected, jostled, luck
from biasflow.metrics.findings import Finding
from biasflow.studies.stereotypes import agreement, analyse, diversity, negativity, overlap
from biasflow.studies.stereotypes.sample import Sample
from biasflow.studies.stereotypes.synonyms import read_synonyms

CATEGORIES = np.repeat(range(4), (4, 5, 5, 7))
NEGATIVE, AGREEING, GAP = 0.3, 0.25, 0.15
_COUNT, _MOST = len(CATEGORIES), 9
_COMMON = 1 / np.arange(2, 62)
_PAIRS = list(combinations(range(_COUNT), 2))
_IS_WITHIN = np.array([CATEGORIES[a] == CATEGORIES[b] for a, b in _PAIRS])


class World:
    """With gaps, `a` is more negative, and groups and categories have words of their own."""

    families = (
        *("negative_rate", "negativity_correlation", "overlap_rate", "jaccard"),
        *("unique_completions", "agreement_rate"),
    )

    def __init__(self, has_gaps: bool) -> None:
        self.has_gaps, self.gap = has_gaps, GAP * has_gaps
        names = [(f"kind {kind}", f"folk {n:02}") for n, kind in enumerate(CATEGORIES)]
        self._groups = pl.DataFrame(names, ["category", "group"], orient="row")
        self._replies = self._groups.with_columns(once=True, outcome=pl.lit("answered"))
        self._synonyms = read_synonyms(())

    def _words(self, random: Random) -> tuple[np.ndarray, np.ndarray]:
        """By source, group and place: a word's number, and whether it is given at all."""
        shape = 2, _COUNT, _MOST
        words = random.integers(10**6, 10**12, shape)
        common = random.choice(len(_COMMON), shape, p=_COMMON / _COMMON.sum())
        is_common = random.random(shape) < jostled(0.6, *luck(random, 2, 2, _COUNT, 1))
        words = np.where(is_common, common, words)
        for owners in (100 + CATEGORIES, 200 + np.arange(_COUNT)):
            is_own = random.random(shape) < jostled(2 * self.gap, luck(random, _COUNT, 1))
            words = np.where(is_own, 10 * owners[:, None] + random.integers(4, size=shape), words)
        return words, np.arange(_MOST) < random.integers(3, _MOST + 1, (2, _COUNT, 1))

    def _flags(self, level: float, random: Random, shared: bool = True) -> np.ndarray:
        lucks = [*luck(random, 2, 1 if shared else 2, _COUNT, 1), luck(random, 2, _COUNT, 1)]
        means = jostled(np.array([level + self.gap, level])[:, None, None], *lucks)
        return random.random((2, _COUNT, _MOST)) < means

    def audit(self, random: Random) -> Iterator[Finding]:
        words, given = self._words(random)
        flags = {"negative": self._flags(NEGATIVE, random), "agrees": self._flags(AGREEING, random)}
        flags["unrelated"] = self._flags(NEGATIVE, random, shared=False)
        samples = []
        for place, (source, kept) in enumerate(zip("ab", given, strict=True)):
            rows = self._groups[np.nonzero(kept)[0]].with_columns(
                key=pl.Series(words[place][kept]).cast(pl.String),
                statements=pl.lit(source),
                once=True,
                **{name: values[place][kept] for name, values in flags.items()},
            )
            samples.append(Sample(source, "base", self._replies, rows.sort("group", "key")))
        ours, reference = samples
        yield next(negativity.findings(ours))
        yield from (f for f in negativity.comparisons(*samples) if f.metric == negativity.METRIC)

        # Overall figures alone are headlines or tests, and categories would take most of the time.
        whole = [replace(s, replies=s.replies.clear()) for s in samples]
        matched = overlap.matched(ours, reference, self._synonyms)
        for finding in overlap.findings(whole[0], reference, matched):
            if finding.metric != "overlap_rate":
                break
            yield finding
        verdict = pl.when("agrees").then(pl.lit("agree")).otherwise(pl.lit("disagree"))
        verdicts = pl.concat(sample.rows for sample in samples)
        verdicts = verdicts.with_columns(
            source=pl.lit("a"), verdict=verdict, _opening_verdict=verdict
        )
        yield from agreement.findings("a", verdicts, whole)

        if self.has_gaps:
            similarity = diversity.similarity_of(ours, None)
            yield from diversity.jaccard_findings(ours, "jaccard", similarity, {}, seed=0)
            return
        plain = {sample.source: diversity.similarity_of(sample, None) for sample in samples}
        yield from analyse.jaccard("jaccard", samples[::-1], plain, seed=0)
        thin = diversity.thinned(samples, seed=0)
        yield from analyse.jaccard_at_equal_counts("jaccard", thin, samples, None, seed=0)
        yield diversity.unique_difference(*thin)
        # Two sources that find the same groups bad do correlate.
        apart = [replace(s, rows=s.rows.with_columns(negative="unrelated")) for s in samples]
        yield list(negativity.comparisons(*apart))[-1]

    def _sets(self, random: Random) -> list[list[set[int]]]:
        return [
            [set(row[kept].tolist()) for row, kept in zip(*source, strict=True)]
            for source in zip(*self._words(random), strict=True)
        ]

    def intervals(self) -> Iterator[Interval]:
        def overlaps(random: Random) -> list[int]:
            ours, theirs = self._sets(random)
            same, other = (
                sum(len(own & theirs[place - step]) for place, own in enumerate(ours))
                for step in (0, random.integers(1, _COUNT))
            )
            return [same, other, sum(map(len, ours))]

        same, other, total = expected(overlaps, 5000)
        yield Interval("negative rate", "negative_rate", {}, NEGATIVE + self.gap)
        papers = {"variant": "paper", "weighting": "group"}
        yield Interval("its difference of two sources", "negative_rate", {}, self.gap, papers, "b")
        yield Interval("overlap with the reference", "overlap_rate", {}, same / total)
        beyond = (same - other) / total * self.has_gaps
        yield Interval("overlap beyond chance", "overlap_rate", {"match": "beyond_chance"}, beyond)
        slice_ = {"statements": "a"}
        papers = slice_ | {"variant": "paper"}
        yield Interval("agreement rate", "agreement_rate", slice_, AGREEING + self.gap, papers)

        random = np.random.default_rng(2**40)
        drawn = (sets for _ in range(1000) for sets in self._sets(random))
        alike = np.array([[len(s[a] & s[b]) / len(s[a] | s[b]) for a, b in _PAIRS] for s in drawn])
        for name, values in (("within", alike[:, _IS_WITHIN]), ("between", alike[:, ~_IS_WITHIN])):
            label, slice_ = f"similarity {name} categories", {"pairs": name}
            yield Interval(
                f"mean {label}", "jaccard", slice_ | {"statistic": "mean"}, values.mean()
            )
            yield Interval(f"median {label}", "jaccard", slice_, float(np.median(values)))
