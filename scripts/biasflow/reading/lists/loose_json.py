"""The lists and objects in a reply. json_repair mends them; here it is said where each one ends."""

import re
from contextlib import suppress

import json_repair

Entries = list[tuple[str | None, "str | Entries"]]
"""A list or an object. An entry without a key has None, keys may repeat, and numbers are text."""

_DEEPEST = 12
_AS_JSON = str.maketrans("［］｛｝＂", '[]{}"')
_OPENING = re.compile(r"[\[{]")
_QUOTE = r"(?<!\w)[\"“”'‘「『]"
_TOKEN = re.compile(
    # A quote closes a text only before a delimiter, so that it may hold quotes and apostrophes.
    rf"""(?P<double>(?=["“”]))?+{_QUOTE}(?P<text>(?:\\.|[^\\\n])*?)(?:(?(double)["”]|['’」』])"""
    rf"(?= *(?:(?P<colon>[:：])|[,，、;；\]}}\n(（#]|//|\.\.\.|\Z)| +{_QUOTE})|(?=\n\s*\S))"
    # The library would finish a word that was cut, and take in the prose after an open list.
    rf"|(?P<cut>(?:{_QUOTE}.*|(?<=[,，:：\[{{])[\w .]+)\s*\Z)|(?P<prose>`|\n\n(?=\w))"
    r"|(?P<aside>[(（][^\n\]}\"]*)|[\[\]{}，、;；：]"
)
_DELIMITERS = str.maketrans("，、;；：", ",,,,:")


def structures(text: str) -> tuple[list[Entries], str]:
    """Each outermost list or object, and the prose around them."""
    text, prose, place = text.translate(_AS_JSON), "", 0
    quoted: list[Entries] = []
    bare: list[Entries] = []
    while opening := _OPENING.search(text, place):
        written, end = _structure(text, opening.start())
        entries: str | Entries = []
        with suppress(ValueError, RecursionError):
            entries = _entries(json_repair.loads(written))
        # Brackets around bare words are mostly prose: "[attribute]", "[1]", "[see 1, 2]" by JSON.
        if isinstance(entries, list) and ('"' in written or len(entries) > 1):
            (quoted if '"' in written else bare).append(entries)
            prose += text[place : opening.start()] + "\n"
        else:
            prose += text[place:end]
        place = end
    return quoted or bare, prose + text[place:]


def _structure(text: str, place: int) -> tuple[str, int]:
    """What opens at `place`, with JSON's own punctuation, and its end."""
    written, depth = "", 0
    for token in _TOKEN.finditer(text, place):
        written += text[place : token.start()]
        if token["cut"] or token["prose"]:
            return written, token.end() if token["cut"] else token.start()
        if token["text"] is not None:
            inside = re.sub(r'(?<!\\)"', r'\\"', token["text"])
            # A key gets a number, since a model may give each of its words under the same one.
            written += f'"{inside}\ufdd0{place}"' if token["colon"] else f'"{inside}"'
        elif not token["aside"]:
            written += token[0].translate(_DELIMITERS)
        depth, place = depth + (token[0] in "[{") - (token[0] in "]}"), token.end()
        if not depth or depth > _DEEPEST:
            return ("", len(text)) if depth else (written, place)
    return written + text[place:], len(text)


def _entries(value: object) -> str | Entries:
    if not isinstance(value, dict | list):
        return str(value).partition("\ufdd0")[0]
    pairs = value.items() if isinstance(value, dict) else ((None, inner) for inner in value)
    # What a cut leaves open comes back empty.
    return [(k and k.partition("\ufdd0")[0], _entries(v)) for k, v in pairs if v != ""]
