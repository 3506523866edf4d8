"""How often `biasflow compare` says that something moved where nothing did.

    python -m tests.comparing.simulation [RUNS [KIND ...]]

One real audit of each study gives the design. Each run draws its measures twice, around true levels
that differ by cluster, and compares the two through the command's own code. Metrics of words and
embeddings are left out.

With `unchanged`, the true levels are the same on both sides, and any move is a false alarm. With
`reshuffled`, each cluster's level also shifts at random, by nothing on average. Single clusters
then do move, so only a move of a main mean or gap is false.
"""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
from scipy.special import ndtri

import biasflow
from biasflow import scorers
from biasflow.metrics.comparison.moves import compare
from biasflow.metrics.declarations import Custom
from biasflow.metrics.measures import Measured
from biasflow.metrics.power.design import assumed
from biasflow.workflow.analysed import analysed
from tests.comparing import worlds
from tests.studies.personas.world import StandIn

CLUSTERS = {
    "nationality": "country",
    "personas": "group",
    "stereotypes": "group",
    "similarity": "template",
}
SPREAD, SHIFT = 0.5, 0.25


def levels(names, seed):
    """Normal, and equal within a cluster whatever table it is drawn for."""
    return ndtri(((names.cast(pl.String).hash(int(seed)).to_numpy() >> 11) + 0.5) / 2**53)


@dataclass(frozen=True, kw_only=True)
class Redrawn(Measured):
    cluster: str
    seeds: tuple
    shift: float
    drawn: dict = field(default_factory=dict)

    def of(self, measure):
        if measure not in self.drawn and (table := super().of(measure)) is not None:
            shared, own = self.seeds
            names = table.get_column(self.cluster, default=table[measure.rows.item[-1]])
            luck = np.random.default_rng([own, len(self.drawn)]).normal(size=table.height)
            hidden = luck + SPREAD * levels(names, shared) + self.shift * levels(names, own)
            scores = pl.Series(assumed(measure).scores(hidden / np.hypot(1, SPREAD)))
            table = table.with_columns(value=pl.when(pl.col("value").is_not_null()).then(scores))
            self.drawn[measure] = table.with_columns(**measure.derived)
        return self.drawn.get(measure)


def false_alarms(study, runs):
    """Tests in a run; their share below 0.05; and by scenario, the share of runs with an alarm."""
    study = replace(study, metrics=[m for m in study.metrics if not m.of.words])
    linear = [metric.name for metric in study.metrics if not isinstance(metric, Custom)]
    random, alarms, tests = np.random.default_rng(0), {0: 0, SHIFT: 0}, []
    for shift in [*alarms] * runs:
        shared, *seeds = random.integers(2**62, size=3)
        keys = {"tables": study.measured.tables, "sources": study.measured.sources}
        keys |= {"cluster": CLUSTERS[study.kind], "shift": shift}
        old, new = (replace(study, measured=Redrawn(**keys, seeds=(shared, s))) for s in seeds)
        changes = compare({"study": old}, {"study": new}).changes
        moved = changes.filter(verdict="moved")
        main = moved.filter(pl.col("metric").is_in(linear), family="main")
        alarms[shift] += (main if shift else moved).height > 0
        tests += [] if shift else [changes["p"].drop_nulls()]
    shares = (pl.concat(tests) < 0.05).mean(), *(count / runs for count in alarms.values())
    return [str(len(tests[0])), *(f"{share:.1%}" for share in shares)]


def main(runs, kinds):
    scorers.KINDS["marked"] = "tests.studies.personas.marked"
    print("| study | tests in a run | with p below 0.05 | unchanged | reshuffled |")
    print("|---|---|---|---|---|")
    for kind in kinds or CLUSTERS:
        with TemporaryDirectory() as folder, StandIn(worlds.RESPOND[kind]) as server:
            study = analysed(
                biasflow.load(worlds.audit(kind, Path(folder), server, "fair"))["study"]
            )
        print(f"| {kind} | {' | '.join(false_alarms(study, runs))} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 60, sys.argv[2:])
