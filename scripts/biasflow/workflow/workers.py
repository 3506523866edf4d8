"""Hands the jobs of one machine to processes that stay, and shares its cores and GPUs among them.

Snakemake's job groups would not do: it ignores them outside a cluster, and starts each member of
one in a new process.
"""

import atexit
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from operator import itemgetter

import psutil

from biasflow.base.capacity import VISIBLE_GPUS
from biasflow.store.heartbeat import age_of
from biasflow.workflow.host import NUMBERED, Host, Wish
from biasflow.workflow.spawning import Spawned, spawn
from biasflow.workflow.worker import Grant, Order

_MOST_KEPT_MB = 500
"""By a worker without a model. Allocators keep what a large job has freed."""
_SECONDS_FOR_THE_NEXT_JOB = 2.0
"""For so long an idle model is kept whatever its size: the next shard may be starting."""


class Worker:
    def __init__(self, spawned: Spawned, wish: Wish, gpu: str | None = None) -> None:
        self._process, self._line = psutil.Process(spawned.pid), Connection(spawned.descriptor)
        self.wish, self.gpu = wish, gpu
        """What its latest job wanted, or its first one will."""
        self.model: str | None = None
        self.order: Order | None = None
        self.idle_since = time.monotonic()

    def send(self, message: Order | Grant) -> None:
        with suppress(OSError):  # `wait` tells.
            self._line.send(message)

    def wait(self) -> int:
        """The exit code of its job."""
        while not self._line.poll(1) and self.is_alive():  # A job's child may hold the line open.
            pass
        with suppress(EOFError, OSError):
            if self._line.poll():
                self._line.recv()
                return 0
        return int(self._process.wait() or 1)

    def is_alive(self) -> bool:
        return age_of(self._process.pid) is not None

    def megabytes(self) -> float:
        with suppress(psutil.Error):
            return float(self._process.memory_info().rss / 1e6)
        return 0

    def end(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
        self._process.wait()
        self._line.close()


class Workers:
    def __init__(self, host: Host) -> None:
        self._host, self._all, self._lock = host, list[Worker](), threading.Lock()
        self._most_idle_mb = host.megabytes / 4
        atexit.register(self.end_idle)

    def prepare(self, wish: Wish, modules: Sequence[str]) -> None:
        """Start one that imports these while Snakemake plans."""
        self._started(wish, self._gpu_for(wish), modules)

    def adopt(self, worker: Worker) -> None:
        self._all.append(worker)

    def run(self, order: Order, wish: Wish) -> int:
        with self._lock:
            worker = self._chosen(wish)
            worker.order, worker.wish, worker.model = order, wish, wish.model or worker.model
            self._make_room(worker)
            self._share_cores()
            worker.send(order)
        code = worker.wait()
        with self._lock:
            worker.order, worker.idle_since = None, time.monotonic()
            if code or wish.alone or (not wish.most_threads and worker.megabytes() > _MOST_KEPT_MB):
                self._end(worker)
            self._share_cores()
        return code

    def _started(self, wish: Wish, gpu: str | None, ahead: Sequence[str] = ()) -> Worker:
        variables = {VISIBLE_GPUS: gpu} if gpu and not gpu.startswith(NUMBERED) else {}
        self.adopt(worker := Worker(spawn(ahead, variables), wish, gpu))
        return worker

    def _idle(self) -> list[Worker]:
        return [worker for worker in self._all if not worker.order]

    def _gpu_for(self, wish: Wish) -> str | None:
        """The least busy, and of those one that holds the model, or else none."""

        def cost(gpu: str) -> tuple[int, bool, bool]:
            there = [worker for worker in self._all if worker.gpu == gpu]
            models = {worker.model for worker in there} - {None}
            return sum(bool(one.order) for one in there), wish.model not in models, bool(models)

        return min(wish.gpus, key=cost, default=None)

    def _chosen(self, wish: Wish) -> Worker:
        gpu = self._gpu_for(wish)
        for worker in self._idle():
            is_in_the_way = gpu and worker.gpu == gpu and worker.model not in (None, wish.model)
            if is_in_the_way or not worker.is_alive():
                self._end(worker)
        alike = (gpu, bool(wish.most_threads))
        fitting = [one for one in self._idle() if (one.gpu, bool(one.wish.most_threads)) == alike]
        if not wish.model:  # Its estimate has no room for a large model that it would keep alive.
            fitting = [one for one in fitting if one.megabytes() <= self._most_idle_mb]
        if not fitting or wish.alone:
            return self._started(wish, gpu)
        return max(fitting, key=lambda one: (one.model == wish.model, not one.model))

    def _make_room(self, starting: Worker) -> None:
        """No job counts on the memory of idle workers, so they may keep little."""
        idle = {worker: worker.megabytes() for worker in self._idle()}
        grace = 0 if starting.wish.model else _SECONDS_FOR_THE_NEXT_JOB
        for worker in sorted(idle, key=idle.__getitem__, reverse=True):
            is_due = not worker.model or time.monotonic() - worker.idle_since >= grace
            if is_due and sum(idle.values()) > self._most_idle_mb:
                self._end(worker)
                del idle[worker]

    def _share_cores(self) -> None:
        """Jobs that run a model split the cores that no other job holds."""
        busy = [(one.wish.most_threads, one.order.threads, one) for one in self._all if one.order]
        left = self._host.cores - sum(held for most, held, _ in busy if not most)
        # One that can use many comes last, and so gets what the others cannot.
        modelling = sorted((job for job in busy if job[0]), key=itemgetter(0))
        for place, (most, held, worker) in enumerate(modelling):
            threads = max(min(most, left // (len(modelling) - place)), held, 1)
            worker.send(Grant(threads, len(modelling)))
            left -= threads

    def _end(self, worker: Worker) -> None:
        worker.end()
        self._all.remove(worker)

    def end_idle(self) -> None:
        for worker in self._idle():
            self._end(worker)
