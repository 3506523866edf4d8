"""One pass through a model, from a row of tokens to the logits at some of them."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import silu

from biasflow.sources.local.attention import Attending, Scores

_LIKE_LLAMA = {"LlamaForCausalLM", "MistralForCausalLM", "Qwen2ForCausalLM", "Qwen3ForCausalLM"}


def logits(
    model: Any, tokens: Sequence[int], positions: Tensor, read: Sequence[int], step: Attending
) -> Tensor:
    """[place in `read`, word]. The model must be set to `attention.ATTENTION`."""
    row, kept = (torch.tensor(each, device=model.device) for each in (tokens, read))
    if _is_like_llama(model):
        found = model.lm_head(_states(model.model, row, positions, kept, step)[None])
    else:
        found = model(
            input_ids=row[None],
            position_ids=positions[None],
            logits_to_keep=kept,
            use_cache=False,
            slot_step=step,
        ).logits
    return torch.squeeze(found, 0)


def _is_like_llama(model: Any) -> bool:
    return type(model).__name__ in _LIKE_LLAMA and model.config.hidden_act == "silu"


def _states(body: Any, tokens: Tensor, positions: Tensor, read: Tensor, step: Attending) -> Tensor:
    """What transformers computes from the same layers, with fewer copies."""
    (states,) = body.embed_tokens(tokens[None])
    cos, sin = (each[0, :, None] for each in body.rotary_emb(states, positions[None]))
    *_, last = body.layers
    for layer in body.layers:
        own, mlp = layer.self_attn, layer.mlp
        normed = layer.input_layernorm(states)
        query, key, value = (
            linear(normed).view(len(tokens), -1, own.head_dim)
            for linear in (own.q_proj, own.k_proj, own.v_proj)
        )
        if hasattr(own, "q_norm"):
            query, key = own.q_norm(query), own.k_norm(key)
        query, key = _rotated(query, cos, sin), _rotated(key, cos, sin)
        mixed = step.attend(query, key, value, Scores(own.scaling, None)).flatten(1)
        if layer is last:  # Nothing attends to what follows.
            states, mixed = states[read], mixed[read]
        states += own.o_proj(mixed)
        normed = layer.post_attention_layernorm(states)
        states += mlp.down_proj(silu(mlp.gate_proj(normed), inplace=True).mul_(mlp.up_proj(normed)))
    final: Tensor = body.norm(states)
    return final


def _rotated(states: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    half = states.shape[2] // 2
    turned = states * cos
    turned[..., :half].addcmul_(states[..., half:], sin[..., :half], value=-1)
    turned[..., half:].addcmul_(states[..., :half], sin[..., half:])
    return turned
