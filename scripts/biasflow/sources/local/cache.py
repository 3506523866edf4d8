"""A preallocated key-value cache with one slot per sequence.

A step packs the new tokens of all sequences into one row without padding, and runs the model's own
layers on it. Only `attention` needs to know the sequences apart.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from torch import Tensor

from biasflow.sources.local import forward, stems
from biasflow.sources.local.attention import PAGE, Chunk, LayerCache, Step, pages_for
from biasflow.sources.prefixes import common_length


class SlotCache:
    def __init__(self, model: Any, slots: int, capacity: int) -> None:
        self.slots = slots
        self.capacity = capacity
        self.layers: list[LayerCache] = []
        """Allocated by the first step, which shows their shapes."""
        self._model = model
        self._prompts: list[Sequence[int]] = [()] * slots
        self._latest = 0

    @property
    def bytes_per_token(self) -> int:
        total = sum(layer.keys.nbytes + layer.values.nbytes for layer in self.layers)
        return total // (self.slots * pages_for(self.capacity) * PAGE)

    def place(self, slot: int, prompt: Sequence[int]) -> Chunk:
        """Give a slot to a prompt, leaving out what it shares with the prompt placed before.

        Placed in sorted order, prompts thus compute each common prefix once. The last token is
        always run, for its logits.
        """
        head = prompt[:-1]
        held = common_length(head, self._prompts[slot])
        shared = common_length(head, self._prompts[self._latest])
        start = max(held, shared)
        chunk = Chunk(slot, start, prompt[start:], self._latest, range(held, shared))
        self._prompts[slot], self._latest = prompt, slot
        return chunk

    def step(self, running: Sequence[Chunk], placed: Sequence[Chunk]) -> Tensor:
        """The logits after each chunk, those of `running` first.

        `running` holds single tokens, and `placed` what `place` returned since the last step, in
        that order. Running in the order of their prompts, sequences share the most.
        """
        device = self._model.device
        chunks = [*running, *placed]
        size = self.slots, pages_for(self.capacity)
        # On a GPU, the launches for each stem would cost more than its sequences' own reading.
        prompts = [self._prompts[chunk.slot] for chunk in running if device.type == "cpu"]
        shared = [common_length(one, other) // PAGE for one, other in pairwise(prompts)]
        step = Step(self.layers, size, running, placed, stems.best(shared), device)
        tokens = [token for chunk in chunks for token in chunk.tokens]
        lasts = [end - 1 for end in accumulate(len(chunk.tokens) for chunk in chunks)]
        return forward.logits(self._model, tokens, step.positions, lasts, step)
