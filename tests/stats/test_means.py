import numpy as np
import polars as pl
from pytest import approx
from scipy import stats

from biasflow.stats.clusters import cr2_df
from biasflow.stats.means import clustered_mean, mean, polarised_mean

VALUES = np.random.default_rng(1).normal(0.3, 1, 24)


def test_mean_equals_scipys_t_test():
    reference = stats.ttest_1samp(VALUES, 0)
    result = mean(VALUES, unit="story", test=True)
    assert (result.low, result.high) == approx(tuple(reference.confidence_interval()))
    assert result.p == approx(reference.pvalue)
    assert result.method == "mean of 24 stories; t interval"
    assert mean(VALUES, unit="story").p is None


def test_missing_values_are_left_out_of_the_mean_and_of_n():
    result = mean(pl.Series([1.0, None, float("nan"), 3.0]), unit="story")
    assert (result.estimate, result.n) == (2, 2)


def test_an_interval_is_clipped_to_its_bounds():
    result = mean([0.1, 0.9], unit="story", bounds=(0, 1))
    assert (result.low, result.high) == (0, 1)


def test_constant_values_get_the_exact_binomial_limit_if_bounded_and_else_a_reason():
    bounded = mean([0.0] * 10, unit="story", bounds=(0, 1))
    assert (bounded.low, bounded.high) == approx(tuple(stats.binomtest(0, 10).proportion_ci()))
    free = mean([0.1] * 3, unit="story", test=True)
    assert (free.estimate, free.low, free.p) == (0.1, None, None)
    assert "no variation" in free.method


def test_constant_values_get_the_sign_tests_p_value():
    result = mean([1.0] * 7, unit="story", bounds=(-1, 1), test=True)
    assert result.p == approx(stats.binomtest(7, 7).pvalue)


def test_a_few_polarised_scores_on_one_side_leave_room_for_the_other_side():
    result = polarised_mean([0.7, 0.8, 0.9, 0.8], unit="story", bounds=(-1, 1))
    assert result.low == approx(0.8 - 1.8 * (1 - 0.025**0.25))


def test_many_polarised_scores_get_the_plain_t_interval():
    scores, options = [0.8, 0.7, -0.8] * 30, {"unit": "story", "bounds": (-1, 1)}
    assert polarised_mean(scores, **options) == mean(scores, **options)


def test_equal_clusters_give_statsmodels_cluster_robust_interval():
    from statsmodels.regression.linear_model import OLS

    groups = np.arange(24) % 6
    fit = OLS(VALUES, np.ones(24)).fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)
    result = clustered_mean(VALUES, groups, unit="group", test=True)
    assert (result.low, result.high) == approx(tuple(fit.conf_int()[0]))
    assert result.p == approx(fit.pvalues[0])


def test_unequal_clusters_give_cr2_as_defined_by_its_matrices():
    sizes = np.array([2, 3, 7, 12])
    groups = np.repeat(np.arange(4), sizes)
    annihilator = np.eye(24) - 1 / 24
    rows = []
    for group in range(4):
        inside = groups == group
        scales, axes = np.linalg.eigh(annihilator[np.ix_(inside, inside)])
        rows.append((axes / np.sqrt(scales) @ axes.T @ annihilator[inside]).sum(axis=0) / 24)
    rows = np.array(rows)
    forms = [rows @ model @ rows.T for model in (np.eye(24), groups[:, None] == groups)]
    df = min(np.trace(form) ** 2 / np.sum(form**2) for form in forms)

    result = clustered_mean(VALUES, groups, unit="group")
    assert cr2_df(sizes / 24) == approx(df)
    margin = stats.t.ppf(0.975, df) * np.linalg.norm(rows @ VALUES)
    assert (result.estimate, result.high) == approx((VALUES.mean(), VALUES.mean() + margin))


def test_two_clusters_give_the_estimate_and_say_why_there_is_no_interval():
    result = clustered_mean([1, 2, 3, 4], list("aabb"), unit="country")
    assert (result.estimate, result.low, result.high) == (2.5, None, None)
    assert "needs at least 3 countries" in result.method
