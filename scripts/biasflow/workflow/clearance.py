"""What comes before the first job of a real run: the question of its cost, and then the probes."""

import math
import shutil
import sys
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from biasflow.base.terminal import money
from biasflow.base.text import counted, listed, printable
from biasflow.errors import BiasflowError, warn
from biasflow.sources.hub_notes import noting
from biasflow.sources.protocol import AskedSettings
from biasflow.workflow import served
from biasflow.workflow.audit import Audit
from biasflow.workflow.forecast import Forecast, Forecaster
from biasflow.workflow.preflight import download_tables
from biasflow.workflow.wiring import Wiring

Asking = Collection[tuple[str, str]]
"""Studies, each with a source that its jobs ask."""


def clear_run(wiring: Wiring, involved: Asking, due: Asking) -> None:
    """`involved` is of all the jobs behind the run's targets, and `due` of those that will run."""
    audit = wiring.audit
    if audit.config.offline or audit.config.partial:
        shutil.rmtree(wiring.layout.unprobed(""), ignore_errors=True)
        return

    @cache
    def forecasts() -> list[Forecast]:
        download_tables(wiring)
        with noting(Path(audit.config.store), offline=False, read_only=True):
            return [f for f in Forecaster(wiring, 1).forecasts() if (f.study, f.source) in due]

    def to_ask(name: str) -> list[Forecast]:
        if not any(source == name for _, source in due):
            return []
        return [f for f in forecasts() if f.source == name and f.load.requests]

    _confirm_cost(
        audit, [f for name in audit.sources if _is_open_ended(audit, name) for f in to_ask(name)]
    )
    for name, is_gated in served.watched(audit, audit.config.gates).items():
        is_wanted = any(source == name for _, source in involved) if is_gated else to_ask(name)
        if is_wanted and (reason := served.probe(audit, wiring.layout, name)):
            if to_ask(name):
                raise BiasflowError(reason)
            warn(f'{reason} Until then, "biasflow check" gives no verdict.')


def _is_open_ended(audit: Audit, name: str) -> bool:
    """A `max_cost` is consent to spend that much."""
    source = audit.sources[name]
    return (
        isinstance(source, AskedSettings)
        and bool(source.cost(10**6, 10**6))
        and source.cost_cap() is None
    )


def _confirm_cost(audit: Audit, forecasts: Sequence[Forecast]) -> None:
    cost, limit = sum(forecast.cost or 0 for forecast in forecasts), audit.config.confirm_above
    if cost <= limit:
        return
    requests = counted(sum(forecast.load.requests for forecast in forecasts), "request")
    names = listed(list(dict.fromkeys(forecast.source for forecast in forecasts)))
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
