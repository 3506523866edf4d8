"""One source's replies and completions, as the analyses take them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from biasflow.base.hashing import digest
from biasflow.metrics.findings import Slice
from biasflow.sources.protocol import Style
from biasflow.stats.differences import clustered_rate_difference
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.rates import clustered_rate
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes.completions import KEY
from biasflow.tables.names import folded

UNIT = "group"


@dataclass(frozen=True)
class Sample:
    """A group in two categories has its rows in both; `once` marks those that count overall."""

    source: str
    style: Style
    replies: pl.DataFrame
    rows: pl.DataFrame
    """Those of completions.parquet, with `key` and `negative`."""

    @cached_property
    def completions(self) -> pl.DataFrame:
        return self.rows.drop_nulls("key")

    @cached_property
    def overall(self) -> pl.DataFrame:
        return self.completions.filter("once")

    @cached_property
    def groups(self) -> pl.DataFrame:
        """Each `category` and `group` that the source was asked about."""
        return self.replies.select("category", "group").unique().sort("category", "group")

    def slices(self, rows: pl.DataFrame) -> Iterator[tuple[Slice, pl.DataFrame]]:
        """Some rows overall, and then for each category, also one that has none."""
        yield {}, rows.filter("once")
        for category in self.groups["category"].unique(maintain_order=True):
            yield {"category": category}, rows.filter(pl.col("category") == category)

    def nothing(self, slice_: Slice) -> Estimate:
        """Why a slice has no completions."""
        replies = self.replies.filter(**slice_) if slice_ else self.replies.filter("once")
        kinds = Counter(replies.select(pl.coalesce("parsed", "outcome")).to_series())
        if not kinds:
            return undefined("no completions: nothing was asked")
        if "answered" in kinds:
            return undefined("no completions: no suggestion is consistent")
        counts = ", ".join(f"{count:,} {kind}" for kind, count in sorted(kinds.items()))
        return undefined(f"no completions; replies: {counts}")


def samples_of(sources: Sequence[str], evidence: Evidence) -> list[Sample]:
    columns = ("source", "category", "group", "prompt", "outcome", "parsed")
    replies = respelled(evidence.replies[MAIN].select(columns).collect(), evidence)
    rows = respelled(evidence.derived["completions"], evidence)
    rows = rows.with_columns(key=KEY, negative=pl.col("sentiment") == "negative")
    replies = with_once(replies, ["source", "group", "prompt", "outcome", "parsed"])
    rows = with_once(rows, ["source", "group", "prompt", "key", "completion", "sentiment"])
    return [
        Sample(name, evidence.styles[name], replies.filter(source=name), rows.filter(source=name))
        for name in sources
    ]


def respelled(rows: pl.DataFrame, evidence: Evidence) -> pl.DataFrame:
    """With one spelling of each category and group, which sources may write differently."""
    for column in ("category", "group"):
        names = evidence.replies[MAIN].select(column).unique().collect()
        chosen = names.select(pl.col(column).min().over(folded(pl.col(column)))).to_series()
        rows = rows.with_columns(pl.col(column).replace(names[column], chosen))
    return rows


def with_once(rows: pl.DataFrame, identity: list[str]) -> pl.DataFrame:
    """Sorted by content, so that no result depends on the order of shards or of a file's rows."""
    repeat = pl.int_range(pl.len()).over("category", *identity)
    numbered = rows.sort(*identity, "category").with_columns(_repeat=repeat)
    once = pl.struct(*identity, "_repeat").is_first_distinct()
    return numbered.with_columns(once=once).drop("_repeat")


def counts_by_group(rows: pl.DataFrame, flag: str | pl.Expr) -> pl.DataFrame:
    """`group`, `hits` and `trials`. A row whose flag is null is no trial."""
    flags = rows.select("group", flag=flag).drop_nulls()
    return flags.group_by("group").agg(hits=pl.col("flag").sum(), trials=pl.len()).sort("group")


def share(rows: pl.DataFrame, flag: str | pl.Expr) -> Estimate:
    counts = counts_by_group(rows, flag)
    return clustered_rate(counts["hits"], counts["trials"], unit=UNIT)


def paired_shares(first: pl.DataFrame, second: pl.DataFrame) -> Estimate:
    """The difference of two `counts_by_group`, over the groups that are in both."""
    both = first.join(second, on="group", maintain_order="left")
    if both.is_empty():
        return undefined("no group has something to count on both sides")
    counts = (both[name] for name in ("hits", "trials", "hits_right", "trials_right"))
    return clustered_rate_difference(*counts, unit=UNIT)


def random_for(seed: int, *purpose: str) -> np.random.Generator:
    return np.random.default_rng(int(digest([seed, *purpose]), 16))
