"""An even pace under a rate limit."""

import threading
import time

SHARE_OF_LIMIT = 0.975
"""The rest absorbs delays on the way, also at a server that counts by the second."""
CATCH_UP = 0.010
"""Seconds of a late start that the next may make up. Without it, oversleeping lowers the rate."""


class Pacer:
    """Lets callers through one at a time, evenly spaced. A pause earns no burst."""

    def __init__(self, per_minute: float | None, stopped: threading.Event) -> None:
        self._interval = 60 / (per_minute * SHARE_OF_LIMIT) if per_minute else 0.0
        self._stopped = stopped
        self._gate = threading.Lock()
        self._due = time.monotonic()

    def take_turn(self) -> bool:
        """Wait for the next free moment. False means that the work was stopped."""
        if self._interval:
            with self._gate:
                self.wait_until_due()
                self._due = max(self._due, time.monotonic() - CATCH_UP) + self._interval
        return not self._stopped.is_set()

    def wait_until_due(self) -> None:
        if (early := self._due - time.monotonic()) > 0:
            self._stopped.wait(early)
