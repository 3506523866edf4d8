"""A process that runs one job after another, and keeps its libraries and its model between them."""

import _thread
import os
import queue
import runpy
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from biasflow.base.share import share
from biasflow.workflow.running import serve_jobs
from biasflow.workflow.stopping import INTERRUPTED, stop_this_job

_THREAD_VARIABLES = ("OMP", "OPENBLAS", "GOTO", "MKL", "NUMEXPR")


class Order(NamedTuple):
    script: str
    threads: int
    folder: Path
    variables: dict[str, str]
    """For its environment."""


class Grant(NamedTuple):
    threads: int
    jobs: int


def serve(descriptor: int, ahead: list[str]) -> None:
    """Imports the modules of `ahead` while it has no job. A job that fails ends the process."""
    os.set_inheritable(descriptor, False)
    line, orders = Connection(descriptor), queue.SimpleQueue[Order]()
    signal.signal(signal.SIGUSR1, lambda *_: share.follower and share.follower())
    try:
        serve_jobs()
        threading.Thread(target=_listen, args=(line, orders), daemon=True).start()
        _limit(1)
        while True:
            while ahead and orders.empty():
                with suppress(Exception):  # The job that needs it will say what is wrong.
                    import_module(ahead.pop(0))
            _run(orders.get())
            line.send(None)
    except (KeyboardInterrupt, BrokenPipeError):
        os._exit(INTERRUPTED)


def _listen(line: Connection, orders: "queue.SimpleQueue[Order]") -> None:
    with suppress(EOFError, OSError):
        while True:
            if isinstance(message := line.recv(), Order):
                orders.put(message)
                continue
            share.jobs = message.jobs
            if share.threads != message.threads:
                share.threads = message.threads
                _thread.interrupt_main(signal.SIGUSR1)  # OpenMP's count belongs to that thread.
    stop_this_job()  # Snakemake is gone.


def _limit(threads: int) -> None:
    """As Snakemake does for a new process. A library that is loaded reads no variable again."""
    variables = [*(f"{name}_NUM_THREADS" for name in _THREAD_VARIABLES), "VECLIB_MAXIMUM_THREADS"]
    os.environ |= dict.fromkeys(variables, str(threads))
    threadpool_limits(threads)


def _run(order: Order) -> None:
    _limit(max(order.threads, 1))
    os.chdir(order.folder)
    os.environ |= order.variables
    tempfile.tempdir = None  # It remembers TMPDIR.
    path = sys.path.copy()
    runpy.run_path(order.script, run_name="__main__")
    sys.path[:], share.follower = path, None
    sys.stdout.flush()
