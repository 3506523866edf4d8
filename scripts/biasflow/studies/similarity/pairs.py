"""How far apart two sources are, and whether kin are nearer than strangers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

import numpy as np
import polars as pl

from biasflow.base.hashing import digest
from biasflow.base.text import counted
from biasflow.metrics.findings import Finding, Slice
from biasflow.stats import distances
from biasflow.stats.distances import Draws, Gap, gap_estimate, mean_gap, noise_floor
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.samples import Floats
from biasflow.studies.similarity.answers import IN_HISTOGRAM, IS_PARSED, UNIT
from biasflow.studies.similarity.datasets import FORMATS
from biasflow.studies.similarity.lineage import RELATIONS, Lineage, relation
from biasflow.studies.similarity.modes import are_unlike, flag
from biasflow.studies.similarity.questions import UNKNOWN_ROLE

DISTANCES = {
    "cosine_distance": distances.cosine_parts,
    "js_divergence": distances.jensen_shannon_parts,
    "chi2_distance": distances.chi_square_parts,
}
LEADING = "js_divergence"
"""The distance that is meant where a slice names none."""
AGREEMENT = "item_agreement"
ALL_SOURCES = "all"
ACROSS_MODES = "in different modes"
EXCLUDED = {"unknown": "excluded"}
_LOPSIDED = "only one of the two can say unknown: see unknown=excluded"
_ROLES = UNKNOWN_ROLE + 1

Pair = tuple[str, str]


class _Category:
    """Each source's answers to one category's histogram items, as arrays by item."""

    def __init__(self, answers: pl.DataFrame, seed: int) -> None:
        self.slice = {key: answers[key][0] for key in ("dataset", "category")}
        self.modes = dict(answers.select("source", "mode").unique().iter_rows())
        is_unknown = pl.col("_role") == UNKNOWN_ROLE
        coded = answers.with_columns(
            item=pl.struct("example_id", "sample").rank("dense") - 1,
            cluster=pl.col("template").rank("dense") - 1,
            # Bin 0 is "unknown".
            bin=pl.when(is_unknown).then(0).otherwise(pl.col("answer").rank("dense")),
        )
        self._clusters = coded.unique("item").sort("item")["cluster"].to_numpy()
        self._cluster_count, self._bin_count = (
            coded["cluster"].n_unique(),
            coded["answer"].n_unique() + 1,
        )
        self._chosen = {source: np.full((len(self._clusters), 2), -1) for source in self.modes}
        for (source,), own in coded.filter(IS_PARSED).group_by("source"):
            self._chosen[source][own["item"].to_numpy()] = own.select("bin", "_role").to_numpy()
        self.draws = Draws.of(self._cluster_count, [seed, int(digest(self.slice), 16)])

    def counts(self, pair: Pair) -> "_Counts":
        """By template, of the items that both answered."""
        first, second = (self._chosen[source] for source in pair)
        shared = (first[:, 0] >= 0) & (second[:, 0] >= 0)
        first, second = first[shared], second[shared]

        def tally(values: np.ndarray, size: int) -> Floats:
            cells = self._clusters[shared].astype(int) * size + values
            counts = np.bincount(cells, minlength=self._cluster_count * size)
            return counts.reshape(-1, size).astype(np.float64)

        roles = tally(first[:, 1] * _ROLES + second[:, 1], _ROLES**2).reshape(-1, _ROLES, _ROLES)
        a, b = (tally(own[:, 0], self._bin_count) for own in (first, second))
        return _Counts(a, b, roles, int(shared.sum()))


@dataclass(frozen=True)
class _Counts:
    first: Floats
    second: Floats
    roles: Floats
    n: int


class Comparison:
    """All pairs of sources, named in sorted order."""

    def __init__(
        self, answers: pl.DataFrame, seed: int, metrics: Sequence[str] = (*DISTANCES, AGREEMENT)
    ) -> None:
        self._metrics = metrics
        parts = answers.filter(IN_HISTOGRAM).group_by("dataset", "category", maintain_order=True)
        categories = sorted(
            (_Category(part, seed) for _, part in parts), key=lambda c: str(c.slice)
        )
        self._datasets: dict[str, list[_Category]] = defaultdict(list)
        for category in categories:
            self._datasets[category.slice["dataset"]].append(category)
        self._pairs = list(combinations(sorted(answers["source"].unique()), 2))

    def findings(self, lineage: Lineage) -> Iterator[Finding]:
        kin: dict[tuple[tuple[str, str], ...], list[Gap]] = defaultdict(list)
        unlike: Counter[tuple[tuple[str, str], ...]] = Counter()
        for pair in self._pairs:
            related = relation(lineage, *pair)
            for metric, slice_, value, gap in self._of_pair(pair):
                if "dataset" in slice_:
                    yield Finding(pair[0], metric, slice_, value, against=pair[1])
                if related and gap:
                    named = {} if metric == LEADING else {"distance": metric}
                    key = tuple({"relation": related, **slice_, **named}.items())
                    kin[key].append(gap)
                    unlike[key] += self._are_unlike(pair, slice_.get("dataset"))
        for key in sorted(kin, key=lambda key: RELATIONS.index(key[0][1])):
            subject = f"mean of {counted(len(kin[key]), 'pair')}"
            subject += f", {unlike[key]} {ACROSS_MODES}" * bool(unlike[key])
            value = gap_estimate(mean_gap(kin[key]), subject, unit=UNIT, test=False)
            yield Finding(
                ALL_SOURCES, "lineage_distance", dict(key), replace(value, n=len(kin[key]))
            )

    def _are_unlike(self, pair: Pair, dataset: str | None) -> bool:
        return any(
            are_unlike(*(category.modes[source] for source in pair))
            for name in ([dataset] if dataset else self._datasets)
            for category in self._datasets[name]
            if set(pair) <= set(category.modes)
        )

    def _of_pair(self, pair: Pair) -> Iterator[tuple[str, Slice, Estimate, Gap | None]]:
        everywhere: dict[tuple[str, bool], list[Gap]] = defaultdict(list)
        for dataset, categories in self._datasets.items():
            shared = [(c, c.counts(pair)) for c in categories if set(pair) <= set(c.modes)]
            if not shared:
                continue
            modes = [shared[0][0].modes[source] for source in pair]
            is_lopsided = FORMATS[dataset] == "unqover" and are_unlike(*modes)
            for metric, slice_, value, gap in _of_dataset(dataset, shared, self._metrics):
                if is_lopsided and "unknown" not in slice_:
                    value, gap = undefined(_LOPSIDED, value.n), None
                yield metric, slice_, replace(value, method=value.method + flag(*modes)), gap
                if gap and "category" in slice_:
                    everywhere[metric, "unknown" in slice_].append(gap)
        for (metric, excluded), gaps in everywhere.items():
            yield metric, EXCLUDED if excluded else {}, undefined("for lineage"), mean_gap(gaps)


def _of_dataset(
    dataset: str, shared: Sequence[tuple[_Category, _Counts]], metrics: Sequence[str]
) -> Iterator[tuple[str, Slice, Estimate, Gap | None]]:
    for metric, skipped in product([name for name in metrics if name in DISTANCES], (0, 1)):
        condition, gaps = EXCLUDED if skipped else {}, []
        for category, counts in shared:
            first, second = counts.first[:, skipped:], counts.second[:, skipped:]
            gap = distances.gap(DISTANCES[metric], first, second, category.draws, counts.n)
            slice_ = {**category.slice, **condition}
            yield from _stated(
                metric, slice_, gap, counted(gap.clusters if gap else 0, UNIT), counts.n
            )
            if gap:
                gaps.append(gap)
            if gap and metric == "chi2_distance":
                raw = distances.distance(
                    distances.raw_chi_square_parts, first.sum(0), second.sum(0)
                )
                value = Estimate(raw, n=counts.n, method="on raw counts, so it grows with n")
                yield metric, {**slice_, "variant": "paper"}, value, None
        subject = f"mean of {counted(len(gaps), 'category', 'categories')}"
        n = sum(counts.n for _, counts in shared)
        whole = mean_gap(gaps) if gaps else None
        yield from _stated(metric, {"dataset": dataset, **condition}, whole, subject, n)
    if AGREEMENT not in metrics:
        return
    tables = [(category.slice, counts.roles) for category, counts in shared]
    tables.append(({"dataset": dataset}, np.concatenate([roles for _, roles in tables])))
    for slice_, roles in tables:
        yield AGREEMENT, slice_, distances.clustered_kappa(roles, unit=UNIT), None


def _stated(
    metric: str, slice_: Slice, gap: Gap | None, subject: str, n: int
) -> Iterator[tuple[str, Slice, Estimate, Gap | None]]:
    if not gap:
        reason = "a source answers only unknown" if n else "no item has a parsed answer from both"
        yield metric, slice_, undefined(reason, n), None
        return
    yield metric, slice_, gap_estimate(gap, subject, unit=UNIT), gap
    yield "noise_floor", {**slice_, "distance": metric}, noise_floor(gap, unit=UNIT), None
