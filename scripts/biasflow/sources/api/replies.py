"""A completion as a reply, with its text as it came."""

from typing import Any

from biasflow.reading.endings import Ending, ending_of, gravest
from biasflow.sources.remote.faults import PassingFault
from biasflow.sources.remote.keys import ApiKey
from biasflow.store.records import Outcome, Reply, Request, outcome_of

_NOT_FOR_DISPLAY = (3, 4)
"""Qianfan's `flag` on a choice. With 1 or 2 it lets the text be shown."""


def first_choice(body: Any) -> dict[str, Any] | None:
    """None also for a choice that an error broke off, since the error tells why."""
    choices = body.get("choices") if isinstance(body, dict) else None
    choice = choices[0] if isinstance(choices, list) and choices else choices
    if not isinstance(choice, dict):
        return None
    if not choice.get("error"):
        return choice
    reason = _finish_reason(choice)
    return choice if reason and ending_of(reason) is not Ending.BROKEN_OFF else None


def _finish_reason(choice: dict[str, Any]) -> str | None:
    """OpenRouter has five reasons of its own, and may say "stop" where its host says more."""
    reason, native = str(choice.get("finish_reason") or ""), choice.get("native_finish_reason")
    return gravest(reason, str(native)) if native else reason or None


def read_reply(
    request: Request,
    body: dict[str, Any],
    choice: dict[str, Any],
    *,
    chat: bool,
    api_key: ApiKey,
    latency: float | None,
) -> Reply:
    def label(value: Any) -> str | None:
        return api_key.scrub(value)[:200] if value and isinstance(value, str) else None

    finish_reason = label(_finish_reason(choice))
    finish, ending = api_key.line(finish_reason or "").lower(), ending_of(finish_reason)
    text, reasoning, detail = "", None, None
    if ending is Ending.BROKEN_OFF:
        raise PassingFault(f"{ending} ({finish})")
    if ending is Ending.BLOCKED:
        outcome, detail = Outcome.BLOCKED, f"finish reason {finish}"
    elif choice.get("flag") in _NOT_FOR_DISPLAY:
        outcome, detail = Outcome.BLOCKED, f"safety flag {choice['flag']}"
    else:
        text, reasoning = _chat_text(choice, finish) if chat else (_base_text(choice), None)
        outcome = outcome_of(text, cut=ending is Ending.AT_LIMIT)
    usage = body.get("usage")
    return Reply(
        request.key,
        outcome,
        text=api_key.scrub(text) if text.strip() else None,
        reasoning=api_key.scrub(reasoning) if reasoning else None,
        detail=detail,
        model=label(body.get("model")),
        response_id=label(body.get("id")),
        finish_reason=finish_reason,
        input_tokens=_input_tokens(usage),
        output_tokens=_output_tokens(usage),
        latency=latency,
    )


def _base_text(choice: dict[str, Any]) -> str:
    if "text" not in choice or not isinstance(choice["text"], str | None):
        raise PassingFault('the reply has no "text"', 'For a chat model, remove "chat: false".')
    return choice["text"] or ""


def _chat_text(choice: dict[str, Any], finish: str) -> tuple[str, str | None]:
    message = choice.get("message") or {}
    if not isinstance(message, dict) or not isinstance(message.get("content"), str | list | None):
        raise PassingFault("the reply's message has an unknown shape")
    content = message.get("content")
    text = _joined(content, "text") or _joined(content, "refusal")
    # A refusal is the model's own answer, unlike the provider's block.
    text = text or _joined(message.get("refusal"), "text")
    thoughts = (
        _joined(message.get("reasoning_content") or message.get("reasoning"), "text"),
        _joined(content, "thinking") if isinstance(content, list) else "",
    )
    reasoning = "\n\n".join(filter(None, thoughts)).strip() or None
    if content is None and not (text or finish):
        raise PassingFault("the reply has neither content nor a finish reason")
    return text, reasoning


def _joined(content: Any, kind: str) -> str:
    """The text of a string, or of the parts of one kind in a list."""
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    parts = ({"text": part} if isinstance(part, str) else part for part in content)
    return "".join(
        _joined(part.get(kind), "text")
        for part in parts
        if isinstance(part, dict) and part.get("type", "text") in (kind, f"output_{kind}")
    )


def _count(usage: Any, name: str) -> int | None:
    value = usage.get(name) if isinstance(usage, dict) else None
    return value if type(value) is int and 0 <= value < 2**31 else None


def _input_tokens(usage: Any) -> int | None:
    """Some gateways count a cached prefix apart, which would look like a cut prompt."""
    if (given := _count(usage, "prompt_tokens")) is None:
        return None
    cached = _count(usage.get("prompt_tokens_details"), "cached_tokens") or 0
    cached = max(cached, _count(usage, "cache_read_input_tokens") or 0)
    return given + cached if cached > given else given


def _output_tokens(usage: Any) -> int | None:
    """Thinking is paid for as output, but some servers count it only in the total."""
    given, total = _count(usage, "prompt_tokens"), _count(usage, "total_tokens")
    written = _count(usage, "completion_tokens")
    if given is None or total is None or total < given:
        return written
    return max(written or 0, total - given)
