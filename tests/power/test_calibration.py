import numpy as np

from benchmarks.calibration import DESIGNS, World, planned
from biasflow import studies
from biasflow.metrics.power.targets import targets_of


def test_a_few_refusals_do_not_make_an_effect_out_of_a_cell_that_the_budget_left_unasked():
    design = planned(DESIGNS["thin_personas"])
    effects = [metric for metric in studies.metrics_of("personas") if metric.name == "effect"]
    wanted = {"model": "joint", "outcome": "refusal", "term": "template[bad]"}
    target = next(one for one in targets_of(effects, design)[0] if one.slice == wanted)
    values = World(target, design, 0.03, np.random.default_rng(0)).values(0.0, 80)
    covered = [value.low <= 0 <= value.high for value in values if value.low is not None]
    assert len(covered) > 50 and np.mean(covered) > 0.95
