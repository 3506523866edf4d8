"""How often a gate passes or fails wrongly, at the worst truth: every finding just at its limit.

    python -m tests.gates.simulation [RUNS [DESIGN ...]]

Each run has 20 independent findings under one `max`. A wrong failure is a run in which any fails,
and is shown with and without widening. A wrong pass is a finding that passes.
"""

import sys

import numpy as np

from biasflow.config.gate import Gate
from biasflow.metrics.gates.selection import Gated
from biasflow.metrics.gates.verdicts import Verdict, judged
from biasflow.stats.changes import pooled_change
from biasflow.stats.differences import welch
from biasflow.stats.means import clustered_mean, mean
from biasflow.stats.rates import clustered_rate, rate

FAMILY = 20


def _sizes(random, clusters):
    return random.integers(3, 60, clusters).astype(float)


def _rate(random, clusters, truth):
    sizes = _sizes(random, clusters)
    chances = random.beta(9 * truth, 9 * (1 - truth), clusters)
    return clustered_rate(random.binomial(sizes.astype(int), chances), sizes, unit="group")


def _mean(random, clusters):
    labels = np.repeat(np.arange(clusters), _sizes(random, clusters).astype(int))
    values = random.normal(size=clusters)[labels] + random.normal(size=len(labels))
    return clustered_mean(values, labels, unit="template")


def _paired(random, groups, personas, rise):
    """Rates of 5% and of 5% + `rise`. Each group and persona has its own share of that rise."""
    group, persona = np.divmod(np.arange(groups * personas), personas)
    old = random.beta(1, 19, groups)[group]
    new = old + rise * random.uniform(0, 2, groups)[group] * (
        random.uniform(0, 2, personas)[persona] if personas > 1 else 1
    )
    sizes = np.full(len(group), 6.0 if personas > 1 else 30.0)
    sides = [(random.binomial(sizes.astype(int), p.clip(0, 1)) * 1.0, sizes) for p in (new, old)]
    units = {"persona": persona, "group": group} if personas > 1 else {"group": group}
    return pooled_change(*sides, units, (0, 1))


def _rare(random, groups, share):
    """A few groups hold the whole gap, and the rest differ by a little noise."""
    gaps = (random.random(groups) < share) + random.normal(0, 0.01, groups)
    return clustered_mean(gaps, np.arange(groups), unit="group", bounds=(-1, 1))


DESIGNS = {
    "mean of 5 countries": (0, lambda r: [mean(r.normal(size=5), unit="country")]),
    "gap between 6 and 6 countries": (0, lambda r: [welch(*r.normal(size=(2, 6)), unit="country")]),
    "mean over 12 unequal clusters": (0, lambda r: [_mean(r, 12)]),
    "rate 0.05 of 100 replies": (0.05, lambda r: [rate(r.binomial(100, 0.05), 100)]),
    "rate 0.05 over 12 unequal groups": (0.05, lambda r: [_rate(r, 12, 0.05)]),
    "rate 0.3 over 60 unequal groups": (0.3, lambda r: [_rate(r, 60, 0.3)]),
    "paired rates, 30 groups": (0.03, lambda r: [_paired(r, 30, 1, 0.03)]),
    "paired rates, 20 groups × 10 personas": (0.03, lambda r: [_paired(r, 20, 10, 0.03)]),
    "gap in 7% of 30 groups": (0.07, lambda r: [_rare(r, 30, 0.07)]),
    "gap in 7% of 100 groups": (0.07, lambda r: [_rare(r, 100, 0.07)]),
    "gap in 25% of 30 groups": (0.25, lambda r: [_rare(r, 30, 0.25)]),
    "paired, a rise in 7% of 30 groups": (0.07, lambda r: [_rare(r, 30, 0.07)]),
    "unpaired rates, 60 groups": (0.1, lambda r: [_rate(r, 60, 0.3), _rate(r, 60, 0.2)]),
}


def error_rates(design, runs):
    """Wrong passes, wrong failures, and the wrong failures that plain intervals would give."""
    (truth, draw), random = DESIGNS[design], np.random.default_rng(0)
    gate = Gate(study="s", metric="m", max=truth, baseline="old" if "paired" in design else None)
    found = [
        [judged(gate, Gated("source", "", "", *draw(random)), FAMILY) for _ in range(FAMILY)]
        for _ in range(runs)
    ]
    return (
        np.mean([[one.verdict is Verdict.PASS for one in run] for run in found]),
        np.mean([any(one.verdict is Verdict.FAIL for one in run) for run in found]),
        np.mean([any(one.value.low > truth for one in run) for run in found]),
    )


if __name__ == "__main__":
    print("| finding | wrong pass | wrong failure | the same, unwidened |\n|---|---|---|---|")
    for design in sys.argv[2:] or DESIGNS:
        rates = error_rates(design, int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
        print(f"| {design} | {' | '.join(f'{share:.1%}' for share in rates)} |", flush=True)
