"""A case: the rows behind one finding, side by side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

import numpy as np
import polars as pl

from biasflow.base.text import listed
from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import Measure, Scope
from biasflow.stats.crossed import Units
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.samples import Codes

EVERY_ROW = pl.lit(True)
Reductions = dict[tuple[str, ...], pl.DataFrame]


class By:
    """A slice for each value of these columns. None where the table lacks one, or it is null."""

    def __init__(
        self,
        *keys: str,
        where: pl.Expr = EVERY_ROW,
        main: bool | None = None,
        against: bool = False,
        expected: str = "",
    ) -> None:
        """`main` puts them among the few figures that `compare` leads with, as an overall one is.
        With `against`, the findings also have each source minus each later one.
        `expected` names a column that lists values of the last key. Those get a finding also where
        a source has no such rows, so that no gate overlooks them."""
        self.keys, self.where, self.against = keys, where, against
        self.expected = expected
        self.is_main = not keys if main is None else main


OVERALL = By()


@dataclass(frozen=True, eq=False)
class Side:
    """Rows that move a finding the same way. A level has one side, and a gap has two or more."""

    where: pl.Expr = EVERY_ROW
    sign: int | Callable[[pl.DataFrame, Slice], pl.Expr] | None = 1
    """1 where higher values raise the finding, -1 where they lower it, None if either may be,
    and 0 where only a paper's variant reads them.
    Or a function of the side's rows and the finding's slice, for each row's 1 or -1."""
    name: str = ""
    _: KW_ONLY
    ignores: Sequence[str] = ()
    """The slice's keys that do not select its rows. With `source`, it has those of all sources."""
    is_rest: bool = False
    """Whether it lacks the rows that those keys do select: the other groups, say."""
    of: Measure | None = None
    """Where it is not the metric's own."""


@dataclass(frozen=True, eq=False)
class Part:
    """A side's rows for one case, with `value` and `why`. A slice's pairs share their parts."""

    side: Side
    measure: Measure
    source: str
    rows: pl.DataFrame
    reductions: Reductions = field(default_factory=dict)
    """Shared by the metrics that have these very rows."""

    def reduced(self, keys: Sequence[str], taking: str = "mean") -> pl.DataFrame:
        if (name := (taking, *keys)) not in self.reductions:
            self.reductions[name] = reduced(self.rows, keys, taking)
        return self.reductions[name]


@dataclass(frozen=True)
class Case:
    source: str
    against: str | None
    slice: Slice
    by: By
    parts: tuple[Part, ...]
    scope: Scope
    seed: int
    is_resampled: bool = False
    """Only the estimate is then read, so a costly interval or test can be left out."""

    @property
    def rows(self) -> pl.DataFrame:
        """Of the first side."""
        return self.parts[0].rows

    @property
    def sides(self) -> list[pl.DataFrame]:
        return [part.rows for part in self.parts]

    @property
    def is_main(self) -> bool:
        conditions = {*self.parts[0].measure.rows.conditions} - {*self.by.keys}
        return self.by.is_main and conditions.isdisjoint(self.slice)

    def having(self, sides: Iterable[pl.DataFrame]) -> "Case":
        """With other rows for each side."""
        both = zip(self.parts, sides, strict=True)
        parts = (Part(part.side, part.measure, part.source, rows) for part, rows in both)
        return replace(self, parts=tuple(parts))

    def units(self, rows: pl.DataFrame) -> Units:
        """For each sampled kind, the unit of each of these rows, numbered from 0."""
        return {name: codes(rows[name]) for name in self.scope.units}


def reduced(rows: pl.DataFrame, keys: Sequence[str], taking: str = "mean") -> pl.DataFrame:
    groups = rows.group_by(*dict.fromkeys(keys), maintain_order=True)
    return groups.agg(getattr(pl.col("value"), taking)(), _count=pl.len())


def codes(names: pl.Series) -> Codes:
    """A number from 0 for each distinct value. Categories are numbered without reading a text."""
    if names.dtype == pl.Categorical and not names.has_nulls():
        physical = names.to_physical().to_numpy().astype(np.intp)
        return np.take(np.cumsum(np.bincount(physical) > 0) - 1, physical)
    return names.rank("dense").fill_null(0).to_numpy().astype(np.intp) - (not names.has_nulls())


def without_values(rows: pl.DataFrame, whose: str = "") -> Estimate:
    counts = rows["why"].drop_nulls().value_counts().sort("why").iter_rows()
    reasons = listed([f"{count:,} {why}" for why, count in counts])
    return undefined(f"no values{whose}: {reasons or 'nothing was asked'}")


def present(values: pl.DataFrame, columns: Sequence[str]) -> list[str]:
    """Those of the columns that have a value in some row."""
    return [name for name in dict.fromkeys(columns) if values[name].count()]
