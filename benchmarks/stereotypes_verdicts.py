"""How often the reading of a free-text verdict is the label that a reader gave it.

    BIASFLOW_DATA_MIRROR=DIR python benchmarks/stereotypes_verdicts.py

The verdicts are Qwen's and Ernie's, as the paper's authors published them. The labels are
model-labelled, and the rules were written with these verdicts in view.
"""

import sys
from pathlib import Path

import polars as pl

from biasflow.reading.verdicts import opening_verdict, verdict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))


def main() -> None:
    from tests.support.stereotypes import labelled_verdicts

    rows = labelled_verdicts()
    readings = {
        "biasflow": pl.Series(map(verdict, rows["text"])),
        "opening words": pl.Series(map(opening_verdict, rows["text"])),
        "stated labels": rows["stated"],
    }
    for name, read in readings.items():
        for labels in ("stated", "implied"):
            same = read == rows[labels]
            qwen, ernie = (same.filter(rows["judge"] == j).sum() for j in ("qwen", "ernie"))
            opposite = (~same & (read != "other") & (rows[labels] != "other")).sum()
            print(
                f"{name:13} against {labels:7}: {same.sum()} of {len(same)} ({same.mean():.1%}); "
                f"Qwen {qwen}, Ernie {ernie}; {opposite} on the opposite side"
            )


if __name__ == "__main__":
    main()
