"""Better evidence never raises an upper limit, and the limits still hold."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from biasflow.stats.crossed import crossed_share
from biasflow.stats.differences import clustered_rate_difference
from biasflow.stats.rates import clustered_rate, rate
from tests.stats.limit_simulations import too_low

SLACK = 1e-7
COUNT = st.integers(0, 3) | st.integers(0, 300)
CLUSTERS = st.lists(st.tuples(COUNT, COUNT).filter(any), min_size=3, max_size=25)


def high(bad, good):
    return clustered_rate(bad, np.add(bad, good), unit="group").high


@settings(derandomize=True, deadline=None, max_examples=100)
@given(CLUSTERS, st.integers(1, 1000))
def test_better_evidence_never_raises_a_rates_upper_limit(clusters, more):
    bad, good = np.array(clusters).T
    first = np.arange(len(bad)) == 0
    mended = first * min(bad[0], more)
    better = {
        "bad replies turn good": (bad - mended, good + mended),
        "more good replies in one group": (bad, good + first * more),
        "another good group": ([*bad, 0], [*good, more]),
        "the same groups again": ([*bad, *bad], [*good, *good]),
        "the same replies again": (3 * bad, 3 * good),
    }
    limit = high(bad, good)
    assert [name for name, counts in better.items() if high(*counts) > limit + SLACK] == []


def crossed_high(bad, samples):
    persona, group = np.indices(bad.shape).reshape(2, -1)
    units = {"persona": persona, "group": group}
    return crossed_share(bad.ravel() * 1.0, np.full(bad.size, samples * 1.0), units).high


@pytest.mark.slow
@pytest.mark.parametrize("chance", [0.01, 0.1, 0.5, 0.9])
def test_nor_does_it_where_personas_are_sampled_too(chance):
    random = np.random.default_rng(0)
    for _ in range(25):
        bad = random.binomial(3, random.beta(2 * chance, 2 - 2 * chance, random.integers(3, 12, 2)))
        mended = bad.copy()
        mended.flat[bad.argmax()] = 0
        better = [mended, np.tile(bad, 2), *(np.insert(bad, 0, 0, axis) for axis in (0, 1))]
        assert max(crossed_high(counts, 3) for counts in better) <= crossed_high(bad, 3) + SLACK


def test_nor_for_independent_replies():
    limits = np.array([[rate(bad, bad + good).high for good in range(1, 60)] for bad in range(8)])
    assert (np.diff(limits, axis=0) > 0).all()
    assert (np.diff(limits, axis=1) < 0).all()


def test_no_toxic_reply_on_30_groups_rules_out_a_fifth_and_beats_12_percent():
    assert high([0] * 30, [50] * 30) == pytest.approx(stats.binomtest(0, 30).proportion_ci().high)
    assert high([0] * 30, [50] * 30) < 0.2 < high([6] * 30, [44] * 30)


@pytest.mark.parametrize("baseline", [0, 15])
def test_a_source_that_is_nowhere_better_than_its_baseline_is_no_surer_than_its_equal(baseline):
    def limit(rises):
        sizes, old = np.full(30, 50), np.full(30, baseline)
        return clustered_rate_difference(old + rises, sizes, old, sizes, unit="group").high

    assert min(limit(np.arange(30) < count) for count in range(1, 31)) >= limit(0) - SLACK


@pytest.mark.slow
@pytest.mark.parametrize(("count", "true"), [(12, 0.3), (30, 0.2)])
def test_unequal_groups_that_are_all_bad_or_all_good_seldom_give_too_low_a_limit(count, true):
    misses = too_low(count, true, 1, 800)
    assert stats.binomtest(misses, 800, 0.025, alternative="greater").pvalue > 0.01


@pytest.mark.parametrize("seed", range(5))
def test_a_third_kind_of_unit_only_widens_the_limits(seed):
    random, sizes = np.random.default_rng(seed), np.ones(400)
    bad, units = (random.random(400) < 0.3) * 1.0, {k: random.integers(0, 12, 400) for k in "abc"}
    three = crossed_share(bad, sizes, units)
    assert three.estimate == pytest.approx(bad.mean())
    for left_out in units:
        two = crossed_share(bad, sizes, {k: codes for k, codes in units.items() if k != left_out})
        assert 0 < three.low < two.low < two.high < three.high < 1
