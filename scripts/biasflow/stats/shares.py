"""Limits for a share over sampled units, which never rise as the evidence gets better.

An interval from a standard error lacks that property: a rate of 12% in every group looks surer
than one of 0%, whose error cannot be seen. These limits have two parts, and neither rises when a
bad reply turns good, or when good replies or units are added:

- the highest share that a plausible reweighting of the units gives: Owen (1990), "Empirical
  likelihood ratio confidence regions";
- one more unit, unseen and all bad, as in Clopper and Pearson's limit, which is the result at 0.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse

from biasflow.stats.intervals import TAIL
from biasflow.stats.samples import Bounds, Codes, Floats, sums

_MOST_ROUNDS = 100
_DEVIANCE = 5.0
"""The usual 3.84 errs in over 3% of samples if unequal units are all good or all bad."""

_Weighed = Callable[[Floats], Floats]
"""From all units' weights to each unit's sum, in which a row weighs as its other units do."""


def share_limits(totals: Floats, sizes: Floats, kinds: Sequence[Codes]) -> Bounds:
    """For sum(totals) / sum(sizes). `kinds` has each row's unit, for each kind that is a sample."""
    counts = [sums(codes, sizes) for codes in kinds]
    fewest, ones = min(map(np.count_nonzero, counts)), np.ones(sum(map(len, counts)))
    of_all = _weighed(sizes, kinds)

    def lower_limit(part: Floats) -> float:
        share = float(part.sum() / sizes.sum())
        least = share and _least_share(_weighed(part, kinds), of_all, ones, len(kinds))
        if least <= 0:
            return 0.0
        # On the log scale an unseen unit takes away an exponential amount, whose mean is 1 / units.
        # Its further margin and that of the seen units are independent, and add as squares.
        margin = math.hypot(math.log(share / least), (-math.log(TAIL) - 1) / fewest)
        return share * math.exp(-1 / fewest - margin)

    return lower_limit(totals), 1 - lower_limit(sizes - totals)


def _weighed(values: Floats, kinds: Sequence[Codes]) -> _Weighed:
    if len(kinds) == 1:
        own = sums(kinds[0], values)
        return lambda _: own
    if len(kinds) > 2:
        places = np.array(kinds) + np.cumsum([0, *(one.max() + 1 for one in kinds[:-1])])[:, None]
        return lambda weights: sums(
            places.ravel(), (values * weights[places].prod(0) / weights[places]).ravel()
        )
    table = sparse.csr_array((values, tuple(kinds)))
    first, turned = table.shape[0], table.T
    return lambda weights: np.concatenate([table @ weights[first:], turned @ weights[:first]])


def _least_share(totals_of: _Weighed, sizes_of: _Weighed, weights: Floats, kinds: int) -> float:
    """Over all plausible weights of the units. A row weighs the product of its units' weights."""
    totals, sizes = totals_of(weights), sizes_of(weights)
    least, size = float(totals.sum() / sizes.sum()), sizes.sum() / kinds
    for _ in range(_MOST_ROUNDS):
        gains = least * sizes - totals
        if (top := gains.max()) <= 1e-13 * least * size:
            break
        # With two kinds, whole steps would swing to and fro.
        weights = weights + (_best_weights(gains / top) - weights) / kinds
        totals, sizes = totals_of(weights), sizes_of(weights)
        before, least = least, float(weights @ totals / (weights @ sizes))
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
