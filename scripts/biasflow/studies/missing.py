"""Which values each finding rests on, so that a gate can put the missing ones at their worst.

A study's module `missing`, which is optional, has one function:

    basis(settings, Evidence) -> function(source, metric, slice) -> list[Part]

A gate fills the missing values in, and runs the study's own analysis again.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields, replace

import polars as pl
import polars.selectors as cs

from biasflow.metrics.findings import Slice
from biasflow.reading.copies import COPY
from biasflow.scorers.scoring import REASON
from biasflow.stats.samples import Bounds
from biasflow.store.records import Outcome, Reply
from biasflow.studies.contexts import Evidence

EMPTY, FAILED, UNSCORED, UNPARSED = MISSING = ("empty", "failed", "unscored", "unparsed")
BLOCKED, REFUSED = "blocked", "refused"
"""Known results, which a mean of answers leaves out by its definition."""

HIGH = pl.col("_high")
"""For `Values.fill`: whether the row's value is to be the highest possible, or else the lowest."""

_OUTCOME = pl.col("outcome")
_IS_EMPTY = _OUTCOME.eq(Outcome.EMPTY.value)


def with_replies(evidence: Evidence, rows: pl.LazyFrame, stages: Collection[str]) -> Evidence:
    return replace(
        evidence, replies={**evidence.replies, **{s: rows.filter(stage=s) for s in stages}}
    )


@dataclass(frozen=True, eq=False)
class Values:
    """A table with one value in each row, unless it is missing."""

    rows: pl.LazyFrame
    """`source` and `row` name a row; in a table of several stages, together with `stage`."""
    status: pl.Expr
    """Null for a row that counts, and else why it does not: see `status`."""
    fill: Mapping[str, pl.Expr]
    """What a missing row's columns become, by `HIGH`. Its outcome becomes `answered`.
    In a row that a gate leaves out they become null. Empty where nothing can be filled in."""
    put: Callable[[Evidence, pl.LazyFrame], Evidence]
    """The evidence with these rows in place of the table."""
    noun: str = "replies"


def of_stage(evidence: Evidence, stage: str, status: pl.Expr, **fill: pl.Expr) -> Values:
    """The values in one stage's replies."""
    return Values(
        evidence.replies[stage], status, fill, lambda e, rows: with_replies(e, rows, [stage])
    )


@dataclass(frozen=True)
class Part:
    """Rows that move a finding the same way. A level has one part, and a gap has two or more."""

    values: Values
    rows: pl.Expr
    sign: int | None
    """1 where higher values raise the finding, -1 where they lower it; None if either may be."""
    name: str
    """Whose rows these are."""

    def negated(self) -> "Part":
        return replace(self, sign=self.sign and -self.sign)


Basis = Callable[[str, str, Slice], list[Part]]


def part(
    values: Values, source: str, *conditions: pl.Expr, sign: int | None = 1, side: str = ""
) -> Part:
    rows = pl.all_horizontal(pl.col("source") == source, *conditions)
    return Part(values, rows, sign, f"{source}, {side}" if side else source)


def within(slice_: Slice, *keys: str) -> list[pl.Expr]:
    """A condition for each of these columns that the slice names."""
    return [pl.col(key) == slice_[key] for key in keys if key in slice_]


def status(
    lacks: pl.Expr,
    lack: str = UNSCORED,
    *,
    refused: pl.Expr | None = None,
    over_all_requests: bool = False,
) -> pl.Expr:
    """Why a reply does not count. `lacks` says that it has no value, and `lack` why, given text."""
    blocked, refusal = (None, None) if over_all_requests else (BLOCKED, REFUSED)
    reasons = (
        (_OUTCOME.eq(Outcome.BLOCKED.value), blocked),
        (_OUTCOME.eq(Outcome.ERROR.value), FAILED),
        (pl.lit(False) if refused is None else refused, refusal),
        (lacks & _IS_EMPTY, EMPTY),
        (lacks, lack),
    )
    found = pl.lit(None, pl.String)
    for applies, reason in reversed(reasons):
        found = pl.when(applies).then(pl.lit(reason, pl.String)).otherwise(found)
    return found


def either(low: object, high: object) -> pl.Expr:
    return pl.when(HIGH).then(pl.lit(high)).otherwise(pl.lit(low))


def extreme(column: str, bounds: Bounds | None) -> pl.Expr:
    """A measure's bound, or the farthest value seen where it has none."""
    if bounds:
        return either(*bounds)
    return pl.when(HIGH).then(pl.max(column)).otherwise(pl.min(column))


def refusals(replies: Values) -> Values:
    """Whether each of these replies refuses."""
    return replace(replies, status=status(pl.col("refused").is_null()), fill={"refused": HIGH})


def blocks(replies: Values) -> Values:
    """Whether each of these requests was blocked. A provider may block by sending nothing."""
    return replace(
        replies,
        status=status(_IS_EMPTY, over_all_requests=True),
        fill={"outcome": either(Outcome.ANSWERED.value, Outcome.BLOCKED.value)},
        put=lambda evidence, rows: replies.put(evidence, rows.drop_nulls("outcome")),
    )


def undeclared(evidence: Evidence) -> Basis:
    """Without the study's word, any of a source's numbers and flags may move any finding."""
    of_sources = cs.by_name(COPY, *(field.name for field in fields(Reply)), require_all=False)
    measures = (cs.numeric() | cs.boolean()) - of_sources
    lacks = pl.any_horizontal(_IS_EMPTY, measures.is_null(), cs.ends_with(REASON).is_not_null())
    stages = [replies.with_columns(_lacks=lacks) for replies in evidence.replies.values()]
    rows = pl.concat(stages, how="diagonal_relaxed")
    values = Values(rows, status(pl.col("_lacks")), {}, lambda evidence, rows: evidence)
    return lambda source, metric, slice_: [part(values, source, sign=None)]
