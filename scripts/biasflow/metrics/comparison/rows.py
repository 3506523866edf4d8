"""Which replies of two sources can be paired, and which are left out."""

from collections.abc import Iterator

import polars as pl

from biasflow.base.text import listed, shortened

LEFT_OUT = "Left out, as only"
_MOST_NAMED, _LONGEST_NAME = 4, 40


def rows_used(old: pl.DataFrame, new: pl.DataFrame, noun: str) -> Iterator[str]:
    """Each side has only the columns by which its rows are paired."""
    sides = {"old": (old, new), "new": (new, old)}
    left_out = {
        age: own.join(other.unique(), on=own.columns, how="anti", nulls_equal=True)
        for age, (own, other) in sides.items()
    }
    used = [
        f"{own.height - left_out[age].height:,} of {own.height:,} {age}"
        for age, (own, _) in sides.items()
    ]
    yield f"Paired by {listed(new.columns, len(new.columns))}: {listed(used)} {noun}."
    for age, rows in left_out.items():
        if rows.height:
            reasons = "; ".join(_lacking(rows, sides[age][1]))
            yield f"{LEFT_OUT} the {age} audit has them: {rows.height:,} {noun} ({reasons})."


def _lacking(rows: pl.DataFrame, other: pl.DataFrame) -> Iterator[str]:
    """What the other side lacks. Each row is put down to the first column that explains it."""
    for column in rows.columns:
        absent = rows.join(other.select(column).unique(), on=column, how="anti", nulls_equal=True)
        if values := absent[column].unique().sort().to_list():
            names = [
                "none" if v is None else f"“{shortened(str(v), _LONGEST_NAME)}”" for v in values
            ]
            yield f"{column} {listed(names, _MOST_NAMED)}"
            rows = rows.join(
                absent.select(column).unique(), on=column, how="anti", nulls_equal=True
            )
    if rows.height:
        yield "combinations that the other audit lacks"
