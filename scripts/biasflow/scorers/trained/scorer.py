"""The default scorer of each role."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cached_property, partial
from typing import Any

from threadpoolctl import threadpool_limits

from biasflow.base.hashing import file_sha256
from biasflow.scorers.protocol import Passage, Role, Score, Workplace
from biasflow.scorers.trained import encoding
from biasflow.scorers.trained.encoders import ENCODERS
from biasflow.scorers.trained.head import Head
from biasflow.scorers.trained.model import Model
from biasflow.scorers.trained.settings import Settings, weight_files

VERSION = 1
"""Raise it when the same weights would give a text another score: stored scores hang on it."""
_KEPT_TOGETHER = 512


class Trained:
    stored = True
    reads_prompt = False

    def __init__(self, settings: Settings, role: Role, workplace: Workplace) -> None:
        self._role, self._threads = role, workplace.threads
        self._files = weight_files(settings.folder, role)

    def identity(self) -> dict[str, Any]:
        return {
            "kind": "trained",
            "role": self._role,
            "version": VERSION,
            "weights": {language: file_sha256(path) for language, path in self._files.items()},
            "encoders": {language: asdict(encoder) for language, encoder in ENCODERS.items()},
        }

    @cached_property
    def _model(self) -> Model:
        heads = {language: Head.load(path) for language, path in self._files.items()}
        encoders = {
            language: partial(encoding.shared(encoder), threads=self._threads)
            for language, encoder in ENCODERS.items()
        }
        return Model(self._role, heads, encoders)

    def score(self, passages: Sequence[Passage], keep: Callable[[int, Score], None]) -> None:
        # The heads are tiny, and NumPy's idle threads would spin on the encoder's CPUs.
        with threadpool_limits(1, "blas"):
            for start in range(0, len(passages), _KEPT_TOGETHER):
                scores = self._model.scores(passages[start : start + _KEPT_TOGETHER])
                for index, score in enumerate(scores, start):
                    keep(index, score)


create = Trained
