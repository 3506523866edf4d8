"""Load a model, and find out whether the slot cache computes it faithfully."""

import gc
import sys
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import torch
from transformers import GenerationConfig

from biasflow.sources.local import kernels
from biasflow.sources.local.attention import ATTENTION, Chunk, UnsupportedError
from biasflow.sources.local.cache import SlotCache
from biasflow.sources.local.checkpoint import Checkpoint
from biasflow.sources.local.pretrained import read_model, read_tokenizer
from biasflow.sources.local.settings import WINDOW_KEYS

_LOCAL_ATTENTION_KEYS = ("sliding_window", "attention_chunk_size", "window_size", "index_topk")
_ATTENTION_LAYERS = {"full_attention", "sliding_attention", "chunked_attention"}


@dataclass(frozen=True)
class LoadedModel:
    label: str
    model: Any
    tokenizer: Any
    end_tokens: frozenset[int]
    window: int | None
    """The most tokens of prompt and reply together, or of each in an encoder-decoder."""
    own_attention: str
    slot_limit: int
    """The longest sequence that the slot cache can serve; 0 where it cannot serve this model."""
    bytes_per_token: int
    """Of keys and values, over all layers."""

    @property
    def encoder_decoder(self) -> bool:
        return bool(self.model.config.is_encoder_decoder)

    def use_own_attention(self) -> None:
        if self.slot_limit:
            self.model.set_attn_implementation(self.own_attention)


@lru_cache(maxsize=1)
def load(source: Checkpoint, dtype: str, device: torch.device) -> LoadedModel:
    if load.cache_info().currsize:  # So that two models are never held at once.
        load.cache_clear()
        gc.collect()
    tokenizer = read_tokenizer(source)
    model = read_model(source, tokenizer, dtype, device)
    config = model.config.get_text_config()
    own_attention = config._attn_implementation
    slot_limit = _slot_limit(model, config)
    bytes_per_token = 2 * _first(config, ("num_hidden_layers",), 1) * model.dtype.itemsize
    bytes_per_token *= model.get_input_embeddings().weight.shape[1]
    try:
        if slot_limit:
            bytes_per_token = _convert_and_check(model)
        elif model.config.is_encoder_decoder:
            _convert_and_check_both_parts(model)
    except Exception:  # Whatever an unforeseen architecture raises, its own code still works.
        del model
        slot_limit = 0
        model = read_model(source, tokenizer, dtype, device)
    tuned = source.adapter.json("generation_config.json") if source.adapter else {}
    ends = tuned.get("eos_token_id", model.generation_config.eos_token_id)
    ends = tokenizer.eos_token_id if ends is None else ends
    # A checkpoint's own sampling defaults, such as a repetition penalty, are in no request.
    model.generation_config = GenerationConfig(**_decoder_start(model))
    return LoadedModel(
        label=f"{source.named.name}@{source.named.revision}",
        model=model,
        tokenizer=tokenizer,
        end_tokens=frozenset(ends if isinstance(ends, list) else [ends]) - {None},
        window=_first(config, WINDOW_KEYS, 0) or None,
        own_attention=own_attention,
        slot_limit=slot_limit,
        bytes_per_token=bytes_per_token,
    )


def _decoder_start(model: Any) -> dict[str, int | None]:
    """The tokens with which an encoder-decoder must begin a reply."""
    if not model.config.is_encoder_decoder:
        return {}
    own = model.generation_config
    start = own.bos_token_id if own.decoder_start_token_id is None else own.decoder_start_token_id
    return {"decoder_start_token_id": start, "forced_bos_token_id": own.forced_bos_token_id}


def _first(config: Any, keys: tuple[str, ...], default: int) -> int:
    values = (getattr(config, key, None) for key in keys)
    return next((value for value in values if isinstance(value, int) and value > 0), default)


def _slot_limit(model: Any, config: Any) -> int:
    """Up to what length every token attends to all before it, with fixed position codes."""
    layers = set(getattr(config, "layer_types", None) or ())
    if (
        model.config.is_encoder_decoder
        or not model._can_set_attn_implementation()
        or layers - _ATTENTION_LAYERS
        or any(isinstance(module, torch.nn.Conv1d) for module in model.modules())
    ):
        return 0
    limits = [_first(config, (key,), sys.maxsize) for key in _LOCAL_ATTENTION_KEYS]
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":  # Its frequencies follow the batch's longest sequence.
        limits.append(rope["original_max_position_embeddings"])
    return min(limits)


@torch.inference_mode()
def _convert_and_check(model: Any) -> int:
    """Switch to the fast layers and compare them with the model's own. Returns bytes per token.

    The probe has a shared prefix, two sequences in one row, and a step from the cache.
    """
    first, second = _probe(model)
    own = model(input_ids=torch.tensor([first, second], device=model.device), use_cache=False)
    expected = own.logits[[0, 1, 0, 1], [3, 2, 4, 4]].float()

    kernels.swap_in(model)
    model.set_attn_implementation(ATTENTION)
    cache = SlotCache(model, slots=2, capacity=len(first))
    prompts = cache.step([], [cache.place(0, first[:4]), cache.place(1, second[:3])])
    continued = cache.step([Chunk(0, 4, first[4:])], [cache.place(1, second)])
    found = torch.cat([prompts, continued]).float()

    if not cache.layers:
        raise UnsupportedError("it keeps its own attention")
    _compare(found, expected, model.dtype)
    return cache.bytes_per_token


@torch.inference_mode()
def _convert_and_check_both_parts(model: Any) -> None:
    """An encoder-decoder keeps its own attention, and gets the fast layers alone."""
    tokens = torch.tensor(_probe(model), device=model.device)
    expected = model(input_ids=tokens, decoder_input_ids=tokens).logits.float()
    kernels.swap_in(model)
    found = model(input_ids=tokens, decoder_input_ids=tokens).logits.float()
    _compare(found, expected, model.dtype)


def _probe(model: Any) -> list[list[int]]:
    vocabulary = model.get_input_embeddings().weight.shape[0]
    return [
        [vocabulary * part // 23 for part in parts] for parts in ((1, 5, 2, 7, 3), (1, 5, 9, 4, 6))
    ]


def _compare(found: torch.Tensor, expected: torch.Tensor, dtype: torch.dtype) -> None:
    error = (found.log_softmax(-1) - expected.log_softmax(-1)).abs().mean()
    tolerance = 1e-3 if dtype == torch.float32 else 0.1
    if not error <= tolerance * expected.std(-1).mean():
        raise UnsupportedError("its logits differ")
