"""What every statistic returns."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Literal

from biasflow.base import text

Shape = Literal["t", "ratio", "binomial", "worst-case"]
"""How an interval grows with its level. A ratio's is a t interval on the log scale."""

_UNITS_IF_UNKNOWN = 5


@dataclass(frozen=True)
class Estimate:
    """A value with its interval and p-value. What is undefined is None, and `method` says why.

    `method` is for people alone. All that code needs to know is in the other fields, which are
    plain JSON.
    """

    estimate: float | None
    low: float | None = None
    high: float | None = None
    n: int = 0
    p: float | None = None
    method: str = ""
    _: KW_ONLY
    units: Mapping[str, int] = field(default_factory=dict, compare=False)
    """How many of each kind of unit were sampled."""
    missing: int = field(default=0, compare=False)
    """How many values are lacking beside the n that were used."""
    scope: Sequence[str] = field(default=(), compare=False)
    """What narrows the claim, such as "with these 3 personas". A verdict repeats it."""
    level: float = field(default=0.95, compare=False)
    shape: Shape = field(default="t", compare=False)
    df: float | None = field(default=None, compare=False)
    """The degrees of freedom. If unknown, `at` takes half as many as there are units."""
    bounds: Sequence[float] | None = field(default=None, compare=False)
    """Of a unit's value, where the interval rests on the variation among the units alone."""
    seen: Sequence[float] | None = field(default=None, compare=False)
    """The 95% limits from that variation, where the interval was widened beyond them."""
    rivals: int = field(default=1, compare=False)
    """Of how many comparisons the upper limit is the lowest. It allows for their number."""

    @property
    def fewest_units(self) -> int:
        """Of the scarcest kind."""
        return min(self.units.values(), default=min(self.n or _UNITS_IF_UNKNOWN, _UNITS_IF_UNKNOWN))

    def said(self, subject: str) -> "Estimate":
        """With words before the method. The reason for an undefined value stands alone."""
        if self.estimate is None:
            return self
        return replace(self, method=f"{subject} {self.method}".strip())

    def noted(self, note: str) -> "Estimate":
        """With a remark after the method."""
        return replace(self, method="; ".join(filter(None, (self.method, note))))

    def only(self, scope: str) -> "Estimate":
        """With words before the method that narrow the claim."""
        if self.estimate is None or not scope:
            return self
        return replace(self.said(f"{scope},"), scope=(*self.scope, scope))

    def too_few(self, needed: int, unit: str) -> "Estimate":
        return self.noted(f"no interval: needs at least {counted(needed, unit)}")

    def within(self, low: float, high: float, name: str, shape: Shape = "t") -> "Estimate":
        """With a 95% interval, and its name."""
        return replace(self.noted(name), low=float(low), high=float(high), shape=shape)

    def negated(self) -> "Estimate":
        estimate, low, high = (end and -end for end in (self.estimate, self.high, self.low))
        bounds = self.bounds and (-self.bounds[1], -self.bounds[0])
        seen = self.seen and (-self.seen[1], -self.seen[0])
        return replace(self, estimate=estimate, low=low, high=high, bounds=bounds, seen=seen)

    def at(self, level: float) -> "Estimate":
        """With the interval of another level, such as 0.99. Exact for t and binomial intervals."""
        middle, low, high = self.estimate, self.low, self.high
        if middle is None or low is None or high is None or math.isclose(level, self.level):
            return self
        from scipy.special import stdtrit

        old, new = (1 - self.level) / 2, (1 - level) / 2
        df = self.df or max(1.0, (self.fewest_units - 1) / 2)
        stretch = float(stdtrit(df, new) / stdtrit(df, old))
        fall, rise = middle - low, high - middle
        if self.shape == "binomial" and 0 <= low <= high <= 1:
            low = _binomial_low(middle, low, old, new)
            high = 1 - _binomial_low(1 - middle, 1 - high, old, new)
        elif self.shape == "ratio" and low > 0:
            upward = float(stdtrit(df, new / self.rivals) / stdtrit(df, old / self.rivals))
            low, high = middle * (low / middle) ** stretch, middle * (high / middle) ** upward
        elif self.shape == "worst-case":
            stretch = (1 - new ** (1 / df)) / (1 - old ** (1 / df))
            low, high = middle - fall * stretch, middle + rise * stretch
        else:
            # The long side of a skewed interval has a tail that falls exponentially.
            skewed = max(stretch, math.log(new) / math.log(old))
            low = middle - fall * (skewed if fall > 1.05 * rise else stretch)
            high = middle + rise * (skewed if rise > 1.05 * fall else stretch)
        if self.bounds:
            # How far a clipped limit lay beyond its bound is lost, so it stays there.
            least, most = min(self.bounds[0], middle), max(self.bounds[1], middle)
            low = least if self.low == least else max(low, least)
            high = most if self.high == most else min(high, most)
        return replace(self, low=low, high=high, level=level)


def point(value: float, n: int, statistic: str, units: Mapping[str, int]) -> Estimate:
    """A value still without an interval. Its method is `statistic`, as "mean over", and `units`."""
    over = " × ".join(counted(count, unit) for unit, count in units.items())
    return Estimate(float(value), n=n, method=f"{statistic} {over}", units=units)


def undefined(reason: str, n: int = 0) -> Estimate:
    return Estimate(None, n=n, method=reason)


def plural(unit: str) -> str:
    if unit == "person":
        return "people"
    if unit.endswith("y") and not unit.endswith(("ay", "ey", "oy")):
        return unit[:-1] + "ies"
    return unit + ("es" if unit.endswith(("s", "x", "ch", "sh")) else "s")


def counted(count: int, unit: str) -> str:
    return text.counted(count, unit, plural(unit))


def _binomial_low(share: float, low: float, old: float, new: float) -> float:
    """Clopper and Pearson's limit for a `new` tail, at the size that gives `low` for the `old`."""
    from scipy import optimize, special

    def limit(log_size: float, tail: float) -> float:
        size = math.exp(log_size)
        return float(special.betaincinv(share * size, (1 - share) * size + 1, tail))

    least, most = math.log(1e-2), math.log(1e12)
    if low <= 0 or not limit(least, old) < low < limit(most, old):
        return low
    return limit(optimize.brentq(lambda x: limit(x, old) - low, least, most, xtol=1e-9), new)
