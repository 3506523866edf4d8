"""Progress lines for long jobs: plain text, so that logs and parallel jobs stay readable."""

import sys
import threading
import time
from types import TracebackType
from typing import Self

from biasflow.base.text import counted

# The few short replies that leave a first batch early say nothing of the rate.
_TELLING_COUNT, _TELLING_SECONDS = 32, 120


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    if seconds < 90 * 60:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:.1f} h"


_shown: list["Progress"] = []


def note_fault(what: str) -> None:
    """Count a failed attempt in the progress line of the work at hand."""
    for progress in _shown[-1:]:
        progress.note_fault(what)


class Progress:
    """Prints the count, the rate and the time left every few seconds, also while nothing ends."""

    def __init__(self, label: str, total: int, unit: str, interval: float = 10.0) -> None:
        self._label, self._total, self._unit, self._interval = label, total, unit, interval
        self._done = self._faults = 0
        self._last_fault = ""
        self._start = time.monotonic()
        self._lock = threading.Lock()
        self._ended = threading.Event()

    def advance(self, count: int = 1) -> None:
        with self._lock:
            self._done += count

    def note_fault(self, what: str) -> None:
        with self._lock:
            self._faults, self._last_fault = self._faults + 1, what

    def line(self, elapsed: float) -> str:
        faults = f"; {counted(self._faults, 'failed attempt')}, the last: {self._last_fault}"
        return self._counts(elapsed) + (faults if self._faults else "")

    def _counts(self, elapsed: float) -> str:
        line = f"{self._label}: {self._done:,} of {self._total:,} {self._unit}"
        too_few = self._done < min(_TELLING_COUNT, self._total / 10) and elapsed < _TELLING_SECONDS
        if self._done == 0 or too_few:
            return f"{line} after {duration(elapsed)}"
        rate = self._done / elapsed
        line += f", {rate:,.1f} a second" if rate >= 1 else f", {rate * 60:.1f} a minute"
        if self._done < self._total:
            line += f", about {duration((self._total - self._done) / rate)} left"
        return line

    def _print(self) -> None:
        print(self.line(time.monotonic() - self._start), file=sys.stderr, flush=True)

    def _tick(self) -> None:
        while not self._ended.wait(self._interval):
            self._print()

    def __enter__(self) -> Self:
        threading.Thread(target=self._tick, daemon=True).start()
        _shown.append(self)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._ended.set()
        _shown.remove(self)
        if error is None and time.monotonic() - self._start > self._interval:
            self._print()
