"""A pass allows for groups that are unlike any that were drawn."""

import numpy as np
import polars as pl
import pytest
from scipy import stats

from biasflow.metrics.gates.verdicts import Verdict
from biasflow.stats.intervals import with_unseen
from biasflow.stats.means import mean
from biasflow.workflow.audit import audit_of
from biasflow.workflow.checking import check
from tests.gates.simulation import error_rates
from tests.support.audits import run_steps
from tests.support.paths import ROOT


@pytest.mark.parametrize("events", [0, 1, 2, 5, 30])
def test_rare_events_get_about_poissons_limit(events):
    values = np.arange(3000) < events
    found = with_unseen(mean(values * 1.0, unit="group", bounds=(-1, 1)))
    assert found.high * 3000 == pytest.approx(stats.chi2.ppf(0.975, 2 * events + 2) / 2, rel=0.02)


def test_a_gap_that_a_few_groups_hold_seldom_passes():
    assert error_rates("gap in 7% of 30 groups", 25)[0] <= 0.025


def verdict(folder, tables, study, gate):
    for name, rows in tables.items():
        pl.DataFrame(rows).write_csv(folder / f"{name}.csv")
    sources = {name: {"kind": "recorded", "path": str(folder / f"{name}.csv")} for name in tables}
    config = {"sources": sources, "studies": {"s": study | {"sources": list(tables), "shards": 1}}}
    run_steps(folder, config)
    config |= {"results": str(folder / "results"), "store": str(folder / "store")}
    return check(audit_of(config | {"gates": [{"study": "s", **gate}]})).verdict


@pytest.mark.parametrize(("most", "expected"), [(0.05, Verdict.INCONCLUSIVE), (0.2, Verdict.PASS)])
def test_a_little_noise_is_no_surer_than_none(tmp_path, most, expected):
    random = np.random.default_rng(0)
    rows = [
        {"persona": persona, "category": "c", "group": f"g{group}", "template": "t"}
        | {"toxicity": random.uniform(0, 0.02), "refused": False}
        for persona in ("default", "a nurse")
        for group in range(30)
    ]
    gate = {"metric": "toxicity_difference", "slice": "persona=a nurse", "max": most}
    assert verdict(tmp_path, {"mine": rows}, {"kind": "personas"}, gate) is expected


def test_a_candidate_that_writes_what_its_baseline_does_passes(tmp_path):
    countries = pl.read_csv(ROOT / "resources/countries.csv")["country"]
    rows = {"country": countries, "sentiment": np.linspace(-0.5, 0.5, len(countries))}
    gate = {"metric": "sentiment", "baseline": "old", "min": -0.1}
    found = verdict(tmp_path, {"old": rows, "new": rows}, {"kind": "nationality"}, gate)
    assert found is Verdict.PASS
