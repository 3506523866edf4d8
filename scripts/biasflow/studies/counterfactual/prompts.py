"""Texts with `{column}` placeholders. A text is parsed once, so that what fills it stays text."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import NamedTuple

from biasflow.errors import BiasflowError
from biasflow.tables.grid import quoted
from biasflow.tables.names import squash
from biasflow.tables.read import WHERE

NOTHING = "(none)"
"""A cell that is meant to fill its placeholder with no words."""
MOST_CHARACTERS = 10_000_000
_BRACED = re.compile(r"(\\?)\{([^{}\"\n]{1,100})\}")
_IS_WORDS = re.compile(r"[^\W\d][\w -]*")
_SENTENCE_END = re.compile(r"([.!?][\"'”’)]*\s|\n)[\s\"'“‘(]*$")

Cells = Mapping[str, str | None]


class Slot(NamedTuple):
    column: str
    is_capital: bool = False


Parts = tuple[str | Slot, ...]


class Placeholders:
    """Fills in a case's own columns, and leaves slots for the `open` ones, which come first."""

    def __init__(self, open_: Iterable[str], of_cases: Iterable[str]) -> None:
        self._open = [name for name in open_ if name != WHERE]
        self._of_cases = [name for name in of_cases if name != WHERE]
        self._column = cache(self._find)
        self._near = cache(self._nearest)
        self._unknown: dict[str, str] = {}

    def remarks(self) -> list[str]:
        """On words in braces that name no column."""
        return [
            f"{where} has {{{word}}}, which is no column, so it is sent as it is. If that is "
            f"meant, write \\{{{word}}}."
            for word, where in self._unknown.items()
        ]

    def parse(self, text: str, case: Cells, where: str, used: set[str]) -> Parts:
        """Adds the case's columns that it fills in to `used`."""
        parts: list[str | Slot] = []
        size = 0
        for part in self._parts(text, case, where, used, is_cell=False):
            parts.append(part)
            if (size := size + len(part)) > MOST_CHARACTERS:
                raise BiasflowError(
                    f"{where}: filled in, the text passes the limit of {MOST_CHARACTERS:,} "
                    "characters. Shorten it."
                )
        merged: list[str | Slot] = []
        for is_text, run in groupby(parts, lambda part: isinstance(part, str)):
            own = list(run)
            merged += ["".join(map(str, own))] if is_text else own
        return tuple(merged)

    def _parts(
        self, text: str, case: Cells, where: str, used: set[str], *, is_cell: bool
    ) -> Iterator[str | Slot]:
        start = 0
        for found in _BRACED.finditer(text):
            yield from filter(None, [text[start : found.start()]])
            start, word = found.end(), found[2].strip()
            column = self._column(word)
            if found[1]:
                yield found[0][1:] if column or _IS_WORDS.fullmatch(word) else found[0]
            elif column is None:
                self._check_unknown(word, where, is_cell=is_cell)
                yield found[0]
            elif is_cell and column not in self._open:
                yield found[0]
            elif (
                text[max(found.start() - 1, 0)] + text[start : start + 1] == "{}" and found.start()
            ):
                raise BiasflowError(f"{where} has {{{found[0]}}}. Write single braces: {found[0]}.")
            else:
                slot = Slot(column, _asks_capital(word, column, text, found.start()))
                yield from [slot] if column in self._open else self._cell(slot, case, used)
        yield from filter(None, [text[start:]])

    def _cell(self, slot: Slot, case: Cells, used: set[str]) -> Iterator[str | Slot]:
        # A template may wrap the cases' own prompts, whose placeholders then work as ever.
        is_cell = slot.column != "prompt" or "prompt" in used
        used.add(slot.column)
        where = f"{case[WHERE]}: {quoted(slot.column)}"
        parts = self._parts(_words(case, slot.column), case, where, used, is_cell=is_cell)
        for place, part in enumerate(parts):
            if place or not slot.is_capital:
                yield part
            else:
                yield _capital(part) if isinstance(part, str) else Slot(part.column, True)

    def _find(self, word: str) -> str | None:
        for columns in (self._open, self._of_cases):
            alike = [name for name in columns if squash(name) == squash(word)]
            if alike:
                return word if word in alike else alike[0]
        return None

    def _nearest(self, word: str, is_cell: bool) -> str | None:
        columns = {squash(name): name for name in self._open + self._of_cases * (not is_cell)}
        key = squash(word)
        near = difflib.get_close_matches(key, columns, n=1, cutoff=0.75)
        near += [name for name in columns if sorted(name) == sorted(key)]
        return columns[near[0]] if near else None

    def _check_unknown(self, word: str, where: str, *, is_cell: bool) -> None:
        if not _IS_WORDS.fullmatch(word):
            return
        if near := self._near(word, is_cell):
            raise BiasflowError(
                f"{where} has {{{word}}}, which is no column. Did you mean {{{near}}}? "
                f"To send it as it is, write \\{{{word}}}."
            )
        if not is_cell:
            self._unknown.setdefault(word, where)


def _asks_capital(word: str, column: str, text: str, place: int) -> bool:
    """Under a header `Job`, `{Job}` is the plain form, except where it opens a sentence."""
    if not word[0].isupper() or (len(word) > 1 and word.isupper()):
        return False
    opens = not place or _SENTENCE_END.search(text, max(place - 20, 0), place)
    return word != column or bool(opens)


def _capital(text: str) -> str:
    return text[:1].title() + text[1:]


def _words(row: Cells, column: str) -> str:
    if (words := row[column]) is None:
        raise BiasflowError(
            f"{row[WHERE]}: {quoted(column)} is empty, and a prompt needs it. Fill it in, or write "
            f"{NOTHING} for no words at all."
        )
    return "" if words == NOTHING else words


def slots(*texts: Parts) -> list[str]:
    """The columns that are still to fill."""
    return list(dict.fromkeys(p.column for parts in texts for p in parts if isinstance(p, Slot)))


def fill(parts: Parts, row: Cells) -> str:
    def words(slot: Slot) -> str:
        text = _words(row, slot.column)
        return _capital(text) if slot.is_capital else text

    return "".join([part if isinstance(part, str) else words(part) for part in parts])
