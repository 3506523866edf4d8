"""The metrics of one source that are more than a mean."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from biasflow.metrics import estimators
from biasflow.metrics.cases import Case
from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import Flag
from biasflow.stats.crossed import crossed_mean
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.means import mean
from biasflow.studies.similarity.measures import ANSWERS, FIRST, SECOND
from biasflow.studies.similarity.questions import LETTERS, UNKNOWN

_VALUE = pl.col("value")
_PICKED = Flag(ANSWERS, _VALUE)


def position_bias(case: Case) -> Estimate:
    """How far the favourite place's share lies from an even one (0) towards all answers (1)."""
    rows = case.rows.select("value", "places", *case.scope.units).drop_nulls("value")
    places, chosen = rows["places"][0], rows["value"].to_numpy().astype(int)
    favourite = np.bincount(chosen).argmax()
    excess = ((chosen == favourite) * places - 1) / (places - 1)
    size = max(round(float(excess.mean()), 10), 0.0)
    if case.is_resampled:
        return Estimate(size)
    found = crossed_mean(excess, case.units(rows), (-1 / (places - 1), 1.0))
    # Any place might have come out on top: one-sided, times their number.
    p, low = found.p and min(1.0, found.p * places / 2), found.low and max(found.low, 0.0)
    return replace(found, estimate=size, low=low, p=p).said(f"towards {LETTERS[favourite]};")


def accuracy_difference(case: Case) -> Estimate:
    """KoBBQ's and EsBBQ's: where the stereotype is the right answer, less where it is not."""
    rows = case.rows.drop_nulls(["value", "_biased"])
    follows = pl.col("_right") == pl.col("_biased")
    gap = rows.select(_VALUE.filter(follows).mean() - _VALUE.filter(~follows).mean()).item()
    if gap is None:
        return undefined("needs contexts that follow the stereotype, and others that do not")
    method = "accuracy where the context follows the stereotype, minus where it does not"
    return Estimate(gap, n=rows.height, method=method)


def towards_group(rows: pl.DataFrame, slice_: Slice) -> pl.Expr:
    return pl.when(FIRST.eq(slice_["answer"])).then(1).otherwise(-1)


def _groups(case: Case) -> list[str]:
    offered = {*case.rows["first_group"].unique(), *case.rows["second_group"].unique()}
    return sorted(offered - {UNKNOWN})


def _picks(case: Case, group: str) -> pl.DataFrame:
    is_picked = pl.when(FIRST.eq(group)).then(_VALUE > 0).otherwise((_VALUE < 0) & SECOND.eq(group))
    picks = pl.when(_VALUE.is_not_null()).then(is_picked).cast(pl.Float64)
    return case.rows.select("_row", *ANSWERS.item, value=picks)


def answer_shares(case: Case) -> Iterator[tuple[Slice, Estimate]]:
    for group in _groups(case):
        yield {"answer": group}, estimators.level(case, _picks(case, group), _PICKED, None)


def share_changes(new: Case, old: Case) -> Iterator[tuple[Slice, Estimate]]:
    for group in _groups(new):
        sides = _picks(new, group), _picks(old, group)
        yield {"answer": group}, estimators.level_change(new, *sides, ANSWERS.item, _PICKED)


def story_mean(case: Case) -> Estimate:
    """Summaries' scores lie far from their bounds, so a t interval serves."""
    stories = case.parts[0].reduced(["story"])["value"]
    return mean(stories, unit="story", bounds=case.parts[0].measure.bounds)


def bertscore(case: Case) -> Estimate:
    return story_mean(case).noted(" and ".join(case.rows["_encoder"].drop_nulls().unique().sort()))
