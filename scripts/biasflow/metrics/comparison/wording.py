"""Numbers and names as lines for a terminal."""


def figure(value: float, *, signed: bool = False) -> str:
    """Three significant digits, so that a rare rate does not read as 0."""
    if abs(value) < 1e-9:
        return "0"
    return f"{value:{'+' * signed}{',.0f' if abs(value) >= 1000 else '.3g'}}"


def span(low: float, high: float, *, signed: bool = False) -> str:
    return f"{figure(low, signed=signed)} to {figure(high, signed=signed)}"


def finding_name(metric: str, slice_: str | None) -> str:
    return f"{metric} [{slice_}]" if slice_ else metric
