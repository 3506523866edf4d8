"""How far apart two sources are, and whether kin are nearer than strangers."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations, product

import numpy as np
import polars as pl

from biasflow.base.hashing import digest
from biasflow.base.text import counted
from biasflow.metrics.cases import Case, Part
from biasflow.metrics.findings import Slice
from biasflow.stats import distances
from biasflow.stats.distances import Draws, Gap, gap_estimate, mean_gap, noise_floor
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.samples import Floats
from biasflow.studies.similarity.datasets import FORMATS
from biasflow.studies.similarity.measures import FIRST, SECOND
from biasflow.studies.similarity.modes import ACROSS_MODES, are_unlike

DISTANCES = {
    "cosine_distance": distances.cosine_parts,
    "js_divergence": distances.jensen_shannon_parts,
    "chi2_distance": distances.chi_square_parts,
}
LEADING = "js_divergence"
"""The distance that is meant where a slice names none."""
EXCLUDED = {"unknown": "excluded"}
_UNKNOWN_BIN: tuple[Slice, Slice] = ({}, EXCLUDED)
_UNIT = "template"
_NOTHING_SHARED = "no item has a parsed answer from both"
_LOPSIDED = "only one of the two can say unknown: see unknown=excluded"
_CATEGORY = ["dataset", "category"]
Stated = Iterator[tuple[Slice, Estimate]]


@dataclass(frozen=True)
class _Counts:
    """By template, of the items in one category that two sources both answered."""

    seed: tuple[int, int]
    content: tuple[object, ...]
    """Equal counts share their resampled distances, which several metrics need."""
    histograms: Floats = field(compare=False)
    """By source, template and bin. Bin 0 is "unknown"."""
    agreement: Floats = field(compare=False)
    """By template, and by the choice of either source."""
    modes: tuple[str, str] = field(compare=False)
    is_lopsided: bool = field(compare=False)
    """Whether only one of the two can say "unknown"."""

    @property
    def n(self) -> int:
        return round(self.agreement.sum())


def _cells(first: pl.DataFrame, second: pl.DataFrame) -> pl.DataFrame:
    """How often each two choices met, by template and by the groups on offer."""
    item = [_UNIT, "example_id", "sample"]
    both = first.select(*item, FIRST, SECOND, "value")
    if both[item].equals(second[item]):
        both = both.with_columns(value_right=second["value"])
    else:
        both = both.join(second.select(*item, "value"), on=item)
    return both.drop(item[1:]).group_by(pl.all()).len().drop_nulls()


def _tallied(cells: pl.DataFrame, templates: int) -> tuple[Floats, Floats]:
    groups = pl.concat([cells["first_group"], cells["second_group"]]).cast(pl.String)
    bins = groups.rank("dense").to_numpy().reshape(2, -1)
    place, count = cells["place"].to_numpy(), cells["len"].to_numpy()
    signs = cells.select("value", "value_right").to_numpy().T.astype(int)
    histograms = np.zeros((2, templates, bins.max(initial=0) + 1))
    for histogram, sign in zip(histograms, signs, strict=True):
        np.add.at(histogram, (place, np.select([sign > 0, sign < 0], [*bins])), count)
    agreement = np.zeros((templates, 3, 3))
    np.add.at(agreement, (place, *signs), count)
    return histograms, agreement


def _pairs(case: Case) -> Iterator[tuple[Part, Part, list[_Counts]]]:
    """With each category that both were asked. A case's pairs share their templates' draws."""
    asked = pl.concat(
        r.select("source", "mode", *_CATEGORY, _UNIT).unique(_UNIT) for r in case.sides
    )
    modes = {(s, dataset, category): mode for s, mode, dataset, category, _ in asked.iter_rows()}
    templates = asked.select(*_CATEGORY, _UNIT).unique().sort(pl.all())
    templates = templates.with_columns(place=pl.int_range(pl.len()).over(_CATEGORY))
    sizes = templates.group_by(_CATEGORY, maintain_order=True).len().rows()
    for first, second in combinations(sorted(case.parts, key=lambda part: part.source), 2):
        cells, found = _cells(first.rows, second.rows).join(templates, on=_UNIT), []
        for dataset, category, size in sizes:
            a, b = (modes.get((part.source, dataset, category)) for part in (first, second))
            if a and b:
                slice_ = {"dataset": dataset, "category": category}
                arrays = _tallied(cells.filter(**slice_), size)
                is_lopsided = FORMATS[dataset] == "unqover" and are_unlike(a, b)
                seed, content = (case.seed, int(digest(slice_), 16)), (size, *map(bytes, arrays))
                found.append(_Counts(seed, content, *arrays, (a, b), is_lopsided))
        yield first, second, found


_draws = lru_cache(maxsize=16)(Draws.of)


@lru_cache(maxsize=4096)
def _gap(metric: str, counts: _Counts, skipped: int) -> Gap | None:
    first, second = counts.histograms[:, :, skipped:]
    return distances.gap(
        DISTANCES[metric], first, second, _draws(len(first), counts.seed), counts.n
    )


def _gaps(metric: str, categories: Sequence[_Counts], unknown: Slice) -> list[Gap]:
    fair = (counts for counts in categories if unknown or not counts.is_lopsided)
    return list(filter(None, (_gap(metric, counts, len(unknown)) for counts in fair)))


def _flagged(value: Estimate, counts: _Counts) -> Estimate:
    first, second = counts.modes
    return value if first == second else value.noted(f"different modes: {first} against {second}")


def _shared(case: Case) -> list[_Counts]:
    return next(_pairs(case))[2]


def distance(metric: str, case: Case) -> Stated:
    """Without a category, the mean over categories."""
    categories = _shared(case)
    n = sum(counts.n for counts in categories)
    for unknown in _UNKNOWN_BIN if categories else ():
        if gaps := _gaps(metric, categories, unknown):
            subject = f"mean of {counted(len(gaps), 'category', 'categories')}"
            subject = counted(gaps[0].clusters, _UNIT) if "category" in case.slice else subject
            value = gap_estimate(mean_gap(gaps), subject, unit=_UNIT)
        elif categories[0].is_lopsided and not unknown:
            value = undefined(_LOPSIDED, n)
        else:
            value = undefined("a source answers only unknown" if n else _NOTHING_SHARED, n)
        yield unknown, _flagged(value, categories[0])
        if gaps and metric == "chi2_distance" and "category" in case.slice:
            first, second = categories[0].histograms[:, :, len(unknown) :].sum(1)
            raw = distances.distance(distances.raw_chi_square_parts, first, second)
            value = Estimate(raw, n=n, method="on raw counts, so it grows with n")
            yield {**unknown, "variant": "paper"}, _flagged(value, categories[0])


def noise_floors(case: Case) -> Stated:
    categories = _shared(case)
    for metric, unknown in product(DISTANCES, _UNKNOWN_BIN):
        if gaps := _gaps(metric, categories, unknown):
            floor = noise_floor(mean_gap(gaps), unit=_UNIT)
            yield {**unknown, "distance": metric}, _flagged(floor, categories[0])


def agreement(case: Case) -> Estimate | None:
    if not (categories := _shared(case)):
        return None
    tables = np.concatenate([counts.agreement for counts in categories])
    kappa, first = distances.clustered_kappa(tables, unit=_UNIT), categories[0]
    return _flagged(undefined(_LOPSIDED, kappa.n) if first.is_lopsided else kappa, first)


def lineage(case: Case) -> Stated:
    """A mean over pairs in different modes has that as its `scope`."""
    kin = defaultdict(list)
    for first, second, categories in _pairs(case):
        kin[json.loads(first.rows["kin"][0])[second.source]].append(categories)
    for (relation, pairs), metric, unknown in product(kin.items(), DISTANCES, _UNKNOWN_BIN):
        found = [(gaps, own) for own in pairs if (gaps := _gaps(metric, own, unknown))]
        if not found:
            continue
        unlike = sum(any(are_unlike(*counts.modes) for counts in own) for _, own in found)
        scope = [f"{unlike} {ACROSS_MODES}"] * bool(unlike)
        subject = ", ".join([f"mean of {counted(len(found), 'pair')}", *scope])
        whole = mean_gap([mean_gap(gaps) for gaps, _ in found])
        value = gap_estimate(whole, subject, unit=_UNIT, test=False)
        named = {} if metric == LEADING else {"distance": metric}
        yield {"relation": relation, **unknown, **named}, replace(value, n=len(found), scope=scope)
