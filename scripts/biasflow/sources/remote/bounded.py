"""Sending and receiving on a socket, bounded in time and bytes.

A socket's own timeout starts anew with every byte, so a server that trickles would never meet it.
"""

import io
import math
import time
from socket import socket
from typing import Any

from biasflow.sources.remote.incoming import Incoming

_TLS_RECORD = 2**14
_SLACK = 0.05
"""Seconds by which a deadline may be missed. They spare most requests two system calls."""


class TooLong(Exception):
    """The server sent more than it may."""


class Budget:
    """What one attempt may take, and receive.

    With `seconds_per_byte`, a large file that keeps coming earns more time.
    """

    def __init__(self, seconds: float, most_bytes: int, seconds_per_byte: float) -> None:
        self._deadline, self._bytes_left = time.monotonic() + seconds, most_bytes
        self._seconds_per_byte = seconds_per_byte

    def seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("timed out")
        return left

    def send(self, sock: socket, data: bytes) -> None:
        for start in range(0, len(data), _TLS_RECORD):
            self._hurry(sock)
            sock.sendall(data[start : start + _TLS_RECORD])

    def receive(self, sock: socket, buffer: Any) -> int:
        self._hurry(sock)
        count = sock.recv_into(buffer)
        self._deadline += count * self._seconds_per_byte
        self._bytes_left -= count
        if self._bytes_left < 0:
            raise TooLong
        return count

    def response(self, sock: socket, method: str) -> Incoming:
        """Nothing of it is read yet."""
        reader: Any = _Reader(sock, self)
        return Incoming(reader, method=method)

    def _hurry(self, sock: socket) -> None:
        """Keep the socket's next wait from outlasting the deadline."""
        if (sock.gettimeout() or math.inf) > (left := self.seconds_left()) + _SLACK:
            sock.settimeout(left)


class _Reader(io.RawIOBase):
    def __init__(self, sock: socket, budget: Budget) -> None:
        self._sock, self._budget = sock, budget

    def makefile(self, _: str) -> io.BufferedIOBase:
        """All that a response wants of a socket."""
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._budget.receive(self._sock, buffer)
