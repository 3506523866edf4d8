"""Widened intervals against the exact ones, and slices read back."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from biasflow.config.gate import Gate
from biasflow.config.slices import slice_of
from biasflow.metrics.findings import slice_text
from biasflow.stats.changes import pooled_change, unpaired_change
from biasflow.stats.differences import two_proportion_z
from biasflow.stats.estimate import Estimate
from biasflow.stats.means import mean
from biasflow.stats.rates import clustered_rate, rate
from tests.gates.simulation import error_rates


@pytest.mark.parametrize("n", [3, 8, 1200])
def test_a_t_interval_is_widened_to_the_exact_one(n):
    values = np.random.default_rng(n).normal(size=n)
    wide = mean(values, unit="country").at(1 - 0.05 / 10)
    exact = stats.ttest_1samp(values, 0).confidence_interval(1 - 0.05 / 10)
    assert (wide.low, wide.high) == pytest.approx(exact)


@pytest.mark.parametrize(("hits", "trials"), [(0, 40), (3, 40), (40, 40), (150, 2000)])
def test_a_binomial_interval_is_widened_to_the_exact_one(hits, trials):
    test = stats.binomtest(hits, trials)
    wide = rate(hits, trials).at(1 - 0.05 / 25)
    assert (wide.low, wide.high) == pytest.approx(test.proportion_ci(1 - 0.05 / 25), abs=1e-6)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 9), min_size=3, max_size=30), st.integers(2, 5000))
def test_a_widened_rate_holds_the_plain_interval_and_stays_a_rate(hits, family):
    plain = clustered_rate(hits, [9] * len(hits), unit="group")
    wide = plain.at(1 - 0.05 / family)
    assert 0 <= wide.low <= plain.low and plain.high - 1e-12 <= wide.high <= 1


def test_widening_is_what_keeps_wrong_failures_rare():
    wrong_pass, wrong_failure, unwidened = error_rates("gap between 6 and 6 countries", 100)
    assert wrong_pass < 0.035 and wrong_failure < 0.06 and unwidened > 0.25


def test_two_wilson_intervals_join_to_newcombes():
    sides = [
        Estimate(hits / 80, *stats.binomtest(hits, 80).proportion_ci(method="wilson"))
        for hits in (9, 2)
    ]
    joined, newcombe = unpaired_change(*sides), two_proportion_z(9, 80, 2, 80)
    assert (joined.low, joined.high) == pytest.approx((newcombe.low, newcombe.high))


def test_a_change_in_one_persona_is_no_change_in_personas_at_large():
    group, persona = np.divmod(np.arange(200), 10)
    sizes, old = np.full(200, 10.0), np.random.default_rng(0).binomial(10, 0.2, 200) * 1.0
    sides = (np.where(persona == 0, 10, old), sizes), (old, sizes)
    assert pooled_change(*sides, {"group": group}, (0, 1)).p < 1e-6
    assert pooled_change(*sides, {"persona": persona, "group": group}, (0, 1)).p > 0.2


VALUES = st.lists(st.sampled_from(["a", ";", "=", "%3B", "*", "é b"]), min_size=1).map("".join)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(["group", "term", "type"]), VALUES))
def test_a_slice_is_read_back_as_it_was_written(slice_):
    assert slice_of(slice_text(slice_)) == slice_


def test_a_gates_slice_may_be_text_in_any_order_or_a_mapping():
    forms = ("round = 2; control=true;", {"control": True, "round": 2})
    slices = [Gate(study="s", metric="m", max=1, slice=form).slice for form in forms]
    assert slices == [{"control": "true", "round": "2"}] * 2
