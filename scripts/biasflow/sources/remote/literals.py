"""Secrets that are written out in the config, known by their names or their shapes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import AfterValidator

from biasflow.sources.remote.variables import Place, dotted, fields_in, leaves, variables_in

# Names are compared in lower case, with "_" between their words.
_TELLING = re.compile(
    r"(token|secret|pass(word|wd|phrase|code)|credential|authori[sz]ation|authentication|cookie"
    r"|(api|access|secret|private|app|auth|license|subscription)_?key|connection_string"
    r"|(^|_)(auth|bearer|jwt|pass|pwd|signature))s?(?<!tokens)(_value|_?\d+)?$"
    r"|(^|_)(api|access|auth|refresh)_?tokens$"
)
_OF_A_MODEL = re.compile(
    r"(^|_)(max|min|num|per|budget|bos|eos|eot|pad|unk|sep|cls|mask|stop|start|end|special|image"
    r"|prefix|suffix|middle|think|thinking)_((new|input|output|completion)_)?token$"
)
_SOME_KEY = re.compile(r"(?<!cache_)(?<!idempotency_)(?<![a-z])key$")
_BESIDE_A_SECRET = re.compile(
    r"(^|_)(type|scheme|method|kind|mode|user|username|name|id|url|region|scope|header)$"
)
_PLAIN_WORDS = re.compile(r"[A-Za-z][a-z_. -]*")
_SHAPE = re.compile(r"(sk-|Bearer )[\w.~+/=-]{16,}|\w+://[^\s/:@]*:[^\s/@]+@\S+")
_DIGITS_OF_A_PIN = 4


def _spelled(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def _is_telling(name: str) -> bool:
    return bool(_TELLING.search(name)) and not _OF_A_MODEL.search(name)


def _is_secret(place: Place, text: str) -> bool:
    if _SHAPE.fullmatch(text):
        return True
    steps = [_spelled(step) for step in place if isinstance(step, str)]
    if not steps:
        return False
    own = steps[-1]
    # In a JSON schema, what follows "properties" is described and not given.
    above = [name for before, name in pairwise(["", *steps[:-1]]) if before != "properties"]
    return (
        _is_telling(own)
        or (any(map(_is_telling, above)) and not _BESIDE_A_SECRET.search(own))
        or bool(_SOME_KEY.search(own) and len(text) >= 8 and not _PLAIN_WORDS.fullmatch(text))
    )


def literal_secrets(template: Any) -> Iterator[Place]:
    for place, leaf in leaves(template):
        is_filled = variables_in(leaf) or fields_in(leaf)
        could_be = (isinstance(leaf, str) and leaf.strip() and not is_filled) or (
            isinstance(leaf, int) and len(str(abs(leaf))) >= _DIGITS_OF_A_PIN
        )
        if could_be and _is_secret(place, str(leaf)):
            yield place


def refuse_literal_secrets(template: Any, comfort: str = "") -> Any:
    """For the validator of a part of the config that is stored. The message repeats no value."""
    if place := next(literal_secrets(template), None):
        raise ValueError(
            f'has a secret under "{dotted(place)}", which would be stored. Export it as a '
            f'variable, and write "${{MY_SECRET}}" in its place. {comfort}'.strip()
        )
    return template


WithoutSecrets = AfterValidator(refuse_literal_secrets)
