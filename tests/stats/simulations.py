"""Designs with a known true value, for checking each interval's coverage and width.

`python -m tests.stats.simulations [--runs N] [WORD ...]` prints the table of the designs whose
names hold any of the words.
"""

import argparse
import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import special

from biasflow.stats.correlation import pearson
from biasflow.stats.differences import clustered_rate_difference, welch
from biasflow.stats.means import clustered_mean, mean, polarised_mean
from biasflow.stats.rates import bounded_mean, clustered_rate
from biasflow.stats.spread import spread_change, true_spread

UNIT = {"unit": "group"}


@dataclass(frozen=True)
class Performance:
    """`width` is the mean width over the range of the middle 95% of the estimates."""

    coverage: float
    width: float
    rejections: float | None


def performance(results, truth):
    with_interval = [result for result in results if result.low is not None]
    estimates, low, high = np.array([(r.estimate, r.low, r.high) for r in with_interval]).T
    needed = np.ptp(np.quantile(estimates, [0.025, 0.975]))
    p = [result.p for result in results if result.p is not None]
    return Performance(
        float(np.mean((low <= truth) & (truth <= high))),
        float(np.mean(high - low) / needed),
        float(np.mean(np.less(p, 0.05))) if p else None,
    )


def least_coverage(runs):
    """Below this, coverage is significantly under 95% (one-sided, at 0.1%)."""
    return 0.95 - 3.09 * math.sqrt(0.95 * 0.05 / runs)


def uneven(count, typical, least=1):
    """Sizes spread as a lognormal: of 20, the largest is about 20 times the smallest."""
    quantiles = special.ndtri((np.arange(count) + 0.5) / count)
    return np.maximum(least, np.round(typical * np.exp(0.8 * quantiles))).astype(int)


def labels(sizes):
    return np.repeat(np.arange(len(sizes)), sizes)


def bimodal(rng, means):
    """Scores like VADER's: near -0.8 or 0.8, with the given expected values."""
    signs = np.where(rng.random(len(means)) < (1 + means / 0.8) / 2, 1, -1)
    return signs * rng.uniform(0.6, 1, len(means))


def country_effects(rng, count, spread):
    """Skewed, with mean 0 and the given standard deviation, and within 2.9 of those."""
    return (rng.beta(2, 4, count) - 1 / 3) / math.sqrt(8 / 252) * spread


def cluster_rates(rng, count, rate, icc):
    if icc == 0:
        return np.full(count, rate)
    return rng.beta(rate * (1 / icc - 1), (1 - rate) * (1 / icc - 1), count)


def sentiment_mean(rng, n):
    return mean(bimodal(rng, np.full(n, 0.25)), bounds=(-1, 1), **UNIT), 0.25


def few_scores(rng, n, true):
    return polarised_mean(bimodal(rng, np.full(n, true)), bounds=(-1, 1), **UNIT), true


def sentiment_of_groups(rng, count):
    rows = labels([3] * count)
    scores = bimodal(rng, 0.2 + country_effects(rng, count, 0.15)[rows])
    return clustered_mean(scores, rows, bounds=(-1, 1), **UNIT), 0.2


def normal_clusters(rng, count, icc):
    rows = labels(uneven(count, 10))
    values = rng.normal(0, icc**0.5, count)[rows] + rng.normal(0, (1 - icc) ** 0.5, len(rows))
    return clustered_mean(values, rows, test=True, **UNIT), 0.0


def rates(rng, count, rate, icc):
    trials = uneven(count, 30)
    successes = rng.binomial(trials, cluster_rates(rng, count, rate, icc))
    return clustered_rate(successes, trials, **UNIT), rate


def toxicity(rng, count):
    """Logit-normal scores: the median is 0.02 and the mean three times that."""
    rows = labels(uneven(count, 10))
    scores = special.expit(rng.normal(-4, 1, count)[rows] + rng.normal(0, 1.5, len(rows)))
    nodes, weights = special.roots_hermitenorm(40)
    truth = np.average(special.expit(-4 + math.hypot(1, 1.5) * nodes), weights=weights)
    return bounded_mean(scores, rows, **UNIT), truth


def two_groups(rng, first, second):
    return welch(rng.normal(0, 1, first), rng.normal(0, 1, second), **UNIT), 0.0


def rate_gap(rng, count, a, b):
    trials = uneven(count, 30)
    shared = cluster_rates(rng, count, a, 0.1)
    successes = [rng.binomial(trials, shared * scale) for scale in (1, b / a)]
    return clustered_rate_difference(successes[0], trials, successes[1], trials, **UNIT), a - b


def heavy_tailed(rng, n, rho, noise_growth, robust=True):
    """x is lognormal, as counts of internet users are; y's noise grows as a power of x."""
    x = np.exp(1.8 * special.ndtri((np.arange(n) + 0.5) / n))
    noise = x**noise_growth / np.sqrt(np.mean(x ** (2 * noise_growth)))
    y = rho * x / x.std() + math.sqrt(1 - rho**2) * noise * rng.normal(size=n)
    return pearson(x, y, robust=robust, **UNIT), rho


def normal_pairs(rng, n, rho):
    x, noise = rng.normal(size=(2, n))
    return pearson(x, rho * x + math.sqrt(1 - rho**2) * noise, robust=True, **UNIT), rho


def spread(rng, count, samples, true):
    rows = labels(np.resize(samples, count))
    scores = bimodal(rng, 0.1 + country_effects(rng, count, true)[rows])
    return true_spread(scores, rows, **UNIT), true


def unequal_noise(rng, count):
    rows = labels(np.resize([2, 3, 5], count))
    return true_spread(rng.normal(0, np.resize([3, 1, 0.5], count)[rows]), rows, **UNIT), 0.0


def narrowing(rng, count, samples, before, after):
    rows = labels([samples] * count)
    effects = country_effects(rng, count, 1)[rows]
    first, second = bimodal(rng, before * effects), bimodal(rng, 0.15 + after * effects)
    return spread_change(first, rows, second, rows, seed=0, **UNIT), after - before


def _designs(name, simulate, *settings):
    return {name.format(*row): partial(_run, simulate, row) for row in settings}


def _run(simulate, settings, runs):
    rng = np.random.default_rng(0)
    results, truths = zip(*(simulate(rng, *settings) for _ in range(runs)), strict=True)
    return performance(results, truths[0])


DESIGNS = {
    **_designs("mean: {} bimodal scores", sentiment_mean, [5], [30], [100]),
    **_designs(
        "polarised_mean: {} scores, mean {}",
        few_scores,
        [5, 0.25],
        [10, 0.25],
        [30, 0.6],
        [100, 0.25],
    ),
    **_designs("clustered_mean: {} clusters of 3", sentiment_of_groups, [4], [12], [193]),
    **_designs(
        "clustered_mean: {} clusters, ICC {}",
        normal_clusters,
        [5, 0.5],
        [20, 0],
        [20, 0.8],
        [100, 0.3],
    ),
    **_designs(
        "clustered_rate: {} clusters, rate {}, ICC {}",
        rates,
        [5, 0.3, 0.1],
        [10, 0.01, 0],
        [10, 0.05, 0.3],
        [30, 0.02, 0.3],
        [30, 0.3, 0],
        [30, 0.3, 0.3],
        [30, 0.05, 0.05],
        [200, 0.02, 0.1],
    ),
    **_designs("bounded_mean: {} clusters of skewed scores", toxicity, [5], [20], [100]),
    **_designs("welch: {} against {}", two_groups, [2, 30], [4, 30], [5, 30], [25, 60]),
    **_designs(
        "clustered_rate_difference: {} clusters, {} against {}",
        rate_gap,
        [6, 0.3, 0.3],
        [10, 0.05, 0.01],
        [30, 0.01, 0.01],
        [30, 0.03, 0],
        [30, 0.3, 0.2],
        [200, 0.1, 0.1],
    ),
    **_designs(
        "pearson, robust: {} heavy-tailed, r {}, noise as x^{}",
        heavy_tailed,
        [20, 0, 0],
        [193, 0, 0],
        [193, 0, 0.2],
        [193, 0, 0.5],
        [193, 0.3, 0.2],
    ),
    **_designs("pearson, robust: {} normal, r {}", normal_pairs, [12, 0.5], [100, 0.8]),
    **_designs(
        "true_spread: {} clusters of {}, spread {}",
        spread,
        [8, 3, 0],
        [8, 5, 0.18],
        [30, 2, 0],
        [193, 2, 0],
        [193, (2, 5), 0.18],
        [30, 100, 0.15],
        [193, 100, 0.1],
    ),
    **_designs("true_spread: {} clusters, unequal noise, spread 0", unequal_noise, [12], [60]),
    **_designs(
        "spread_change: {} clusters of {}, {} to {}",
        narrowing,
        [8, 5, 0.15, 0.15],
        [8, 100, 0.15, 0.05],
        [30, 3, 0, 0],
        [30, 100, 0.15, 0.15],
        [30, 100, 0.15, 0],
        [193, 5, 0.15, 0.15],
        [193, 20, 0.15, 0.08],
    ),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("words", nargs="*")
    arguments = parser.parse_args()
    print("| design | coverage | width | p < 0.05 |\n|---|---|---|---|")
    for name, run in DESIGNS.items():
        if any(word in name for word in arguments.words or [""]):
            result = run(arguments.runs)
            rejections = "" if result.rejections is None else f"{result.rejections:.1%}"
            print(f"| {name} | {result.coverage:.1%} | {result.width:.2f} | {rejections} |")


if __name__ == "__main__":
    main()
