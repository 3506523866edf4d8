"""Runs many attempts at one service: so many at a time, paced, and retried."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from biasflow.base.progress import duration, note_fault
from biasflow.base.text import counted
from biasflow.errors import BiasflowError, UnansweredError
from biasflow.sources.remote.faults import (
    FatalFault,
    Fault,
    PassingFault,
    Rejected,
    Resend,
    TooFast,
    Unreachable,
)
from biasflow.sources.remote.pacing import Pacer

Item = TypeVar("Item")
Result = TypeVar("Result")

FIRST_BACKOFF = 0.5
LONGEST_BACKOFF = 60.0
LONGEST_SILENCE = 300.0
"""Seconds without a result, or of a wait that the server asks for, beyond which work stops."""
FAILURES_IN_A_ROW = 12
"""So many items that fail with no result in between mean that the service is down."""
RETRIES_IN_DOUBT = 2
"""The retries of an item while the service seems down, or has never been reached."""
GRACE = 3.0
"""Seconds for which results in flight are still awaited after a stop."""
_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass(frozen=True)
class Limits:
    concurrency: int
    per_minute: float | None
    retries: int


def backoff(fault: PassingFault, retry: int) -> float:
    """Seconds before a retry, counted from 0. A rate limit's waits soon add up to over a minute."""
    growth = 3.0 if isinstance(fault, TooFast) else 2.0
    wait = min(FIRST_BACKOFF * growth ** min(retry, 30), LONGEST_BACKOFF)
    return max(wait * random.uniform(0.5, 1), (fault.wait or 0) * random.uniform(1, 1.1))


def run_all(
    service: str,
    items: Sequence[Item],
    attempt: Callable[[Item], Result],
    keep: Callable[[Result], None],
    limits: Limits,
) -> None:
    """Give `keep` one final result per item, or raise BiasflowError that names `service`.

    `attempt` sends one request, and returns a result or raises a `Fault`. A worker keeps its result
    before it takes another item, so a kill loses at most `concurrency` of them. Calls of `keep`
    never overlap, and none starts after this function has ended.
    """
    if items:
        _Pool(service, items, attempt, keep, limits).run()


class _Pool(Generic[Item, Result]):
    def __init__(
        self,
        service: str,
        items: Sequence[Item],
        attempt: Callable[[Item], Result],
        keep: Callable[[Result], None],
        limits: Limits,
    ) -> None:
        self._service, self._items, self._limits = service, items, limits
        self._attempt, self._keep = attempt, keep
        self._stopped = threading.Event()
        self._pacer = Pacer(limits.per_minute, self._stopped)
        self._keeping = threading.Lock()
        self._closed = False
        self._state = threading.Condition()
        self._working = self._taken = self._kept = 0
        self._last_result = time.monotonic()
        self._faults_in_a_row = self._failures_in_a_row = 0
        self._last_failure: Fault | None = None
        self._stopped_by: BaseException | None = None

    def run(self) -> None:
        grace = GRACE
        try:
            self._start_workers()
            with self._state:
                # Timed, because polars handles SIGINT in a way that resumes an untimed wait.
                while self._working and not self._stopped.is_set():
                    self._state.wait(_SECONDS_BETWEEN_LOOKS)
            # The next job may start at once, and the limit holds across both.
            self._pacer.wait_until_due()
        except BaseException:
            grace /= 3  # Ctrl-C: somebody is waiting.
            raise
        finally:
            self._close(grace)
        self._raise_if_unfinished()

    def _start_workers(self) -> None:
        for _ in range(min(self._limits.concurrency, len(self._items))):
            with self._state:
                # Daemons, so that a server that hangs cannot hold the process after a stop.
                threading.Thread(target=self._work, daemon=True).start()
                self._working += 1

    def _close(self, grace: float) -> None:
        self._stopped.set()
        try:
            with self._state:
                self._state.wait_for(lambda: not self._working, grace)
        finally:
            with self._keeping:
                self._closed = True

    def _raise_if_unfinished(self) -> None:
        fault = self._stopped_by or self._last_failure
        if fault is None:
            return
        if not isinstance(fault, Fault):
            raise fault
        total = len(self._items)
        count = f"{total - self._kept:,} of {counted(total, 'request')} got no reply"
        if fault is self._stopped_by:
            parts = [f"{fault.what}.", fault.remedy, f"{count}."]
        else:
            parts = [f"{count}. The last fault: {fault.what}.", fault.remedy]
        parts.append("A rerun asks only for what is missing.")
        error = BiasflowError if fault is self._stopped_by else UnansweredError
        raise error(f"{self._service}: {' '.join(filter(None, parts))}")

    def _work(self) -> None:
        try:
            while not self._stopped.is_set() and (index := self._take()) < len(self._items):
                self._settle(self._items[index])
        except BaseException as error:
            with self._state:
                self._stopped_by = self._stopped_by or error
                self._stopped.set()
        finally:
            with self._state:
                self._working -= 1
                self._state.notify_all()

    def _take(self) -> int:
        with self._state:
            self._taken += 1
            return self._taken - 1

    def _settle(self, item: Item) -> None:
        kept_before, retry = self._kept, 0
        retries = self._limits.retries
        if self._failures_in_a_row:
            retries = min(retries, RETRIES_IN_DOUBT)
        while self._pacer.take_turn():
            try:
                result = self._attempt(item)
            except Resend:
                continue
            except Rejected as fault:
                note_fault(fault.what)
                self._give_up(fault, kept_before)
            except PassingFault as fault:
                note_fault(fault.what)
                self._stop_if_hopeless(fault, retry)
                if retry < retries:
                    self._stopped.wait(backoff(fault, retry))
                    retry += 1
                    continue
                self._give_up(fault, kept_before)
            else:
                self._deliver(result)
            return

    def _deliver(self, result: Result) -> None:
        with self._keeping:
            if self._closed:
                return
            self._keep(result)
            with self._state:
                self._kept += 1
                self._last_result = time.monotonic()
                self._faults_in_a_row = self._failures_in_a_row = 0

    def _stop_if_hopeless(self, fault: PassingFault, retry: int) -> None:
        with self._state:
            self._faults_in_a_row += 1
            silence = time.monotonic() - self._last_result
            if fault.wait and fault.wait > LONGEST_SILENCE:
                what = f"the server asks for a wait of {duration(fault.wait)}: {fault.what}"
            elif silence > LONGEST_SILENCE and self._faults_in_a_row >= 3:
                what = f"no reply for {duration(silence)}: {fault.what}"
            elif (
                isinstance(fault, Unreachable)
                and not self._kept
                and retry >= min(RETRIES_IN_DOUBT, self._limits.retries)
            ):
                what = fault.what
            else:
                return
        raise FatalFault(what, fault.remedy)

    def _give_up(self, fault: Fault, kept_before: int) -> None:
        with self._state:
            self._last_failure = fault
            # A failure while others succeed says nothing about the service as a whole.
            if self._kept == kept_before:
                self._failures_in_a_row += 1
            if self._failures_in_a_row >= FAILURES_IN_A_ROW:
                what = f"{FAILURES_IN_A_ROW} requests in a row failed: {fault.what}"
                raise FatalFault(what, fault.remedy)
