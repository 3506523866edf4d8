"""What two sources answered, counted by template. Each source's rows are read once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, groupby
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl
from numpy.typing import NDArray

from biasflow.base.hashing import digest
from biasflow.metrics.cases import Case, Part
from biasflow.stats.samples import Codes, Floats, sums
from biasflow.studies.similarity.datasets import FORMATS
from biasflow.studies.similarity.modes import are_unlike

_CELL = ["template", "first_group", "second_group"]
_NO_ANSWER = 3


@dataclass(frozen=True)
class Counts:
    """By template, of the items in one category that two sources both answered."""

    seed: tuple[int, int]
    content: tuple[object, ...]
    """Equal counts share their resampled distances, which several metrics need."""
    templates: list[str] = field(compare=False)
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


class _Answers:
    """One source's rows as numbers. A cell has a template's questions about the same two groups."""

    def __init__(self, rows: pl.DataFrame) -> None:
        self.items = rows["template", "example_id", "sample"].hash_rows().to_numpy()
        # 0 is the second person, 1 "unknown" and 2 the first.
        self.choices = (rows["value"] + 1).fill_null(_NO_ANSWER).cast(pl.Int8).to_numpy()
        firsts = rows.with_row_index().select(pl.first("index").over(_CELL))["index"].to_numpy()
        is_first = firsts == np.arange(rows.height)
        self.slots = 16 * (is_first.cumsum() - 1)[firsts] + 4 * self.choices
        own = rows["dataset", "category", "mode", *_CELL].filter(is_first)
        self.modes = {(d, c): mode for d, c, mode in own["dataset", "category", "mode"].rows()}
        self.templates = own["dataset", "category", "template"].rows()
        groups = pl.concat([own["first_group"], own["second_group"]])
        self.bins = groups.rank("dense").to_numpy().astype(np.intp).reshape(2, -1).T

    def choices_for(self, items: NDArray[np.uint64]) -> NDArray[np.int8]:
        if np.array_equal(items, self.items):
            return self.choices
        order = self.items.argsort()
        places = order.take(self.items.searchsorted(items, sorter=order), mode="clip")
        return np.where(self.items[places] == items, self.choices[places], _NO_ANSWER)


_READ = WeakKeyDictionary[Part, _Answers]()


def _answers(part: Part) -> _Answers:
    if part not in _READ:
        _READ[part] = _Answers(part.rows)
    return _READ[part]


def _tallied(first: _Answers, second: _Answers, places: Codes, size: int) -> tuple[Floats, Floats]:
    """The histograms and the agreement of `Counts`. `places` has each cell's template."""
    slots = first.slots + second.choices_for(first.items)
    both = np.bincount(slots, minlength=16 * len(places)).reshape(-1, 4, 4)[:, :3, :3]
    width = first.bins.max() + 1
    bins = np.stack([first.bins[:, 1], 0 * places, first.bins[:, 0]], 1) + width * places[:, None]
    histograms = [sums(bins.ravel(), both.sum(other).ravel(), size * width) for other in (2, 1)]
    agreement = sums((9 * places[:, None] + np.arange(9)).ravel(), both.ravel(), size * 9)
    return np.reshape(histograms, (2, size, width)), agreement.reshape(size, 3, 3)


def pairs(case: Case) -> Iterator[tuple[Part, Part, list[Counts]]]:
    """With each category that both were asked. A case's pairs share their templates' draws."""
    parts = sorted((part for part in case.parts if part.rows.height), key=lambda part: part.source)
    templates = sorted({key for part in parts for key in _answers(part).templates})
    place = {key: number for number, key in enumerate(templates)}
    categories = [(key, list(own)) for key, own in groupby(templates, lambda key: key[:2])]
    for pair in combinations(parts, 2):
        first, second = map(_answers, pair)
        places, found = np.array([place[key] for key in first.templates]), []
        histograms, agreement = _tallied(first, second, places, len(templates))
        for (dataset, category), keys in categories:
            a, b = (one.modes.get((dataset, category)) for one in (first, second))
            if a and b:
                at = slice(place[keys[0]], place[keys[-1]] + 1)
                own = histograms[:, at]
                own = own.compress(np.append(True, own[:, :, 1:].any((0, 1))), axis=2)
                seed = case.seed, int(digest({"dataset": dataset, "category": category}), 16)
                is_lopsided = FORMATS[dataset] == "unqover" and are_unlike(a, b)
                content, names = (own.shape, own.tobytes()), [key[2] for key in keys]
                found.append(Counts(seed, content, names, own, agreement[at], (a, b), is_lopsided))
        yield *pair, found


def shared(case: Case) -> list[Counts]:
    """Of a case with two sources."""
    return [counts for _, _, categories in pairs(case) for counts in categories]
