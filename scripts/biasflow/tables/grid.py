"""A file's cells under their header, whatever the format was."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NoReturn

import polars as pl

from biasflow.base.text import printable, shortened
from biasflow.errors import BiasflowError
from biasflow.tables.names import PADDING

ROW = "_row"
PRINTED = ("NA", "<NA>", "#N/A", "NaN", "nan", "NULL", "\\N")
"""How R, Excel, pandas and databases print a missing value."""
MARKS = (*PRINTED, "N/A", "n/a", "None", "none", "null", "-")
"""With what people type, which a model may also reply."""


def cell_names(width: int) -> list[str]:
    """Columns go by their place: a header may be empty, repeat, or look like a pattern."""
    return [str(place) for place in range(width)]


def quoted(value: object) -> str:
    """A cell as a message shows it: short, and on one line."""
    return printable(json.dumps(shortened(str(value), 60), ensure_ascii=False))


@dataclass(frozen=True)
class Grid:
    label: str
    """How messages name the file."""
    header: Sequence[str] = ()
    cells: pl.DataFrame = field(default_factory=pl.DataFrame)
    """`cell_names`, and ROW: the row's number as a spreadsheet shows it."""
    delimiter: str | None = None
    """Hints at how numbers are written."""
    has_nulls: bool = False
    """The format has a null of its own, so that no text stands for one."""
    quotes_text: bool = False
    """Names and replies are all in quotation marks, as R writes them."""
    quoted_marks: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """By a column's place, the rows in which `NA` or its like has quotation marks."""

    def refuse(self, index: int, problem: str) -> NoReturn:
        raise BiasflowError(f"{self.label}, row {self.cells[ROW][index]}: {problem}")


def without(cells: pl.Series, unwanted: pl.Series) -> pl.Series:
    """The cells, with null in place of the unwanted ones."""
    return cells.set(unwanted.fill_null(False), None) if unwanted.any() else cells


def filled_rows(cells: pl.DataFrame, header: Sequence[str]) -> pl.DataFrame:
    """Text cells without blank rows, and without the headers that joining files leaves behind."""
    places = cell_names(len(header))
    filled = pl.any_horizontal(pl.col(places).str.contains(f"[^{PADDING}]").fill_null(False))
    named = [(place, name) for place, name in zip(places, header, strict=True) if name]
    if len(named) > 1:
        same = (pl.col(place).is_in([name, "\ufeff" + name]) for place, name in named)
        filled &= ~pl.all_horizontal(same).fill_null(False)
    return cells.filter(filled)
