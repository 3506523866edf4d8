"""Embeddings through the store: a rerun needs no model, and gets the very same numbers."""

import time
from collections.abc import Sequence

import numpy as np
import polars as pl

from biasflow.base.hashing import digest
from biasflow.scorers import embeddings
from biasflow.scorers.protocol import Workplace
from biasflow.sources import hub
from biasflow.store.shelf import Shelf

_SCHEMA = pl.Schema({"key": pl.String(), "time": pl.Float64(), "vector": pl.List(pl.Float32())})
_STORED_TOGETHER = 16_384


def embed(model: str, texts: Sequence[str], workplace: Workplace) -> embeddings.Vectors:
    if not texts:
        return np.empty((0, 0), np.float32)
    revision = hub.resolve(model).revision
    identity = {"kind": "embedding", "version": 1, "revision": revision}
    shelf = Shelf(workplace.store, "scores", identity, _SCHEMA)
    keys = pl.Series("key", [digest(text) for text in texts])
    held = set(shelf.held(keys))
    missing = [pair for pair in dict(zip(keys, texts, strict=True)).items() if pair[0] not in held]
    for start in range(0, len(missing), _STORED_TOGETHER):
        new_keys, new_texts = zip(*missing[start : start + _STORED_TOGETHER], strict=True)
        vectors = embeddings.embed(model, new_texts, workplace.threads, revision)
        shelf.add(pl.DataFrame({"key": new_keys, "time": time.time(), "vector": vectors}))
    found = keys.to_frame().join(shelf.find(keys), on="key", maintain_order="left")
    return np.array(found["vector"].explode(), np.float32).reshape(len(texts), -1)
