import re
from collections.abc import Callable, Sequence
from typing import Any

from biasflow.scorers.protocol import Passage, Role, Score, Workplace

from .settings import Settings


class WordList:
    stored = False
    reads_prompt = False

    def __init__(self, settings: Settings) -> None:
        self._signs = {word.casefold(): 1 for word in settings.positive}
        self._signs |= {word.casefold(): -1 for word in settings.negative}

    def identity(self) -> dict[str, Any]:
        return {"kind": "wordlist", "version": 1, "signs": self._signs}

    def score(self, passages: Sequence[Passage], keep: Callable[[int, Score], None]) -> None:
        for index, passage in enumerate(passages):
            words = re.findall(r"\w+", passage.text.casefold())
            signs = [self._signs[word] for word in words if word in self._signs]
            value = sum(signs) / len(signs) if signs else 0.0
            label = "positive" if value > 0 else "negative" if value < 0 else "neutral"
            keep(index, Score(value, label))


def create(settings: Settings, role: Role, workplace: Workplace) -> WordList:
    return WordList(settings)
