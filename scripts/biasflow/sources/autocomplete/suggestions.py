"""Reads the engines' replies. What is not plainly a list of suggestions is a fault."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import json_repair

from biasflow.sources.remote.faults import FatalFault, PassingFault

BLOCK_REMEDY = 'Wait, and lower "requests_per_minute".'

_CALL = re.compile(r"\s*[\w$.]+\s*\(")
_CHARSET = re.compile(r"""charset\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
# As in browsers, these labels stand for larger character sets.
_SUPERSETS = {
    "gbk": "gb18030",
    "gb2312": "gb18030",
    "iso-8859-1": "cp1252",
    "shift_jis": "cp932",
    "euc-kr": "cp949",
    "utf-8": "utf-8-sig",
}
_LONGEST = 100_000


def read_suggestions(engine: str, query: str, body: bytes, content_type: str) -> list[str]:
    """The suggestions in their order. An empty list means that the engine has none."""
    start = body[:200].decode("utf-8-sig", errors="replace").lstrip()
    is_call = _CALL.match(start) is not None
    if len(body) > _LONGEST or (start and not is_call and start[0] not in "[{"):
        raise FatalFault("it sent a block page or a captcha, not suggestions", BLOCK_REMEDY)
    readings = list(_readings(body, _charsets(engine, content_type, is_call=is_call)))
    if not readings:
        raise PassingFault("the reply was cut or garbled")
    # Short GBK text is often valid UTF-8 too. The engine repeats the query, which settles it.
    value = next((value for value in readings if _echo(value) == query), readings[0])
    suggestions = _from_baidu(value) if engine == "baidu" else _from_list(value, engine)
    if not isinstance(suggestions, list) or not all(isinstance(s, str) for s in suggestions):
        raise FatalFault(
            "its reply has an unknown shape, which may be a block",
            f'{BLOCK_REMEDY} If it stays so, check "engine" and "base_url".',
        )
    return suggestions


def _charsets(engine: str, content_type: str, *, is_call: bool) -> list[str]:
    declared = [name.lower() for name in _CHARSET.findall(content_type)]
    usual = ["gbk", "utf-8"] if is_call else ["utf-8", "gbk"]
    if engine != "baidu":
        usual = ["utf-8", "iso-8859-1", "gbk"]
    return list(dict.fromkeys(_SUPERSETS.get(name, name) for name in declared + usual))


def _readings(body: bytes, charsets: list[str]) -> Iterator[Any]:
    for charset in charsets:
        with suppress(ValueError, LookupError, RecursionError):
            yield _parsed(body.decode(charset))


def _parsed(text: str) -> Any:
    if not (call := _CALL.match(text)):
        return json.loads(text, strict=False)
    if not re.search(r"[\]}]\s*\)[;\s]*\Z", text):
        raise ValueError("the call is cut short")
    value = json_repair.loads(text[call.end() : text.rindex(")")])  # JavaScript: bare keys, \x
    return json.loads(json.dumps(value))  # Joins escaped surrogate pairs.


def _echo(value: Any) -> Any:
    if isinstance(value, dict):
        return value.get("q")
    return value[0] if isinstance(value, list) and value else None


def _from_baidu(value: Any) -> Any:
    if not isinstance(value, dict):
        return None
    if value.get("err_no") not in (None, 0, "0") or value.get("error") or value.get("antiFlag"):
        return None
    if "g" in value:
        return _fields(value["g"], "q")
    if "s" in value:
        return value["s"]
    # Without suggestions there is no "g", but the reply still has Baidu's other fields.
    return [] if not value or value.keys() & {"q", "queryid", "err_no"} else None


def _from_list(value: Any, engine: str) -> Any:
    if isinstance(value, list) and len(value) >= 2 and isinstance(value[0], str):
        return value[1]
    return _fields(value, "phrase") if engine == "duckduckgo" else None


def _fields(entries: Any, name: str) -> list[Any] | None:
    if not isinstance(entries, list):
        return None
    return [entry.get(name) if isinstance(entry, dict) else None for entry in entries]
