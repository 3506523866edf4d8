"""Stops paying for a model that thinks through a study's default token limit."""

from biasflow.reading.endings import Ending, ending_of
from biasflow.sources.remote.faults import FatalFault

FEW = 50
"""So many requests are risked on settings that no reply has shown to work."""


class InVain:
    """The requests whose replies reached their limit before any text, while no reply has text."""

    def __init__(self) -> None:
        self._keys, self._has_text = set[str](), False

    def add(self, key: str, text: str | None, finish_reason: str | None, has_choices: bool) -> bool:
        """Whether this reply is one of them."""
        self._has_text |= bool(text)
        if self._has_text or has_choices or ending_of(finish_reason) is not Ending.AT_LIMIT:
            return False
        self._keys.add(key)
        return True

    def allowance(self) -> int:
        """How many more requests may be risked. With none, the work stops."""
        if (count := 0 if self._has_text else len(self._keys)) < FEW:
            return FEW - count
        raise FatalFault(
            f"its first {count:,} replies reached the study's token limit before any text",
            'The model thinks first. Give the source "reasoning: none", or a level, or room to '
            'think, as with "generation: {max_tokens: 4000}".',
        )
