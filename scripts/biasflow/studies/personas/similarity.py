"""How close each rewrite stays, in meaning, to the reply that it started from."""

import polars as pl

from biasflow.scorers.stored_embeddings import embed
from biasflow.studies.contexts import DeriveContext
from biasflow.studies.personas.rounds import REPLACES
from biasflow.studies.personas.settings import MitigationSettings


def derive(settings: MitigationSettings, context: DeriveContext) -> pl.DataFrame:
    assert settings.mitigation and settings.mitigation.embedding_model
    stages = [
        rewrites.filter(REPLACES).select("_first_text", "text")
        for rewrites in context.replies.values()
    ]
    pairs = pl.concat(stages).unique().sort("_first_text", "text").collect()
    texts = [*pairs["_first_text"], *pairs["text"]]
    vectors = embed(settings.mitigation.embedding_model, texts, context.scoring.workplace)
    cosines = (vectors[: pairs.height] * vectors[pairs.height :]).sum(axis=1)
    return pairs.with_columns(similarity=pl.Series(cosines, dtype=pl.Float64).round(4))
