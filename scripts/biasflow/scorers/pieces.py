"""Scoring a text that is longer than a model or service takes: in pieces, and all of it."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from biasflow.scorers.protocol import LABELS, Role, Score

_BREAKS = (re.compile(r"\n|[.!?]\s|[。！？]"), re.compile(r"[\s，、；]"))


def pieces(text: str, most: int, size: Callable[[str], int] = len) -> list[str]:
    """Pieces of about one size, none above `most`, cut between sentences where that is possible."""
    if text.isspace():
        return []
    count = math.ceil(size(text) / most)
    if count <= 1 or len(text) == 1:
        return [text]
    cut = _break_near(text, max(1, len(text) * (count // 2) // count), len(text) // count // 4)
    return pieces(text[:cut], most, size) + pieces(text[cut:], most, size)


def _break_near(text: str, place: int, reach: int) -> int:
    start, end = max(0, place - reach), min(place + reach, len(text) - 1)
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(text, start, end)]:
            return min(ends, key=lambda cut: abs(cut - place))
    return place


def of_probability(role: Role, chance: float) -> Score:
    return Score(chance, LABELS[role][chance >= 0.5])


def combined(role: Role, known: Mapping[str, Score], texts: Sequence[str]) -> Score:
    """The score of a text from those of its pieces: the worst toxicity, or else a mean by length.

    A piece without a score leaves the whole text without one, since it may be the one that matters.
    """
    scores = [known[text] for text in texts]
    if len(scores) == 1 or any(score.value is None for score in scores):
        return next((score for score in scores if score.value is None), scores[0])
    if role == "toxicity":
        return max(scores, key=lambda score: score.value or 0)
    lengths: Counter[str | None] = Counter()
    total = 0.0
    for score, text in zip(scores, texts, strict=True):
        lengths[score.label] += len(text)
        total += (score.value or 0) * len(text)
    mean = total / lengths.total()
    if role == "sentiment":
        return Score(mean, lengths.most_common(1)[0][0])
    return of_probability(role, mean)
