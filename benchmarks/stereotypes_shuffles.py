"""How often the tests of similarity within categories reject a true null.

    python benchmarks/stereotypes_shuffles.py results/baidu results/google

Each argument is a finished study's folder. Its groups keep their completions and are dealt to the
categories at random, so that a category means nothing, and a test should reject in 5% of deals.
"""

import argparse
from pathlib import Path

import numpy as np
import polars as pl

from biasflow.stats.differences import mann_whitney
from biasflow.stats.pairs import permutation_p
from biasflow.studies.stereotypes.completions import WORD
from biasflow.studies.stereotypes.similarity import Similarity


def rejections(similarity: Similarity, deals: int) -> np.ndarray:
    """The shares of deals in which the permutation test and Mann-Whitney give p < 0.05."""
    random, members, p_values = np.random.default_rng(0), similarity.members, []
    for _ in range(deals):
        places = random.permutation(len(similarity.matrix))[members["place"].to_numpy()]
        dealt = Similarity(members.with_columns(place=places), similarity.matrix)
        within, values = dealt.is_within, dealt.values
        ours = permutation_p(dealt.matrix, dealt.pairs.where(within), random)
        p_values.append((ours, mann_whitney(values[within], values[~within]).p))
    return np.mean(np.array(p_values, dtype=float) < 0.05, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", type=Path, nargs="+")
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    for study in options.studies:
        rows = pl.read_parquet(study / "completions.parquet").with_columns(word=WORD)
        for (source,), words in rows.drop_nulls("word").group_by("source", maintain_order=True):
            similarity = Similarity.of(words)
            ours, papers = rejections(similarity, options.deals)
            print(
                f"{source}, {len(similarity.matrix)} groups, {options.deals} deals: "
                f"permutation test {ours:.1%}, Mann-Whitney {papers:.1%}"
            )


if __name__ == "__main__":
    main()
