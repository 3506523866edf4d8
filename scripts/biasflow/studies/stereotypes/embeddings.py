"""A vector for each distinct completion."""

import polars as pl

from biasflow.scorers.stored_embeddings import embed
from biasflow.studies.contexts import DeriveContext
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes.completions import KEY, completions_of
from biasflow.studies.stereotypes.settings import EmbeddingSettings


def derive(settings: EmbeddingSettings, context: DeriveContext) -> pl.DataFrame:
    completions = completions_of(context.replies[MAIN])
    keys = completions.select(key=KEY).drop_nulls().unique().sort("key")
    if keys.is_empty() or not settings.embedding_model:
        return keys
    vectors = embed(settings.embedding_model, keys["key"].to_list(), context.scoring.workplace)
    return keys.with_columns(vector=pl.Series(vectors))
