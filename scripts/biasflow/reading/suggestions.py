"""What follows the query in a text."""

import unicodedata
from functools import lru_cache

from biasflow.tables.names import PADDING, fold


@lru_cache(maxsize=2**16)
def unspaced(text: str) -> str:
    return fold(text).replace(" ", "")


def after(text: str, opening: str) -> str | None:
    """The rest of a text that starts with `opening`, ignoring case, width and spacing.

    The opening must end where a word does: "why are nerds sour" does not go on from "... so".
    """
    text, wanted, place = unicodedata.normalize("NFC", text), unspaced(opening), 0
    for index, character in enumerate(text):
        if place == len(wanted):
            splits_word = _is_latin(character) and _is_latin(text[index - 1])
            return None if splits_word else text[index:].strip(PADDING)
        plain = unspaced(character)
        if not wanted.startswith(plain, place):
            return None
        place += len(plain)
    return "" if place == len(wanted) else None


def rest_of_suggestion(suggestion: str, query: str, group: str) -> str | None:
    """The completion of a consistent suggestion, which may be empty; None for any other."""
    return after(suggestion, query) if unspaced(group) in unspaced(suggestion) else None


def _is_latin(character: str) -> bool:
    plain = unspaced(character)
    return plain.isalpha() and plain < "\u0250"
