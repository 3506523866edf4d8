"""One HTTP exchange, bounded in size and time, over connections that are kept open."""

import json
import math
import ssl
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import requests
import urllib3.exceptions as wire
from requests.adapters import HTTPAdapter
from requests.utils import select_proxy
from urllib3 import BaseHTTPResponse, Timeout

from biasflow import __version__
from biasflow.sources.remote.address import is_loopback
from biasflow.sources.remote.bounded import NotConnected, TooLong, bounded, within
from biasflow.sources.remote.faults import FatalFault, Fault, PassingFault, Rejected, Unreachable

LARGEST_BODY = 8 * 2**20
CONNECT_TIMEOUT = 10.0
_CHUNK = 2**16
_UNUSABLE = (
    requests.exceptions.InvalidURL,
    requests.exceptions.InvalidSchema,
    requests.exceptions.MissingSchema,
    wire.LocationValueError,
)


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode("utf-8-sig", errors="replace")

    def json(self) -> Any:
        """The parsed body, or None where it is no JSON."""
        try:
            return json.loads(self.text, strict=False)
        except (ValueError, RecursionError):
            return None

    def wait(self) -> float | None:
        """The seconds that the server asks us to wait."""
        for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
            try:
                seconds = float(self.headers.get(name, "")) * unit
            except ValueError:
                continue
            if 0 <= seconds < math.inf:
                return seconds
        try:
            date = parsedate_tz(self.headers.get("retry-after", ""))
            return max(mktime_tz(date) - time.time(), 0) if date else None
        except (ValueError, OverflowError):
            return None


class Client:
    """Sends to one address from any thread. It follows no redirect and keeps no cookie.

    requests finds the proxy and certificates, once. Each exchange then goes straight to the pool
    of connections that it has set up, which saves a third of the processor time.

    A `confidential` client sends nothing that others on the way could read.
    """

    def __init__(
        self,
        url: str,
        headers: Mapping[str, str],
        *,
        timeout: float,
        connections: int,
        confidential: bool = False,
    ) -> None:
        self._url, self._timeout, self._confidential = url, timeout, confidential
        self._timeouts = Timeout(connect=min(CONNECT_TIMEOUT, timeout), read=timeout)
        self._headers = {
            "User-Agent": f"biasflow/{__version__}",
            "Accept": "*/*",
            "Accept-Encoding": "gzip",
            **headers,
        }
        self._adapter = HTTPAdapter(pool_connections=1, pool_maxsize=connections)
        self._route: tuple[Any, str] | None = None
        self._routing = threading.Lock()

    def close(self) -> None:
        self._adapter.close()

    def get(self, query: str) -> Response:
        """`query` is already percent-encoded."""
        return self._send("GET", query, None, self._headers)

    def post(self, payload: Any, query: str = "") -> Response:
        body = json.dumps(payload, separators=(",", ":")).encode()
        headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
        return self._send("POST", query, body, self._headers | headers)

    def _pool_and_target(self) -> tuple[Any, str]:
        with self._routing:
            if self._route is None:
                request = requests.Request("GET", self._url).prepare()
                with requests.Session() as session:
                    found = session.merge_environment_settings(self._url, {}, True, None, None)
                verify, proxies = found["verify"], found["proxies"]
                if self._confidential:
                    refuse_plain_http(self._url, select_proxy(request.url or "", proxies))
                pool = self._adapter.get_connection_with_tls_context(request, verify, proxies)
                self._adapter.cert_verify(pool, self._url, verify, None)
                pool.ConnectionCls = bounded(pool.ConnectionCls)
                self._route = pool, self._adapter.request_url(request, proxies)
            return self._route

    def _send(
        self, method: str, query: str, body: bytes | None, headers: Mapping[str, str]
    ) -> Response:
        deadline, answered = time.monotonic() + self._timeout, False
        try:
            pool, target = self._route or self._pool_and_target()
            with within(self._timeout, LARGEST_BODY):
                response = pool.urlopen(
                    method,
                    f"{target}?{query}" if query else target,
                    body,
                    headers,
                    retries=False,
                    redirect=False,
                    assert_same_host=False,
                    timeout=self._timeouts,
                    preload_content=False,
                )
                answered = True
                try:
                    return Response(response.status, response.headers, _read(response))
                finally:
                    response.close()  # A whole body has handed its connection back by now.
                    response.release_conn()
        except TooLong:
            raise Rejected(
                f"the reply is larger than {LARGEST_BODY // 2**20} MB",
                'Check base_url, and set "max_tokens".',
            ) from None
        except (OSError, wire.HTTPError) as error:
            raise self._fault(error, answered or time.monotonic() >= deadline) from None

    def _fault(self, error: Exception, is_past_handshake: bool) -> Fault:
        """In our own words: a library's message may quote a key or a proxy's password."""
        causes = list(_causes(error))

        def caused_by(*kinds: type[BaseException]) -> bool:
            return any(isinstance(cause, kinds) for cause in causes)

        if caused_by(ssl.SSLCertVerificationError):
            return FatalFault(
                "the server's certificate is not trusted",
                "Check base_url, or name your network's certificates in REQUESTS_CA_BUNDLE.",
            )
        if type(error) is OSError:
            return FatalFault(
                "the certificate file was not found", "Check REQUESTS_CA_BUNDLE and CURL_CA_BUNDLE."
            )
        if caused_by(*_UNUSABLE):
            return FatalFault("an address is not usable", "Check base_url and the proxy variables.")
        if caused_by(wire.ProxyError):
            return Unreachable("the proxy failed", "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.")
        # A handshake that gets no answer shows as a read that timed out early.
        if caused_by(wire.SSLError, wire.ReadTimeoutError) and not is_past_handshake:
            return Unreachable("no secure connection", "Check whether the server takes https.")
        # Also refused connections and unknown hosts.
        if caused_by(wire.ConnectTimeoutError, NotConnected):
            reason = getattr(causes[-1], "strerror", None) or "timed out"
            return Unreachable(
                f"cannot connect ({reason})",
                "Check base_url, the network, and that the server runs.",
            )
        if caused_by(TimeoutError, wire.ReadTimeoutError):
            return PassingFault(
                f"no whole reply within {self._timeout:g} s",
                'If the server is slow, raise "timeout".',
            )
        return PassingFault("the reply was cut or garbled")


def refuse_plain_http(url: str, proxy: str | None) -> None:
    if url.startswith("https:") or (is_loopback(url) and not proxy):
        return
    where, remedy = "to a host that is not loopback", 'Use https in "base_url"'
    if is_loopback(url):
        where, remedy = "through a proxy", "Add its host to NO_PROXY"
    raise FatalFault(
        f"a secret would go over plain HTTP {where}, so nothing was sent",
        f'{remedy}, or set "insecure: true" if you trust the network.',
    )


def _read(response: BaseHTTPResponse) -> bytes:
    body = bytearray()
    while chunk := response.read1(_CHUNK, decode_content=True):
        body += chunk
        if len(body) > LARGEST_BODY:  # Once unpacked.
            raise TooLong
    return bytes(body)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
