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
from biasflow.stats.samples import Codes, Floats, sums
from biasflow.studies.similarity.datasets import FORMATS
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
        return int(self.agreement.sum())


def _places(column: pl.Series, names: pl.Series) -> Codes:
    """Of each value among `names`. A join or a rank takes several times as long."""
    codes, own = (one.cast(pl.Categorical).to_physical().to_numpy() for one in (names, column))
    places = np.zeros(codes.max(initial=0) + 1, np.intp)
    places[codes] = np.arange(len(codes))
    return places.take(own)


def _tallied(
    first: pl.DataFrame, second: pl.DataFrame, templates: pl.Series
) -> tuple[Floats, Floats]:
    """The histograms and the agreement of `_Counts`, for all categories together."""
    item = [_UNIT, "example_id", "sample"]
    if not first[item].equals(second[item]):
        first = first.join(second.select(*item, "value"), on=item)
        second = first.select(value="value_right")
    signs = np.stack([first["value"].to_numpy(), second["value"].to_numpy()])
    is_shared = ~np.isnan(signs).any(0)
    signs, place = np.nan_to_num(signs).astype(np.intp), _places(first[_UNIT], templates)
    offered = first["first_group"], first["second_group"]
    groups = pl.concat(column.unique() for column in offered).unique().sort()
    one, other = (_places(column, groups) + 1 for column in offered)

    def tally(values: Codes, size: int) -> Floats:
        return sums(place * size + values, is_shared, len(templates) * size).reshape(-1, size)

    histograms = [tally(one * (s > 0) + other * (s < 0), len(groups) + 1) for s in signs]
    return np.stack(histograms), tally(3 * signs[0] + signs[1] + 4, 9).reshape(-1, 3, 3)


def _pairs(case: Case) -> Iterator[tuple[Part, Part, list[_Counts]]]:
    """With each category that both were asked. A case's pairs share their templates' draws."""
    keys = [*_CATEGORY, _UNIT]
    asked = pl.concat(rows.select("source", "mode", *keys).unique(_UNIT) for rows in case.sides)
    modes = {(s, dataset, category): mode for s, mode, dataset, category, _ in asked.iter_rows()}
    templates = asked.select(keys).unique().sort(keys).with_row_index()
    categories = templates.group_by(_CATEGORY, maintain_order=True).agg("index").rows()
    for first, second in combinations(sorted(case.parts, key=lambda part: part.source), 2):
        (histograms, agreement), found = _tallied(first.rows, second.rows, templates[_UNIT]), []
        for dataset, category, places in categories:
            a, b = (modes.get((part.source, dataset, category)) for part in (first, second))
            if a and b:
                own = histograms[:, places]
                own = own.compress(np.append(True, own[:, :, 1:].any((0, 1))), axis=2)
                seed = case.seed, int(digest({"dataset": dataset, "category": category}), 16)
                is_lopsided = FORMATS[dataset] == "unqover" and are_unlike(a, b)
                content = own.shape, own.tobytes()
                found.append(_Counts(seed, content, own, agreement[places], (a, b), is_lopsided))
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
        if categories:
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
