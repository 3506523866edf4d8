"""Writes what training made: a head's weights, and a card as Markdown."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from biasflow.scorers.card import Card, Table
from biasflow.scorers.trained.head import Head

_HALVED = ("hidden", "ngrams")
"""The large arrays, kept in half precision."""


def save(head: Head, path: Path) -> None:
    arrays = {
        name: array.astype(np.float16 if name in _HALVED else np.float32)
        for name, array in vars(head).items()
    }
    np.savez_compressed(path, allow_pickle=False, **arrays)


def markdown(card: Card) -> str:
    blocks = [f"# {card.title}", *card.summary.values()]
    for part in card.parts:
        blocks += [f"## {part.title}", *part.paragraphs]
        for table in part.tables:
            blocks += [table.caption, "\n".join(_markdown_rows(table))]
    return "\n\n".join(blocks) + "\n"


def _markdown_rows(table: Table) -> Iterator[str]:
    for row in (table.columns, ["---"] * len(table.columns), *table.rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
