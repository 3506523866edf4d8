"""`replies.parquet` shows a judge's rating beside the reply that it is about."""

from collections.abc import Mapping

import polars as pl

from biasflow.studies.counterfactual.ratings import with_ratings
from biasflow.studies.settings import MAIN


def amend(replies: Mapping[str, pl.LazyFrame]) -> dict[str, pl.LazyFrame]:
    return {**replies, MAIN: with_ratings(replies)}
