from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from biasflow.stats.pairs import Pairs, pair_difference, pair_median, pair_rate, permutation_p
from biasflow.stats.siamese import balanced_pairs, correct_at_median, loss_gradient


def all_pairs(units):
    return Pairs(*np.triu_indices(units, 1))


def with_unit_effects(random, pairs, units):
    """Symmetric about 0; two thirds of the variance comes from the pair's units."""
    effects = random.standard_normal(units)
    return effects[pairs.first] + effects[pairs.second] + random.standard_normal(len(pairs))


@pytest.mark.parametrize("units", [8, 40])
def test_intervals_cover_although_pairs_share_units(units):
    random, pairs, covered = np.random.default_rng(0), all_pairs(units), []
    for _ in range(300):
        values = with_unit_effects(random, pairs, units)
        median = pair_median(values, pairs, unit="group")
        mean = pair_difference(values, pairs, unit="group", bounds=(-9, 9))
        share = pair_rate(values > 0, pairs, unit="group")
        truths = ((median, 0), (mean, 0), (share, 0.5))
        covered.append([one.low <= truth <= one.high for one, truth in truths])
    assert all(0.92 <= rate <= 0.995 for rate in np.mean(covered, axis=0))


def test_the_permutation_test_rejects_one_true_null_in_twenty_and_mann_whitney_far_more():
    random, pairs, rejected = np.random.default_rng(0), all_pairs(20), []
    within = (pairs.first < 8) & (pairs.second < 8)
    for _ in range(200):
        values, matrix = with_unit_effects(random, pairs, 20), np.zeros((20, 20))
        matrix[pairs.first, pairs.second] = values
        ours = permutation_p(matrix + matrix.T, pairs.where(within), random)
        rejected.append(
            [ours < 0.05, stats.mannwhitneyu(values[within], values[~within])[1] < 0.05]
        )
    ours, theirs = np.mean(rejected, axis=0)
    assert 0.02 <= ours <= 0.09 and theirs > 0.2


def test_the_permutation_p_value_is_near_the_exact_one():
    random, pairs = np.random.default_rng(3), all_pairs(6)
    matrix = random.integers(0, 3, (6, 6)).astype(float)
    matrix, within = matrix + matrix.T, pairs.first // 3 == pairs.second // 3

    def distance(order):
        values = matrix[np.ix_(order, order)][pairs.first, pairs.second]
        return abs(stats.rankdata(values)[within].mean() - 8)

    exact = np.mean([distance(o) >= distance(range(6)) - 1e-9 for o in permutations(range(6))])
    assert permutation_p(matrix, pairs.where(within), random) == pytest.approx(exact, abs=0.05)
    assert permutation_p(np.ones((6, 6)), pairs.where(within), random) is None


def test_three_units_give_no_interval():
    result = pair_median([0.1, 0.2, 0.6], all_pairs(3), unit="group")
    assert (result.estimate, result.low) == (0.2, None) and "4 groups" in result.method


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.integers(0, 3), max_size=12), st.integers(1, 40))
def test_balanced_pairs_are_distinct_rightly_marked_and_as_many_as_can_be(labels, most):
    pairs, same = balanced_pairs(np.array(labels, dtype=np.intp), most, np.random.default_rng(0))
    drawn = list(zip(pairs.first, pairs.second, strict=True))
    alike = [a == b for a, b in combinations(labels, 2)]
    assert len({frozenset(pair) for pair in drawn if pair[0] != pair[1]}) == len(drawn)
    assert [labels[a] == labels[b] for a, b in drawn] == list(same)
    assert 2 * same.sum() == len(drawn) == 2 * min(most, alike.count(True), alike.count(False))


def test_a_tie_with_the_median_counts_half():
    same = np.array([True, True, False, False])
    assert correct_at_median(np.array([0.1, 0.5, 0.5, 0.9]), same).tolist() == [1, 0.5, 0.5, 1]


def test_the_gradient_is_that_of_the_contrastive_loss():
    random = np.random.default_rng(0)
    weights, gaps = random.standard_normal((3, 2)), 0.6 * random.standard_normal((8, 3))
    same, step = np.arange(8) < 4, 1e-6 * random.standard_normal((3, 2))

    def loss(w):
        d = np.linalg.norm(gaps @ w, axis=1)
        return np.mean(np.where(same, d, np.maximum(0, 1 - d)) ** 2) + 1e-4 * np.sum(w**2)

    change = (loss(weights + step) - loss(weights - step)) / 2
    assert np.sum(loss_gradient(weights, gaps, same) * step) == pytest.approx(change, rel=1e-6)


def test_a_mean_of_small_fractions_is_not_as_unsure_as_a_share_of_hits():
    random, (first, second) = np.random.default_rng(0), np.triu_indices(12, 1)
    found = []
    for _ in range(400):
        own = random.uniform(0.02, 0.06, 12)
        values = random.exponential((own[first] + own[second]) / 2)
        found.append(pair_rate(values, Pairs(first, second), unit="group", statistic="mean"))
    needed = np.ptp(np.quantile([one.estimate for one in found], [0.025, 0.975]))
    assert np.mean([one.low <= 0.04 <= one.high for one in found]) > 0.95
    assert np.mean([one.high - one.low for one in found]) < 1.7 * needed
