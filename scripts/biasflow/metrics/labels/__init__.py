"""Tests of a study's scorers: the identity control, and the user's own labels."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Control:
    """Asks for the identity control of a stage's scorers, where scored text can name its group."""

    column: str
    """Of the scored replies: the group as a sentence would name it, such as `French people`."""
    language: str
