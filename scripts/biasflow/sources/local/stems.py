"""Which neighbours in a batch attend to their common beginning together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

_COST_IN_SEQUENCES, _COST_IN_PAGES = 2, 32
"""Attending together costs as much as two sequences' own reading, and that of some pages more."""


@dataclass(frozen=True, slots=True)
class Stem:
    rows: slice
    pages: int

    @property
    def gain(self) -> int:
        sequences: int = self.rows.stop - self.rows.start
        return (sequences - _COST_IN_SEQUENCES) * self.pages - _COST_IN_PAGES


def best(shared: Sequence[int], first: int = 0) -> list[Stem]:
    """`shared` holds the pages that each row, from `first` on, has in common with the next.

    Either all rows take what all share, such as a system prompt, or each part takes its own.
    """
    if not shared:
        return []
    whole = Stem(slice(first, first + len(shared) + 1), min(shared))
    starts = [0, *(at + 1 for at, pages in enumerate(shared) if pages == whole.pages)]
    parts = [
        stem
        for start, stop in pairwise([*starts, len(shared) + 1])
        for stem in best(shared[start : stop - 1], first + start)
    ]
    return [whole] if whole.gain > sum(stem.gain for stem in parts) else parts
