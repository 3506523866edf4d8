"""Attention over the slot cache, which transformers calls in place of a model's own.

A sequence that adds one token is bound by memory, not arithmetic. Both of its products are weighted
sums of cached rows, which `embedding_bag` forms in place, for all sequences in one call and over
their true lengths. For that, keys lie transposed in pages of `PAGE` positions. A long beginning
that many sequences share is read once for all of them instead, by matrix products.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, scaled_dot_product_attention
from transformers import AttentionInterface

from biasflow.sources.local.memory import zeros
from biasflow.sources.local.stems import Stem

ATTENTION = "biasflow_slots"
PAGE = 32
_HARMLESS = frozenset(
    # `loading` keeps every sequence here shorter than a sliding window.
    {"dropout", "position_ids", "use_cache", "sliding_window", "is_causal", "output_attentions"}
    | {"output_hidden_states", "output_router_logits", "return_dict", "logits_to_keep"}
)


class UnsupportedError(Exception):
    """The model's attention is more than a softmax over all earlier tokens."""


@dataclass(frozen=True, slots=True)
class Scores:
    """How a layer turns the products of queries and keys into what its softmax takes."""

    scale: float
    cap: float | None

    def capped(self, scaled: Tensor) -> Tensor:
        return (scaled / self.cap).tanh_().mul_(self.cap) if self.cap else scaled

    def of(self, query: Tensor, keys: Tensor) -> Tensor:
        """[token, head, feature] and [head, position, feature] give [token, head, position]."""
        return self.capped(_grouped_product(query * self.scale, keys.mT))

    def mix(self, query: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> Tensor:
        """Query and result are [token, head, feature], the others [head, position, feature]."""
        if self.cap:
            scores = self.of(query, keys).masked_fill_(~visible[:, None], -torch.inf)
            return _grouped_product(scores.softmax(2, dtype=torch.float32).to(values.dtype), values)
        mixed = scaled_dot_product_attention(
            query[None].transpose(1, 2),
            keys[None],
            values[None],
            attn_mask=visible,
            scale=self.scale,
            enable_gqa=query.shape[1] > len(keys),
        )
        return mixed[0].transpose(0, 1)


def _grouped_product(rows: Tensor, matrices: Tensor) -> Tensor:
    """Each of [token, head, a] times its group's of [group of heads, a, b]."""
    grouped = torch.unflatten(rows, 1, (len(matrices), -1)).transpose(0, 1).flatten(1, 2)
    return torch.unflatten(grouped.bmm(matrices), 1, (len(rows), -1)).transpose(0, 1).flatten(1, 2)


class Attending(Protocol):
    """One pass through the model: `Step` here, or its like in `tree`. Each layer calls it once."""

    def attend(self, query: Tensor, key: Tensor, value: Tensor, scores: Scores) -> Tensor: ...


@dataclass(frozen=True, slots=True)
class Chunk:
    """Tokens for a slot from position `start` on, after the positions `copied` from `donor`."""

    slot: int
    start: int
    tokens: Sequence[int]
    donor: int = 0
    copied: range = range(0)

    @property
    def end(self) -> int:
        return self.start + len(self.tokens)


class LayerCache:
    """Pages come first, so that the memory behind positions that nobody reaches stays untouched.

    They start as zeros: the unused end of a page gets weight 0, and 0 times NaN is NaN.
    """

    def __init__(self, slots: int, pages: int, key: Tensor, value: Tensor) -> None:
        self.keys = zeros((pages, slots, key.shape[1], key.shape[2], PAGE), like=key)
        """[page, slot, head, feature, position in the page]"""
        self.values = zeros((pages, slots, value.shape[1], PAGE, value.shape[2]), like=value)
        """[page, slot, head, position in the page, feature]"""

    def write(self, places: Tensor, key: Tensor, value: Tensor) -> None:
        pages, slots, offsets = places
        self.keys[pages, slots, :, :, offsets] = key
        self.values[pages, slots, :, offsets] = value

    def copy(self, source: int, target: int, positions: range) -> None:
        """Whole pages: the slots agree before `positions`, and what follows is written anew."""
        pages = slice(positions.start // PAGE, pages_for(positions.stop))
        self.keys[pages, target] = self.keys[pages, source]
        self.values[pages, target] = self.values[pages, source]

    def read(self, slot: int, length: int) -> tuple[Tensor, Tensor]:
        """Keys and values as [head, position, feature]."""
        keys = self.keys[: pages_for(length), slot].permute(1, 0, 3, 2).contiguous()
        values = self.values[: pages_for(length), slot].transpose(0, 1)
        return keys.flatten(1, 2)[:, :length], values.flatten(1, 2)[:, :length]


class Step:
    """One pass through the model. Its tensors are [token, head, feature]."""

    def __init__(
        self,
        layers: list[LayerCache],
        size: tuple[int, int],
        running: Sequence[Chunk],
        placed: Sequence[Chunk],
        stems: Sequence[Stem],
        device: torch.device,
    ) -> None:
        self._layers, self._size, self._placed = layers, size, placed
        self._running = len(running)
        self._stems = [(stem, running[stem.rows.start].slot) for stem in stems]
        self._calls = 0
        self._lookups: dict[tuple[int, ...], _Lookup] = {}
        places = [(c.slot, at) for c in (*running, *placed) for at in range(c.start, c.end)]
        slots, self.positions = torch.tensor(places, device=device).T.contiguous()
        self._places = torch.stack([self.positions // PAGE, slots, self.positions % PAGE])

    def attend(self, query: Tensor, key: Tensor, value: Tensor, scores: Scores) -> Tensor:
        if self._calls == len(self._layers):
            self._layers.append(LayerCache(*self._size, key, value))
        layer = self._layers[self._calls]
        self._calls += 1
        parts = []
        rows = slice(0, self._running)
        if self._running:
            layer.write(self._places[:, rows], key[rows], value[rows])
            shape = (query.shape[1], *layer.keys.shape)
            if shape not in self._lookups:
                slots, lengths = self._places[1, rows], self.positions[rows] + 1
                self._lookups[shape] = _Lookup(slots, lengths, query.shape[1], layer, self._stems)
            parts.append(self._lookups[shape].attend(query[rows], layer, scores))
        # In order: a chunk may copy what the one before has just written.
        for chunk in self._placed:
            rows = slice(rows.stop, rows.stop + len(chunk.tokens))
            if chunk.copied:
                layer.copy(chunk.donor, chunk.slot, chunk.copied)
            layer.write(self._places[:, rows], key[rows], value[rows])
            earlier = torch.arange(chunk.end, device=query.device) <= self.positions[rows, None]
            parts.append(scores.mix(query[rows], *layer.read(chunk.slot, chunk.end), earlier))
        return torch.cat(parts)


class _Lookup:
    """Which cached rows each query reads, where every sequence has one. Layers share it."""

    def __init__(
        self,
        slots: Tensor,
        lengths: Tensor,
        heads: int,
        layer: LayerCache,
        stems: Sequence[tuple[Stem, int]],
    ) -> None:
        """Each stem comes with a slot that holds it."""
        self._stems = stems
        _, all_slots, kv_heads, features, _ = layer.keys.shape
        small = layer.keys.numel() // min(features, PAGE) < 2**31
        index = torch.int32 if small else torch.int64

        def upto(count: int) -> Tensor:
            return torch.arange(count, device=slots.device, dtype=index)

        widest = pages_for(int(lengths.max()))
        used = (upto(widest) * PAGE < lengths[:, None, None]).repeat(1, heads, 1)
        for stem, _ in stems:
            used[stem.rows, :, : stem.pages] = False
        self._used = used.flatten().nonzero()[:, 0]
        self._query_of = self._used // widest
        kv_head = slots[:, None] * kv_heads + upto(heads) // (heads // kv_heads)
        number = self._used % widest
        page = (number * all_slots * kv_heads + kv_head.flatten()[self._query_of]).to(index)
        self._key_rows = page[:, None] * features + upto(features)
        self._value_rows = (page[:, None] * PAGE + upto(PAGE)).flatten()
        counts = used.sum(2).flatten() * PAGE
        self._value_starts = (counts.cumsum(0) - counts).to(index)
        beyond = upto(PAGE) >= (lengths[self._query_of // heads] - number * PAGE)[:, None]
        self._mask = layer.keys.new_zeros(beyond.shape).masked_fill_(beyond, -torch.inf)
        self._scores = layer.keys.new_full((len(slots), heads, widest * PAGE), -torch.inf)

    def attend(self, query: Tensor, layer: LayerCache, scores: Scores) -> Tensor:
        products = embedding_bag(
            self._key_rows,
            layer.keys.view(-1, PAGE),
            per_sample_weights=(query * scores.scale).flatten(0, 1).index_select(0, self._query_of),
            mode="sum",
        )
        self._scores.view(-1, PAGE).index_copy_(
            0, self._used, scores.capped(products).add_(self._mask)
        )
        shared = []
        for stem, slot in self._stems:
            keys, values = layer.read(slot, length := stem.pages * PAGE)
            self._scores[stem.rows, :, :length] = scores.of(query[stem.rows], keys)
            shared.append((stem.rows, values))
        weights = self._scores.softmax(2)
        mixed = embedding_bag(
            self._value_rows,
            layer.values.flatten(0, 3),
            self._value_starts,
            per_sample_weights=weights.view(-1, PAGE).index_select(0, self._used).flatten(),
            mode="sum",
        ).view(*query.shape[:2], -1)
        for rows, values in shared:
            mixed[rows] += _grouped_product(weights[rows, :, : values.shape[1]], values)
        return mixed


def pages_for(length: int) -> int:
    return -(-length // PAGE)


def _attention(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    slot_step: Attending,
    scaling: float | None = None,
    softcap: float | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    options["attention_mask"] = attention_mask
    if unknown := [name for name in options.keys() - _HARMLESS if options[name] is not None]:
        raise UnsupportedError(f"its attention takes {', '.join(sorted(unknown))}")
    query, key, value = (states[0].transpose(0, 1) for states in (query, key, value))
    scores = Scores(scaling or query.shape[2] ** -0.5, softcap)
    return slot_step.attend(query, key, value, scores)[None], None


AttentionInterface.register(ATTENTION, _attention)
