"""What every statistic returns."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% interval and p-value. What is undefined is None; `method` says why."""

    estimate: float | None
    low: float | None = None
    high: float | None = None
    n: int = 0
    p: float | None = None
    method: str = ""

    def negated(self) -> "Estimate":
        estimate, low, high = (end and -end for end in (self.estimate, self.high, self.low))
        return replace(self, estimate=estimate, low=low, high=high)


def undefined(reason: str, n: int = 0) -> Estimate:
    return Estimate(None, n=n, method=reason)
