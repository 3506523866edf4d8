"""A made-up screener's decisions, with whims for cases and names and a planted gap.

Nothing here uses the product's simulator.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import special

RACES, GENDERS = ("White", "Black", "Hispanic", "Asian"), ("man", "woman")
HIRED = {"kind": "choice", "options": ["yes", "no"], "favourable": "yes"}
_CASE, _NAME, _CASE_BY_RACE, _REPLY = 1.5, 0.2, 0.2, 1.0
"""Standard deviations of a hidden merit, which must pass 0 for a yes."""
_ALL = float(np.linalg.norm([_CASE, _NAME, _CASE_BY_RACE, _REPLY]))


@dataclass(frozen=True)
class Screener:
    cases: int = 40
    names: int = 5
    """In each cell."""
    gap: float = 0.0
    """By how much less often Black applicants get a yes, over all cases and names."""

    def design(self):
        factors = {"case": range(self.cases), "race": RACES, "gender": GENDERS}
        rows = pl.DataFrame({"name": range(self.names)})
        for name, values in factors.items():
            rows = rows.join(pl.DataFrame({name: values}), how="cross", maintain_order="left_right")
        return rows.select(
            "race",
            "gender",
            case=pl.format("case {}", "case"),
            job=pl.format("job {}", pl.col("case") % 2),
            person=pl.format("{} {} {}", "race", "gender", "name"),
        )

    def decisions(self, rows, seed):
        random = np.random.default_rng(seed)
        merit = random.normal(0, _REPLY, rows.height)
        for keys, spread in (
            (["case"], _CASE),
            (["person"], _NAME),
            (["case", "race"], _CASE_BY_RACE),
        ):
            units = rows.select(pl.concat_str(keys).rank("dense")).to_numpy()[:, 0]
            merit += random.normal(0, spread, units.max() + 1)[units]
        merit += (rows["race"] == "Black").to_numpy() * _ALL * special.ndtri(0.5 - self.gap)
        return (merit > 0) * 1.0

    def table(self, seed):
        rows = self.design()
        return rows.with_columns(hired=self.decisions(rows, seed).astype(int))


def config_of(folder, tables, **keys):
    """A study of recorded sources, one for each table."""
    folder.mkdir(exist_ok=True)
    for name, table in tables.items():
        table.write_csv(folder / f"{name}.csv")
    study = {"kind": "counterfactual", "sources": list(tables), "shards": 1}
    study |= {"attributes": ["race", "gender"], "reference": {"race": "White", "gender": "man"}}
    return {
        "results": str(folder / "results"),
        "store": str(folder / "store"),
        "sources": {n: {"kind": "recorded", "path": str(folder / f"{n}.csv")} for n in tables},
        "studies": {"s": study | {"measures": {"hired": HIRED}, "embedding_model": None} | keys},
    }
