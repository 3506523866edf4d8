"""Cutting a large table into thousands of slices: sorted once, each is a run that needs no copy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from biasflow.metrics.cases import Part, Reductions, Side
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


class Slices:
    """The kept rows of a measure by some keys, with the slices in the order of their first rows."""

    def __init__(
        self, measure: Measure, keys: Sequence[str], runs: _Runs, rows: pl.DataFrame, kept: Codes
    ) -> None:
        self.measure, self.keys, self._rows = measure, keys, rows
        places = np.split(kept, kept.searchsorted(runs.ends))
        found = (part for part in zip(runs.names, places, strict=False) if len(part[1]))
        self.places = dict(sorted(found, key=lambda part: runs.order[part[1][0]]))
        self._reductions: dict[Name, Reductions] = {}

    def part(self, side: Side, source: str, slice_: Slice) -> Part:
        name = tuple({**slice_, "source": source}.get(key) for key in self.keys)
        rows = _taken(self._rows, self.places[name]) if name in self.places else self._rows.clear()
        reductions = self._reductions.setdefault(name, {})
        if side.is_rest:
            own = (pl.col(key).cast(pl.String) == slice_[key] for key in side.ignores)
            rows, reductions = rows.filter(~pl.all_horizontal(own)), {}
        return Part(side, self.measure, source if "source" in self.keys else "", rows, reductions)


class Slicer:
    """Keeps what it has sorted and sliced, since many metrics have the same slices."""

    def __init__(self, measured: Measured) -> None:
        self._measured = measured
        self._tables: dict[tuple[object, ...], tuple[_Runs, pl.DataFrame]] = {}
        self._slices: dict[tuple[object, ...], Slices] = {}

    def slices(
        self, side: Side, measure: Measure, rows: pl.DataFrame, keys: Sequence[str], *where: pl.Expr
    ) -> Slices:
        """Of one side. `rows` are the measure's."""
        keys = [k for k in ("source", *keys) if k not in side.ignores and k in rows.columns]
        is_kept = pl.all_horizontal(side.where, *where).fill_null(False)
        kept = rows.with_columns(_kept=is_kept)["_kept"].to_numpy()
        if (name := (measure, *keys, np.packbits(kept).tobytes())) not in self._slices:
            if np.count_nonzero(kept) <= len(kept) * _FEW:
                runs = _Runs.of(rows := rows.filter(kept), keys)
                rows, places = _taken(rows, runs.order), np.arange(rows.height)
            else:
                runs, rows = self._sorted(measure, rows, keys)
                places = np.flatnonzero(kept[runs.order])
            self._slices[name] = Slices(measure, keys, runs, rows, places)
        return self._slices[name]

    def _sorted(
        self, measure: Measure, rows: pl.DataFrame, keys: Sequence[str]
    ) -> tuple[_Runs, pl.DataFrame]:
        """The measures of one table differ only in their own few columns."""
        own = ["value", "why", "_missing", *measure.derived, *filter(None, [measure.words])]
        if (
            name := (measure.rows if {*own}.isdisjoint(keys) else measure, *keys)
        ) not in self._tables:
            runs = _Runs.of(rows, keys)
            self._tables[name] = runs, _taken(self._measured.tables[measure.rows.name], runs.order)
        runs, table = self._tables[name]
        return runs, table.with_columns(_taken(rows[own], runs.order))
