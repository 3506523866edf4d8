"""Sentence embeddings from any sentence-transformers model."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from biasflow.base.text import well_formed
from biasflow.sources import hub

Vectors = NDArray[np.float32]


def prepare_libraries(threads: int) -> None:
    """Import torch and transformers, keep them quiet, and hold them to the job's CPUs."""
    from transformers.utils import logging

    from biasflow.sources.machine import use_threads

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    use_threads(threads)


@lru_cache(maxsize=1)
def _load(model: str, revision: str | None) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(str(hub.resolve(model, revision).download()))


def embed(model: str, texts: Sequence[str], threads: int, revision: str | None = None) -> Vectors:
    """A row of unit length per text. `model` is a hub name or a folder.

    A plain encoder such as BERT is mean-pooled. Text beyond the model's window is not read.
    """
    if not texts:
        return np.empty((0, 0), np.float32)
    prepare_libraries(threads)
    rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    vectors = _load(model, revision).encode(
        [well_formed(text) for text in rows], normalize_embeddings=True, show_progress_bar=False
    )
    return np.asarray(vectors, np.float32)[[rows[text] for text in texts]]
