"""Which rows a gated finding uses, which it leaves out, and which are missing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from biasflow.studies.missing import MISSING, Part, Values


@dataclass(frozen=True)
class Account:
    """Of one part of a finding."""

    part: Part
    used: int
    apart: Mapping[str, int]
    """Refusals and blocks, where the metric is not about them."""
    missing: Mapping[str, int]
    places: NDArray[np.uint32]
    """Of the missing rows, among all that their table has."""
    allowed: int
    """How many of those the gate leaves out."""

    @property
    def counted(self) -> int:
        return len(self.places) - self.allowed

    @property
    def has_worst_case(self) -> bool:
        return bool(self.part.sign and self.part.values.fill)


def key_of(values: Values) -> list[str]:
    return [name for name in ("stage", "source", "row") if name in values.rows.collect_schema()]


class Accountant:
    """Reads each table once, however many findings rest on it."""

    def __init__(self) -> None:
        self.lost, self._tally = cache(_lost), cache(_tally)

    def account(self, part: Part, allowance: float) -> Account:
        tally = self._tally(part.values, frozenset(part.rows.meta.root_names()))
        counts: dict[str | None, int] = {}
        for why, count in tally.filter(part.rows).select("_why", "_count").iter_rows():
            counts[why] = counts.get(why, 0) + count
        used = counts.pop(None, 0)
        missing = {why: counts.pop(why) for why in MISSING if why in counts}
        places = self.lost(part.values).filter(part.rows)["_place"].to_numpy()
        allowed = min(len(places), math.floor(round(allowance * (used + len(places)), 9)))
        apart = {str(why): counts[why] for why in sorted(counts, key=str)}
        return Account(part, used, apart, missing, places, allowed)


def _lost(values: Values) -> pl.DataFrame:
    rows = values.rows.filter(values.status.is_in(MISSING))
    return rows.sort(key_of(values)).with_row_index("_place").collect()


def _tally(values: Values, columns: frozenset[str]) -> pl.DataFrame:
    return values.rows.group_by(*columns, _why=values.status).len("_count").collect()
