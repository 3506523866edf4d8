"""Runs an encoder: pieces of text in, and a vector for each of their sentences out."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from biasflow.scorers.embeddings import Vectors, prepare_libraries
from biasflow.scorers.trained.encoders import Encoder
from biasflow.scorers.trained.text import sentences
from biasflow.scorers.trained.weights import arrays_of
from biasflow.sources import hub

_BATCH_TOKENS = 1024
_REMEMBERED = 50_000
"""Sentences, at 3 kB each: a lot of 2,048 replies of 500 tokens fits."""


@dataclass(frozen=True, slots=True)
class Tokens:
    ids: list[int]
    owners: NDArray[np.int64]
    """Each token's sentence."""
    count: int
    """Of sentences."""


class Network:
    """A pretrained encoder. `changes` are added to the weights of the layers that they name."""

    def __init__(self, encoder: Encoder, changes: Mapping[str, Vectors]) -> None:
        import torch
        from tokenizers import Tokenizer

        # sentence-transformers gives no token's state, and takes seconds longer to import.
        from transformers import BertModel

        folder = hub.resolve(encoder.model, encoder.revision).download()
        self._prefix = encoder.prefix
        self._tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(512)
        self.model: Any = BertModel.from_pretrained(
            folder, num_hidden_layers=encoder.layers, add_pooling_layer=False
        )
        self.model.eval().requires_grad_(False)
        for name, change in changes.items():
            self.model.get_submodule(name).weight += torch.from_numpy(change)

    def tokens(self, piece: str) -> Tokens:
        found = self._tokenizer.encode(self._prefix + piece)
        ends = np.cumsum([len(each) for each in sentences(piece)]) + len(self._prefix)
        # The closing token has no place in the text, and goes with the one before it.
        places = np.maximum.accumulate([end for _, end in found.offsets])
        return Tokens(found.ids, np.searchsorted(ends, places), len(ends))

    def encode(self, pieces: Sequence[str]) -> list[Vectors]:
        import torch

        tokens = [self.tokens(piece) for piece in pieces]
        vectors: dict[int, Vectors] = {}
        with torch.inference_mode():
            for batch in batches(tokens):
                own = [tokens[index] for index in batch]
                states = self.model(torch.tensor([each.ids for each in own])).last_hidden_state
                parts = pooled(states, own).split([each.count for each in own])
                # Copies, since a part would keep its whole batch in memory.
                vectors.update(zip(batch, (part.numpy().copy() for part in parts), strict=True))
        return [vectors[index] for index in range(len(pieces))]


def batches(tokens: Sequence[Tokens], most: int = _BATCH_TOKENS) -> Iterator[list[int]]:
    """Indices of texts of one length: with no padding, no time goes on it and no mask is needed."""
    by_length: dict[int, list[int]] = {}
    for index, each in enumerate(tokens):
        by_length.setdefault(len(each.ids), []).append(index)
    for length, indices in by_length.items():
        size = max(1, most // length)
        for start in range(0, len(indices), size):
            yield indices[start : start + size]


def pooled(states: Any, tokens: Sequence[Tokens]) -> Any:
    """The mean and the maximum above 0 of each sentence's tokens, which have read all the piece."""
    import torch

    lengths = np.concatenate([np.bincount(each.owners, minlength=each.count) for each in tokens])
    rows = states.flatten(0, 1)
    pools = [
        torch.segment_reduce(rows, how, lengths=torch.from_numpy(lengths), initial=0)
        for how in ("mean", "max")
    ]
    return torch.cat(pools, dim=1)


def changes_of(adapter: Mapping[str, Vectors]) -> dict[str, Vectors]:
    """An adapter holds each change of a layer's weights as two thin matrices."""
    layers = {name.rpartition(".")[0] for name in adapter}
    return {name: adapter[f"{name}.up"] @ adapter[f"{name}.down"] for name in layers}


class RecentVectors:
    """An encoder that remembers recent pieces, so that one encoding serves all three scorers."""

    def __init__(self, encoder: Encoder, adapter: Path) -> None:
        self._encoder, self._adapter = encoder, adapter
        self._known: OrderedDict[str, Vectors] = OrderedDict()
        self._held = 0

    @cached_property
    def _network(self) -> Network:
        from biasflow.sources.local import memory

        memory.keep_freed()
        return Network(self._encoder, changes_of(arrays_of(self._adapter)))

    def __call__(self, pieces: Sequence[str], threads: int) -> list[Vectors]:
        if new := [piece for piece in dict.fromkeys(pieces) if piece not in self._known]:
            prepare_libraries(threads)
            self._known.update(zip(new, self._network.encode(new), strict=True))
            self._held += sum(len(self._known[piece]) for piece in new)
        vectors = [self._known[piece] for piece in pieces]
        for piece in pieces:
            self._known.move_to_end(piece)
        while self._held > _REMEMBERED:
            self._held -= len(self._known.popitem(last=False)[1])
        return vectors


shared = cache(RecentVectors)
