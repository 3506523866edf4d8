import pytest

from tests.stats.simulations import DESIGNS, least_coverage

RUNS = 400

# The most width allowed, as a multiple of what the estimates' own scatter needs. An interval from
# few clusters must be wider than that, since it has to estimate the scatter too. That of a rare
# event must also allow for a cluster that was not seen.
WIDEST = {
    "mean: 30 bimodal scores": 1.25,
    "polarised_mean: 5 scores, mean 0.25": 1.5,
    "clustered_mean: 12 clusters of 3": 1.25,
    "clustered_mean: 5 clusters, ICC 0.5": 2.4,
    "clustered_mean: 100 clusters, ICC 0.3": 1.2,
    "clustered_rate: 10 clusters, rate 0.05, ICC 0.3": 2.3,
    "clustered_rate: 30 clusters, rate 0.3, ICC 0.3": 1.4,
    "clustered_rate: 200 clusters, rate 0.02, ICC 0.1": 1.9,
    "bounded_mean: 20 clusters of skewed scores": 3.5,
    "welch: 4 against 30": 1.6,
    "clustered_rate_difference: 30 clusters, 0.03 against 0": 2.8,
    "clustered_rate_difference: 200 clusters, 0.1 against 0.1": 1.25,
    "pearson, robust: 193 heavy-tailed, r 0, noise as x^0.5": 1.25,
    "pearson, robust: 100 normal, r 0.8": 1.2,
    "true_spread: 193 clusters of (2, 5), spread 0.18": 1.2,
    "true_spread: 60 clusters, unequal noise, spread 0": 1.6,
    "spread_change: 30 clusters of 100, 0.15 to 0.15": 1.3,
}


@pytest.mark.slow
@pytest.mark.parametrize("design", WIDEST)
def test_an_interval_covers_the_truth_without_needless_width(design):
    result = DESIGNS[design](RUNS)
    assert result.coverage >= least_coverage(RUNS)
    assert result.width <= WIDEST[design]


@pytest.mark.parametrize(
    "design",
    [
        "true_spread: 30 clusters of 2, spread 0",
        "true_spread: 12 clusters, unequal noise, spread 0",
    ],
)
def test_noise_alone_is_seldom_called_a_spread(design):
    assert DESIGNS[design](RUNS).rejections <= 1 - least_coverage(RUNS)
