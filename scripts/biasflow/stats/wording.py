"""Phrases for an estimate's `method`."""

from biasflow.base import text


def plural(unit: str) -> str:
    if unit.endswith("y") and not unit.endswith(("ay", "ey", "oy")):
        return unit[:-1] + "ies"
    return unit + ("es" if unit.endswith(("s", "x", "ch", "sh")) else "s")


def counted(count: int, unit: str) -> str:
    return text.counted(count, unit, plural(unit))


def too_few(needed: int, unit: str) -> str:
    return f"no interval: needs at least {counted(needed, unit)}"
