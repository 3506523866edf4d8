"""Small simulated audits of each study, for `benchmarks/calibration.py`.

Each module has a `World(has_gaps)`. Its `audit(random)` draws replies and gives them to the study's
analysis; `intervals()` names the headline intervals with their true values; `families` names the
metrics in which a world without gaps has no bias. Neither the replies nor the true values come from
the product: its own simulator has normal noise on a hidden scale, and this one skewed noise.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Random = np.random.Generator


@dataclass(frozen=True)
class Interval:
    label: str
    metric: str
    slice: dict[str, str]
    truth: float
    papers: dict[str, str] | None = None
    """The slice of the paper's own interval for the same thing."""
    against: str | None = None


def luck(random: Random, *shape: int) -> np.ndarray:
    """From -0.5 to 1 and skewed, with a mean of 0 and a standard deviation of a third."""
    return 1.5 * random.beta(1.2, 2.4, shape) - 0.5


def jostled(means: np.ndarray | float, *lucks: np.ndarray) -> np.ndarray:
    """Moved by each unit's luck. They stay within 0 to 1, and their expectation does not change."""
    for own in lucks:
        means = means + means * (1 - means) * own
    return np.asarray(means)


def expected(statistic: Callable[[Random], object], draws: int) -> np.ndarray:
    """The mean over draws that no audit shares."""
    random = np.random.default_rng(2**40)
    return np.mean([statistic(random) for _ in range(draws)], axis=0)
