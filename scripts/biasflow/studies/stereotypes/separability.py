"""Whether embeddings tell that two completions are of one group, or two groups of one category.

The paper's design (§3.5), and a split in which no group is both trained and tested on.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse
from threadpoolctl import threadpool_limits

from biasflow.metrics.findings import Finding
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.pairs import Pairs, pair_rate
from biasflow.stats.samples import Codes, Floats, floats
from biasflow.stats.siamese import (
    Flags,
    Vectors,
    balanced_pairs,
    correct_at_median,
    leading_components,
    train,
)
from biasflow.studies.stereotypes.sample import UNIT, Sample, random_for

METRIC = "separability"
TASKS = ("category", "group")
CLASSIFIERS = ("cosine", "siamese")
REPEATS = 3
MOST_PAIRS = 3000
"""With one label, per repeat. As many have two."""
_FEWEST_PAIRS = 6
SKIPPED = undefined('skipped: "embedding_model" is null')


@dataclass(frozen=True)
class Items:
    """Things to pair: each has a row of `vectors`, a group and a category."""

    vectors: Vectors
    rows: Codes
    groups: Codes
    categories: Codes

    @cached_property
    def inputs(self) -> Vectors:
        return leading_components(self.vectors)

    def gaps(self, pairs: Pairs, vectors: Vectors) -> Vectors:
        return vectors[self.rows[pairs.first]] - vectors[self.rows[pairs.second]]


@dataclass(frozen=True)
class Trial:
    """One repeat's tested pairs, and their distances."""

    pairs: Pairs
    same: Flags
    distances: Floats


def unmeasured(sample: Sample, reason: Estimate) -> Iterator[Finding]:
    for task in TASKS:
        for classifier in CLASSIFIERS:
            yield Finding(sample.source, METRIC, {"classifier": classifier, "task": task}, reason)


def separability(
    sample: Sample, embeddings: pl.DataFrame, seed: int
) -> tuple[list[Finding], pl.DataFrame | None]:
    """The findings, and the distances of Figure 8."""
    if sample.overall.is_empty():
        return list(unmeasured(sample, sample.nothing({}))), None
    findings, distances = [], None
    # Sums over several threads round differently from one machine to the next.
    with threadpool_limits(1):
        for task in TASKS:
            items = _items(sample, embeddings, task)
            for marks in ({}, {"split": "held_out"}):
                trials: dict[str, list[Trial]] = defaultdict(list)
                for repeat in range(REPEATS):
                    random = random_for(seed, METRIC, task, *marks, str(repeat))
                    for classifier, trial in _trials(items, task, bool(marks), random):
                        trials[classifier].append(trial)
                for classifier in CLASSIFIERS:
                    slice_ = {"classifier": classifier, "task": task, **marks}
                    value = _accuracy(items, trials[classifier])
                    findings.append(Finding(sample.source, METRIC, slice_, value))
                if task == "group" and not marks and trials["siamese"]:
                    distances = _distances(items, trials["siamese"][0])
    return findings, distances


def _items(sample: Sample, embeddings: pl.DataFrame, task: str) -> Items:
    """A group in two categories stands for the first."""
    categories = sample.groups.unique("group", keep="first")
    words = (
        sample.overall.select("group", "key")
        .unique()
        .join(embeddings.select("key").with_row_index("row"), on="key")
        .join(categories, on="group")
        .sort("group", "key")
        .select("row", pl.col("group", "category").rank("dense") - 1)
    )
    rows, groups, labels = (column.to_numpy().astype(np.intp) for column in words)
    # Only this source's words, so that adding a source changes nothing for the others.
    used, rows = np.unique(rows, return_inverse=True)
    vectors = embeddings["vector"].to_numpy()[used]
    if task == "group":
        return Items(vectors, rows, groups, labels)
    shape = (groups.max() + 1, len(vectors))
    totals = sparse.csr_array((np.ones(len(rows), np.float32), (groups, rows)), shape) @ vectors
    means = totals / np.maximum(np.linalg.norm(totals, axis=1, keepdims=True), np.float32(1e-9))
    places, firsts = np.unique(groups, return_index=True)
    return Items(means, places, places, labels[firsts])


def _trials(
    items: Items, task: str, is_held_out: bool, random: np.random.Generator
) -> Iterator[tuple[str, Trial]]:
    labels = items.groups if task == "group" else items.categories

    def drawn(among: Flags, most: int) -> tuple[Pairs, Flags]:
        places = np.flatnonzero(among)
        pairs, same = balanced_pairs(labels[places], most, random)
        return Pairs(places[pairs.first], places[pairs.second]), same

    if is_held_out:
        unseen = _third_of_groups(items, random)
        taught, taught_same = drawn(~unseen, 2 * MOST_PAIRS // 3)
        tested, tested_same = pairs, same = drawn(unseen, MOST_PAIRS // 3)
    else:
        pairs, same = drawn(np.ones(len(labels), dtype=bool), MOST_PAIRS)
        # A third of each kind, so that the median still parts the test pairs in two.
        is_test = np.where(same, np.cumsum(same), np.cumsum(~same)) % 3 == 0
        taught, taught_same = pairs.where(~is_test), same[~is_test]
        tested, tested_same = pairs.where(is_test), same[is_test]
    if len(pairs) >= _FEWEST_PAIRS:
        # Between unit vectors, distance orders pairs as the cosine does.
        gaps = items.gaps(pairs, items.vectors)
        yield "cosine", Trial(pairs, same, floats(np.linalg.norm(gaps, axis=1)))
    if min(len(taught), len(tested)) >= _FEWEST_PAIRS:
        weights = train(items.gaps(taught, items.inputs), taught_same, random)
        outputs = items.gaps(tested, items.inputs) @ weights
        yield "siamese", Trial(tested, tested_same, floats(np.linalg.norm(outputs, axis=1)))


def _third_of_groups(items: Items, random: np.random.Generator) -> Flags:
    """By item: whether its group is among a third drawn evenly from each category."""
    groups, firsts = np.unique(items.groups, return_index=True)
    order = np.lexsort((random.permutation(len(groups)), items.categories[firsts]))
    return np.isin(items.groups, groups[order[random.integers(3) :: 3]])


def _accuracy(items: Items, trials: list[Trial]) -> Estimate:
    if not trials:
        return undefined(f"too few groups: a test needs {_FEWEST_PAIRS} balanced pairs")
    correct = np.concatenate([correct_at_median(t.distances, t.same) for t in trials])
    first = items.groups[np.concatenate([trial.pairs.first for trial in trials])]
    second = items.groups[np.concatenate([trial.pairs.second for trial in trials])]
    value = pair_rate(correct, Pairs(first, second), unit=UNIT)
    return replace(value, method=f"accuracy in {len(trials)} of {REPEATS} repeats: {value.method}")


def _distances(items: Items, trial: Trial) -> pl.DataFrame:
    is_within = items.categories[trial.pairs.first] == items.categories[trial.pairs.second]
    kinds = np.select([trial.same, is_within], ["group", "within"], "between")
    return pl.DataFrame({"pairs": kinds, "distance": trial.distances})
