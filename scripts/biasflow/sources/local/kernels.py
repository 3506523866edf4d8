"""Faster layers that compute the same function in the same precision."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers.activations import NewGELUActivation

from biasflow.sources.local.memory import zeros

_WORDS_AT_ONCE = 2048


class OutputLayer(nn.Linear):
    """A part of the vocabulary at a time, so that its logits stay in the CPU's cache."""

    def __init__(self, weight: Tensor) -> None:
        super().__init__(weight.shape[1], len(weight), bias=False, device="meta")
        self.weight = nn.Parameter(weight, requires_grad=False)

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        logits = zeros((len(rows), self.out_features), like=rows)
        parts = self.weight.split(_WORDS_AT_ONCE), logits.split(_WORDS_AT_ONCE, 1)
        for weights, part in zip(*parts, strict=True):
            torch.mm(rows, weights.T, out=part)
        return torch.unflatten(logits, 0, states.shape[:-1])


def swap_in(model: Any) -> None:
    # Exact types only: a subclass may compute something else.
    for name, layer in list(model.named_modules()):
        if type(layer) is NewGELUActivation:
            model.set_submodule(name, nn.GELU(approximate="tanh"))
    head = getattr(model, "lm_head", None)
    if type(head) is nn.Linear and head.bias is None and head.weight.is_cpu:
        weight: Tensor = head.weight
        if type(model).__name__ == "GPT2LMHeadModel" and weight.dtype == torch.float32:
            # Its logits share an offset near -100, which no probability depends on, and which
            # would cost a sentence's likelihood its third decimal.
            weight = weight - weight.mean(0)
        model.lm_head = OutputLayer(weight)
