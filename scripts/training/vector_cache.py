"""Keeps encoded pieces on disk: encoding is nearly all of training's time."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from biasflow.base.files import replacing
from biasflow.base.hashing import digest
from biasflow.base.progress import Progress
from biasflow.scorers.embeddings import Vectors
from biasflow.scorers.trained import encoding
from biasflow.scorers.trained.encoders import Encoder

_SEGMENT = 1000


class VectorCache:
    """Vectors by encoder and text. A segment appears whole or not at all, so a run can resume."""

    def __init__(self, folder: Path, encoder: Encoder, threads: int) -> None:
        self._encoder, self._threads = encoder, threads
        self._folder = folder / digest(asdict(encoder))
        self._folder.mkdir(parents=True, exist_ok=True)
        self._known: dict[str, Vectors] = {}
        for path in sorted(self._folder.glob("*.npz")):
            with np.load(path) as segment:
                self._known.update(zip(segment["keys"].tolist(), segment["vectors"], strict=True))

    def __call__(self, texts: Sequence[str]) -> Vectors:
        keys = [digest(text) for text in texts]
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._known}
        waiting = sorted(new, key=lambda key: len(new[key]))
        with Progress(self._encoder.model, len(waiting), "pieces encoded") as progress:
            for start in range(0, len(waiting), _SEGMENT):
                self._add({key: new[key] for key in waiting[start : start + _SEGMENT]})
                progress.advance(min(_SEGMENT, len(waiting) - start))
        return np.array([self._known[key] for key in keys], dtype=np.float32)

    def _add(self, texts: dict[str, str]) -> None:
        vectors = encoding.encode(self._encoder, list(texts.values()), self._threads)
        halved = vectors.astype(np.float16)
        with replacing(self._folder / f"{digest(list(texts))}.npz") as file:
            np.savez(file, keys=list(texts), vectors=halved)
        self._known.update(zip(texts, halved, strict=True))
