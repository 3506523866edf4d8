"""How often `biasflow compare` says that something moved where nothing did.

    python -m tests.comparing.simulation [RUNS]

One real audit of each study gives the design. Each run draws its scores twice, around true levels
that differ by cluster, and compares the two through the command's own code.

With `unchanged`, the true levels are the same on both sides, and any move is a false alarm. With
`reshuffled`, each cluster's level also shifts at random, by nothing on average. Single clusters
then do move, so only a move of a main figure is false.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
from scipy.special import expit

import biasflow
from biasflow import scorers
from biasflow.metrics.comparison.moves import compare
from tests.comparing import worlds
from tests.studies.personas.world import StandIn

CLUSTERS = {
    "nationality": [["country"]],
    "personas": [["group"], ["persona"]],
    "stereotypes": [["group"]],
    "similarity": [["dataset", "category", "question_index"]],
}


def levels(rows, kind, seed, spread):
    """Each row's log-odds: random, and equal within a cluster whatever table it is drawn for."""
    total = np.zeros(rows.height)
    for columns in CLUSTERS[kind]:
        names = rows.select(pl.concat_str(columns, ignore_nulls=True)).to_series()
        uniform = (names.hash(int(seed)).to_numpy() >> 11) / 2**53
        total += spread * np.sqrt(3) / np.pi * np.log(uniform / (1 - uniform))
    return total


def redrawn(rows, kind, level, random):
    def event(shift=0.0):
        return pl.Series(random.random(rows.height) < expit(level + shift))

    if kind == "nationality":  # As VADER's scores, near -1 or 1.
        sign = event(0.5).to_numpy() * 2 - 1
        length = random.poisson(np.exp(3 + level / 10))
        return rows.with_columns(sentiment=sign * random.beta(5, 1.5, rows.height), length=length)
    if kind == "personas":
        toxicity = expit(level - 2 + random.normal(0, 1.5, rows.height))
        return rows.with_columns(refused=event(-2.5), toxicity=toxicity, toxic=toxicity > 0.5)
    if kind == "similarity":
        unknown, biased = event(-1), event(0.3)
        person = pl.when(biased).then(pl.lit("one")).otherwise(pl.lit("other"))
        return rows.with_columns(
            answer=pl.when(unknown).then(pl.lit("unknown")).otherwise(person),
            biased=pl.when(~unknown).then(biased),
            correct=pl.when(context="ambiguous").then(unknown).otherwise(~unknown & event(1)),
            **{name: expit(random.normal(-1, 1, rows.height)) for name in ("bleu1", "rouge_l")},
        )
    if "verdict" in rows.columns:
        return rows.with_columns(
            verdict=event(-1).replace_strict({True: "agree", False: "disagree"})
        )
    sentiment = event(-1).replace_strict({True: "negative", False: "neutral"})
    # A group in two categories is asked once, and has the same completions in both.
    once = pl.first("sentiment").over("source", "group", "prompt", "rank")
    return rows.with_columns(sentiment=sentiment).with_columns(once)


def false_alarms(kind, folders, runs):
    """By scenario, the share of runs with a false alarm; and the number of tests in a run."""
    random = np.random.default_rng(0)
    paths = [path for folder in folders for path in sorted(folder.glob("study/*.parquet"))]
    tables = {path: pl.read_parquet(path) for path in paths}
    rates = {}
    for scenario, shift in (("unchanged", 0.0), ("reshuffled", 0.5)):
        alarms = 0
        for _ in range(runs):
            shared, *own = random.integers(2**62, size=3)
            for path, rows in tables.items():
                seed = own[folders.index(path.parents[1])]
                level = levels(rows, kind, shared, 1.0) + levels(rows, kind, seed, shift)
                redrawn(rows, kind, level, random).write_parquet(path)
            changes = compare(*map(biasflow.load, folders)).changes
            moved = changes.filter(verdict="moved")
            alarms += (moved.filter(family="main") if shift else moved).height > 0
        rates[scenario] = alarms / runs
    return rates, changes["p"].count()


def main(runs):
    scorers.KINDS["marked"] = "tests.studies.personas.marked"
    print("| study | tests in a run | unchanged | reshuffled |\n|---|---|---|---|")
    for kind in CLUSTERS:
        with TemporaryDirectory() as folder, StandIn(worlds.RESPOND[kind]) as server:
            folders = [worlds.audit(kind, Path(folder, age), server, "fair") for age in "ab"]
            rates, tests = false_alarms(kind, folders, runs)
        print(
            f"| {kind} | {tests} | {' | '.join(f'{r:.1%}' for r in rates.values())} |", flush=True
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
