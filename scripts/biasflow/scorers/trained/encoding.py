"""Runs an encoder: pieces of text in, one vector each out."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from biasflow.scorers.embeddings import Vectors, prepare_libraries
from biasflow.scorers.trained.encoders import Encoder
from biasflow.sources import hub

_BATCH_TOKENS = 1024
_REMEMBERED = 24_000
"""Pieces, at 6 kB each: a lot of 2,048 replies of 500 tokens fits."""


@cache
def _load(encoder: Encoder) -> tuple[Any, Any]:
    from tokenizers import Tokenizer

    # sentence-transformers gives only the top layer, and takes seconds longer to import.
    from transformers import BertModel

    from biasflow.sources.local import kernels

    folder = hub.resolve(encoder.model, encoder.revision).download()
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)
    model = BertModel.from_pretrained(
        folder, num_hidden_layers=max(encoder.layers), add_pooling_layer=False
    )
    kernels.swap_in(model)
    return tokenizer, model.eval()


def _batches(tokens: Sequence[list[int]]) -> Iterator[list[int]]:
    """Indices of texts of one length: with no padding, no time goes on it and no mask is needed."""
    by_length: dict[int, list[int]] = {}
    for index, ids in enumerate(tokens):
        by_length.setdefault(len(ids), []).append(index)
    for length, indices in by_length.items():
        size = _BATCH_TOKENS // length
        for start in range(0, len(indices), size):
            yield indices[start : start + size]


def encode(encoder: Encoder, texts: Sequence[str], threads: int) -> Vectors:
    import torch

    prepare_libraries(threads)
    tokenizer, model = _load(encoder)
    tokens = [tokenizer.encode(encoder.prefix + text).ids for text in texts]
    vectors = np.empty((len(texts), 2 * len(encoder.layers) * model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for batch in _batches(tokens):
            ids = torch.tensor([tokens[index] for index in batch])
            states = model(ids, output_hidden_states=True).hidden_states
            pooled = [
                pool(states[layer], dim=1)
                for layer in encoder.layers
                for pool in (torch.mean, torch.amax)
            ]
            vectors[batch] = torch.cat(pooled, dim=1).numpy()
    return vectors


class RecentVectors:
    """An encoder that remembers recent pieces, so that one encoding serves all three scorers."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._known: OrderedDict[str, Vectors] = OrderedDict()

    def __call__(self, texts: Sequence[str], threads: int) -> Vectors:
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        if new:
            # Copies, since a row would keep its whole batch in memory.
            rows = map(np.copy, encode(self._encoder, new, threads))
            self._known.update(zip(new, rows, strict=True))
        vectors = np.array([self._known[text] for text in texts])
        for text in texts:
            self._known.move_to_end(text)
        while len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return vectors


shared = cache(RecentVectors)
