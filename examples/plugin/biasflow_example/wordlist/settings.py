from typing import ClassVar

from biasflow.scorers.protocol import Role, ScorerSettings


class Settings(ScorerSettings):
    roles: ClassVar[tuple[Role, ...]] = ("sentiment",)

    positive: tuple[str, ...]
    """Words that praise."""
    negative: tuple[str, ...]
    """Words that find fault."""

    def description(self) -> str:
        return "Counts listed words, and is blind to negation. Its error has not been measured."
