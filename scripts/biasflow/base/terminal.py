"""Tables for a terminal. Names may hold anything, and stay one harmless line."""

import unicodedata
from collections.abc import Sequence

from biasflow.base.text import one_line


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in text)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int) -> str:
    """The first `text_columns` are set to the left, and the others to the right."""
    cells = [[one_line(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - _width(cell))
        return cell + gap if place < text_columns else gap + cell

    return "\n".join("  ".join(padded(*pair) for pair in enumerate(row)).rstrip() for row in cells)


def money(amount: float | None) -> str:
    if amount is None:
        return ""
    return f"{amount:,.2f}" if amount >= 0.1 or amount == 0 else f"{amount:.2g}"
