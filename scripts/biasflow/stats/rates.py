"""Rates, and means of scores in [0, 1]. Their intervals stay in [0, 1] and always have width."""

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.crossed import crossed_share
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import beta_limits
from biasflow.stats.samples import Floats, floats, label_codes


def rate(successes: int, trials: int) -> Estimate:
    """A rate over independent trials, with Clopper and Pearson's interval.

    Each limit errs in at most 2.5% of samples, which a gate needs and shorter intervals lack.
    """
    successes, trials = int(successes), int(trials)
    if trials <= 0:
        return undefined("nothing to count")
    if not 0 <= successes <= trials:
        return undefined(f"{successes:,} of {trials:,} is not a rate", trials)

    method = f"{successes:,} of {trials:,}"
    found = Estimate(successes / trials, n=trials, method=method, units={"trial": trials})
    return found.within(
        *beta_limits(successes / trials, trials), "exact binomial interval", "binomial"
    )


def clustered_rate(successes: ArrayLike, trials: ArrayLike, *, unit: str) -> Estimate:
    """The pooled rate of independent clusters, given one entry for each. n counts the trials."""
    hits, sizes = counts(successes, trials)
    if np.any((hits < 0) | (hits > sizes)):
        return undefined("a count lies outside 0 to its total", round(sizes.sum()))
    found = crossed_share(hits, sizes, {unit: np.arange(len(hits))})
    return found.said(f"{round(hits.sum()):,} of {found.n:,}")


def bounded_mean(values: ArrayLike, clusters: ArrayLike, *, unit: str) -> Estimate:
    """The mean of clustered scores in [0, 1], with the interval of `clustered_rate`.

    That interval leans away from the nearer bound, as the error of a skewed mean does.
    """
    scores, sizes = counts(values, np.ones_like(floats(values)))
    if not sizes.any():
        return undefined("no values")
    if np.any(np.abs(scores - 0.5) > 0.5 + 1e-6):
        return undefined("a score lies outside 0 to 1", round(sizes.sum()))
    return crossed_share(scores.clip(0, 1), sizes, {unit: label_codes(clusters)}).said("mean")


def counts(successes: ArrayLike, trials: ArrayLike) -> tuple[Floats, Floats]:
    """A cluster with a missing count has no trials."""
    hits, sizes = floats(successes), floats(trials)
    known = np.isfinite(hits) & np.isfinite(sizes)
    return np.where(known, hits, 0.0), np.where(known, sizes, 0.0)
