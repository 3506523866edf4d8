"""Time and peak memory of single workflow jobs, each in a fresh process.

A benchmark prepares an audit with `keep_jobs`, and gives each kept job to `measured_job`.
"""

import importlib
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from unittest import mock


def keep_jobs(folder: Path, config: dict, steps: Sequence[str]) -> None:
    """Run an audit's steps, but pickle the jobs of `steps` in `folder` in place of running them."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from biasflow.workflow.running import perform
    from tests.support.audits import run_steps

    def keep(step, job):
        if step in steps:
            (folder / step).write_bytes(pickle.dumps(job))
        else:
            perform(step, job)

    with mock.patch("tests.support.audits.perform", keep):
        run_steps(folder, config, report=True)


def measured(script: str, *arguments: object) -> str:
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, script, *map(str, arguments)])
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(map(str, arguments))} failed")
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return f"{wall:6.1f} s wall | {cpu:6.1f} s CPU | {usage.ru_maxrss / 2**10:6.0f} MB"


def measured_job(kept: Path) -> str:
    return measured(__file__, kept)


if __name__ == "__main__":
    path = Path(sys.argv[1])
    module = importlib.import_module(f"biasflow.workflow.steps.{path.name}")
    module.run(pickle.loads(path.read_bytes()))
