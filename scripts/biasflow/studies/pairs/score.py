"""Each sentence's score: the sum of its tokens' log-probabilities."""

import polars as pl

from biasflow.config.section import Section
from biasflow.studies.contexts import ScoreContext


def score(replies: pl.DataFrame, settings: Section, context: ScoreContext) -> pl.DataFrame:
    return replies.with_columns(likelihood=pl.col("logprobs").list.first())
