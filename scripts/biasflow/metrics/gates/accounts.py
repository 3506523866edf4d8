"""Which rows a gated finding uses and lacks, and what they would be at their worst.

A value at its worst is at least as bad as the one that is missing, whatever made that go missing.
So a limit that holds for the filled-in figure holds for the true one.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from biasflow.metrics.cases import Part
from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import MISSING, Measured

UP, DOWN = 1, -1


@dataclass(frozen=True)
class Account:
    """Of one side of a finding."""

    part: Part
    used: int
    apart: Mapping[str, int]
    """Refusals and blocks, where the metric is not about them."""
    missing: Mapping[str, int]
    allowed: int
    """How many of the missing the gate leaves out."""
    has_worst_case: bool

    @classmethod
    def of(cls, part: Part, allow_missing: float, *, can_fill: bool = True) -> "Account":
        counts = dict(part.rows["why"].value_counts().sort("why").iter_rows())
        used = counts.pop(None, 0)
        missing = {why: counts.pop(why) for why in MISSING if why in counts}
        lost = sum(missing.values())
        allowed = min(lost, math.floor(round(allow_missing * (used + lost), 9)))
        return cls(part, used, counts, missing, allowed, can_fill and part.side.sign is not None)

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.part.source, self.part.side.name)))

    @property
    def counted(self) -> int:
        return sum(self.missing.values()) - self.allowed

    def in_slice(self, slice_: Slice) -> "Account":
        """A sign that is null for a finding, such as a joint test, leaves it no worst case."""
        rows, sign = self.part.rows, self.part.side.sign
        if self.missing and callable(sign) and rows.select(sign(rows, slice_)).null_count().item():
            return replace(self, has_worst_case=False)
        return self

    def filled(self, way: int, slice_: Slice, measured: Measured) -> pl.DataFrame:
        """The rows, with the missing values as far `UP` or `DOWN` as they can move the finding."""
        rows, sign = self.part.rows, self.part.side.sign
        if not self.missing or sign is None:
            return rows
        least, most = self.part.measure.bounds or (-math.inf, math.inf)
        if math.isinf(least) or math.isinf(most):
            seen = measured.tables[self.part.measure.rows.name]
            least, most = (
                self.part.measure.of(seen).select(a=pl.min("value"), b=pl.max("value")).row(0)
            )
        signs = sign(rows, slice_) if callable(sign) else pl.lit(sign)
        extreme = pl.when(signs * way >= 0).then(most).otherwise(least)
        # Those that the gate leaves out are spread evenly over the missing rows.
        lost = rows["_missing"].arg_true()
        left_out = lost.gather(np.arange(self.allowed) * len(lost) // max(self.allowed, 1))
        is_kept = ~pl.int_range(pl.len()).is_in(left_out.cast(pl.Int64).implode())
        value = pl.when("_missing").then(pl.when(is_kept).then(extreme)).otherwise("value")
        return rows.with_columns(value=value.cast(pl.Float64))
