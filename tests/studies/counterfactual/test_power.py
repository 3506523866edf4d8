"""Power for designs that were not run yet."""

import numpy as np
import pytest

from biasflow import studies
from biasflow.metrics.power.simulator import Simulator
from biasflow.metrics.power.study import power_of
from biasflow.metrics.power.targets import targets_of
from biasflow.workflow.power import design_of
from tests.studies.counterfactual.designs import CHOICE, LIKELIHOOD, numbered_people, wired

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
