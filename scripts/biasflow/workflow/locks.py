"""Snakemake's lock outlives a killed run. This tells such a lock from a running audit's."""

import atexit
from contextlib import suppress
from pathlib import Path

from biasflow.errors import warn
from biasflow.store.heartbeat import LONGEST_SILENCE, Heartbeat, Process, forget_killed, living
from biasflow.workflow.layout import Layout

_RUNS, _LOCKS = Path(".snakemake/biasflow"), Path(".snakemake/locks")


def runs_into(layout: Layout) -> list[Process]:
    """The runs from this working directory that are writing these results."""
    results = str(layout.results.resolve())
    return [run for run in living(_RUNS) if run.about.get("results") == results]


def take_over(layout: Layout) -> None:
    """Show this run as the one that writes these results, and lift what a killed one locked."""
    own = Heartbeat(_RUNS, results=str(layout.results.resolve())).__enter__()
    atexit.register(own.__exit__)
    if others := [run for run in runs_into(layout) if run.path != own.path]:
        warn(
            f"process {others[0].pid} on {others[0].host} is already writing {layout.results}. "
            'Leave its lock alone, and watch it with "biasflow status". A run that was '
            f"killed on another machine counts as ended after {LONGEST_SILENCE:.0f} s."
        )
        return
    forget_killed(_RUNS)
    ours = (f"{layout.work}/", f"{layout.results / 'report.html'}", f"{layout.downloads}/")
    for lock in _LOCKS.glob("*.lock"):
        with suppress(FileNotFoundError):
            if any(line.startswith(ours) for line in lock.read_text(errors="replace").splitlines()):
                lock.unlink()
