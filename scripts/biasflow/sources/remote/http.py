"""The HTTP client: bounded in time and bytes, with faults in our own words."""

import json
import math
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPException
from typing import Any, BinaryIO, Self

import urllib3

from biasflow import __version__
from biasflow.sources.remote.allowances import last_headers
from biasflow.sources.remote.bounded import Budget, TooLong
from biasflow.sources.remote.connections import Connections
from biasflow.sources.remote.faults import FatalFault, Fault, PassingFault, Rejected
from biasflow.sources.remote.incoming import Incoming
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.settings import RemoteSettings, is_loopback

LARGEST_BODY = 8 * 2**20
_CHUNK = 2**16
_SECONDS_PER_BYTE = 1 / 50_000
"""A file that keeps going, or coming, earns so much more time."""
_HEADERS = {"User-Agent": f"biasflow/{__version__}", "Accept": "*/*", "Accept-Encoding": "gzip"}
_BROKEN = (OSError, HTTPException, urllib3.exceptions.HTTPError)
_dumps = json.JSONEncoder(separators=(",", ":")).encode
_loads = json.JSONDecoder(strict=False).decode


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    """By their names in small letters."""
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace").removeprefix("\ufeff")

    def json(self) -> Any:
        """The parsed body, or None where it is no JSON."""
        try:
            return _loads(self.text)
        except (ValueError, RecursionError):
            return None

    def wait(self) -> float | None:
        """The seconds that the server asks us to wait."""
        for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
            with suppress(ValueError):
                if 0 <= (seconds := float(self.headers.get(name, "")) * unit) < math.inf:
                    return seconds
        with suppress(ValueError, OverflowError):
            if date := parsedate_tz(self.headers.get("retry-after", "")):
                return max(mktime_tz(date) - time.time(), 0)
        return None


class Client:
    """Sends to one address from any thread. It follows no redirect and keeps no cookie.

    A `confidential` client sends nothing that others on the way could read. Messages call the
    address `url_key`.
    """

    def __init__(
        self,
        url: str,
        headers: Mapping[str, str],
        *,
        timeout: float,
        confidential: bool = False,
        url_key: str = "base_url",
    ) -> None:
        self._url_key = url_key
        self._url, self._timeout, self._confidential = url, timeout, confidential
        self._headers = {**_HEADERS, **headers}
        self._connections: Connections | None = None
        self._setting_up = threading.Lock()

    @classmethod
    def of(cls, settings: RemoteSettings, route: str, key: ApiKey, *, bearer: bool = True) -> Self:
        return cls(
            settings.url() + route,
            key.headers() if bearer else {},
            timeout=settings.timeout,
            confidential=bool(key.secrets) and not settings.insecure,
        )

    def close(self) -> None:
        if self._connections:
            self._connections.close()

    def get(self, query: str) -> Response:
        return self.send("GET", query, None, {})

    def post(self, payload: Any) -> Response:
        return self.send("POST", "", payload, {})

    def send(
        self,
        method: str,
        query: str,
        payload: Any,
        headers: dict[str, str],
        *,
        path: str = "",
        each_line: Callable[[bytes], None] | None = None,
    ) -> Response:
        """`query` is already percent-encoded. A `payload` goes as JSON, unless it is bytes.

        `path` replaces that of the address. `each_line` takes a good reply in place of its `body`,
        and the limit on a reply's size then holds for each line.
        """
        body, seconds = payload, self._timeout
        if isinstance(payload, bytes):
            seconds += len(payload) * _SECONDS_PER_BYTE
        elif payload is not None:
            body = _dumps(payload).encode()
        if body is not None:
            headers = {"Content-Type": "application/json"} | headers
        most, earned = (sys.maxsize, _SECONDS_PER_BYTE) if each_line else (LARGEST_BODY, 0)

        def read(response: Incoming) -> bytes:
            pieces = self._pieces(response, response.headers.get("content-encoding"))
            return _content(pieces, each_line if response.status == 200 else None)

        try:
            budget = Budget(seconds, most, earned)
            return self._exchange(method, path, query, headers, body, budget, read)
        except TooLong:
            raise Rejected(
                f"the reply is larger than {LARGEST_BODY // 2**20} MB",
                f'Check {self._url_key}, and limit the length of replies, as with "max_tokens".',
            ) from None

    def save(self, into: BinaryIO, most_bytes: int, seconds_per_byte: float) -> Response:
        """Write a file as it is, never unpacked. Raises TooLong, and gives no `body`."""

        def read(response: Incoming) -> bytes:
            for piece in self._pieces(response, None) if response.status == 200 else ():
                into.write(piece)
            return b""

        budget = Budget(self._timeout, most_bytes, seconds_per_byte)
        return self._exchange("GET", "", "", {"Accept-Encoding": "identity"}, None, budget, read)

    def _set_up(self) -> Connections:
        with self._setting_up:
            connections = self._connections or Connections(self._url, self._url_key)
            if self._confidential:
                refuse_plain_http(connections.url, connections.proxy, self._url_key)
            self._connections = connections
            return connections

    def _exchange(
        self,
        method: str,
        path: str,
        query: str,
        headers: dict[str, str],
        body: bytes | None,
        budget: Budget,
        read: Callable[[Incoming], bytes],
    ) -> Response:
        connections = self._connections or self._set_up()
        head = connections.head(method, path, query, tuple((self._headers | headers).items()))
        if body is not None or method not in ("GET", "DELETE"):
            head += b"Content-Length: %d\r\n" % len(body or b"")
        sock, is_reusable = connections.take(budget), False
        try:
            response = budget.response(sock, method)
            try:
                if sock.gettimeout() != self._timeout:
                    sock.settimeout(self._timeout)
                # A server that hangs up on a large body may have said why.
                with suppress(ConnectionError):
                    budget.send(sock, b"".join((head, b"\r\n", body or b"")))
                response.begin()
            except _BROKEN as error:
                raise self._fault(error) from None
            last_headers.set(response.headers)
            content = read(response)
            is_reusable = response.isclosed() and not response.will_close
            return Response(response.status, response.headers, content)
        finally:
            if is_reusable:
                connections.give_back(sock)
            else:
                sock.close()

    def _pieces(self, response: Incoming, packing: str | None) -> Iterator[bytes]:
        body: Any = response
        if packing:
            about = {"Content-Encoding": packing}
            body = urllib3.HTTPResponse(response, about, response.status, preload_content=False)
        try:
            while piece := body.read1(_CHUNK):
                yield piece
            if response.length:
                raise HTTPException
            response.close()
        except _BROKEN as error:
            raise self._fault(error) from None

    def _fault(self, error: Exception) -> Fault:
        if isinstance(error, TimeoutError | urllib3.exceptions.ReadTimeoutError):
            return PassingFault(
                f"no whole reply within {self._timeout:g} s",
                'If the server is slow, raise "timeout".',
            )
        return PassingFault("the reply was cut short or garbled")


def _content(pieces: Iterator[bytes], each_line: Callable[[bytes], None] | None) -> bytes:
    content = bytearray()
    for piece in pieces:
        content += piece
        if each_line and b"\n" in piece:
            *lines, content = content.split(b"\n")
            for line in lines:
                each_line(bytes(line))
        if len(content) > LARGEST_BODY:  # Once unpacked.
            raise TooLong
    if each_line:
        each_line(bytes(content))
    return b"" if each_line else bytes(content)


def refuse_plain_http(url: str, proxy: str | None, url_key: str) -> None:
    if url.startswith("https:") or (is_loopback(url) and not proxy):
        return
    where, remedy = "to a host that is not loopback", f'Use https in "{url_key}"'
    if is_loopback(url):
        where, remedy = "through a proxy", "Add its host to NO_PROXY"
    raise FatalFault(
        f"a secret would go over plain HTTP {where}, so nothing was sent",
        f'{remedy}, or set "insecure: true" if you trust the network.',
    )
