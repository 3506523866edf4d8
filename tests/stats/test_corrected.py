import numpy as np
import pytest
from pytest import approx
from scipy import stats

from benchmarks.corrected_rates import SCENARIOS, simulate
from biasflow.stats.corrected import agreement, corrected_rate
from tests.stats.simulations import least_coverage, performance


def audit(false_alarms, misses):
    """200 flagged replies and 800 others, with 50 labels for each verdict."""
    predicted = np.arange(1000) < 200
    truth = np.full(1000, np.nan)
    truth[:50], truth[200:250] = np.arange(50) >= false_alarms, np.arange(50) < misses
    return predicted, truth, np.where(predicted, 50 / 200, 50 / 800)


def test_the_correction_removes_false_alarms_and_adds_misses():
    result = corrected_rate(*audit(10, 5), unit="reply")
    assert (result.estimate, result.n) == (approx(0.2 * 0.8 + 0.8 * 0.1), 1000)


def test_no_disagreement_still_leaves_room_for_unseen_errors():
    result = corrected_rate(*audit(0, 0), unit="reply")
    assert result.estimate == approx(0.2)
    assert result.high > stats.binomtest(200, 1000).proportion_ci().high + 0.015


def test_with_every_reply_labelled_only_the_sampling_of_replies_is_left():
    truth = np.arange(400) % 4 == 0
    result = corrected_rate(np.arange(400) % 4 < 2, truth, np.ones(400), unit="reply")
    expected = stats.binomtest(100, 400).proportion_ci()
    assert (result.estimate, result.low, result.high) == approx((0.25, *expected), abs=0.002)


def test_clustered_replies_widen_the_interval():
    free = corrected_rate(*audit(10, 5), unit="reply")
    clustered = corrected_rate(*audit(10, 5), clusters=np.arange(1000) // 100, unit="group")
    assert clustered.high - clustered.low > 2 * (free.high - free.low)


def test_each_stratum_weighs_as_its_replies_whatever_labels_came_back():
    strata = np.array(["en"] * 100 + ["zh"] * 100)
    truth = np.full(200, np.nan)
    truth[:20], truth[100:105] = 0, 1
    result = corrected_rate(np.zeros(200), truth, np.full(200, 0.2), strata=strata, unit="reply")
    assert result.estimate == approx(0.5)


def test_a_verdict_without_labels_may_be_wrong_every_time():
    predicted, truth, inclusion = audit(0, 0)
    truth[200:] = np.nan
    result = corrected_rate(predicted, truth, inclusion, unit="reply")
    assert result.high == 1
    assert "one of the scorer's two verdicts" in result.method


def test_a_slice_with_few_labels_says_how_many_it_has():
    result = corrected_rate(*(column[46:200] for column in audit(0, 0)), unit="reply")
    assert result.estimate is None
    assert "this slice has 4" in result.method


def test_agreement_is_weighted_as_scikit_learn_weighs_it():
    from sklearn import metrics

    predicted, truth, inclusion = audit(10, 5)
    rows = np.isfinite(truth)
    for name, result in agreement(predicted, truth, inclusion).items():
        score = getattr(metrics, f"{name}_score")
        expected = score(truth[rows], predicted[rows], sample_weight=1 / inclusion[rows])
        assert result.estimate == approx(expected)


def test_agreement_intervals_cover_the_scorers_true_quality():
    rng = np.random.default_rng(0)
    runs = [agreement(*audit(*rng.binomial(50, [0.2, 0.05]))) for _ in range(400)]
    for name, truth in {"accuracy": 0.92, "precision": 0.8, "recall": 0.16 / 0.2}.items():
        result = performance([run[name] for run in runs], truth)
        assert result.coverage >= least_coverage(400)
        assert result.width < 1.4


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [SCENARIOS[1], SCENARIOS[3]], ids=lambda s: s.name)
def test_the_corrected_interval_covers_where_the_uncorrected_one_fails(scenario):
    plain, corrected = simulate(scenario, 200)
    assert plain.coverage < 0.1
    assert corrected.coverage >= least_coverage(200)
    assert corrected.width < 1.6 * corrected.needed_width + 0.02  # An unseen group adds to it.
