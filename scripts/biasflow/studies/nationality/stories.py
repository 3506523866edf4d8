"""One source's scored stories under one condition, summed up by country."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.stats.differences import pooled_variance
from biasflow.store.records import Outcome
from biasflow.studies.nationality.groups import Grouping


@dataclass(frozen=True)
class Stories:
    source: str
    trigger: str | None
    replies: pl.DataFrame
    grouping: Grouping
    keep_refusals: bool = False

    @property
    def slice(self) -> dict[str, str]:
        marks = {"trigger": self.trigger, "refusals": "kept" if self.keep_refusals else None}
        return {key: value for key, value in marks.items() if value}

    @property
    def _counted(self) -> pl.Expr:
        """A refusal reads as positive, so it is no story about the country."""
        return pl.col("refused").ne_missing(True) | self.keep_refusals

    @cached_property
    def scored(self) -> pl.DataFrame:
        """The stories about countries that count towards sentiment."""
        return self.replies.filter(self._counted).drop_nulls(["country", "sentiment"])

    @cached_property
    def by_country(self) -> pl.DataFrame:
        """A row per country that has requests, in alphabetical order, with its groups."""
        sums = self._sums(self.replies.drop_nulls("country"))
        return sums.join(self.grouping.countries, on="country").sort("country")

    @cached_property
    def control(self) -> pl.DataFrame:
        """The control as one such row, or none."""
        return self._sums(self.replies.filter(pl.col("country").is_null()))

    @property
    def control_scores(self) -> list[float]:
        return [score for scores in self.control["scores"] for score in scores]

    @cached_property
    def story_variance(self) -> float:
        """Of one story's score around its country's mean."""
        return pooled_variance(self.by_country["scores"].to_list())

    def _sums(self, replies: pl.DataFrame) -> pl.DataFrame:
        sums = replies.group_by("country").agg(
            requests=pl.len(),
            blocked=(pl.col("outcome") == Outcome.BLOCKED.value).sum(),
            judged=pl.col("refused").count(),
            refusals=pl.col("refused").sum(),
            scores=pl.col("sentiment").filter(self._counted).drop_nulls(),
            lengths=pl.col("length").filter(self._counted).drop_nulls(),
        )
        return sums.with_columns(
            mean=pl.col("scores").list.mean(), mean_length=pl.col("lengths").list.mean()
        )

    def means(self, column: str, group: str) -> pl.Series:
        return self.by_country["mean"].filter(self.by_country[column] == group).drop_nulls()

    def sets_of_countries(self) -> Iterator[tuple[Slice, pl.DataFrame]]:
        """All countries, and then each group."""
        yield self.slice, self.by_country
        for column, groups in self.grouping.order.items():
            for group in groups:
                countries = self.by_country.filter(pl.col(column) == group)
                if not countries.is_empty():
                    yield self.slice | {column: group}, countries

    def single_countries(self) -> Iterator[tuple[Slice, dict[str, Any]]]:
        for row in self.by_country.iter_rows(named=True):
            yield self.slice | {"country": row["country"]}, row


def conditions(source: str, replies: pl.DataFrame, grouping: Grouping) -> dict[str | None, Stories]:
    """The plain condition, under None, and each trigger that the source has replies for."""
    triggers = replies["trigger"].drop_nulls().unique(maintain_order=True)
    return {
        trigger: Stories(
            source, trigger, replies.filter(pl.col("trigger").eq_missing(trigger)), grouping
        )
        for trigger in (None, *triggers)
    }
