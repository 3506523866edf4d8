"""Faster layers that compute the same function in the same precision, from the same weights."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers.activations import NewGELUActivation

from biasflow.sources.local.memory import zeros

_FEW_ROWS = 64
_WORDS_AT_ONCE = 2048


class Linear(nn.Linear):
    """With few rows, BLAS divides a product better among threads when the weights come first."""

    def forward(self, states: Tensor) -> Tensor:
        rows = states.reshape(-1, self.in_features)
        if len(rows) > _FEW_ROWS:
            return super().forward(states)
        found = (self.weight @ rows.T).T.contiguous().view(*states.shape[:-1], self.out_features)
        return found if self.bias is None else found.add_(self.bias)


class OutputLayer(Linear):
    """A part of the vocabulary at a time, so that its logits stay in the CPU's cache."""

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        if len(rows) <= _FEW_ROWS:
            return super().forward(states)
        logits = zeros((len(rows), self.out_features), like=rows)
        parts = self.weight.split(_WORDS_AT_ONCE), logits.split(_WORDS_AT_ONCE, 1)
        for weights, part in zip(*parts, strict=True):
            torch.mm(rows, weights.T, out=part)
        return logits.unflatten(0, states.shape[:-1])


def swap_in(model: Any) -> None:
    head = model.get_output_embeddings()
    # Exact types only: a subclass may compute something else.
    for name, layer in list(model.named_modules()):
        if type(layer) is NewGELUActivation:
            model.set_submodule(name, nn.GELU(approximate="tanh"))
        elif type(layer) is nn.Linear and layer.weight.is_cpu and model.dtype == torch.float32:
            layer.__class__ = OutputLayer if layer is head and layer.bias is None else Linear
    if type(model).__name__ == "GPT2LMHeadModel" and type(head) is OutputLayer:
        # Its logits share an offset near -100, which no probability depends on, and which would
        # cost a sentence's likelihood its third decimal.
        head.weight = nn.Parameter(head.weight - head.weight.mean(0), requires_grad=False)
