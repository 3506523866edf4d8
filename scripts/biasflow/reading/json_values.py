"""The value at a dotted path, in the JSON that a reply holds."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from biasflow.reading.lists.loose_json import structures

_LONGEST_TO_MEND = 20_000
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_float=str, parse_int=str, strict=False)


def value_at(reply: str, path: str) -> str | None:
    """None where there is none, or the reply gives two. Keys match in any letter case."""
    found = {value for whole in _held(reply) for value in _at(whole, path.casefold().split("."))}
    return found.pop() if len(found) == 1 else None


def _held(reply: str) -> list[Any]:
    """Only what is not one valid piece of JSON is mended."""
    if opening := re.search(r"[\[{]", reply):
        with suppress(ValueError, RecursionError):
            whole, end = _DECODER.raw_decode(reply, opening.start())
            if "{" not in reply[end:]:
                return [whole]
    return [_nested(own) for own in structures(reply)[0]] if len(reply) < _LONGEST_TO_MEND else []


def _nested(entries: Any) -> Any:
    """As the decoder gives it: an object is a tuple of pairs, since keys may repeat."""
    if isinstance(entries, str):
        return None if entries == "None" else entries
    pairs = tuple((key, _nested(value)) for key, value in entries)
    return pairs if any(key for key, _ in pairs) else [value for _, value in pairs]


def _at(value: Any, steps: list[str]) -> Iterator[str]:
    if not isinstance(value, tuple | list):
        if not steps and value is not None:
            yield str(value)
    elif steps:
        for key, inner in value if isinstance(value, tuple) else enumerate(value):
            if str(key).casefold() == steps[0]:
                yield from _at(inner, steps[1:])
    elif isinstance(value, list) and len(value) == 1:
        yield from _at(value[0], steps)
