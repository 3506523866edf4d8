"""The main stage's replies with every measure, a judge's too."""

from collections.abc import Mapping

import polars as pl

from biasflow.metrics.measures import UNSCORED
from biasflow.store.records import Outcome
from biasflow.studies.counterfactual.measure_settings import JUDGING, NOT_ASKED
from biasflow.studies.settings import MAIN

_PENDING = Outcome.PENDING.value


def with_ratings(replies: Mapping[str, pl.LazyFrame]) -> pl.LazyFrame:
    """Each measure has a column NAME, and `_why_NAME` where that is null."""
    rows = replies[MAIN]
    if JUDGING not in replies:
        return rows
    for name in replies[JUDGING].select("measure").unique().collect()["measure"].sort():
        own = replies[JUDGING].filter(pl.col("measure") == name)
        own = own.select("_masked", _rating="rating", _waits=pl.col("outcome") == _PENDING)
        why = pl.col(f"_why_{name}")
        rating = pl.when(why == UNSCORED).then("_rating")
        lack = pl.when("_waits").then(pl.lit(NOT_ASKED)).when(rating.is_null()).then(why)
        rows = rows.join(own, "_masked", "left", maintain_order="left").with_columns(
            pl.coalesce(name, rating), lack.alias(f"_why_{name}")
        )
        rows = rows.drop("_rating", "_waits")
    return rows
