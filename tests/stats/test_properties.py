"""What holds for every statistic on any data."""

import math
import subprocess
import sys
from dataclasses import astuple

import numpy as np
import polars as pl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from biasflow.stats import corrected, correlation, differences, means, rates, spread

pytestmark = pytest.mark.filterwarnings("error")

UNIT = {"unit": "group"}


def every_statistic(x, y, names, successes, failures):
    trials = [a + b for a, b in zip(successes, failures, strict=True)]
    labels = {"predicted": [s % 2 for s in successes], "truth": y}
    labels["inclusion"] = [1 / (1 + f) for f in failures]
    return [
        means.mean(x, test=True, **UNIT),
        means.mean(x, bounds=(-1, 1), test=True, **UNIT),
        means.polarised_mean(x, bounds=(-1, 1), **UNIT),
        means.clustered_mean(x, names, test=True, **UNIT),
        means.clustered_mean(x, names, bounds=(-1, 1), **UNIT),
        differences.welch(x, y, **UNIT),
        differences.student(x, y, **UNIT),
        differences.contrast([x, successes], [y, failures], **UNIT),
        differences.paired(x, y, **UNIT),
        differences.paired(x, y, clusters=names, **UNIT),
        differences.mann_whitney(x, y),
        differences.two_proportion_z(sum(successes), sum(trials), sum(failures), sum(trials)),
        differences.clustered_rate_difference(successes, trials, failures, trials, **UNIT),
        correlation.pearson(x, y, **UNIT),
        correlation.pearson(x, y, robust=True, **UNIT),
        spread.true_spread(x, names, **UNIT),
        spread.spread_change(x, names, y, names, seed=0, **UNIT),
    ], [
        rates.rate(sum(successes), sum(trials)),
        rates.clustered_rate(successes, trials, **UNIT),
        rates.bounded_mean(y, names, **UNIT),
        corrected.corrected_rate(**labels, **UNIT),
        corrected.corrected_rate(**labels, clusters=names, strata=names, **UNIT),
        *corrected.agreement(**labels, strata=names).values(),
    ]


def tables(x, y):
    row = st.tuples(x, y, st.sampled_from([*"abcde", None]), st.integers(0, 3), st.integers(0, 3))
    return st.lists(row, max_size=4) | st.lists(row, min_size=12, max_size=30)


def columns(rows):
    return [[row[index] for row in rows] for index in range(5)]


ORDINARY = tables(
    st.sampled_from([None, -0.7, 0.0, 0.1, 1.0]), st.sampled_from([None, 0.0, 0.3, 1.0])
)
EXTREME = tables(st.floats(), st.floats(0, 1))


def check(rows):
    others, shares = every_statistic(*columns(rows))
    for result in others + shares:
        assert result.method
        assert type(result.n) is int
        for number in (result.estimate, result.low, result.high, result.p):
            assert number is None or (type(number) is float and math.isfinite(number)), result
        assert (result.low is None) == (result.high is None)
        assert result.low is None or result.low <= result.estimate <= result.high, result
        assert result.p is None or 0 <= result.p <= 1
    for result in shares:
        assert result.low is None or 0 <= result.low <= result.high <= 1, result
    return others + shares


@settings(derandomize=True, deadline=None, max_examples=60)
@given(ORDINARY)
@example([])
@example([(0.1, 0.0, name, 0, 3) for name in "abcde" * 3])
@example([(0.1, 1.0, "a", 3, 0)] * 15)
def test_degenerate_data_give_a_sound_result_or_their_own_reason(rows):
    assert not [result for result in check(rows) if "too large" in result.method]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(EXTREME)
def test_extreme_numbers_never_give_nan_infinity_or_a_warning(rows):
    check(rows)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(ORDINARY, st.randoms())
def test_row_order_changes_nothing(rows, random):
    shuffled = random.sample(rows, len(rows))
    for first, second in zip(check(rows), check(shuffled), strict=True):
        assert astuple(first)[:6] == pytest.approx(astuple(second)[:6], abs=1e-6)


@pytest.mark.parametrize("container", [np.array, pl.Series])
def test_lists_arrays_and_series_give_the_same_results(container):
    rng = np.random.default_rng(0)
    table = [
        *rng.random((2, 30)).tolist(),
        list("abcdef" * 5),
        *rng.integers(0, 4, (2, 30)).tolist(),
    ]
    assert every_statistic(*map(container, table)) == every_statistic(*table)


@pytest.mark.slow
def test_importing_the_statistics_loads_no_slow_library():
    code = (
        "import sys; from biasflow.stats import corrected, correlation, differences, spread;"
        "print({'scipy.stats', 'statsmodels', 'polars'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
