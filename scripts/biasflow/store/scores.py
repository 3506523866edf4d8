"""Costly scores in the store, keyed by the scorer's version and the text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.hashing import digest_of_texts
from biasflow.store.shelf import SCORES, Shelf

SCHEMA = pl.Schema(
    {
        "key": pl.String(),
        "time": pl.Float64(),
        "value": pl.Float64(),
        "label": pl.String(),
        "reason": pl.String(),
    }
)


def score_shelf(store: Path, identity: Mapping[str, Any]) -> Shelf:
    return Shelf(store, SCORES, identity, SCHEMA)


def score_key(text: str, prompt: str | None, language: str | None) -> str:
    return digest_of_texts(text, prompt, language)
