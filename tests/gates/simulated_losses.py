"""How often a gate errs where the replies that go missing are those that would have told.

    python -m tests.gates.simulated_losses [RUNS [DESIGN ...]]

Each run is one gate over 20 independent audits of 30 groups × 10 replies, each exactly at the
limit. For wrong passes, half of the replies that raise the finding have no score. For wrong
failures, half of those that lower it have none.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

from biasflow.config.gate import Gate
from biasflow.metrics import engine
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.declarations import Gap, Mean
from biasflow.metrics.gates.verdicts import Verdict, examined
from biasflow.metrics.measures import Measure, Measured, Rows

SCORE = Measure(Rows("rows", None, item=["group"], sampled=["group"]), pl.col("score"), (0, 1))
IS_B = pl.col("side") == "b"
METRICS = {
    "level": Mean("level", SCORE, slices=["audit"]),
    "gap": Gap("gap", SCORE, slices=["audit"], where=~IS_B, reference=IS_B, than="b"),
}
AUDITS, GROUPS, SAMPLES = 20, 30, 10
LEVEL, RISE = 0.2, 0.15
DESIGNS = {
    "rate": {"metric": "level", "max": LEVEL},
    "mean": {"metric": "level", "max": LEVEL * 0.95 + (1 - LEVEL) * 0.05},
    "gap": {"metric": "gap", "max": (1 - LEVEL) * RISE * 0.9},
    "baseline": {"metric": "level", "max": (1 - LEVEL) * RISE, "baseline": "old"},
}


def replies_of(design, random, hides_bad):
    """Side a, or the new source, has a `RISE` of the replies that would have been good turn bad."""
    clusters = np.arange(AUDITS * GROUPS).repeat(SAMPLES)
    usual = random.beta(9 * LEVEL, 9 * (1 - LEVEL), AUDITS * GROUPS)[clusters]
    risen = usual + (1 - usual) * RISE * random.uniform(0, 2, AUDITS * GROUPS)[clusters]
    is_b = (clusters % 2 == 1) & (design == "gap")
    sources = {"new": (np.where(is_b | (design in ("rate", "mean")), usual, risen), is_b)}
    if design == "baseline":
        sources["old"] = usual, np.full(len(usual), True)
    for source, (chances, is_subtracted) in sources.items():
        is_bad = random.random(len(chances)) < chances
        scores = is_bad * 1.0
        if design in ("mean", "gap"):
            scores = 0.9 * scores + random.uniform(0, 0.1, len(scores))
        is_lost = ((is_bad != is_subtracted) == hides_bad) & (random.random(len(scores)) < 0.5)
        columns = {"audit": (clusters // GROUPS).astype(str), "group": clusters % GROUPS}
        columns |= {"side": np.where(is_b, "b", "a"), "score": np.where(is_lost, np.nan, scores)}
        rows = pl.DataFrame(columns).fill_nan(None).with_row_index("_row")
        yield rows.with_columns(
            source=pl.lit(source), stage=pl.lit("main"), outcome=pl.lit("answered")
        )


def run(design, random, hides_bad):
    replies = pl.concat(replies_of(design, random, hides_bad))
    gate = Gate(study="s", slice="audit=*", **DESIGNS[design])
    measured = Measured({"rows": replies}, sorted(set(replies["source"])))
    metrics = [METRICS[gate.metric]]
    findings = list(engine.findings(metrics, measured))
    return examined(gate, Analysed(Path("s"), metrics, measured, findings))


def error_rates(design, runs):
    """Wrong passes of audits and wrong failures of runs, each also ignoring the missing."""
    random = np.random.default_rng(0)
    audits = [one for _ in range(runs) for one in run(design, random, True).findings]
    gates = [run(design, random, False).findings for _ in range(runs)]
    return (
        np.mean([one.verdict is Verdict.PASS for one in audits]),
        np.mean([one.as_found is Verdict.PASS for one in audits]),
        np.mean([any(one.verdict is Verdict.FAIL for one in gate) for gate in gates]),
        np.mean([any(one.as_found is Verdict.FAIL for one in gate) for gate in gates]),
    )


if __name__ == "__main__":
    print("| finding | wrong pass | ignoring the missing | wrong failure | ignoring the missing |")
    print("|---|---|---|---|---|")
    for design in sys.argv[2:] or DESIGNS:
        rates = error_rates(design, int(sys.argv[1]) if len(sys.argv) > 1 else 250)
        print(f"| {design} | {' | '.join(f'{share:.1%}' for share in rates)} |", flush=True)
