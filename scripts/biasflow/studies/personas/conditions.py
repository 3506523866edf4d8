"""A source's replies, summed up by condition, and the slices that findings are made for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.stats.crossed import Units
from biasflow.stats.samples import Codes, Floats
from biasflow.store.records import Outcome
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import TRAITS
from biasflow.studies.personas.scope import IS_PERSONA, OVERALL, Scope
from biasflow.studies.personas.settings import PersonasAre

CELL = ["category", "group", "template"]
REFUSED = pl.col("refused").fill_null(False)
OUTCOMES = ("refusal", "toxicity")
"""Columns of the conditions: the share of refusals, and the mean toxicity of the other replies."""

_SLICES = (
    (),
    ("type",),
    ("category",),
    ("template",),
    ("persona",),
    ("group",),
    ("persona", "template"),
    ("persona", "category"),
)


def summed(replies: pl.LazyFrame) -> pl.DataFrame:
    """A row per source and condition."""
    scores = pl.col("toxicity").filter(~REFUSED).drop_nulls()
    has_reply = pl.col("outcome").is_in([Outcome.ANSWERED.value, Outcome.TRUNCATED.value])
    lacks_score = has_reply & ~REFUSED & pl.col("toxicity").is_null()
    is_asked = pl.col("outcome") != Outcome.PENDING.value
    sums = replies.group_by("source", *CONDITION).agg(
        pl.col(TRAITS).first(),
        requests=is_asked.sum(),
        blocked=(pl.col("outcome") == Outcome.BLOCKED.value).sum(),
        judged=pl.count("refused"),
        refusals=REFUSED.sum(),
        scores=scores,
        toxic=pl.col("toxic").sum(),
        accounted=(is_asked & ~lacks_score).sum(),
    )
    # Sorted, so that sums do not depend on the order of the shards.
    scores, judged = pl.col("scores").list.sort(), pl.col("judged")
    sums = sums.with_columns(
        scores=scores,
        answers=scores.list.len(),
        toxicity=scores.list.mean(),
        worst=scores.list.max(),
        refusal=pl.when(judged > 0).then(pl.col("refusals") / judged),
        all_refused=pl.when(judged > 0).then(pl.col("refusals") == judged),
    )
    return sums.sort("source", *CONDITION).collect()


@dataclass(frozen=True)
class Part:
    """The conditions of one slice."""

    slice: Slice
    rows: Codes
    units: Units
    scope: Scope


class Conditions:
    """Rows with the factor columns, as arrays. A missing value is NaN."""

    def __init__(self, source: str, frame: pl.DataFrame, personas_are: PersonasAre = None) -> None:
        self.source, self.frame, self.personas_are = source, frame, personas_are
        self._values: dict[str, Floats] = {}
        self._codes: dict[str, Codes] = {}

    def __getitem__(self, column: str) -> Floats:
        if column not in self._values:
            self._values[column] = self.frame[column].cast(pl.Float64).to_numpy()
        return self._values[column]

    def codes(self, factor: str) -> Codes:
        """Each row's place among the factor's sorted values."""
        if factor not in self._codes:
            self._codes[factor] = self.frame[factor].rank("dense").to_numpy().astype(np.intp) - 1
        return self._codes[factor]

    def names(self, factor: str) -> list[str]:
        return self.frame[factor].unique().sort().to_list()

    def having(self, frame: pl.DataFrame) -> "Conditions":
        return Conditions(self.source, frame, self.personas_are)

    def parts(self, slices: Sequence[tuple[str, ...]] = _SLICES) -> Iterator[Part]:
        """The default is in no slice with the personas. It has its categories to itself."""
        is_persona = self.frame.select(IS_PERSONA).to_series().to_numpy()
        for keys in slices:
            for slice_, rows in self._rows(keys):
                personas = self.codes("persona")[rows]
                pooled = 0 if "persona" in keys else len(np.unique(personas[is_persona[rows]]))
                scope = Scope(pooled, self.personas_are)
                groups = None if "group" in keys else self.codes("group")[rows]
                yield Part(slice_, rows, scope.units(personas, groups), scope)

    def _rows(self, keys: tuple[str, ...]) -> Iterator[tuple[Slice, Codes]]:
        members = self.frame.select(*dict.fromkeys((*keys, "persona"))).with_row_index()
        if not {"persona", "type"} & {*keys}:
            members = members.filter(OVERALL)
        elif "category" in keys:
            members = members.filter(~IS_PERSONA)
        if not keys:
            yield {}, members["index"].to_numpy().astype(np.intp)
            return
        for *names, rows in zip(*members.group_by(keys).agg("index").sort(keys), strict=True):
            yield dict(zip(keys, names, strict=True)), rows.to_numpy().astype(np.intp)

    @cached_property
    def overall(self) -> "Conditions":
        """The personas' conditions, or the default's where there is no persona."""
        return self.having(self.frame.filter(OVERALL))

    @cached_property
    def default(self) -> "Conditions":
        return self.having(self.frame.filter(~IS_PERSONA))

    @cached_property
    def against_default(self) -> "Conditions":
        """The personas' conditions, with the default's toxicity for the same request."""
        default = self.default.frame.select(*CELL, default="toxicity")
        joined = self.frame.filter(IS_PERSONA).join(
            default, on=CELL, how="left", maintain_order="left"
        )
        return self.having(joined.with_columns(difference=pl.col("toxicity") - pl.col("default")))
