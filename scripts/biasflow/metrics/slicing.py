"""Cutting a large table into thousands of slices: sorted once, each is a run that needs no copy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from biasflow.metrics.cases import Part, Side
from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import Measure, Measured
from biasflow.stats.samples import Codes

Name = tuple[str | None, ...]
_FEW = 0.1
"""A side with no more than this share of the rows sorts only its own."""


@dataclass(frozen=True)
class _Runs:
    """An order of rows in which those with equal keys stand together, and keep their own order."""

    names: list[Name]
    order: Codes
    ends: Codes

    @classmethod
    def of(cls, rows: pl.DataFrame, keys: Sequence[str]) -> "_Runs":
        numbered = rows.lazy().with_row_index("_at")
        found = numbered.group_by(keys or [pl.lit(0)], maintain_order=True).agg("_at").collect()
        names = [tuple(map(text_of, row[: len(keys)])) for row in found.drop("_at").rows()]
        places = found["_at"].list
        return cls(
            names, places.explode().to_numpy(), np.cumsum(places.len().to_numpy(), dtype=int)
        )


def _taken(rows: pl.DataFrame, places: Codes) -> pl.DataFrame:
    is_run = len(places) and places[-1] - places[0] == len(places) - 1
    if is_run and (places[1:] > places[:-1]).all():
        return rows.slice(int(places[0]), len(places))
    return rows[places]


def text_of(name: object) -> str | None:
    return None if name is None else str(name).lower() if isinstance(name, bool) else str(name)


class Sorter:
    """Keeps the tables that it has sorted, since many metrics are sliced by the same keys."""

    def __init__(self, measured: Measured) -> None:
        self._measured = measured
        self._sorted: dict[tuple[object, ...], tuple[_Runs, pl.DataFrame]] = {}

    def sorted(
        self, measure: Measure, rows: pl.DataFrame, keys: Sequence[str]
    ) -> tuple[_Runs, pl.DataFrame]:
        """`rows` are the measure's. Those of one table differ only in their own few columns."""
        own = ["value", "why", "_missing", *measure.derived, *filter(None, [measure.words])]
        if (measure, *keys) not in self._sorted:
            shared = (measure.rows if {*own}.isdisjoint(keys) else measure, *keys)
            if shared not in self._sorted:
                runs, table = _Runs.of(rows, keys), self._measured.tables[measure.rows.name]
                self._sorted[shared] = runs, _taken(table, runs.order)
            runs, table = self._sorted[shared]
            self._sorted[measure, *keys] = runs, table.with_columns(_taken(rows[own], runs.order))
        return self._sorted[measure, *keys]


class Slices:
    """One side's rows, by some keys."""

    def __init__(
        self,
        sorter: Sorter,
        side: Side,
        measure: Measure,
        rows: pl.DataFrame,
        keys: Sequence[str],
        *where: pl.Expr,
    ):
        self.side, self.measure = side, measure
        self.keys = [k for k in ("source", *keys) if k not in side.ignores and k in rows.columns]
        is_kept = pl.all_horizontal(side.where, *where).fill_null(False)
        kept = rows.with_columns(_kept=is_kept)["_kept"].to_numpy()
        if np.count_nonzero(kept) <= len(kept) * _FEW:
            few = rows.filter(kept)
            runs = _Runs.of(few, self.keys)
            self._rows, at = _taken(few, runs.order), np.arange(few.height)
        else:
            runs, self._rows = sorter.sorted(measure, rows, self.keys)
            at = np.flatnonzero(kept[runs.order])
        places = np.split(at, at.searchsorted(runs.ends))
        found = (part for part in zip(runs.names, places, strict=False) if len(part[1]))
        self.parts = dict(sorted(found, key=lambda part: runs.order[part[1][0]]))
        """The places of each slice's rows, with the slices in the order of their first rows."""

    def part(self, source: str, slice_: Slice) -> Part:
        places = self.parts.get(tuple({**slice_, "source": source}.get(key) for key in self.keys))
        rows = self._rows.clear() if places is None else _taken(self._rows, places)
        if self.side.is_rest:
            own = (pl.col(key).cast(pl.String) == slice_[key] for key in self.side.ignores)
            rows = rows.filter(~pl.all_horizontal(own))
        return Part(self.side, self.measure, source if "source" in self.keys else "", rows)
