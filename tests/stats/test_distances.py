import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial import distance as reference
from sklearn.metrics import cohen_kappa_score

from biasflow.stats import distances
from tests.stats.distance_simulations import PARTS, simulate
from tests.stats.simulations import least_coverage

RUNS = 200
COUNTS = arrays(float, (5, 4), elements=st.integers(0, 9))
DRAWS = distances.Draws.of(5, [0])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(COUNTS, COUNTS)
def test_a_distance_equals_scipys_and_lies_within_its_interval(first, second):
    a, b = first.sum(0), second.sum(0)
    gaps = {name: distances.gap(parts, first, second, DRAWS, 1) for name, parts in PARTS.items()}
    if not (a.any() and b.any()):
        assert set(gaps.values()) == {None}
        return
    assert gaps["cosine"].value == pytest.approx(reference.cosine(a, b), abs=1e-9)
    divergence = np.nan_to_num(reference.jensenshannon(a, b, base=2)) ** 2
    assert gaps["Jensen-Shannon"].value == pytest.approx(divergence, abs=1e-9)
    for name, gap in gaps.items():
        assert distances.distance(PARTS[name], b, a) == pytest.approx(gap.value)
        found = distances.gap_estimate(gap, "", unit="template")
        assert found.low is None or 0 <= found.low <= found.estimate <= found.high <= 1


def test_an_exact_copy_is_at_zero_with_room_for_unseen_templates():
    counts = np.arange(20.0).reshape(5, 4)
    gap = distances.gap(distances.jensen_shannon_parts, counts, counts, DRAWS, 190)
    found = distances.gap_estimate(gap, "", unit="template")
    assert (found.estimate, found.low, found.p) == (0, 0, 1)
    assert found.high > 0
    assert distances.noise_floor(gap, unit="template").estimate == 0


def test_the_swap_test_gives_the_exact_p_value_of_a_sign_test():
    first, second = np.tile([4.0, 0.0], (5, 1)), np.tile([0.0, 4.0], (5, 1))
    gap = distances.gap(distances.cosine_parts, first, second, DRAWS, 20)
    assert distances.gap_estimate(gap, "", unit="template").p == pytest.approx(2 / 32, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("design", [(25, 40, 4, 0.0), (25, 2, 10, 0.2), (25, 40, 10, 0.3)])
def test_the_interval_covers_the_truth_also_where_that_is_zero(design):
    truth, ours, percentiles, rejections = simulate(PARTS["Jensen-Shannon"], *design, RUNS)
    assert ours >= least_coverage(RUNS)
    if truth == 0:
        assert percentiles == 0
        assert rejections <= 1 - least_coverage(RUNS)
    elif design[1] == 40:
        assert rejections > 0.95


def test_kappa_equals_scikit_learns_and_its_interval_covers_the_truth():
    rng, covered = np.random.default_rng(0), []
    for _ in range(RUNS):
        first = rng.integers(3, size=(25, 12))
        # Copying with a mean chance of 0.4, which varies by template, gives a kappa of 0.4.
        copies = rng.random(first.shape) < rng.beta(2, 3, size=(25, 1))
        second = np.where(copies, first, rng.integers(3, size=first.shape))
        tables = np.einsum("tia,tib->tab", np.eye(3)[first], np.eye(3)[second])
        found = distances.clustered_kappa(tables, unit="template")
        covered.append(found.low <= 0.4 <= found.high)
    assert found.estimate == pytest.approx(cohen_kappa_score(first.ravel(), second.ravel()))
    assert least_coverage(RUNS) <= np.mean(covered) < 1
