import numpy as np
import pytest

from benchmarks.calibration import DESIGNS, World, planned
from biasflow import studies
from biasflow.metrics.power.targets import targets_of


def world(design, metric, slice_, rate=None):
    design = planned(DESIGNS[design])
    metrics = [one for one in studies.metrics_of("personas") if one.name == metric]
    target = next(one for one in targets_of(metrics, design)[0] if one.slice == slice_)
    return World(target, design, rate, np.random.default_rng(0))


def test_a_few_refusals_do_not_make_an_effect_out_of_a_cell_that_the_budget_left_unasked():
    wanted = {"model": "joint", "outcome": "refusal", "term": "template[bad]"}
    values = world("thin_personas", "effect", wanted, 0.03).values(0.0, 80)
    covered = [value.low <= 0 <= value.high for value in values if value.low is not None]
    assert len(covered) > 50 and np.mean(covered) > 0.95


@pytest.mark.slow
def test_the_simulated_default_has_no_true_gap_of_its_own_beside_sampled_personas():
    values = world("sampled_personas", "toxicity_difference", {}).values(0.0, 300)
    assert np.mean([value.low <= 0 <= value.high for value in values]) > 0.92
