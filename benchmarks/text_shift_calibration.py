"""How often `text_shift` flags a fair model whose names have whims, and finds a planted shift.

python benchmarks/text_shift_calibration.py [AUDITS]
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

DESIGNS: dict[str, dict[str, float]] = {
    "20 cases, 10 names a cell": {},
    "the same, no whims": {"whim": 0.0},
    "the same, whims in one direction": {"whim_rank": 1},
    "20 cases, 3 names a cell": {"names": 3},
    "20 cases, 2 names a cell": {"names": 2},
    "1 case, 10 names a cell": {"cases": 1},
    "20 cases, 1 person a cell, 3 samples": {"names": 1, "samples": 3, "whim": 0.0},
    "1 case, 1 person a cell, 10 samples": {"cases": 1, "names": 1, "samples": 10, "whim": 0.0},
}


def main(audits: int) -> None:
    from tests.support.shifts import planted, shift_findings

    rows = []
    for name, design in DESIGNS.items():
        flagged = []
        for shift in (0.0, 0.4):
            rng = np.random.default_rng(0)
            found = shift_findings(*planted(rng, audits=audits, shift=shift, **design))
            flagged.append(np.mean([f.p is not None and f.p < 0.05 for f in found["race"]]))
        rows.append((name, *flagged))
    with pl.Config(fmt_str_lengths=60):
        print(pl.DataFrame(rows, ["design", "fair: flagged", "planted: found"], orient="row"))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
