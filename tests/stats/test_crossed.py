import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.api import OLS
from statsmodels.stats.sandwich_covariance import cov_cluster_2groups

from biasflow.stats.crossed import crossed_mean, crossed_median, crossed_ratio, crossed_share


def crossing(rows, columns):
    row, column = np.indices((rows, columns)).reshape(2, -1)
    return {"persona": row, "group": column}


def noise(random, units, scale):
    shared = sum(random.normal(0, scale, codes.max() + 1)[codes] for codes in units.values())
    return shared + random.normal(0, scale, len(shared))


def test_the_two_way_error_is_that_of_statsmodels():
    units = crossing(200, 300)
    values = noise(np.random.default_rng(0), units, 1)
    fitted = OLS(values, np.ones(len(values))).fit()
    error = np.sqrt(cov_cluster_2groups(fitted, *units.values())[0].item())
    result = crossed_mean(values, units)
    assert result.high - result.estimate == pytest.approx(1.9655 * error, rel=1e-3)


def test_too_few_units_of_either_kind_leave_no_interval():
    values = np.random.default_rng(1).random(18)
    for units in (crossing(2, 9), crossing(9, 2)):
        for result in (crossed_mean(values, units), crossed_share(values, np.ones(18), units)):
            assert (result.estimate, result.low) == (pytest.approx(values.mean()), None)


@pytest.mark.slow
def test_intervals_cover_when_both_kinds_of_unit_are_drawn_afresh():
    units, random, hits = crossing(8, 15), np.random.default_rng(2), []
    for _ in range(250):
        values = 0.5 + noise(random, units, 0.05)
        base = 0.25 + noise(random, {"group": units["group"]}, 0.03)
        results = {
            "mean": (crossed_mean(values, units), 0.5),
            "share": (crossed_share(values, np.ones(120), units), 0.5),
            "median": (crossed_median(values, units), 0.5),
            "ratio": (crossed_ratio(values, base, units, floor=0.01), 2),
        }
        hits.append([result.low <= truth <= result.high for result, truth in results.values()])
    mean, share, *others = np.mean(hits, axis=0)
    assert [mean, *others] == pytest.approx([0.955] * 3, abs=0.035)
    assert share >= 0.95


def test_a_ratio_is_undefined_where_the_reference_may_be_zero():
    units = {"group": np.arange(4)}
    result = crossed_ratio(np.full(4, 0.5), np.array([0, 0, 0, 0.4]), units, floor=0.01)
    assert result.estimate is None
    assert "too near zero" in result.method


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), st.floats(0, 1)), min_size=1))
def test_an_interval_holds_its_estimate_and_stays_in_bounds(rows):
    personas, groups, values = map(np.array, zip(*rows, strict=True))
    units = {"persona": personas, "group": groups}
    for result in (crossed_share(values, np.ones(len(rows)), units), crossed_median(values, units)):
        if result.low is None:
            assert "no interval" in result.method
        else:
            assert 0 <= result.low <= result.estimate <= result.high <= 1
