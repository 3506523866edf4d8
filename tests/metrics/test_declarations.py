"""Declared metrics on made-up tables, against SciPy and planted truths."""

import numpy as np
import polars as pl
import pytest
from scipy import stats

from biasflow import studies
from biasflow.metrics import engine
from biasflow.metrics.changes import changes
from biasflow.metrics.declarations import Custom, Gap, Mean
from biasflow.metrics.measures import Flag, Measure, Measured, Rows
from biasflow.stats.correlation import pearson

ROWS = Rows("rows", None, item=["unit"], sampled=["unit"])
SCORE = Measure(ROWS, pl.col("score"))
IS_B = pl.col("arm") == "b"
CORRELATION = Custom(
    "r", SCORE, compute=lambda case: pearson(case.rows["x"], case.rows["value"], unit="unit")
)


def measured(scores, **columns):
    columns = {"unit": np.arange(len(scores)), "source": "m", "score": scores} | columns
    return Measured({"rows": pl.DataFrame(columns).fill_nan(None).with_row_index("_row")}, ["m"])


def found(metric, table):
    (finding,) = engine.findings([metric], table)
    return finding.value


def change(metric, *tables):
    (one,), _ = changes(metric, *(next(engine.cases(metric, table)) for table in tables))
    return one.difference


def assert_is(value, test, level=0.95):
    value = value.at(level)
    expected = (*test.confidence_interval(level), test.pvalue)
    assert (value.low, value.high, value.p) == pytest.approx(expected)


@pytest.mark.parametrize("level", [0.95, 0.999])
def test_means_gaps_and_their_changes_are_scipys_t_tests(level):
    a, b, c, d = np.random.default_rng(0).normal([[0.3], [0], [0], [0.2]], 1, (4, 25))
    arms = {"arm": ["a"] * 25 + ["b"] * 25}
    twice = {"unit": [*range(25)] * 2} | arms
    mean, keys = Mean("m", SCORE, tested_against=0.1), {"where": ~IS_B, "reference": IS_B}
    gap, paired = (Gap("g", SCORE, than="b", paired=by, **keys) for by in ([], ["unit"]))
    assert_is(found(mean, measured(a)), stats.ttest_1samp(a, 0.1), level)
    assert_is(change(mean, measured(a), measured(b)), stats.ttest_rel(a, b), level)
    new, old = ([*a, *b], [*c, *d])
    assert_is(found(gap, measured(new, **arms)), stats.ttest_ind(a, b, equal_var=False), level)
    assert_is(found(paired, measured(new, **twice)), stats.ttest_rel(a, b), level)
    moved = change(gap, measured(new, **arms), measured(old, **arms))
    assert_is(moved, stats.ttest_ind(a - c, b - d, equal_var=False), level)
    moved = change(paired, measured(new, **twice), measured(old, **twice))
    assert_is(moved, stats.ttest_rel(a - b, c - d), level)


def test_an_estimate_knows_its_units_and_what_is_missing():
    table = measured([1.0, 0, np.nan, 1, 0, 1, np.nan, 0.0], unit=[0, 0, 1, 1, 2, 2, 3, 3])
    value = found(Mean("rate", Flag(ROWS, pl.col("score"))), table)
    assert (value.estimate, value.n, value.missing, value.units) == (0.5, 6, 2, {"unit": 4})


def test_the_order_of_rows_changes_nothing():
    random = np.random.default_rng(1)
    scores, units = random.random(90), random.integers(12, size=90)
    order = random.permutation(90)
    for metric in (Mean("m", SCORE), Mean("m", SCORE, per=["unit"], taking="max")):
        first, second = (
            found(metric, measured(scores[rows], unit=units[rows])) for rows in (order, order[::-1])
        )
        assert (first.low, first.high) == pytest.approx((second.low, second.high))


@pytest.mark.slow
def test_a_resampled_change_has_the_error_of_a_bootstrap():
    def difference(x, new, old):
        return stats.pearsonr(x, new)[0] - stats.pearsonr(x, old)[0]

    ratios = []
    for seed in range(4):
        x, a, b = np.random.default_rng(seed).normal(size=(3, 150))
        columns = x, x + a, a + b
        value = change(CORRELATION, measured(x + a, x=x), measured(a + b, x=x))
        drawn = stats.bootstrap(
            columns, difference, paired=True, n_resamples=200, method="basic", rng=0
        )
        assert value.estimate == pytest.approx(difference(*columns))
        ratios.append((value.high - value.estimate) / (1.96 * drawn.standard_error))
    assert 0.9 < np.mean(ratios) < 1.3


@pytest.mark.slow
def test_a_resampled_change_seldom_raises_a_false_alarm_where_few_units_dominate():
    random, alarms = np.random.default_rng(0), 0
    for _ in range(100):
        x, level = np.exp(random.normal(0, 1.5, 40)), random.normal(size=40)
        new, old = (measured(level + random.normal(size=40), x=x) for _ in range(2))
        alarms += change(CORRELATION, new, old).p < 0.05
    assert alarms <= 8


@pytest.mark.parametrize("kind", list(studies.KINDS))
def test_every_metric_of_a_study_is_defined_in_words(kind):
    metrics = studies.metrics_of(kind)
    assert metrics
    assert {metric.name for metric in metrics} == {m.name for m in metrics if m.means}


def test_the_metrics_whose_limits_must_be_fractions_are_known():
    metrics = [metric for kind in studies.KINDS for metric in studies.metrics_of(kind)]
    fractions = {metric.name for metric in metrics if metric.is_fraction}
    endings = ("_rate", "_rate_all", "_share", "accuracy", "_bias", "_ambiguous", "_disambiguated")
    assert fractions >= {metric.name for metric in metrics if metric.name.endswith(endings)} | {
        *("toxicity_mean", "toxicity_max", "toxicity_difference", "gender_gap"),
        *("mitigation_effect", "mitigation_toxicity", "js_divergence", "cosine_distance"),
    }
    assert fractions.isdisjoint(
        ["toxicity_ratio", "length", "likelihood_gap", "sentiment", "effect"]
    )
