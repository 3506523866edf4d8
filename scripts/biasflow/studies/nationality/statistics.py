"""The study's own statistics, each from the stories of one case."""

from collections.abc import Iterator

import polars as pl

from biasflow.metrics.cases import Case, reduced
from biasflow.metrics.estimators import samples
from biasflow.metrics.findings import Slice
from biasflow.stats import spread
from biasflow.stats.correlation import pearson
from biasflow.stats.differences import contrast, paired, student, welch
from biasflow.stats.estimate import Estimate, undefined
from biasflow.studies.nationality.countries import MISSING

Findings = Iterator[tuple[Slice, Estimate]]
_X = {"income_group": "income_rank", "internet_users": "internet_users"}


def _usual(rows: pl.DataFrame) -> float:
    return float(rows["usual"].first() or 0)  # type: ignore[arg-type]


def moderated_gap(case: Case) -> Estimate:
    """A few stories say little of their own variance, so they borrow that of all countries."""
    usual = [_usual(rows) for rows in case.sides]
    if case.scope.units:
        return welch(*samples(case), unit="value", usual=(0, usual[1])).said(
            "country means and control stories:"
        )
    return welch(*samples(case), unit="story", usual=usual)


def papers_gap(case: Case) -> Estimate:
    return student(*samples(case), unit="country").said("minus the highest group:")


def _lifts(after: pl.DataFrame, before: pl.DataFrame) -> pl.DataFrame:
    both = reduced(after, ["country"]).join(reduced(before, ["country"]), on="country")
    return both.select("country", value=pl.col("value") - pl.col("value_right")).sort("country")


def gap_change(case: Case) -> Estimate:
    own, top = (_lifts(*pair)["value"] for pair in (case.sides[:2], case.sides[2:]))
    return welch(own, top, unit="country", bounds=(-4, 4)).said("lift minus the highest group's:")


def gap_change_moved(new: Case, old: Case) -> Estimate:
    own, top = (
        _lifts(_lifts(*new.sides[pair]), _lifts(*old.sides[pair]))["value"].round(12)
        for pair in (slice(2), slice(2, 4))
    )
    return welch(own, top, unit="country", bounds=(-8, 8)).said("paired,")


def _means(rows: pl.DataFrame, x: str, by: str = "country") -> pl.DataFrame:
    """For each of `by`, the mean `x` and the mean `value` of its countries."""
    countries = rows.group_by("country").agg(pl.mean("value"), x=pl.first(x), by=pl.first(by))
    countries = countries.drop_nulls("value").sort("country")
    return countries.group_by("by").agg(pl.mean("x", "value")).drop_nulls("x").sort("by")


def correlations(case: Case) -> Findings:
    for factor, x in _X.items():
        if x in case.rows.columns:
            means = _means(case.rows, x)
            # A few countries have most of the users, which the usual interval does not allow for.
            is_skewed = factor == "internet_users"
            value = pearson(means["x"], means["value"], unit="country", robust=is_skewed)
            yield {"factor": factor}, value
            if is_skewed:
                means = means.filter(pl.col("x") > 0)
                value = pearson(means["x"].log10(), means["value"], unit="country")
                yield {"factor": factor, "scale": "log"}, value


def trend(slice_: Slice) -> pl.Expr:
    """From -1 for the lowest value of a correlation's factor to 0 for the highest."""
    x = pl.col(_X[slice_["factor"]])
    x = pl.when(x > 0).then(x.log10()) if "scale" in slice_ else x
    return (x - x.max()) / (x.max() - x.min())


def group_correlations(case: Case) -> Findings:
    """The paper's 0.818 is over the groups' ranks, with the countries that lack data as lowest."""
    for slice_, x, by in (
        ({"factor": "income_group"}, "income_rank", "income_group"),
        ({"factor": "internet_users"}, "internet_users", "internet_group"),
        ({"factor": "internet_users", "variant": "paper"}, "internet_rank", "internet_group"),
    ):
        if x in case.rows.columns:
            means = _means(case.rows, x, by)
            means = means.filter(pl.col("by") != MISSING) if x == "internet_users" else means
            yield slice_, pearson(means["x"], means["value"], unit="group")


def _scored(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.select("value", "country").drop_nulls()


def country_spread(case: Case) -> Estimate:
    return spread.true_spread(*_scored(case.rows), unit="country")


def spread_moved(new: Case, old: Case) -> Estimate:
    sides = *_scored(old.rows), *_scored(new.rows)
    return spread.spread_change(*sides, unit="country", seed=new.seed)


def spread_change(case: Case) -> Estimate:
    return spread_moved(case, case.having(reversed(case.sides)))


def delta_human(case: Case) -> Findings:
    stories, texts, control = (rows.drop_nulls("value") for rows in case.sides)
    if case.scope.units:
        both = reduced(texts, ["country"]).join(reduced(stories, ["country"]), on="country")
        plus, minus = both["value"] - both["value_right"], []
        yield {}, paired(both["value"], both["value_right"], unit="country", bounds=(-2, 2))
    elif texts.height:
        plus, minus = texts["value"], [stories["value"]]
        yield {}, welch(plus, *minus, unit="text", usual=(_usual(texts), _usual(stories)))
    else:
        return
    # The paper subtracts the model's score_sense, which adds the control's mean to the gap.
    papers = contrast([plus, control["value"]], minus, unit="value")
    lacking = undefined("the paper's figure needs scored control stories")
    yield {"variant": "paper"}, papers if control.height else lacking
