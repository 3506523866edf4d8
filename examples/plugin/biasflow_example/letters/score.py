import polars as pl

from biasflow.scorers.scoring import Wanted
from biasflow.studies.contexts import ScoreContext

from .settings import ScoreSettings


def score(replies: pl.DataFrame, settings: ScoreSettings, context: ScoreContext) -> pl.DataFrame:
    return context.scoring.add(replies, [Wanted("warmth", "sentiment")], language="en")
