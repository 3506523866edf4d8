"""What a study's `plan` module takes and gives.

The module has three functions:

    check(settings) -> None                 read the study's tables, to find faults before any job
    plan(settings, context) -> Plan         the requests of one stage to one source
    recorded(settings, source) -> DataFrame the replies of a recorded source, with their factors

A study with later stages may have a fourth, for `biasflow plan`:

    most_requests(settings, stage, first) -> int    to each source of that stage, where `first`
                                                    has the requests of the first stage by source

With a module `counting` beside it, `biasflow plan` does not make every request of a large design:

    size(settings, context) -> Size | None          None where only `plan` can tell
    narrowed(settings, context, to) -> settings     those of a part of the design; see `Narrowing`

With a module `preview`, it also shows the lines of `preview(settings)`, such as an example prompt.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import polars as pl

from biasflow.config.generation import Generation
from biasflow.errors import TooLargeError
from biasflow.sources.protocol import AskedSettings, Style

MOST_REQUESTS = 100_000_000
"""To one source in one stage."""


@dataclass(frozen=True)
class PlanContext:
    stage: str
    source: str
    source_settings: AskedSettings
    style: Style
    seed: int
    earlier: Mapping[str, pl.LazyFrame]
    """The scored replies of all sources, for each stage in `Stage.after`."""


@dataclass(frozen=True)
class Plan:
    """A row per request: the factor columns, `sample` and `prompt`.

    Three more text columns are optional: `system`; `history`, a JSON list of [role, content] that
    goes before the prompt; and `draw`, a label that asks the same question afresh. Equal requests
    are asked once. `shard_by` names columns in which equal requests agree, such as the prompt.
    `factors` names those that users add values to, such as the group: few shards hold each value.

    A row with a list in the optional column `choices` generates nothing. Its reply has `logprobs`,
    one for each choice as the exact continuation of the prompt, and the likeliest as its `text`.
    Only a source whose settings say `gives_likelihoods()` takes such rows. With an empty
    `prompt`, each choice is scored as a whole text.

    Rows that share a `lineup` and `sample` are the people of one request, which is counted once.
    """

    requests: pl.DataFrame
    generation: Generation
    shard_by: tuple[str, ...]
    factors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Size:
    planned: int
    distinct: int
    """Equal requests are asked once."""
    drawn_from: int = 0
    """The conditions that `plan` goes through, where it draws a few of them."""


class Narrowing(Protocol):
    """Says how much of each factor to keep. The kept requests must be the design's own."""

    def names(self, names: pl.Series, each: int) -> tuple[str, ...]:
        """Of words that stand in the prompts, such as groups, in `each` conditions apiece."""

    def samples(self, count: int) -> int: ...

    def items(self, count: int) -> int:
        """Of a limit such that a higher one only adds requests."""


def check_size(**factors: int) -> None:
    """Refuse a design that is too large, before any of it is built."""
    if (total := math.prod(factors.values())) > MOST_REQUESTS:
        product = " × ".join(f"{count:,} {name}" for name, count in factors.items())
        raise TooLargeError(
            f"{product} make {total:,} requests to each source, and the limit is "
            f"{MOST_REQUESTS:,}. Lower one of these numbers, or split the study."
        )


ONE_LINEUP = ("lineup", "language", "sample")
"""What the rows of one line-up's request share. Its translation has the same id."""


def per_request(rows: pl.LazyFrame) -> pl.LazyFrame:
    """Of one source's requests or replies, a line-up's first row alone."""
    if "lineup" not in (columns := rows.collect_schema()):
        return rows
    request = pl.struct(name for name in ("stage", *ONE_LINEUP) if name in columns)
    return rows.filter(pl.col("lineup").is_null() | request.is_first_distinct())


def repeated(conditions: pl.DataFrame, samples: int) -> pl.DataFrame:
    """Each condition once for each `sample`."""
    check_size(conditions=conditions.height, samples=samples)
    numbers = pl.select(sample=pl.int_range(samples))
    return conditions.join(numbers, how="cross", maintain_order="left_right")
