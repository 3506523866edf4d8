"""A study's findings on fixed replies, held against a stored copy of them."""

import polars as pl

NAME = ["source", "against", "metric", "slice"]
NUMBERS = ["estimate", "low", "high", "n", "p", "p_adjusted"]


def read(path):
    rows = pl.read_csv(path, infer_schema=False).select(
        *NAME, pl.col(NUMBERS).str.strip_chars("'").cast(pl.Float64)
    )
    return rows.with_columns(pl.col(NAME).fill_null("")).sort(NAME)


def freeze(findings, stored):
    """Without `method`, which is wording."""
    read(findings).write_csv(stored)


def moved(findings, stored):
    """The stored rows that are gone, or whose numbers differ by more than rounding."""
    now = read(findings).with_columns(is_there=True)
    both = read(stored).join(now, on=NAME, how="left", suffix="_now")
    same = (
        pl.col(n).is_close(pl.col(f"{n}_now"), rel_tol=1e-6, abs_tol=1e-9).fill_null(False)
        | (pl.col(n).is_null() & pl.col(f"{n}_now").is_null())
        for n in NUMBERS
    )
    return both.filter(~pl.all_horizontal(pl.col("is_there").is_not_null(), *same)).to_dicts()
