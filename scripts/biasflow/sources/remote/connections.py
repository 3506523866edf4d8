"""The open connections to one server, which `requests` and urllib3 set up.

Their layers around each single request cost more time than all else that a reply needs.
"""

import ssl
from contextlib import closing, suppress
from functools import lru_cache, partial
from http.client import HTTPException
from socket import socket
from typing import Any, cast
from urllib.parse import urljoin

import requests
import urllib3.exceptions as wire
from requests.adapters import HTTPAdapter
from requests.structures import CaseInsensitiveDict
from requests.utils import select_proxy
from urllib3.util import create_urllib3_context, parse_url, wait_for_read

from biasflow.sources.remote.bounded import Budget
from biasflow.sources.remote.faults import FatalFault, Fault, Unreachable
from biasflow.sources.remote.pool import in_background
from biasflow.sources.remote.settings import HEADER_VALUE

CONNECT_TIMEOUT = 10.0


class Connections:
    """For any thread. Faults are in our own words: a library's may quote a proxy's password."""

    def __init__(self, url: str, url_key: str) -> None:
        self._url_key, self._idle = url_key, list[socket]()
        self._adapter = HTTPAdapter()
        self.head = lru_cache(maxsize=16)(self._head)
        try:
            request = requests.Request("GET", url).prepare()
            self.url = request.url or ""
            with requests.Session() as session:
                found = session.merge_environment_settings(self.url, {}, True, None, None)
            self._proxies, verify = found["proxies"], found["verify"]
            self.proxy = select_proxy(self.url, self._proxies)
            self._pool: Any = self._adapter.get_connection_with_tls_context(
                request, verify, self._proxies
            )
            self._pool._new_conn()  # It checks the host's name.
        except (ValueError, HTTPException):
            raise _unusable() from None
        self._is_secure = self.url.startswith("https:")
        try:
            self._adapter.cert_verify(self._pool, self.url, verify, None)
            self._tls = self._certificates() if self._is_secure else None
        except OSError:
            raise FatalFault(
                "the certificate file was not found, or holds no certificate",
                "Check REQUESTS_CA_BUNDLE and CURL_CA_BUNDLE.",
            ) from None

    def _certificates(self) -> ssl.SSLContext:
        """urllib3 would read them again for each connection, in the time of 100 requests."""
        context = create_urllib3_context()
        context.load_verify_locations(self._pool.ca_certs, self._pool.ca_cert_dir)
        self._pool.ca_certs = self._pool.ca_cert_dir = None
        return context

    def _head(
        self, method: str, path: str, query: str, headers: tuple[tuple[str, str], ...]
    ) -> bytes:
        """A request's lines, short of its length and the empty one."""
        url = urljoin(self.url, "/") + path.lstrip("/") if path else self.url
        place, request = parse_url(url + (query and f"?{query}")), requests.PreparedRequest()
        request.method, request.url = method, place.url
        host = (place.netloc or "").removesuffix(":443" if self._is_secure else ":80")
        fields = CaseInsensitiveDict([("Host", host), *headers])
        if not self._is_secure:  # Otherwise the proxy has had them, and the server must not.
            fields.update(self._pool.proxy_headers)
        lines = [f"{method} {self._adapter.request_url(request, self._proxies)} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in fields.items()]
        if not all(map(HEADER_VALUE.fullmatch, lines)):
            raise FatalFault("a header has a line break or a character outside ASCII", "Remove it.")
        return "\r\n".join([*lines, ""]).encode()

    def take(self, budget: Budget) -> socket:
        with suppress(IndexError):
            # Between requests, all that a server sends is that it hangs up.
            while wait_for_read(sock := self._idle.pop(), timeout=0):
                sock.close()
            return sock
        # In a thread that can be left behind, since nothing interrupts the lookup of a name.
        try:
            return in_background(partial(self._connect, budget)).result(budget.seconds_left())
        except TimeoutError:
            raise self._unreachable("timed out") from None

    def give_back(self, sock: socket) -> None:
        self._idle.append(sock)

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def _connect(self, budget: Budget) -> socket:
        pool = self._pool
        connection = pool._new_conn()
        connection.timeout, connection.response_class = CONNECT_TIMEOUT, budget.response
        if self._tls:
            connection.ssl_context = self._tls
        try:
            if self._tls and pool.proxy:
                connection.proxy_config = pool.proxy_config._replace(ssl_context=self._tls)
                pool._prepare_proxy(connection)
            else:
                connection.connect()
        except (OSError, HTTPException, wire.HTTPError) as error:
            with closing(connection):
                raise self._fault(error, connection) from None
        return cast(socket, connection.sock)

    def _fault(self, error: Exception, connection: Any) -> Fault:
        if isinstance(error, ssl.SSLCertVerificationError):
            return FatalFault(
                "the server's certificate is not trusted",
                "Check the address, or name your network's certificates in REQUESTS_CA_BUNDLE.",
            )
        if isinstance(error, wire.LocationValueError):
            return _unusable()
        if connection.proxy and not connection.has_connected_to_proxy:
            return Unreachable("the proxy failed", "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.")
        # Also refused connections and unknown hosts.
        if isinstance(error, wire.ConnectTimeoutError) or not self._is_secure:
            return self._unreachable(getattr(error.__cause__, "strerror", None) or "timed out")
        return Unreachable("no secure connection", "Check whether the server takes https.")

    def _unreachable(self, reason: str) -> Fault:
        return Unreachable(
            f"cannot connect ({reason})",
            f"Check {self._url_key}, the network, and that the server runs.",
        )


def _unusable() -> Fault:
    return FatalFault("an address is not usable", "Check it, and the proxy variables.")
