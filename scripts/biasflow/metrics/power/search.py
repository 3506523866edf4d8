"""The gap that is found in 80% of audits, from few simulated ones.

Each audit gets a gap near the best guess so far, and whether it is found updates a posterior over
power curves: Watson and Pelli (1983), "QUEST: a Bayesian adaptive psychometric method". So nearly
all audits lie where the answer is, and the curve's assumed shape hardly matters.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

import numpy as np
from scipy import special

from biasflow.stats.intervals import TAIL
from biasflow.stats.samples import Floats

POWER = 0.8

_LOG_GAPS = np.linspace(math.log(1e-5), math.log(4), 1600)
"""As shares of the largest gap."""
_LOG_SLOPES = np.linspace(math.log(0.5), math.log(12), 16)[:, None]
# A z test's curve has the slope 2.8 there. Tests of a spread are steeper, of a distance flatter.
_PRIOR = -((_LOG_SLOPES - math.log(2.8)) ** 2) / (2 * 0.6**2) + 0 * _LOG_GAPS
_LAPSE = 0.003
_STEPS = (0.0, -0.15, 0.15)
"""Around the best guess, so that the slope shows."""
_OUT_OF_REACH = 0.999


@dataclass(frozen=True)
class Reach:
    """A gap, with a 95% interval for the error of simulation."""

    gap: float
    low: float
    high: float

    def times(self, factor: float) -> "Reach":
        return Reach(self.gap * factor, self.low * factor, self.high * factor)


def detectable_gap(
    is_found: Callable[[float], bool], largest: float, runs: int, guess: float | None = None
) -> Reach | None:
    """None where even the largest gap is found too seldom. `is_found` simulates one audit."""
    belief = _PRIOR.copy()
    if guess:
        belief -= (_LOG_GAPS - math.log(guess / largest)) ** 2 / 2
    for _, step in zip(range(runs), cycle(_STEPS)):
        least, middle = _quantiles(belief, 1 - _OUT_OF_REACH, 0.5)
        if least > 0:
            return None
        tried = min(middle + step, 0.0)
        power = special.ndtr(special.ndtri(POWER) + np.exp(_LOG_SLOPES) * (tried - _LOG_GAPS))
        power = _LAPSE + (1 - 2 * _LAPSE) * power
        belief += np.log(power if is_found(largest * math.exp(tried)) else 1 - power)
    gap, low, high = np.exp(_quantiles(belief, 0.5, TAIL, 1 - TAIL)).tolist()
    return Reach(gap, low, high).times(largest) if gap <= 1 else None


def _quantiles(belief: Floats, *shares: float) -> Floats:
    weights = np.exp(belief - belief.max()).sum(axis=0)
    return np.interp(shares, (np.cumsum(weights) - weights / 2) / weights.sum(), _LOG_GAPS)
