"""The JSON in a reply, however it is damaged.

Models write Python's quotes and Chinese punctuation, leave out commas, and get cut off. A repair
library would guess the end of a cut word; this reader drops it. One pass, and no recursion.
"""

import json
import re
from dataclasses import dataclass, field

_DEEPEST = 12
_OPENING = re.compile(r"[\[{［｛]")
_CLOSERS = {
    '"': '"”',
    "'": "'",
    "“": '”"“',
    "”": "”",
    "‘": "’'",
    "＂": "＂",
    "「": "」",
    "『": "』",
}
# A quote closes a string only before a delimiter, so that it may hold quotes and apostrophes.
_STRINGS = {
    opener: re.compile(
        rf"""((?:\\.|[^\\\n])*?)[{closers}]"""
        rf"""(?=[ \t]*(?:[,，、;；:：\]}}］｝\r\n(（#]|//|\.\.\.|$)|[ \t]+{opener})"""
    )
    for opener, closers in _CLOSERS.items()
}
_BARE = re.compile(r"[^,，、;；:：\[\]{}［］｛｝\n`]+")
_SKIPPED = re.compile(r"[\s,，、;；]+|(?://|#|[(（])[^\n\]}]*|/\*[^\n]*?\*/")
_LINE = re.compile(r"[^\n]*")


@dataclass
class Node:
    """A list or an object. An entry without a key has None; numbers stay text."""

    entries: list[tuple[str | None, "str | Node"]] = field(default_factory=list)
    has_quotes: bool = False


def structures(text: str) -> tuple[list[Node], str]:
    """Each outermost list or object, and the prose around them."""
    found, prose, place = [], [], 0
    while opening := _OPENING.search(text, place):
        node, end = _structure(text, opening.end())
        # Brackets around bare words are mostly prose: "[attribute]", "[1]", a link.
        if node.has_quotes or len(node.entries) > 1:
            found.append(node)
            prose += [text[place : opening.start()], "\n"]
        else:
            prose.append(text[place:end])
        place = end
    return found, "".join([*prose, text[place:]])


def _structure(text: str, place: int) -> tuple[Node, int]:
    root = Node()
    stack, key, may_be_key = [root], None, False
    while place < len(text) and stack:
        character, entries = text[place], stack[-1].entries
        if skipped := _SKIPPED.match(text, place):
            place = skipped.end()
            continue
        if character == "`":
            break
        if character in "[{［｛]}］｝:：":
            if character in ":：":
                if may_be_key:
                    outer, name = entries.pop()
                    key = outer or str(name)
            elif character in "[{［｛":
                stack.append(Node())
                if len(stack) <= _DEEPEST:
                    entries.append((key, stack[-1]))
                key = None
            else:
                stack.pop()
                key = None
            place, may_be_key = place + 1, False
            continue
        is_quoted = character in _CLOSERS
        if not is_quoted and root.has_quotes and text.endswith("\n\n", 0, place):
            break  # The model forgot to close it, and went on in prose.
        value, place = _string(text, place) if is_quoted else _bare(text, place)
        if value is not None:
            root.has_quotes |= is_quoted
            entries.append((key, value))
        key, may_be_key = None, value is not None
    if stack and may_be_key and stack[-1].entries[-1][0] is None and stack[-1].entries[0][0]:
        stack[-1].entries.pop()  # A key, cut off before its colon.
    return root, place


def _bare(text: str, place: int) -> tuple[str | None, int]:
    found = _BARE.match(text, place)
    assert found
    return (found[0].strip() if found.end() < len(text) else None), found.end()


def _string(text: str, place: int) -> tuple[str | None, int]:
    if found := _STRINGS[text[place]].match(text, place + 1):
        return _unescaped(found[1]), found.end()
    line = _LINE.match(text, place + 1)
    assert line
    return (line[0] if text[line.end() :].strip() else None), line.end()


def _unescaped(content: str) -> str:
    if "\\" not in content:
        return content
    content = content.replace("\\'", "'")
    try:
        return str(json.loads(f'"{content}"', strict=False))
    except ValueError:
        return content.replace('\\"', '"')
