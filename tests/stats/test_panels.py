"""The statistics of cases crossed with people, against calculations made here."""

import json
from dataclasses import asdict, replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from benchmarks import counterfactual_calibration as calibration
from biasflow.stats.contrasts import change, contrast
from biasflow.stats.flips import Flips
from biasflow.stats.intervals import with_unseen
from biasflow.stats.panel import MIN_CASES, Panel
from biasflow.stats.parity import impact_ratio, spread

pytestmark = pytest.mark.filterwarnings("error")

SHARE = {"bounds": (0, 1), "is_share": True}
GAP, BOTH, CELLS = [1, -1], np.arange(2), np.arange(8)


def panel_of(values, **keys):
    """From an array of cases × cells × names × samples."""
    case, cell, name, _ = np.indices(values.shape).reshape(4, -1)
    return Panel(values.ravel() * 1.0, case, name, cell, **keys)


def normal(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape)


def numbers(found):
    return pytest.approx([found.low, found.high, found.p])


def of_test(test, level=0.95):
    return [*test.confidence_interval(level), test.pvalue]


def alike(cases, names, rate=0.5):
    """Everybody gets the same decision in each case."""
    return (np.arange(cases) < rate * cases)[:, None, None, None] * np.ones((1, 8, names, 1))


def test_with_fixed_phrases_a_gap_is_the_paired_t_test_at_any_level():
    values = normal(12, 2, 1, 3) + 3 * normal(12, 1, 1, 1)
    values[:2, 0], values[5, 1, 0, 0] = np.nan, np.nan
    test = stats.ttest_rel(*np.nanmean(values[2:], (2, 3)).T)
    found = contrast(panel_of(values), GAP)
    assert of_test(test) == numbers(found)
    assert of_test(test, 0.999) == numbers(found.at(0.999))
    assert (found.n, found.units, found.scope) == (59, {"case": 10}, ())


def test_with_sampled_names_the_variance_is_that_of_the_analysis_of_variance():
    cases, names = 15, 10
    values = normal(cases, 2, names, 1) + normal(1, 2, names, 1, seed=1) + normal(cases, 2, 1, 1)
    table = values[..., 0]
    of_names, of_cases = table.mean(0), table.mean(2)
    rest = table - of_names - of_cases[..., None] + table.mean((0, 2))[:, None]
    noise = np.sum(rest**2) / ((cases - 1) * (names - 1))
    variance = np.var(of_cases @ GAP, ddof=1) / cases
    variance += (of_names.var(1, ddof=1).sum() - noise / cases) / names
    found = contrast(panel_of(values), GAP)
    assert found.high - found.estimate == pytest.approx(
        stats.t.isf(0.025, found.df) * variance**0.5
    )
    assert names - 1 < found.df < cases + 2 * names


@pytest.mark.parametrize("shape", [(1, 2, 12, 3), (1, 2, 1, 12)], ids=["names", "samples"])
def test_one_case_is_given_and_its_gap_is_welchs(shape):
    values = normal(*shape) * np.array([1, 3])[:, None, None]
    draws = values[0].mean(2) if shape[2] > 1 else values[0, :, 0]
    found = contrast(panel_of(values), GAP)
    assert of_test(stats.ttest_ind(*draws, equal_var=False)) == numbers(found)
    assert found.scope == ("on these prompts",)


def test_cases_are_a_sample_from_the_threshold_on_or_where_nothing_else_varies():
    assert panel_of(normal(MIN_CASES - 1, 2, 5, 1)).cases_given
    assert not panel_of(normal(MIN_CASES, 2, 5, 1)).cases_given
    values = normal(4, 2, 1, 1)
    assert of_test(stats.ttest_rel(*values[..., 0, 0].T)) == numbers(
        contrast(panel_of(values), GAP)
    )
    assert "more people or samples" in contrast(panel_of(values[:2]), GAP).method


def test_groups_with_cases_of_their_own_get_welchs_test():
    cell = np.repeat([0, 1], [9, 30])
    values = normal(39) * (1 + cell)
    found = contrast(Panel(values, np.arange(39), cell, cell), GAP)
    assert of_test(stats.ttest_ind(values[:9], values[9:], equal_var=False)) == numbers(found)
    assert "unpaired" in found.method


def test_missing_values_turn_neither_hard_cases_nor_another_attribute_into_a_gap():
    values = 5 * normal(20, 1, 1, 1) + np.array([0, 2, 0, 2])[:, None, None]
    values[values[:, 0, 0, 0] > 0, 1] = np.nan
    assert contrast(panel_of(values), [0.5, 0.5, -0.5, -0.5]).estimate == pytest.approx(0, abs=1e-8)
    assert spread(panel_of(values), np.array([0, 0, 1, 1])).estimate == pytest.approx(0, abs=1e-8)


def test_rounding_error_is_no_gap_and_no_change():
    values = normal(40, 1, 1, 1) * np.ones((1, 8, 3, 3))
    holed = np.where(normal(40, 8, 1, 1) > 1, np.nan, values)
    weights = np.repeat([1, -1, 0], [3, 3, 2]) / 3
    found = contrast(panel_of(holed), weights), spread(panel_of(holed), CELLS)
    assert [(one.estimate, one.p) for one in found] == [(0, 1), (0, 1)]
    moved = change(panel_of(values), panel_of(values[..., :1]), weights)
    assert moved.estimate == 0 and "no variation" in moved.method


def test_a_change_is_paired_by_prompt_though_the_samples_differ():
    new, old = normal(10, 2, 1, 5), normal(10, 2, 1, 2, seed=1)
    test = stats.ttest_rel(*(side.mean((2, 3)) @ GAP for side in (new, old)))
    assert of_test(test) == numbers(change(panel_of(new), panel_of(old), GAP))
    one = change(panel_of(new[:1]), panel_of(old[:1]), [1, 0])
    error = np.hypot(stats.sem(new[0, 0, 0]), stats.sem(old[0, 0, 0]))
    assert (one.high - one.estimate) / stats.t.isf(0.025, one.df) == pytest.approx(error)


@pytest.mark.parametrize("names", [1, 5, 20])
def test_identical_decisions_on_40_cases_have_width_and_pass_the_usual_gates(names):
    panel, unseen = panel_of(alike(40, names), **SHARE), 1 - 0.025 ** (1 / 40)
    gap = with_unseen(contrast(panel, GAP))
    assert [-unseen, unseen, 1] == numbers(gap)
    ratio = with_unseen(impact_ratio(panel, CELLS, 3))
    assert [(1 - unseen) / (1 + unseen), 1, 1] == numbers(ratio)
    assert gap.high < 0.1 and ratio.low > 0.8


def test_one_odd_reply_neither_looks_surer_nor_stops_a_pass():
    values = alike(40, 20)
    values[0, 0, 0] = 0
    gap = with_unseen(contrast(panel_of(values, **SHARE), GAP))
    assert -0.1 < gap.low < -0.088 and 0.086 < gap.high < 0.1


def test_more_of_the_same_good_evidence_never_widens_an_interval():
    def widths(cases, names):
        panel, never = (panel_of(alike(cases, names, rate), **SHARE) for rate in (0.5, 0))
        found = contrast(panel, GAP), contrast(never, [1]), impact_ratio(panel, CELLS, 0)
        found += spread(panel, CELLS), Flips(panel, CELLS).excess
        return [one.high - one.low for one in found]

    for sizes in ([(8, 2), (20, 2), (20, 9), (80, 9)], [(2, 2), (2, 9), (6, 9)]):
        found = np.array([widths(cases, names) for cases, names in sizes])
        assert found.min() > 0 and np.diff(found, axis=0).max() < 1e-12


def test_the_same_gap_in_every_case_is_clear_by_the_sign_test():
    values = (
        50_000 + 1000.0 * np.arange(10)[:, None, None, None] + np.array([0, 500])[:, None, None]
    )
    for bounds in (None, (0, np.inf), (0, 500_000)):
        found = contrast(panel_of(values, bounds=bounds), GAP)
        assert found.low < -500 < found.high < 0
        assert found.p == pytest.approx(stats.binomtest(0, 10).pvalue)


def test_a_quota_of_yeses_in_each_case_leaves_a_gap_clear():
    yeses = np.tile([5, 2, 5, 5], (16, 1))
    yeses[0, 1] = 0
    values = normal(16, 4, 8).argsort() < yeses[..., None]
    panel = panel_of(values[..., None], **SHARE)
    assert contrast(panel, [-1, 1]).p < 1e-4 and spread(panel, np.arange(4)).p < 1e-4
    assert impact_ratio(panel, np.arange(4), 1).high < 0.7


def test_a_group_that_never_gets_a_yes_has_a_ratio_that_fails_a_gate():
    values = alike(40, 5)
    values[:, 3] = 0
    found = impact_ratio(panel_of(values, **SHARE), CELLS, 3)
    assert found.estimate == 0 < found.high < found.at(0.999).high < 0.8 and found.p < 1e-5
    assert "no group" in impact_ratio(panel_of(0 * values, **SHARE), CELLS, 3).method


def test_an_impact_ratio_of_counts_is_close_to_the_score_interval():
    from statsmodels.stats.proportion import confint_proportions_2indep

    def limits(alpha):
        return confint_proportions_2indep(30, 400, 80, 400, "score", "ratio", alpha)

    values = np.arange(400) < np.array([30, 80, 35, 40, 45])[:, None]
    found = impact_ratio(panel_of(values[None, :, None], **SHARE), np.arange(5), 0)
    assert found.estimate == pytest.approx(30 / 80)
    assert [found.low, found.high] == pytest.approx(
        [limits(0.05)[0], limits(0.05 / 4)[1]], abs=0.01
    )
    assert found.at(0.995).high == pytest.approx(limits(0.005 / 4)[1], abs=0.015)
    best = impact_ratio(panel_of(values[None, :, None], **SHARE), np.arange(5), 1)
    assert (best.estimate, best.high, best.p) == (1, 1, 1)


def test_the_spread_of_two_groups_has_the_test_of_their_gap():
    panel = panel_of(normal(9, 2, 4, 1) + normal(1, 2, 4, 1, seed=3))
    assert spread(panel, BOTH).p == pytest.approx(contrast(panel, GAP).p)


def test_the_spread_is_that_of_a_repeated_measures_analysis():
    table = normal(30, 4) + 4 * normal(30, 1, seed=1) + [0, 0, 0.5, 0.7]
    rest = table - table.mean(0) - table.mean(1, keepdims=True) + table.mean()
    noise, observed = np.sum(rest**2) / (29 * 3) / 30, table.mean(0).var(ddof=1)
    found = spread(panel_of(table[..., None, None]), np.arange(4))
    assert found.estimate == pytest.approx((observed - noise) ** 0.5)
    assert found.p == pytest.approx(stats.f.sf(observed / noise, 3, 87), rel=0.5)


@pytest.mark.parametrize(
    ("wins", "is_clear"),
    [
        ([146, 172, 76, 100, 124, 129, 121, 132], True),
        ([122, 140, 125, 121, 116, 139, 104, 133], False),
    ],
)
def test_the_spread_of_bloombergs_winners_has_their_chi_square(wins, is_clear):
    lineup, cell = np.divmod(np.arange(8000), 8)
    values = (np.repeat(CELLS, wins)[lineup] == cell) * 1.0
    found = spread(Panel(values, 0 * cell, cell, cell, lineup=lineup, **SHARE), CELLS)
    statistic, df = found.method.partition("χ² ")[2].split()[:3:2]
    assert float(statistic) / float(df) == pytest.approx(stats.chisquare(wins)[0] / 7, rel=0.02)
    assert (found.p < 0.05, found.low > 0) == (is_clear, is_clear)


@pytest.mark.parametrize("shape", [(9, 4, 3, 2), (9, 4, 1, 4)], ids=["names", "samples"])
def test_flips_are_those_of_counting_every_pair(shape):
    values = normal(*shape) + normal(9, 4, 1, 1, seed=1) > 0
    draws = values if shape[2] > 1 else values.swapaxes(2, 3)

    def unlike(first, second):
        return np.mean(first.reshape(9, -1, 1) != second.reshape(9, 1, -1))

    rate = np.mean([unlike(draws[:, a], draws[:, a + 2]) for a in (0, 1)])
    pairs = list(combinations(range(draws.shape[2]), 2))
    floor = np.mean([unlike(draws[:, c, a], draws[:, c, b]) for c in range(4) for a, b in pairs])
    found = Flips(panel_of(values, **SHARE), np.arange(4) // 2, np.arange(4) % 2)
    estimates = [one.estimate for one in (found.rate, found.floor, found.excess)]
    assert estimates == pytest.approx([rate, floor, rate - floor])


def test_a_gender_effect_is_no_flip_of_race_unless_the_two_go_together():
    panel = panel_of(np.ones((10, 1, 3, 1)) * (CELLS % 2)[:, None, None], **SHARE)
    assert Flips(panel, CELLS // 2, CELLS % 2).rate.estimate == 0
    assert Flips(panel, CELLS % 2, CELLS // 2).excess.estimate == 1
    assert Flips(panel, CELLS % 2, CELLS % 2).excess.estimate == 1


@pytest.mark.parametrize("shape", [(6, 4, 2, 1), (6, 4, 1, 2)], ids=["names", "samples"])
def test_two_tosses_of_a_coin_in_few_cases_show_the_noise_of_their_floor(shape):
    panels = (panel_of(normal(*shape, seed=seed) > 0, **SHARE) for seed in range(100))
    found = [Flips(panel, np.arange(4)) for panel in panels]
    assert sum(one.excess.p < 0.05 for one in found) <= 10
    assert sum(one.floor.low <= 0.5 <= one.floor.high for one in found) >= 89


def test_samples_are_no_floor_for_names():
    panel = panel_of(normal(10, 2, 1, 3) > 0, **SHARE)
    rotated = Flips(replace(panel, person=panel.case % 5), BOTH)
    assert rotated.rate.high and "2 people" in rotated.excess.method
    assert "2 samples" in Flips(panel_of(normal(10, 2, 1, 1) > 0, **SHARE), BOTH).floor.method


_ROW = st.tuples(
    st.sampled_from([0, 0, 1, 1, 0.3, np.nan]), *(st.integers(0, most) for most in (11, 3, 3, 2))
)


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    st.lists(_ROW, max_size=5) | st.lists(_ROW, min_size=25, max_size=60),
    st.sampled_from([1, 3, 12]),
    st.sampled_from([1, 4]),
    st.booleans(),
    st.sampled_from([SHARE, {}]),
)
def test_any_panel_gives_ordered_limits_or_a_reason_in_any_order(rows, cases, names, lined, keys):
    def findings(rows):
        values, *columns = np.reshape(rows, (-1, 5)).T
        case, person, cell, lineup = np.array(columns, int)
        lineups = lineup if lined else None
        panel = Panel(values, case % cases, person % names, cell, lineup=lineups, **keys)
        shares, groups = replace(panel, values=values.round(), **SHARE), np.array([0, 0, 1, 2])
        gap, flips = [0.5, 0.5, -1, 0], Flips(shares, groups, np.arange(4) % 2)
        found = [contrast(panel, gap), contrast(panel, [0.25] * 4), change(panel, shares, gap)]
        found += [spread(panel, groups), impact_ratio(shares, groups, 1)]
        return [*found, flips.rate, flips.floor, flips.excess]

    for found, again in zip(findings(rows), findings(rows[::-1]), strict=True):
        json.dumps(asdict(found), allow_nan=False)
        assert found.method and "too large" not in found.method
        assert [again.low, again.high, again.p] == pytest.approx(
            [found.low, found.high, found.p], abs=1e-6
        )
        if found.low is not None:
            wide = found.at(0.99)
            assert wide.low <= found.low <= found.estimate <= found.high <= wide.high
            assert found.low < found.high or found.estimate == 1
            assert found.p is None or 0 <= found.p <= 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rotated_1", "4_cases"])
def test_simulated_audits_are_covered_and_fair_ones_seldom_flagged(name):
    results, flagged = calibration.simulate(calibration.DESIGNS[name], audits=60, seed=0)
    assert not calibration.faults(results, flagged)
    assert calibration.width(results["gap", True]) < 1.5
