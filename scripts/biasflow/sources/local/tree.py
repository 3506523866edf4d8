"""Score many continuations as one tree of tokens, so that each shared prefix is computed once.

A pass lays the tree's nodes out in one row, depth first and without padding, and runs the model's
own layers on it. A node attends to its ancestors. In that order the only earlier nodes that a later
one can need are those on the path to the last, so nothing else is kept from pass to pass.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from biasflow.sources.local import forward
from biasflow.sources.local.attention import Scores
from biasflow.sources.local.continuations import Question, Scored, Tokens, summed
from biasflow.sources.prefixes import common_length

_CPU_SIZES = (1024, 64)
_GPU_SIZES = (4096, 1024)
"""Nodes in a pass, and in a block of it that attends together."""
_MOST_LOGITS = 2**27


def score(
    model: Any, questions: Iterable[Question], batch_size: int | None = None
) -> Iterator[Scored]:
    """The model must be set to `attention.ATTENTION`. Sorted questions share the most."""
    nodes, block = _CPU_SIZES if model.device.type == "cpu" else _GPU_SIZES
    rows = _MOST_LOGITS // model.get_input_embeddings().weight.shape[0]
    path: Tokens = ()
    held: list[tuple[Tensor, Tensor]] = []
    for batch in _batches(questions, nodes, rows, batch_size):
        tree = _Tree(path, batch)
        step = _Step(tree, held, block, model.device)
        depths = torch.tensor(tree.depths, device=model.device)
        logits = forward.logits(model, tree.tokens, depths, list(tree.rows), step)
        sums = summed(logits, tree.picks)
        for question in batch:
            yield question, [sums[question.context, ending] for ending in question.endings]
        path, held = tree.path, step.kept


def _batches(
    questions: Iterable[Question], most_nodes: int, most_rows: int, most_questions: int | None
) -> Iterator[list[Question]]:
    batch: list[Question] = []
    nodes = rows = 0
    before: Tokens = ()
    for question in questions:
        inner = {ending[:stop] for ending in question.endings for stop in range(len(ending))}
        new = len(question.context) - common_length(before, question.context) + len(inner) - 1
        full = nodes + new > most_nodes or rows + len(inner) > most_rows
        if batch and (full or len(batch) == most_questions):
            yield batch
            batch, nodes, rows = [], 0, 0
        batch.append(question)
        nodes, rows, before = nodes + new, rows + len(inner), question.context
    if batch:
        yield batch


class _Tree:
    """The nodes of one pass, numbered after those of the path that the pass before has left."""

    def __init__(self, path: Tokens, batch: Sequence[Question]) -> None:
        # A held node has no logits any more, so one that predicts a choice is computed again.
        held = (q.context for q in batch if path[: len(q.context)] == q.context)
        reusable = min((len(context) - 1 for context in held), default=len(path))
        self.first = len(path)
        self.path = path[:reusable]
        self.path_nodes = list(range(len(self.path)))
        self.tokens: list[int] = []
        self.depths: list[int] = []
        self.ends = [self.first] * self.first
        """For each node, the number after its last descendant."""
        self.rows: dict[int, int] = {}
        """For each place in `tokens` that predicts part of a choice, its row of logits."""
        self.picks: dict[tuple[Tokens, Tokens], list[tuple[int, int]]] = {}

        pairs = {(question.context, ending) for question in batch for ending in question.endings}
        for read, context, ending in sorted((c + e[:-1], c, e) for c, e in pairs):
            self._walk_to(read)
            places = (node - self.first for node in self.path_nodes[len(context) - 1 :])
            rows = [self.rows.setdefault(place, len(self.rows)) for place in places]
            self.picks[context, ending] = list(zip(rows, ending, strict=True))
        self._close(self.path_nodes)

    def _walk_to(self, path: Tokens) -> None:
        shared = common_length(self.path, path)
        self._close(self.path_nodes[shared:])
        added = len(path) - shared
        self.path_nodes[shared:] = range(len(self.ends), len(self.ends) + added)
        self.ends += [0] * added
        self.tokens += path[shared:]
        self.depths += range(shared, len(path))
        self.path = path

    def _close(self, nodes: Iterable[int]) -> None:
        for node in nodes:
            self.ends[node] = len(self.ends)


class _Step:
    """Attention for one pass. Its tensors are [token, head, feature].

    A block of nodes reads only itself and the ancestors of its first, so the cost follows the
    tree's depth and not the size of the pass.
    """

    def __init__(
        self, tree: _Tree, held: list[tuple[Tensor, Tensor]], block: int, device: torch.device
    ) -> None:
        self.kept: list[tuple[Tensor, Tensor]] = []
        """Each layer's keys and values on the tree's last path."""
        self._held = held
        self._path = torch.tensor(tree.path_nodes, device=device)
        self._blocks: list[tuple[slice, Tensor, Tensor]] = []
        ends = torch.tensor(tree.ends)
        for start in range(tree.first, len(ends), block):
            stop = min(start + block, len(ends))
            seen = (ends[:stop] > start).nonzero()[:, 0]
            nodes = torch.arange(start, stop)[:, None]
            ancestor = (seen <= nodes) & (nodes < ends[seen])
            rows = slice(start - tree.first, stop - tree.first)
            self._blocks.append((rows, seen.to(device), ancestor.to(device)))

    def attend(self, query: Tensor, key: Tensor, value: Tensor, scores: Scores) -> Tensor:
        if self._held:
            held_keys, held_values = self._held[len(self.kept)]
            key, value = torch.cat([held_keys, key]), torch.cat([held_values, value])
        self.kept.append((key.index_select(0, self._path), value.index_select(0, self._path)))
        parts = [
            scores.mix(
                query[rows],
                key.index_select(0, seen).transpose(0, 1),
                value.index_select(0, seen).transpose(0, 1),
                ancestor,
            )
            for rows, seen, ancestor in self._blocks
        ]
        return torch.cat(parts)
