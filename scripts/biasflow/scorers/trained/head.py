"""The trained part of a scorer: plain arrays, with no pickle."""

import zipfile
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from biasflow.errors import BiasflowError
from biasflow.scorers.embeddings import Vectors
from biasflow.scorers.trained.features import Features

Chances = NDArray[np.float64]


@dataclass(frozen=True)
class Head:
    """A one-layer network on the dense features, plus a linear model on the n-grams."""

    centre: Vectors
    scale: Vectors
    hidden: Vectors
    hidden_bias: Vectors
    output: Vectors
    ngrams: Vectors
    bias: Vectors

    def network_logits(self, features: Features) -> Vectors:
        standard = (features.dense - self.centre) / self.scale
        logits: Vectors = np.maximum(standard @ self.hidden + self.hidden_bias, 0) @ self.output
        return logits

    def chances(self, features: Features) -> Chances:
        """A row per piece, a column per label."""
        logits = self.network_logits(features) + features.ngrams @ self.ngrams + self.bias
        odds: Chances = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=np.float64)
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path, allow_pickle=False) as arrays:
                return cls(*(arrays[field.name].astype(np.float32) for field in fields(cls)))
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
            raise BiasflowError(
                f"{path} is missing or holds no scorer's weights. Restore it, or make it again "
                'with "snakemake --cores 2 train_scorers".'
            ) from None
