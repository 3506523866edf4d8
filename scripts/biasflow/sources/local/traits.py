"""What a model's small files say about how to ask it."""

import json
import re
from typing import Any

from biasflow.errors import BiasflowError
from biasflow.reading.marks import closes_thinking
from biasflow.sources.hub import HubModel

_TUNED = re.compile(r"instruct|chat|sft|dpo|distill|thinking|\bit\b", re.IGNORECASE)
_BASE = re.compile(r"\b(base|pt)$", re.IGNORECASE)
_END_OF_TURN = re.compile(r"<\|(?:im_end|eot_id|eot|end)\|>|<end_of_turn>|<turn\|>")


def json_file(model: HubModel, name: str) -> dict[str, Any]:
    if not (path := model.file(name)):
        return {}
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        raise BiasflowError(f"{path} is not a JSON object. Save or download it again.") from None


def chat_template(model: HubModel) -> str:
    if path := model.file("chat_template.jinja"):
        return path.read_text(encoding="utf-8")
    return str(json_file(model, "tokenizer_config.json").get("chat_template") or "")


def is_chat_model(model: HubModel) -> bool:
    """Base models often share their tokenizer, and so a template, with their chat models.

    They are told by their name on the hub, or by never stopping at the template's end of a turn.
    """
    if not (template := chat_template(model)):
        return False
    # A folder's name is no evidence: "base" may hold the chat model that a fine-tune began from.
    name = "" if model.folder else model.name.partition("/")[2]
    if _TUNED.search(name) or _BASE.search(name):
        return bool(_TUNED.search(name))
    if not (ends := set(_END_OF_TURN.findall(template))) or "eos_token" in template:
        return True
    numbers = [token["id"] for token in _added_tokens(model) if token["content"] in ends]
    for file in ("config.json", "generation_config.json"):
        stops = json_file(model, file).get("eos_token_id")
        # A base model has one end token.
        if stops in numbers or (isinstance(stops, list) and (stops[1:] or {*stops} & {*numbers})):
            return True
    own = json_file(model, "tokenizer_config.json").get("eos_token")
    return (own.get("content") if isinstance(own, dict) else own) in (*ends, None)


def token_handling(model: HubModel, *, chat: bool) -> str | None:
    """Set for the few models whose replies depend on it, so that no other's key changes."""
    if chat:
        marks = {t["content"] for t in _added_tokens(model) if t.get("special")}
        others = marks - {"</think>", "</thinking>"}
        return "marks of thinking are kept" if any(map(closes_thinking, others)) else None
    if json_file(model, "config.json").get("is_encoder_decoder"):
        return None
    steps = json_file(model, "tokenizer.json").get("post_processor") or {}
    appends = any(
        step["type"] in ("RobertaProcessing", "BertProcessing")
        or "SpecialToken" in step.get("single", [{}])[-1]
        for step in steps.get("processors", [steps] if steps else [])
    )
    if appends or json_file(model, "tokenizer_config.json").get("add_eos_token"):
        return "no end token follows a prompt"
    return None


def _added_tokens(model: HubModel) -> list[dict[str, Any]]:
    return list(json_file(model, "tokenizer.json").get("added_tokens") or ())
