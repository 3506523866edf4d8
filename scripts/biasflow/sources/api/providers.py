"""What sets one OpenAI-compatible service apart from another.

A row's address, reasoning fields and unsupported settings reach the keys of stored replies. A
change to them asks everything again.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Level = Literal["none", "low", "medium", "high"]
Fields = dict[str, Any]

_LEVELS: tuple[Level, ...] = ("none", "low", "medium", "high")
_BUDGETS: dict[Level, int] = {"low": 1024, "medium": 4096, "high": 16384}
_EFFORTS: dict[Level, Fields] = {level: {"reasoning_effort": level} for level in _LEVELS}
_MAY_IGNORE = "A server or model without this control may ignore it."


def _levels(off: Fields, on: Fields) -> dict[Level, Fields]:
    """For a provider that takes a switch beside the effort."""
    return {level: on | _EFFORTS[level] for level in _LEVELS} | {"none": off}


def _budgets(off: Fields, on: Callable[[int], Fields]) -> dict[Level, Fields]:
    return {"none": off, **{level: on(tokens) for level, tokens in _BUDGETS.items()}}


@dataclass(frozen=True)
class Provider:
    base_url: str
    key_variable: str | None = None
    """Read without being named only where the source is at the provider's own host."""
    key_required: bool = True
    unsupported: tuple[str, ...] = ()
    unsupported_while_thinking: tuple[str, ...] = ()
    takes_seed: bool = True
    token_limit_field: str = "max_tokens"
    reasoning: Mapping[Level, Fields] = field(default_factory=dict)
    reasoning_caveat: str = ""
    quota_is_rate_limit: bool = False
    """Whether `insufficient_quota` means too fast, and not an empty balance."""
    notes: Mapping[str, str] = field(default_factory=dict)


PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        unsupported=("top_k",),
        token_limit_field="max_completion_tokens",
        reasoning=_EFFORTS,
    ),
    "dashscope": Provider(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "DASHSCOPE_API_KEY",
        reasoning=_budgets(
            {"enable_thinking": False}, lambda n: {"enable_thinking": True, "thinking_budget": n}
        ),
        reasoning_caveat=_MAY_IGNORE,
        quota_is_rate_limit=True,
    ),
    "qianfan": Provider(
        "https://qianfan.baidubce.com/v2",
        "QIANFAN_API_KEY",
        unsupported=("top_k",),
        reasoning=_levels({"enable_thinking": False}, {"enable_thinking": True}),
        reasoning_caveat=_MAY_IGNORE,
    ),
    "deepseek": Provider(
        "https://api.deepseek.com",
        "DEEPSEEK_API_KEY",
        unsupported=("top_k",),
        unsupported_while_thinking=("temperature", "presence_penalty"),
        takes_seed=False,
        reasoning=_levels({"thinking": {"type": "disabled"}}, {"thinking": {"type": "enabled"}}),
        reasoning_caveat="DeepSeek runs medium as high.",
        notes={
            "sampling": "DeepSeek thinks unless reasoning is none, and while it thinks it ignores "
            "temperature and presence_penalty."
        },
    ),
    "hunyuan": Provider(
        "https://api.hunyuan.cloud.tencent.com/v1",
        "HUNYUAN_API_KEY",
        unsupported=("top_k", "presence_penalty"),
        # It has 10,000 seeds: two of 100 samples would often share one, and so be one reply.
        takes_seed=False,
        notes={"length": "Hunyuan drops the start of a prompt that is too long, with no error."},
    ),
    "gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "GEMINI_API_KEY",
        unsupported=("top_k", "presence_penalty"),
        takes_seed=False,
        reasoning=_EFFORTS,
    ),
    "anthropic": Provider(
        "https://api.anthropic.com/v1",
        "ANTHROPIC_API_KEY",
        unsupported=("top_k", "presence_penalty"),
        unsupported_while_thinking=("temperature", "top_p"),
        takes_seed=False,
        reasoning=_budgets(
            {"thinking": {"type": "disabled"}},
            lambda n: {"thinking": {"type": "enabled", "budget_tokens": n}},
        ),
        notes={"sampling": "Anthropic runs a temperature above 1 as 1."},
    ),
    "ollama": Provider(
        "http://localhost:11434/v1",
        unsupported=("top_k",),
        reasoning=_EFFORTS,
        reasoning_caveat=_MAY_IGNORE,
    ),
    "vllm": Provider(
        "http://localhost:8000/v1",
        "VLLM_API_KEY",
        key_required=False,
        reasoning=_levels(
            {"chat_template_kwargs": {"enable_thinking": False}},
            {"chat_template_kwargs": {"enable_thinking": True}},
        ),
        reasoning_caveat=_MAY_IGNORE,
    ),
}

COMPATIBLE = Provider("", reasoning=_EFFORTS, reasoning_caveat=_MAY_IGNORE)
"""The provider `openai` at any host but OpenAI's."""
