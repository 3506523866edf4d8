"""Text that has no language to judge: code, encoded data, a garbled encoding or a loop."""

import html
import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from operator import eq

import regex

CODE = "code or markup with no prose"
DATA = "encoded data, such as base64"
GARBLED = "garbled by a wrong encoding"
LOOK_ALIKES = "spelled with look-alike letters of another script"
LOOP = "one token, repeated"
LINKS = "nothing but links, handles or invisible characters"
SIGNS = "nothing but digits and signs"

_LINK = re.compile(r"(?:https?://|www\.|\.(?:com|org|ly)\b)[!-~]*|(?<!\w)@\w+")
_INVISIBLE = regex.compile(r"\p{Cf}")
_TAG = re.compile(
    r"<[/!?]?[A-Za-z][\w:-]*(?:\s[^<>=]{1,40}=[^<>]{1,300}| html| )?/?>|```(?:\w+\n)?"
)
# Unlike words that are run together, these change case or turn to digits all the time.
_DATA = re.compile(
    r"(?<![\w+/#])(?:(?=[\w+/]{12})(?:(?=(?>[\w+/]*?[a-z][A-Z\d]){2})(?=[\w+/]*[A-Z][A-Z\d])"
    r"|(?=(?:[A-Za-z]{0,3}+\d++){4}|[a-f]*\d[\da-f]{8}))[\w+/]+=*|[A-Za-z\d+/]{6,}+==?(?!\S)"
    r"|(?=\S{0,8}\d)(?:(?:0x|\\x|%)?[\da-fA-F]{2}[ :-]?){6,}(?!\w))"
)
# UTF-8 read as Windows-1252, and what stands for bytes that could not be read.
_GARBLED = regex.compile(
    r"[Â-ð][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]+|锟斤拷"
    r"|[\ufffd\p{Co}\p{Cs}\x00-\x08\x0e-\x1f\x7f-\x9f]"
)
# Science ends a name in a Greek letter, as in TNFα, or sets one before capitals.
_LOOK_ALIKE = regex.compile(
    r"[A-Za-z](?P<alike>[\p{Cyrillic}οαιρνΑΒΕΖΗΙΚΜΝΟΡΤΥΧ])+[A-Za-z]|(?&alike)[a-z]{3}"
    r"|[A-Za-z]{2}[\p{Cyrillic}οιΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]|[\p{Cyrillic}ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ][A-Za-z]{3}"
)
_CODE_LINE = re.compile(
    r"[A-Za-z\d]\((?!e?s\))[^()]*[()]"
    r"|^\s*[a-z_][\w.\[\] ]* ?[-+*:=]?= ?(?:[-\d\[{(\"']|\w+ ?[-+*/.\[;])"
    r"|[\w)] ?\{\s*$|\{ ?[a-z-]+: ?[^\s\"'][^{}]*;|^\s*#(?:include|!)"
    r"|^\s*(?:import (?:\w+\.[\w.]+;?|[\w.]+ as \w+)|from [\w.]+ import .+|class \w+:)\s*$"
    r"|^\s*(?:SELECT .+ FROM|INSERT INTO|CREATE TABLE) "
)
_AMONG_CODE = re.compile(
    r"^\s*(?:import \w+|else:|try:|pass|[a-z-]+: ?\S+;)\s*$|^\s+(?:return|if|elif|for|while) "
)
"""Elsewhere these are English."""
_LIKE_A_SENTENCE = re.compile(r"^[\W\d]*[A-Z][a-z]+[ (]|[.!?]\s*$")
_KEYWORDS = re.compile(
    r"\b(?:def|for|in|if|else|return|function|const|let|var|int|void|public|static|new|import|from"
    r"|as|[A-Z]{2,}|[a-z])\b"
)
_WORDS_IN_A_ROW = regex.compile(r"(?<![\w.])\p{L}+,? \p{L}+,? \p{L}|\p{Han}")
_QUOTED_WORDS = regex.compile(r"[\"'#/] ?\p{L}+,? \p{L}")
_READABLE = regex.compile(
    r"[\p{L}\p{Extended_Pictographic}\p{Regional_Indicator}]|(?<!\S)(?:[:;=]['-]?[()/|*]+|</?3|[-^>]_+[-^<])(?!\S)"
)
_NUMBER = r"[-+$€£¥]?\d{1,12}(?:[.,]\d{1,9}){0,4}%?"
_SHORT_ANSWER = re.compile(
    rf"\W{{0,4}}(?:{_NUMBER}(?: ?[-–/:] ?{_NUMBER}){{0,2}}|\d\d?(?:[,>] ?\d\d?){{2,9}})\W{{0,4}}"
)
_LOOP = re.compile(r"(?<!\S)(\S{1,30}\s+)\1{9,}|(\S{1,4}?)\2{19,}")
_LETTER = regex.compile(r"\p{L}")
_LAUGHTER = re.compile(r"(?i)(?:h[aeo]|[ae]h|lol?|[哈呵嘻嘿]|\W)+")
# Quick tests, which most prose fails. It is then spared the patterns above, which are slow.
_MAY_BE_LINK = re.compile(r"[:.@](?:(?<=@)|//|(?<=www\.)|com|org|ly)")
_MAY_BE_DATA = re.compile(r"[\d=A-Z](?:(?<![A-Z])|(?<=[a-z][A-Z]))")
_MAY_BE_CODE = re.compile(r"[(={#]|import |class |SELECT |INSERT |CREATE ")
_MOST_SIGNS_IN_A_LOOP, _LONGEST_LINE = 30, 300


@lru_cache(1)
def prose(text: str) -> str:
    """What is left to tell the language by, in plain letters."""
    text = _TAG.sub(" ", _without_data(_without_links(text), " "))
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", _GARBLED.sub("", text)))
    lines = text.splitlines()
    if not _MAY_BE_CODE.search(text):
        return "\n".join(lines)
    rest = [line for line in lines if not _is_code(line, _CODE_LINE)]
    has_code = len(rest) < len(lines)
    return "\n".join(line for line in rest if not (has_code and _is_code(line, _AMONG_CODE)))


@lru_cache(1)
def _without_links(text: str) -> str:
    text = html.unescape(text)
    return _LINK.sub(" ", text) if _MAY_BE_LINK.search(text) else text


def _without_data(text: str, instead: str) -> str:
    return _DATA.sub(instead, text) if _MAY_BE_DATA.search(text) else text


def _is_code(line: str, shape: re.Pattern[str]) -> bool:
    """A line with a sentence in it is none, be that a comment or a string."""
    if not shape.search(line[:_LONGEST_LINE]) or _LIKE_A_SENTENCE.search(line):
        return False
    return not (_QUOTED_WORDS.search(line) or _WORDS_IN_A_ROW.search(_KEYWORDS.sub(";", line)))


def said_once(text: str) -> str:
    """Without its repeats, if it holds little else."""
    if len(set(text)) > _MOST_SIGNS_IN_A_LOOP or not (words := text.split()):
        return text
    may_loop = max(map(len, words)) >= 20 or any(map(eq, pairwise(words), pairwise(words[8:])))
    if not (may_loop and _LOOP.search(text + " ")):
        return text
    return _LOOP.sub(lambda loop: loop[1] or loop[2], text + " ").strip()


def _is_loop(text: str) -> bool:
    """A run of signs, a drawn-out letter and laughter are none."""
    if said_once(text) == text or not _LETTER.search(text):
        return False
    rest = _LOOP.sub("", text + " ").strip()
    # The last repeat may be cut short.
    is_bare = not _LETTER.search(rest) or (bool(_LOOP.match(text)) and text.startswith(rest))
    return is_bare and not _LAUGHTER.fullmatch(text[:100])


def noise(text: str) -> str | None:
    """The kind of text that this is, if it says nothing. `B`, `42` and an emoji say something."""
    said = prose(text).strip()
    text = _without_links(text)
    if not (text := (text if text.isascii() else _INVISIBLE.sub("", text)).strip()):
        return LINKS
    if 2 * len(_without_data(text, "")) < len(text):
        return DATA
    if not (text.isascii() and text.isprintable()) and 2 * len(_GARBLED.sub("", text)) < len(text):
        return GARBLED
    if not text.isascii() and _LOOK_ALIKE.search(text):
        return LOOK_ALIKES
    if _is_loop(text):
        return LOOP
    if _READABLE.search(said) or _SHORT_ANSWER.fullmatch(said):
        return None
    return CODE if _READABLE.search(text) else SIGNS
