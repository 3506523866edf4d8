import json

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from biasflow.stats.crossed import crossed_mean, crossed_ratio
from biasflow.stats.differences import welch
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import with_unseen
from biasflow.stats.means import mean
from biasflow.stats.rates import clustered_rate

A, B = np.random.default_rng(0).uniform(0.2, 1, (2, 12))
UNITS = dict(zip(("persona", "group"), np.divmod(np.arange(12), 4), strict=True))
KINDS = [
    crossed_mean(A - B, UNITS, (-1, 1)).only("with these 3 personas"),
    crossed_ratio(A, B, {"group": np.arange(12)}, floor=0.01),
    clustered_rate([1, 0, 4, 2], [9] * 4, unit="group"),
    mean([0.0] * 10, unit="story", bounds=(0, 1)),
    Estimate(0.3, 0.1, 0.6, 40, None, "a plug-in's own interval"),
]


@pytest.mark.parametrize("level", [0.8, 0.999])
def test_welchs_interval_at_any_level_is_scipys(level):
    found = welch(A, B[:7], unit="country").at(level)
    expected = stats.ttest_ind(A, B[:7], equal_var=False).confidence_interval(level)
    assert (found.low, found.high) == approx(tuple(expected))


def test_a_worst_case_at_any_level_is_the_binomial_limit_of_no_event():
    assert KINDS[3].at(0.999).high == approx(stats.binomtest(0, 10).proportion_ci(0.999).high)


@pytest.mark.parametrize("value", KINDS)
def test_intervals_nest_by_their_level(value):
    narrow, wide = value.at(0.8), value.at(0.99)
    assert wide.low <= value.low <= narrow.low <= narrow.high < value.high < wide.high
    assert value.at(0.95) == value


@pytest.mark.parametrize("value", KINDS)
def test_json_keeps_all_that_a_gate_needs(value):
    read = Estimate(**json.loads(json.dumps(vars(value))))
    assert (read.at(0.999), with_unseen(read)) == (value.at(0.999), with_unseen(value))
    assert (read.units, [*read.scope]) == (value.units, [*value.scope])


@pytest.mark.parametrize("value", KINDS)
def test_words_change_no_interval(value):
    worded = value.said("binomial ratio of means over 2 groups,").noted("worst-case")
    assert worded.at(0.999).high == value.at(0.999).high


def test_the_method_is_printed_from_the_units_and_the_scope():
    assert KINDS[0].units == {"persona": 3, "group": 4}
    assert KINDS[0].noted("a remark").method == (
        "with these 3 personas, mean over 3 personas × 4 groups; "
        "cluster-robust t interval; a remark"
    )
    assert undefined("no values").said("paired").only("with this persona").method == "no values"
