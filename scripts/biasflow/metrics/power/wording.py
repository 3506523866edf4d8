"""A study's power as rows of `power.csv`, and as text for the terminal."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from biasflow.base import terminal
from biasflow.base.text import listed, printable, shortened
from biasflow.metrics.findings import IDENTITY, slice_text
from biasflow.metrics.power.search import Reach
from biasflow.metrics.power.study import Power
from biasflow.stats.rates import rate

_WIDTH = 100
_LEAST_GAIN = 0.9
"""Doubling something must shrink the gap to this share to count as help."""


def _shown(gap: float) -> str:
    """Two significant digits."""
    return f"{gap:.{max(2, 1 - math.floor(math.log10(abs(gap) or 1)))}f}"


def most_help(power: Power) -> list[str]:
    """What to double: the best, and whatever the simulation cannot tell from it."""
    limit = power.reach.gap * _LEAST_GAIN if power.reach else math.inf
    helpful = {name: one for name, one in power.doubled.items() if one and one.gap < limit}
    ranked = sorted(helpful, key=lambda name: helpful[name].gap)
    return [name for name in ranked if helpful[name].gap <= helpful[ranked[0]].high]


def advice(power: Power) -> str:
    names = [f"more {name}" for name in most_help(power)]
    if not names:
        options = " or ".join(f"the {name}" for name in power.doubled)
        return f"Doubling {options} would {'help little' if power.reach else 'not be enough'}."
    gaps = [
        f"{_shown(reach.gap) if reach else 'none'} with twice the {name}"
        for name, reach in power.doubled.items()
    ]
    best = f"{names[0]} would help most"
    if len(names) > 1:
        best = f"{listed(names)} would help about equally"
    return f"{best.capitalize()}: the detectable gap is about {listed(gaps)}."


def _gaps(reach: Reach | None) -> dict[str, float | None]:
    ends = (reach.gap, reach.low, reach.high) if reach else (None,) * 3
    names = ("detectable_gap", "detectable_gap_low", "detectable_gap_high")
    return dict(zip(names, ends, strict=True))


def _found(power: Power, gap: float | None) -> dict[str, float | None]:
    if gap is None or power.found is None:
        return {}
    found = rate(power.found, power.simulations)
    return {"gap": gap, "power": found.estimate, "power_low": found.low, "power_high": found.high}


def frame(powers: Sequence[Power], design: str, gap: float | None = None) -> pl.DataFrame:
    """The content of `power.csv`."""
    rows = []
    for power in powers:
        target = power.target
        alarms = rate(power.false_alarms, power.simulations)
        doubled = {f"gap_with_twice_the_{n}": r and r.gap for n, r in power.doubled.items()}
        rows += [
            {
                "source": target.source,
                "against": target.against,
                "metric": target.metric.name,
                "slice": slice_text(slice_) or None,
                **_gaps(power.reach),
                "false_alarm_rate": alarms.estimate,
                "false_alarm_low": alarms.low,
                "false_alarm_high": alarms.high,
                "noise": "measured" if power.measured else "assumed",
                "more_of": next(iter(most_help(power)), None),
                "advice": advice(power),
                "simulations": power.simulations,
                "design": design,
                **_found(power, gap),
                **doubled,
            }
            for slice_ in (target.slice, *target.alike)
        ]
    first = [*IDENTITY, "detectable_gap", "false_alarm_rate"]
    table = pl.DataFrame(rows, infer_schema_length=None).select(*first, pl.exclude(first))
    return table.with_columns(pl.selectors.float().round_sig_figs(4)).sort(IDENTITY)


def _share(count: int | None, power: Power) -> str:
    if count is None:
        return "-"
    found = rate(count, power.simulations)
    return f"{found.estimate:.1%} ({found.low:.1%} to {found.high:.1%})"


def _row(power: Power, asked: float | None) -> tuple[str, ...]:
    reach = power.reach
    gap = "out of reach" if power.tested else "no test"
    if reach:
        gap = f"{_shown(reach.gap)} ({_shown(reach.low)} to {_shown(reach.high)})"
    return (
        _subject(power),
        shortened(_about(power), 70) + " *" * (not power.measured),
        gap,
        *[_share(power.found, power)] * bool(asked),
        _share(power.false_alarms, power),
        " or ".join(most_help(power)) or "-",
    )


def _subject(power: Power) -> str:
    return " against ".join(filter(None, (power.target.source, power.target.against)))


def _about(power: Power) -> str:
    return f"{power.target.metric.name} {slice_text(power.target.slice)}".strip()


def _table(powers: Sequence[Power], gap: float | None) -> str:
    asked = [f"{gap:g} is found in"] if gap else []
    header = ("source", "finding", "detectable gap", *asked, "false alarms", "add more")
    subjects = list(dict.fromkeys(map(_subject, powers)))
    rows = sorted((_row(power, gap) for power in powers), key=lambda row: subjects.index(row[0]))
    return terminal.table(header, rows, len(header))


def _sentences(powers: Sequence[Power]) -> Iterator[str]:
    if first := next((power for power in powers if power.reach), None):
        assert first.reach
        yield (
            f"For {_subject(first)}, a true gap of {_shown(first.reach.gap)} "
            f"({_about(first)}) is found in 4 audits of 5; a smaller one is often missed. "
            f"{advice(first)}"
        )
    if hopeless := sum(power.reach is None for power in powers):
        yield (
            f"For {hopeless} of {len(powers)} findings no possible gap is found that often, so "
            "finding no difference there says little."
        )
    votes = Counter(name for power in powers for name in most_help(power)[:1])
    for name, count in votes.most_common(1):
        yield f"More {name} would help most for {count} of {len(powers)} findings."
    if not all(power.measured for power in powers):
        yield (
            "* The noise is assumed, since no stored replies show it. Run a small audit and then "
            "this command again, to measure it."
        )


def left_out(reasons: Mapping[str, str]) -> list[str]:
    by_reason = {why: [n for n in reasons if reasons[n] == why] for why in reasons.values()}
    return [f"Not simulated ({why}): {listed(names)}." for why, names in by_reason.items()]


def text(powers: Sequence[Power], reasons: Mapping[str, str], gap: float | None = None) -> str:
    paragraphs = [textwrap.fill(one, _WIDTH) for one in (*_sentences(powers), *left_out(reasons))]
    return "\n".join([_table(powers, gap), "", *map(printable, paragraphs)])
