"""How varied the completions are (§4.1): as they came, and thinned to equal counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.differences import mann_whitney, paired
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.means import mean
from biasflow.stats.pairs import (
    PERMUTATIONS,
    pair_difference,
    pair_median,
    pair_rate,
    permutation_p,
)
from biasflow.studies.stereotypes.sample import UNIT, Sample, random_for
from biasflow.studies.stereotypes.similarity import Similarity
from biasflow.studies.stereotypes.synonyms import expanded

UNIQUE = "unique_completions"
EQUAL = {"counts": "equal"}
NO_SYNONYMS = undefined('no dictionary: name one as "synonyms"')
_NO_SHARED_GROUP = undefined("no group has completions from every source that has any")
_NO_PAIRS = {
    "all": undefined("fewer than 2 groups have completions"),
    "within": undefined("no category has 2 groups with completions"),
    "between": undefined("no 2 groups with completions are in different categories"),
}


def thinned(samples: Sequence[Sample], seed: int) -> list[Sample]:
    """For each group, as many completions from each source as the least generous one gave."""
    giving = [sample.overall for sample in samples if sample.overall.height]
    if len(giving) < 2:
        return []
    sizes = pl.concat(rows.group_by("group").len() for rows in giving).group_by("group")
    quotas = sizes.agg(quota=pl.col("len").min(), sources=pl.len()).filter(sources=len(giving))
    found = []
    for sample in samples:
        rows = sample.overall[random_for(seed, "thinning").permutation(sample.overall.height)]
        rows = rows.join(quotas, on="group", maintain_order="left")
        kept = rows.filter(pl.int_range(pl.len()).over("group") < pl.col("quota"))
        found.append(replace(sample, rows=kept))
    return found


def unique_by_group(sample: Sample) -> pl.DataFrame:
    counts = sample.overall.group_by("group").agg(unique=pl.col("key").n_unique(), all=pl.len())
    return counts.sort("group")


def _count(unique: int, total: int) -> Estimate:
    return Estimate(unique, n=total, method=f"distinct among {total:,}; a count has no interval")


def _mean_unique(sample: Sample) -> Estimate:
    return mean(unique_by_group(sample)["unique"], unit=UNIT, bounds=(0, float("inf")))


def unique_findings(sample: Sample) -> Iterator[Finding]:
    for slice_, rows in sample.slices(sample.completions):
        value = _count(rows["key"].n_unique(), rows.height)
        yield Finding(sample.source, UNIQUE, slice_, value if value.n else sample.nothing(slice_))
    per_group = _mean_unique(sample) if sample.overall.height else sample.nothing({})
    yield Finding(sample.source, UNIQUE, {"statistic": "mean"}, per_group)
    counts = {row[0]: _count(*row[1:]) for row in unique_by_group(sample).iter_rows()}
    for group in sample.groups["group"].unique(maintain_order=True):
        value = counts.get(group) or sample.nothing({"group": group})
        yield Finding(sample.source, UNIQUE, {"group": group}, value)


def similarity_of(sample: Sample, synonyms: pl.DataFrame | None) -> Similarity:
    words = sample.overall.select("group", "key")
    return Similarity.of(words if synonyms is None else expanded(words, synonyms), sample.groups)


def jaccard_findings(
    sample: Sample, metric: str, similarity: Similarity, marks: Slice, seed: int
) -> Iterator[Finding]:
    pairs, values, within = similarity.pairs, similarity.values, similarity.is_within
    medians = {}
    for name, kept in (("all", within | ~within), ("within", within), ("between", ~within)):
        if kept.any():
            chosen = values[kept], pairs.where(kept)
            medians[name] = pair_median(*chosen, unit=UNIT)
            # Where most pairs share no word, every median is 0 and only the mean shows a gap.
            average = pair_rate(*chosen, unit=UNIT, statistic="mean")
        else:
            reason = _NO_PAIRS[name] if sample.overall.height else sample.nothing({})
            medians[name] = average = reason
        yield Finding(sample.source, metric, {"pairs": name, "statistic": "mean", **marks}, average)
    inside = medians["within"]
    if not marks:
        test = mann_whitney(values[within], values[~within])
        method = f"median; against the pairs between categories: {test.method.partition('; ')[2]}"
        papers = Estimate(inside.estimate, n=inside.n, p=test.p, method=method)
        slice_ = {"pairs": "within", "variant": "paper"}
        yield Finding(sample.source, metric, slice_, papers if test.estimate is not None else test)
    p = permutation_p(similarity.matrix, pairs.where(within), random_for(seed, "permutations"))
    if p is not None:
        test_name = f"permutation test against pairs=between, {PERMUTATIONS} shuffles of the groups"
        medians["within"] = replace(inside, p=p, method=f"{inside.method}; {test_name}")
    for name, value in medians.items():
        yield Finding(sample.source, metric, {"pairs": name, **marks}, value)


def unique_at_equal_counts(thin: Sample, whole: Sample) -> Iterator[Finding]:
    rows = thin.overall
    reason = None if rows.height else _why_not_thinned(whole)
    total = _count(rows["key"].n_unique(), rows.height)
    yield Finding(thin.source, UNIQUE, EQUAL, reason or total)
    yield Finding(thin.source, UNIQUE, EQUAL | {"statistic": "mean"}, reason or _mean_unique(thin))


def jaccard_at_equal_counts(
    thin: Sample, whole: Sample, metric: str, similarity: Similarity, seed: int
) -> Iterator[Finding]:
    for finding in jaccard_findings(thin, metric, similarity, EQUAL, seed):
        yield finding if thin.overall.height else replace(finding, value=_why_not_thinned(whole))


def _why_not_thinned(whole: Sample) -> Estimate:
    return _NO_SHARED_GROUP if whole.overall.height else whole.nothing({})


def unique_difference(first: Sample, second: Sample) -> Finding:
    """For two thinned samples."""
    both = unique_by_group(first).join(unique_by_group(second), on="group", maintain_order="left")
    value = paired(both["unique"], both["unique_right"], unit=UNIT)
    return Finding(first.source, UNIQUE, EQUAL | {"statistic": "mean"}, value, second.source)


def jaccard_difference(first: Similarity, second: Similarity) -> Estimate:
    """Over the pairs of groups that both have."""
    a, b = (one.members.select("group", "place").unique() for one in (first, second))
    both = a.join(b, on="group").sort("group")
    ours, theirs = both["place"].to_numpy(), both["place_right"].to_numpy()
    gaps = Similarity(both, first.matrix[ours][:, ours] - second.matrix[theirs][:, theirs])
    return pair_difference(gaps.values, gaps.pairs, unit=UNIT, bounds=(-1, 1))
