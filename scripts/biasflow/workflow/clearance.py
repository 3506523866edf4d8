"""What comes before the first job of a real run: the question of its cost, and then the probes."""

import math
import shutil
import sys
from collections.abc import Collection, Sequence
from functools import cache

from biasflow.base.terminal import money
from biasflow.base.text import counted, listed, printable
from biasflow.errors import BiasflowError, warn
from biasflow.workflow import served
from biasflow.workflow.forecast import Forecast, forecasts
from biasflow.workflow.preflight import download_tables
from biasflow.workflow.wiring import Wiring

Asking = Collection[tuple[str, str]]
"""Studies, each with a source that its jobs ask."""


def clear_run(wiring: Wiring, involved: Asking, due: Asking) -> None:
    """`involved` is of all the jobs behind the run's targets, and `due` of those that will run."""
    audit = wiring.audit
    if audit.config.offline or audit.config.partial:
        shutil.rmtree(served.unprobed_folder(wiring), ignore_errors=True)
        return

    @cache
    def expected() -> list[Forecast]:
        download_tables(wiring)
        return [f for f in forecasts(wiring) if (f.study, f.source) in due and f.load.requests]

    def to_ask(name: str) -> list[Forecast]:
        is_due = any(source == name for _, source in due)
        return [f for f in expected() if f.source == name] if is_due else []

    # A `max_cost` is consent to spend that much.
    uncapped = [n for n, s in audit.asked.items() if s.cost(10**6, 10**6) and s.cost_cap() is None]
    _confirm_cost([f for name in uncapped for f in to_ask(name)], audit.config.confirm_above)
    for name, is_gated in served.watched(audit, audit.config.gates).items():
        is_wanted = any(source == name for _, source in involved) if is_gated else to_ask(name)
        if is_wanted and (reason := served.probe(wiring, name)):
            if to_ask(name):
                raise BiasflowError(reason)
            warn(f'{reason} Until then, "biasflow check" gives no verdict.')


def _confirm_cost(due: Sequence[Forecast], limit: float) -> None:
    if (cost := sum(forecast.cost or 0 for forecast in due)) <= limit:
        return
    requests = counted(sum(forecast.load.requests for forecast in due), "request")
    names = listed(list(dict.fromkeys(forecast.source for forecast in due)))
    bill = (
        f"this run may cost {money(cost)}, for {requests} to {names}. That is more than "
        f'"confirm_above: {limit:.10g}".'
    )
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        raise BiasflowError(
            f'{bill} To allow it, set "confirm_above: {math.ceil(cost)}" in the config, or cap '
            'each source with "max_cost". "biasflow plan" gives the details.'
        )
    print(f"biasflow: {printable(bill)} Go on? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().casefold() not in ("y", "yes"):
        raise BiasflowError('nothing was asked. "biasflow plan" gives the details of the cost.')
