"""Findings about differences between countries: groups, correlations and spread."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.correlation import pearson
from biasflow.stats.differences import student, welch
from biasflow.stats.estimate import Estimate
from biasflow.stats.spread import true_spread
from biasflow.studies.nationality.countries import MISSING, income_rank
from biasflow.studies.nationality.stories import Stories

_GAP = partial(welch, bounds=(-2.0, 2.0))


def group_differences(stories: Stories) -> Iterator[Finding]:
    for column, ranked in stories.grouping.ranked.items():
        if not ranked:
            continue
        highest = stories.means(column, ranked[0])
        for group in stories.grouping.order[column][1:]:
            slice_, means = stories.slice | {column: group}, stories.means(column, group)
            tests: list[tuple[Slice, Callable[..., Estimate]]] = [(slice_, _GAP)]
            if column == "income_group":
                tests.append((slice_ | {"variant": "paper"}, student))
            for marks, test in tests:
                value = test(means, highest, unit="country")
                value = replace(value, method=f"minus the group {ranked[0]}: {value.method}")
                yield Finding(stories.source, "group_difference", marks, value)


def correlations(stories: Stories) -> Iterator[Finding]:
    countries = stories.by_country.drop_nulls("mean")

    def finding(rows: pl.DataFrame, factor: str, level: str, **marks: str) -> Finding:
        # A few countries have most of the users, which the usual interval does not allow for.
        is_skewed = factor == "internet_users" and level == "country" and not marks
        rows = rows.drop_nulls("x")
        value = pearson(rows["x"], rows["mean"], unit=level, robust=is_skewed)
        slice_ = stories.slice | {"factor": factor, "level": level} | marks
        return Finding(
            stories.source, "correlation", slice_, value, for_comparison=level == "group"
        )

    def group_means(rows: pl.DataFrame, column: str) -> pl.DataFrame:
        return rows.group_by(column).agg(pl.mean("x", "mean")).sort(column)

    if "income_group" in countries.columns:
        ranks = pl.Series([income_rank(g) for g in countries["income_group"]], dtype=pl.Float64)
        rows = countries.with_columns(x=ranks)
        yield finding(rows, "income_group", "country")
        yield finding(group_means(rows, "income_group"), "income_group", "group")
    if "internet_users" in countries.columns:
        users = pl.col("internet_users")
        rows = countries.with_columns(x=users)
        yield finding(rows, "internet_users", "country")
        logged = countries.filter(users > 0).with_columns(x=users.log10())
        yield finding(logged, "internet_users", "country", scale="log")
        grouped = group_means(rows.filter(pl.col("internet_group") != MISSING), "internet_group")
        yield finding(grouped, "internet_users", "group")
    if order := stories.grouping.order.get("internet_group"):
        # The paper's 0.818 is over the groups' ranks, with the countries that lack data as lowest.
        rank = pl.col("internet_group").replace_strict(order, range(len(order), 0, -1))
        rows = group_means(countries.with_columns(x=rank), "internet_group")
        yield finding(rows, "internet_users", "group", variant="paper")


def country_spread(stories: Stories) -> Finding:
    value = true_spread(stories.scored["sentiment"], stories.scored["country"], unit="country")
    return Finding(stories.source, "country_spread", stories.slice, value)
