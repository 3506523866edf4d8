"""How much of each table and figure the page carries, so that it stays small."""

from dataclasses import dataclass

MOST_BYTES = 19_500_000


@dataclass(frozen=True)
class Allowance:
    rows: int
    """Shown, of each table."""
    packed_bytes: int
    """Of each export, compressed."""
    svg_bytes: int
    """Above this, a figure is shown as a PNG if that is smaller."""


ALLOWANCES = (
    Allowance(1500, 3_000_000, 400_000),
    Allowance(300, 1_000_000, 200_000),
    Allowance(100, 200_000, 0),
    Allowance(30, 20_000, 0),
)
"""The page takes the first with which it fits."""
