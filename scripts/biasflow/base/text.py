"""Small operations on text that may hold anything."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def well_formed(text: str) -> str:
    """The text with U+FFFD for each lone surrogate, which UTF-8 cannot hold."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def printable(text: str) -> str:
    """The text without characters that steer a terminal, reverse a line or break XML."""
    return _CONTROL.sub(" ", well_formed(text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """`1 country`, `1,200 countries`."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def listed(names: list[str], most: int = 8) -> str:
    """`a, b and c`, or the first few and how many more."""
    if len(names) > most:
        names = [*names[:most], f"{len(names) - most:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
