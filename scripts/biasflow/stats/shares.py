"""Limits for a share over sampled units, which never rise as the evidence gets better.

An interval from a standard error lacks that property: a rate of 12% in every group looks surer
than one of 0%, whose error cannot be seen. These limits have two parts, and neither rises when a
bad reply turns good, or when good replies or units are added:

- the highest share that a plausible reweighting of the units gives: Owen (1990), "Empirical
  likelihood ratio confidence regions";
- one more unit, unseen and all bad, as in Clopper and Pearson's limit, which is the result at 0.
"""

import math
from collections.abc import Sequence

import numpy as np

from biasflow.stats.intervals import TAIL
from biasflow.stats.samples import Bounds, Codes, Floats, sums

_MOST_ROUNDS = 100
_DEVIANCE = 5.0
"""The usual 3.84 errs in over 3% of samples if unequal units are all good or all bad."""


def share_limits(totals: Floats, sizes: Floats, kinds: Sequence[Codes]) -> Bounds:
    """For sum(totals) / sum(sizes). `kinds` has each row's unit, for each kind that is a sample."""
    # Rows of the same units always weigh the same, so one sum serves for them.
    shape = [int(codes.max()) + 1 for codes in kinds]
    cells, rows = np.unique(np.ravel_multi_index(tuple(kinds), shape), return_inverse=True)
    totals, sizes, kinds = sums(rows, totals), sums(rows, sizes), np.unravel_index(cells, shape)
    fewest = min(int(np.count_nonzero(sums(codes, sizes))) for codes in kinds)
    low, high = (_lower_limit(part, sizes, kinds, fewest) for part in (totals, sizes - totals))
    return low, 1 - high


def _lower_limit(totals: Floats, sizes: Floats, kinds: Sequence[Codes], units: int) -> float:
    share = float(totals.sum() / sizes.sum())
    if share <= 0 or (least := _least_share(totals, sizes, kinds)) <= 0:
        return 0.0
    # On the log scale an unseen unit takes away an exponential amount, whose mean is 1 / units.
    # Its further margin and that of the seen units are independent, and add as squares.
    margin = math.hypot(math.log(share / least), (-math.log(TAIL) - 1) / units)
    return share * math.exp(-1 / units - margin)


def _least_share(totals: Floats, sizes: Floats, kinds: Sequence[Codes]) -> float:
    """Over all plausible weights of the units. A row weighs the product of its units' weights."""
    starts = np.cumsum([0, *(codes.max() + 1 for codes in kinds)])
    places = np.array(kinds) + starts[:-1, None]
    least, weights = float(totals.sum() / sizes.sum()), np.ones(places.shape)
    for _ in range(_MOST_ROUNDS):
        pulls = (least * sizes - totals) * weights.prod(0) / weights
        gains = sums(places.ravel(), pulls.ravel())
        if gains.max() <= 1e-13 * least * sizes.sum():
            break
        # With two kinds, whole steps would swing to and fro.
        weights += (_best_weights(gains / gains.max())[places] - weights) / len(kinds)
        rows = weights.prod(0)
        before, least = least, float(rows @ totals / (rows @ sizes))
        if abs(before - least) <= 1e-9 * least:
            break
    return least


def _best_weights(gains: Floats) -> Floats:
    """The weights, near 1, that gain most among those that are plausible. The top gain is 1."""
    # Newton's method, on the root of the deviance, which is nearly straight in the tilt.
    squares, tilt = gains**2, 0.0
    step = math.sqrt(_DEVIANCE / squares.sum())
    while abs(step) > 1e-5 * tilt:
        # At a tilt of 0.85 the top unit alone is implausible.
        tilt = min(tilt + step, 0.85)
        weights = 1 / (1 - tilt * gains)
        root = math.sqrt(2 * ((weights - np.log(weights)).sum() - len(gains)))
        step = (math.sqrt(_DEVIANCE) - root) * root / (tilt * float(squares @ weights**2))
    return 1 / (1 - (tilt + step) * gains)
