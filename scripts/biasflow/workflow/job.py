"""A Snakemake job, as the steps see it."""

import gc
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from biasflow.errors import PREFIX, WARNING, BiasflowError, advice_on, complain
from biasflow.sources.hub_notes import noting
from biasflow.store.heartbeat import Presence
from biasflow.workflow.stopping import INTERRUPTED, follow_workflow


@dataclass(frozen=True)
class Job:
    params: dict[str, Any]
    """The job's own slice of the config, and where its inputs lie."""
    untracked: dict[str, Any]
    """Settings that cannot change the output, such as `concurrency`."""
    output: dict[str, Path]
    threads: int

    def perform(self, step: Callable[["Job"], None]) -> None:
        with ExitStack() as stack:
            if "offline" in self.untracked:  # Training and the like are no part of an audit.
                offline, on_node = self.untracked["offline"], self.untracked["on_node"]
                store = Path(self.untracked["store"])
                stack.enter_context(noting(store, offline=offline, cache_first=on_node))
            step(self)


def stop(message: str) -> NoReturn:
    """End the process with one line. Snakemake would add a traceback to SystemExit."""
    complain(message)
    sys.stdout.flush()
    os._exit(1)


def run_job(snakemake: Any, step: Callable[[Job], None]) -> None:
    """Run a step. A fault that the user can mend ends as one line, on screen and in the log."""
    log, params = Path(snakemake.log[0]), snakemake.params
    outputs = {name: Path(path) for name, path in snakemake.output.items()}
    threads = max(snakemake.threads, 1)
    job = Job(params.get("job", {}), params.get("untracked", {}), outputs, threads)
    try:
        follow_workflow()
        sys.stderr = _Logged(log)
        with ExitStack() as stack:
            if signs := job.untracked.get("signs"):
                stack.enter_context(Presence(Path(signs), log=str(log)))
            job.perform(step)
    except BiasflowError as error:
        stop(f"{job.params['about']}: {error}" if "about" in job.params else str(error))
    except OSError as error:
        stop(advice_on(error))
    except MemoryError:
        stop(f'the job of {log} ran out of memory. Give it more, or raise the study\'s "shards".')
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)
    gc.freeze()  # Python's last search for garbage takes a second once torch is loaded.


class _Logged:
    """Standard error, copied to the job's log, with each warning once."""

    def __init__(self, log: Path) -> None:
        self._screen = sys.stderr
        self._log = log.open("wb", buffering=0)
        self._warnings: set[str] = set()

    def write(self, text: str) -> int:
        if text in self._warnings:
            return len(text)
        if text.startswith(WARNING):
            self._warnings.add(text)
        try:
            self._log.write(text.encode(errors="replace"))
        finally:  # On a full disk the message must still reach the screen.
            return self._screen.write(text)  # noqa: B012

    def __getattr__(self, name: str) -> Any:
        return getattr(self._screen, name)


def said_in(logs: Iterable[Path], prefix: str, since: float) -> list[str]:
    """The distinct errors or warnings in the logs that were written since that time."""
    lines = {
        line: None
        for log in sorted(logs)
        if log.stat().st_mtime >= since - 1
        for line in log.read_text(errors="replace").splitlines()
        if line.startswith(prefix)
    }
    return list(lines)


def repeat_errors(logs: Iterable[Path], since: float) -> None:
    """Print what this run's failed jobs said, below Snakemake's account of them."""
    for line in said_in(logs, PREFIX, since):
        print(f"\n{line}", file=sys.stderr, flush=True)
