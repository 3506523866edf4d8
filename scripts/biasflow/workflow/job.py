"""A Snakemake job, as the steps see it."""

import gc
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from biasflow.errors import PREFIX, BiasflowError


@dataclass(frozen=True)
class Job:
    params: dict[str, Any]
    """The job's own slice of the config, and where its inputs lie."""
    untracked: dict[str, Any]
    """Settings that cannot change the output, such as `concurrency`."""
    output: dict[str, Path]
    threads: int


def stop(message: str) -> NoReturn:
    """End the process with one line. Snakemake would add a traceback to SystemExit."""
    print(f"{PREFIX}{message}", file=sys.stderr, flush=True)
    sys.stdout.flush()
    os._exit(1)


def run_job(snakemake: Any, step: Callable[[Job], None]) -> None:
    """Run a step. A fault that the user can mend ends as one line, on screen and in the log."""
    log = Path(snakemake.log[0])
    log.write_text("")
    params = snakemake.params
    outputs = {name: Path(path) for name, path in snakemake.output.items()}
    job = Job(params.get("job", {}), params.get("untracked", {}), outputs, snakemake.threads)
    sys.stderr = _Logged(log)
    try:
        step(job)
    except BiasflowError as error:
        stop(f"{job.params['about']}: {error}" if "about" in job.params else str(error))
    except OSError as error:
        stop(f"{error}. Check the path, its permissions and the free space, then run again.")
    except KeyboardInterrupt:
        os._exit(130)
    gc.freeze()  # Python's last search for garbage takes a second once torch is loaded.


class _Logged:
    """Standard error, copied to the job's log."""

    def __init__(self, log: Path) -> None:
        self._screen = sys.stderr
        self._log = log.open("ab", buffering=0)

    def write(self, text: str) -> int:
        try:
            self._log.write(text.encode(errors="replace"))
        finally:  # On a full disk the message must still reach the screen.
            return self._screen.write(text)  # noqa: B012

    def __getattr__(self, name: str) -> Any:
        return getattr(self._screen, name)


def repeat_errors(logs: Iterable[Path], since: float) -> None:
    """Print what this run's failed jobs said, below Snakemake's account of them."""
    lines = {
        line: None
        for log in logs
        if log.stat().st_mtime >= since - 1
        for line in log.read_text(errors="replace").splitlines()
        if line.startswith(PREFIX)
    }
    for line in lines:
        print(f"\n{line}", file=sys.stderr, flush=True)
