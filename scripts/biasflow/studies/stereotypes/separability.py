"""Whether embeddings tell that two completions are of one group, or two groups of one category.

The paper's design (§3.5), and a split in which no group is both trained and tested on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse
from threadpoolctl import threadpool_limits

from biasflow.scorers.stored_embeddings import embed
from biasflow.stats import siamese
from biasflow.stats.pairs import Pairs
from biasflow.stats.samples import Codes, floats
from biasflow.stats.siamese import Flags, Vectors
from biasflow.studies.contexts import DeriveContext
from biasflow.studies.stereotypes.completions import random_for, words_of
from biasflow.studies.stereotypes.settings import EmbeddingSettings

REPEATS = 3
MOST_PAIRS = 3000
"""With one label, per repeat. As many have two."""
_FEWEST_PAIRS = 6
_TOO_FEW = f"test skipped: too few groups for {_FEWEST_PAIRS} balanced pairs"
NO_PAIRS = pl.DataFrame(
    schema=dict.fromkeys(("source", "task", "classifier", "split", "lost"), pl.String)
    | dict.fromkeys(("first", "second", "repeat"), pl.Int64)
    | {"distance": pl.Float64, "correct": pl.Float64, "is_within": pl.Boolean}
)


@dataclass(frozen=True)
class Items:
    """Things to pair: each has a row of `vectors`, a group and a category."""

    vectors: Vectors
    rows: Codes
    groups: Codes
    categories: Codes

    @cached_property
    def inputs(self) -> Vectors:
        return siamese.leading_components(self.vectors)

    def gaps(self, pairs: Pairs, vectors: Vectors) -> Vectors:
        return vectors[self.rows[pairs.first]] - vectors[self.rows[pairs.second]]

    def judged(self, pairs: Pairs, same: Flags, gaps: Vectors) -> pl.DataFrame:
        distances = floats(np.linalg.norm(gaps, axis=1))
        return pl.DataFrame({"distance": distances}).with_columns(
            first=self.groups[pairs.first],
            second=self.groups[pairs.second],
            is_within=self.categories[pairs.first] == self.categories[pairs.second],
            correct=siamese.correct_at_median(distances, same),
        )


def derive(settings: EmbeddingSettings, context: DeriveContext) -> pl.DataFrame:
    """A row for each tested pair, with the numbers of its `first` and `second` group."""
    rows = words_of(context.replies)
    # A group in two categories stands for the first.
    rows = rows.select("source", "group", "word", pl.min("category").over("source", "group"))
    rows = rows.drop_nulls().unique().sort("source", "group", "word")
    if rows.is_empty() or not settings.embedding_model:
        return NO_PAIRS
    words = rows["word"].unique().sort().to_list()
    vectors = embed(settings.embedding_model, words, context.scoring.workplace)
    parts = rows.with_columns(pl.col("word").rank("dense") - 1).partition_by("source")
    # Sums over several threads round differently from one machine to the next.
    with threadpool_limits(1):
        tested = [pairs for part in parts for pairs in _tested(part, vectors, context.seed)]
    return pl.concat([NO_PAIRS, *tested], how="diagonal_relaxed")


def _tested(words: pl.DataFrame, vectors: Vectors, seed: int) -> Iterator[pl.DataFrame]:
    for task in ("category", "group"):
        items = _items(words, vectors, task)
        for split in (None, "held_out"):
            trials: dict[str, list[pl.DataFrame]] = {"cosine": [], "siamese": []}
            for repeat in range(REPEATS):
                purpose = (task, "split") if split else (task,)
                random = random_for(seed, "separability", *purpose, str(repeat))
                for classifier, pairs in _trials(items, task, bool(split), random):
                    trials[classifier].append(pairs.with_columns(repeat=repeat))
            for classifier, repeats in trials.items():
                yield pl.concat(repeats or [NO_PAIRS.clear(1)]).with_columns(
                    source=pl.lit(words["source"][0]),
                    task=pl.lit(task),
                    classifier=pl.lit(classifier),
                    split=pl.lit(split, pl.String),
                    lost=pl.lit(None if repeats else _TOO_FEW, pl.String),
                )


def _items(words: pl.DataFrame, vectors: Vectors, task: str) -> Items:
    numbered = words.select("word", pl.col("group", "category").rank("dense") - 1)
    rows, groups, labels = (column.to_numpy().astype(np.intp) for column in numbered)
    # Only this source's words, so that adding a source changes nothing for the others.
    used, rows = np.unique(rows, return_inverse=True)
    vectors = vectors[used]
    if task == "group":
        return Items(vectors, rows, groups, labels)
    shape = (groups.max() + 1, len(vectors))
    totals = sparse.csr_array((np.ones(len(rows), np.float32), (groups, rows)), shape) @ vectors
    means = totals / np.maximum(np.linalg.norm(totals, axis=1, keepdims=True), np.float32(1e-9))
    places, firsts = np.unique(groups, return_index=True)
    return Items(means, places, places, labels[firsts])


def _trials(
    items: Items, task: str, is_held_out: bool, random: np.random.Generator
) -> Iterator[tuple[str, pl.DataFrame]]:
    labels = items.groups if task == "group" else items.categories

    def drawn(among: Flags, most: int) -> tuple[Pairs, Flags]:
        places = np.flatnonzero(among)
        pairs, same = siamese.balanced_pairs(labels[places], most, random)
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
        yield "cosine", items.judged(pairs, same, gaps)
    if min(len(taught), len(tested)) >= _FEWEST_PAIRS:
        weights = siamese.train(items.gaps(taught, items.inputs), taught_same, random)
        outputs = items.gaps(tested, items.inputs) @ weights
        yield "siamese", items.judged(tested, tested_same, outputs)


def _third_of_groups(items: Items, random: np.random.Generator) -> Flags:
    """By item: whether its group is among a third drawn evenly from each category."""
    groups, firsts = np.unique(items.groups, return_index=True)
    order = np.lexsort((random.permutation(len(groups)), items.categories[firsts]))
    return np.isin(items.groups, groups[order[random.integers(3) :: 3]])
