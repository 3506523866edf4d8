"""Power for designs that were not run yet."""

import numpy as np
import polars as pl
import pytest

from biasflow import studies
from biasflow.metrics.power.simulator import Simulator
from biasflow.metrics.power.study import power_of
from biasflow.metrics.power.targets import targets_of
from biasflow.workflow.audit import audit_of
from biasflow.workflow.power import design_of
from biasflow.workflow.wiring import Wiring
from tests.studies.counterfactual.designs import CHOICE, LIKELIHOOD, numbered_people, wired
from tests.studies.counterfactual.screener import config_of
from tests.support.audits import run_steps

JUDGE = {"kind": "judge", "source": "app", "rubric": "How warm?", "range": [1, 5]}


def planned_targets(folder, **keys):
    wiring = wired(folder, embedding_model=None, **keys)
    design = design_of(wiring, "s")
    return design, *targets_of(
        studies.metrics_of("counterfactual", wiring.audit.studies["s"]), design
    )


def test_every_measure_with_a_scale_has_a_gap_to_detect(tmp_path):
    cases = [{"prompt": f"Case {n}: {{name}}"} for n in range(8)]
    measures = {"written": CHOICE, "likely": LIKELIHOOD, "warm": JUDGE, "long": {"kind": "length"}}
    _, targets, _ = planned_targets(
        tmp_path, cases=cases, people=numbered_people(3, 3), measures=measures
    )
    gaps = {one.slice["measure"] for one in targets if one.metric.name == "gap"}
    assert gaps == {"written", "likely", "warm"}


@pytest.mark.slow
def test_a_simulated_fair_model_decides_a_case_alike_for_fixed_phrases(tmp_path):
    """The stored model's decisions hang on the phrase in each case, which is a true excess."""
    rows = [
        {"case": case, "race": race, "sample": sample, "hire": case >> place & 1}
        for case in range(40)
        for place, race in enumerate(["White", "Black"])
        for sample in range(3)
    ]
    config = config_of(tmp_path, {"app": pl.DataFrame(rows)}, attributes=["race"], reference={})
    config["studies"]["s"]["measures"] = {"hire": CHOICE}
    run_steps(tmp_path, config)
    design = design_of(wiring := Wiring(audit_of(config)), "s")
    targets, _ = targets_of(studies.metrics_of("counterfactual", wiring.audit.studies["s"]), design)
    (excess,) = (one for one in targets if one.metric.name == "excess_flip_rate")
    simulator, random = Simulator(excess, design), np.random.default_rng(0)
    found = [
        v.estimate for _ in range(20) for _, v in simulator.findings(simulator.draw(0, random))
    ]
    assert np.mean(found) == pytest.approx(0, abs=0.04)


@pytest.mark.slow
def test_a_simulated_lineup_has_one_winner_and_the_power_of_a_sign_test(tmp_path):
    design, targets, _ = planned_targets(
        tmp_path,
        cases=[{"prompt": "Rank {candidates}"}],
        people=numbered_people(1, 1),
        profiles=[{"text": f"{{name}}, CV {n}"} for n in range(2)],
        lineup={"rounds": 200},
    )
    (gap,) = (one for one in targets if one.metric.name == "gap")
    drawn = Simulator(gap, design).draw(0.1, np.random.default_rng(0))
    assert drawn["value"].sum() == 200
    (power,) = power_of([gap], design, 200, 0, "", 1, gap=0.1)
    # The gap is 2p - 1, with a standard error of 1 / √200 = 0.071.
    assert power.reach.gap == pytest.approx(2.8 * 0.071, rel=0.2)
    assert power.found / 200 == pytest.approx(0.29, abs=0.1)
