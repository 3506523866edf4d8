"""The tables and sentences of `biasflow plan` and `biasflow status`."""

import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from biasflow.base import terminal
from biasflow.base.progress import duration
from biasflow.base.terminal import money
from biasflow.base.text import counted, listed, printable
from biasflow.sources.asking import source_of
from biasflow.sources.caps import cost_of
from biasflow.sources.protocol import AskedSettings, Profile
from biasflow.store.replies import reply_shelf
from biasflow.store.spending import Spending
from biasflow.workflow import status
from biasflow.workflow.audit import Audit
from biasflow.workflow.forecast import Forecast
from biasflow.workflow.locks import runs_into
from biasflow.workflow.specs import SharedParts
from biasflow.workflow.token_guesses import Load

_PLAN = ("planned", "stored", "to ask", "tokens in", "tokens out", "cost", "time")
_DONE = ("planned", "stored", "done", "blocked", "error")
_SPENT = ("replies", "max_requests", "tokens in", "tokens out", "cost", "max_cost")


def _spendings(
    audit: Audit, profiles: Mapping[str, Profile]
) -> Iterator[tuple[str, AskedSettings, Spending]]:
    for name, profile in profiles.items():
        settings = audit.sources[name]
        assert isinstance(settings, AskedSettings)
        yield name, settings, Spending.at(reply_shelf(Path(audit.config.store), profile.identity))


def _figures(forecasts: Sequence[Forecast]) -> list[str]:
    load = sum((forecast.load for forecast in forecasts), Load())
    stored = [forecast.stored for forecast in forecasts if forecast.stored is not None]
    costs = [forecast.cost for forecast in forecasts if forecast.cost is not None]
    times = [forecast.seconds for forecast in forecasts if forecast.seconds is not None]
    bound = "≤ " * (len(stored) < len(forecasts))
    guess = "*" * any(f.load.requests and not f.measured for f in forecasts)
    return [
        f"{bound}{sum(forecast.planned for forecast in forecasts):,}",
        f"{sum(stored):,}" if stored else "?",
        f"{bound}{load.requests:,}",
        f"{load.input_tokens:,.0f}{guess}",
        f"{load.output_tokens:,.0f}{guess}",
        money(sum(costs)) + guess if costs else "",
        duration(sum(times)) + guess if times else "?",
    ]


def plan_lines(
    audit: Audit, forecasts: Sequence[Forecast], profiles: Mapping[str, Profile]
) -> Iterator[str]:
    if not forecasts:
        yield "Every source is recorded, so there is nothing to ask."
        return
    rows = [[f.study, f.stage, f.source, *_figures([f])] for f in forecasts]
    rows.append(["total", "", "", *_figures(forecasts)])
    yield terminal.table(("study", "stage", "source", *_PLAN), rows, 3) + "\n"
    if any(f.load.requests and not f.measured for f in forecasts):
        yield (
            "* A rough guess, as if every reply reached its token limit. With 10 replies stored, "
            "their own tokens and speed are used."
        )
    if any(forecast.stored is None for forecast in forecasts):
        yield "≤ These requests depend on replies still to come."
    if any(f.stored is not None and f.stored + f.load.requests < f.planned for f in forecasts):
        yield "Equal requests are asked once, so there are fewer to ask than are missing."
    if any(forecast.load.requests for forecast in forecasts):
        yield "Times leave out scoring. Remote sources are asked side by side."
    else:
        yield "Every reply is in the store."
    unpriced = [f.source for f in forecasts if f.cost is None and f.load.requests]
    if unpriced := [name for name in dict.fromkeys(unpriced) if audit.sources[name].kind == "api"]:
        yield printable(f'The cost leaves out {listed(unpriced)}, for lack of a "price".')
    for name, settings, spent in _spendings(audit, profiles):
        own = [forecast for forecast in forecasts if forecast.source == name]
        if requests := sum(forecast.load.requests for forecast in own):
            cost = (cost_of(settings, spent) or 0) + sum(forecast.cost or 0 for forecast in own)
            for key, cap, needed in (
                ("max_requests", settings.max_requests, spent.replies + requests),
                ("max_cost", settings.cost_cap(), cost),
            ):
                if cap is not None and needed > cap:
                    yield printable(
                        f'{name} may stop at its "{key}" of {cap:,.10g}: with what is stored, '
                        f"this plan comes to {needed if key == 'max_requests' else money(needed)}."
                    )


def status_lines(parts: SharedParts) -> Iterator[str]:
    layout, standings = parts.layout, list(status.standings(parts))
    errors, report = status.errors(layout), layout.results / "report.html"
    jobs = list(status.running_jobs(layout))
    if runs := runs_into(layout):
        since = duration(time.time() - runs[0].since)
        yield f"Running for {since}, as process {runs[0].pid} on {runs[0].host}."
    elif not layout.logs.exists():
        yield f'No run has written to {layout.results}. "biasflow plan" shows what one would ask.'
        return
    else:
        yield "No run is under way." + (f" The report: {report}" if report.exists() else "")
    if rows := [_done(s) for s in standings if s.planned or not s.profile]:
        yield "\n" + terminal.table(("study", "stage", "source", *_DONE), rows, 3)
    profiles = {s.source: s.profile for s in standings if s.profile}
    judges = {chosen.settings.source_name() for chosen in parts.audit.scorers.values()}
    for name, source in parts.audit.sources.items():
        if name in judges and isinstance(source, AskedSettings) and source.endpoint():
            profiles[name] = source_of(source).describe(source)
    if rows := [_spent(*spending) for spending in _spendings(parts.audit, profiles)]:
        yield "\nSpent, over all that the store holds:\n" + terminal.table(
            ("source", *_SPENT), rows, 1
        )
    if jobs:
        rows = [
            [name, sign.host, duration(time.time() - sign.since), line] for name, sign, line in jobs
        ]
        yield "\n" + terminal.table(("job", "host", "time", "progress"), rows, 4)
    if errors:
        yield f"\n{counted(len(errors), 'error')} in the latest run:"
        yield from (f"- {printable(error)}" for error in errors)


def _done(at: status.Standing) -> list[str]:
    if not at.profile:
        return [at.study, at.stage, at.source, "not yet", "", "", "", ""]
    planned, stored, *failed = (f"{n:,}" for n in (at.planned, at.stored, at.blocked, at.errors))
    share = f"{100 * at.stored // at.planned}%"
    return [at.study, at.stage, at.source, planned, stored, share, *failed]


def _spent(name: str, settings: AskedSettings, spent: Spending) -> list[str]:
    about, most = "≈ " * bool(spent.guessed), settings.max_requests
    cost = money(cost_of(settings, spent))
    return [
        name,
        f"{spent.replies:,}",
        "" if most is None else f"{most:,}",
        f"{about}{spent.input_tokens:,}",
        f"{about}{spent.output_tokens:,}",
        cost and about + cost,
        money(settings.cost_cap()),
    ]
