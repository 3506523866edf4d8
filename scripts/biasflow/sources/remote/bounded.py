"""HTTP connections on which a request and its reply are bounded in time and bytes.

A socket's own timeout starts anew with every byte, so a server that trickles would never meet it.
"""

import math
import socket
import time
from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from biasflow.sources.remote.pool import in_background

_TLS_RECORD = 2**14
_SLACK = 0.05
"""Seconds by which a deadline may be missed. They spare most requests three system calls."""


class NotConnected(TimeoutError):
    """The time was over before the server, or the way to it, had answered."""


class TooLong(Exception):
    """The server sent more than it may."""


@dataclass(slots=True)
class _Budget:
    deadline: float
    bytes_left: int
    seconds_per_byte: float

    def seconds_left(self) -> float:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise TimeoutError("timed out")
        return left

    def count(self, received: int) -> None:
        self.deadline += received * self.seconds_per_byte
        self.bytes_left -= received
        if self.bytes_left < 0:
            raise TooLong

    def hurry(self, sock: socket.socket) -> None:
        """Keep the socket's next wait from outlasting the deadline."""
        if (sock.gettimeout() or math.inf) > (left := self.seconds_left()) + _SLACK:
            sock.settimeout(left)


_budget: ContextVar[_Budget] = ContextVar("budget")


@contextmanager
def within(seconds: float, most_bytes: int, *, seconds_per_byte: float = 0) -> Iterator[None]:
    """What all of this thread's `bounded` connections together may take, and receive.

    With `seconds_per_byte`, a large file that keeps coming earns more time.
    """
    before = _budget.set(_Budget(time.monotonic() + seconds, most_bytes, seconds_per_byte))
    try:
        yield
    finally:
        _budget.reset(before)


class _Reader(socket.SocketIO):
    _sock: socket.socket

    def readinto(self, buffer: Any) -> int | None:
        budget = _budget.get()
        budget.hurry(self._sock)
        count = super().readinto(buffer)
        budget.count(count or 0)
        return count


class _Response(HTTPResponse):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fp.raw.__class__ = _Reader  # A second buffer around it would cost the request rate.


class _Connection(HTTPConnection):
    response_class = _Response
    _head = b""

    def connect(self) -> None:
        """In a thread that can be left behind, since nothing interrupts the lookup of a name."""
        done = in_background(super().connect)
        if wait([done], _budget.get().seconds_left()).not_done:
            raise NotConnected("timed out")
        done.result()

    def send(self, data: Any) -> None:
        if self.sock is None:
            self.connect()
        # With its body in one write, a POST saves the processor time that the bounds cost.
        if not self._head and data.startswith(b"POST ") and b"Content-Length: 0" not in data:
            self._head = data
            return
        data, self._head = self._head + data, b""
        for start in range(0, len(data), _TLS_RECORD):
            _budget.get().hurry(self.sock)
            super().send(data[start : start + _TLS_RECORD])


@cache
def bounded(kind: type[HTTPConnection]) -> Any:
    """A class of urllib3's connections, for use in `within`."""
    return type(kind.__name__, (_Connection, kind), {})
