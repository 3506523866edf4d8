"""What goes over the wire, on which connection, and to whom."""

import gzip
import select
import socket
import ssl
import subprocess
from contextlib import closing, suppress

import pytest
import requests

from biasflow.sources.remote.faults import FatalFault, PassingFault, Unreachable
from biasflow.sources.remote.http import Client
from tests.support.loopback import Cut, LoopbackServer, Raw, Replay, Stream

FINE = (200, {}, "fine")
OK = b"HTTP/1.1 200 OK\r\n"


def client_of(url):
    return closing(Client(url, {}, timeout=10))


def ports(server):
    return [received.client_port for received in server.requests]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """It is its own authority, for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -keyout key.pem "
        "-out certificate.pem -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "certificate.pem"


def secured(server, certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    server._server.socket = context.wrap_socket(server._server.socket, server_side=True)
    server.origin = server.origin.replace("http:", "https:")
    return server


class Tunnel(LoopbackServer):
    """A proxy that leads to one server, whatever is asked for."""

    def __init__(self, to):
        super().__init__()
        usual = self._server.RequestHandlerClass

        class Handler(usual):
            def do_CONNECT(self):
                usual.do_CONNECT(self)
                with socket.create_connection(to._server.server_address) as far, suppress(OSError):
                    other = {far: self.connection, self.connection: far}
                    while data := (ready := select.select(other, [], [])[0][0]).recv(2**16):
                        other[ready].sendall(data)

        self._server.RequestHandlerClass = Handler

    def answer(self, received):
        return Raw([OK + b"\r\n"])


@pytest.mark.parametrize("proxied", [False, True])
@pytest.mark.parametrize(("method", "body"), [("GET", None), ("POST", None), ("POST", b"[1]")])
def test_a_request_arrives_as_requests_would_send_it(monkeypatch, proxied, method, body):
    own = {"user-agent": "mine", "Accept-Encoding": "gzip", "content-type": "application/x"}
    with Replay(FINE) as server, Replay(FINE) as proxy:
        monkeypatch.setenv("no_proxy", "elsewhere" if proxied else "127.0.0.1")
        monkeypatch.setenv("http_proxy", proxy.origin.replace("//", "//me:word@"))
        with client_of(f"{server.origin}/v1") as client:
            client.send(method, "q=a%20b", body, own, path="/a b/é\r\nc")
        url = f"{server.origin}/a b/é\r\nc?q=a%20b"
        requests.request(method, url, data=body, headers=own | {"Connection": None})
    ours, theirs = (
        (one.path, {name.lower(): value for name, value in one.headers.items()}, one.body)
        for one in (proxy if proxied else server).requests
    )
    assert ours == theirs
    assert ("proxy-authorization" in ours[1]) == proxied


def test_a_header_cannot_begin_another():
    with Replay(FINE) as server, client_of(server.origin) as client, pytest.raises(FatalFault):
        client.send("GET", "", None, {"A": "a\r\nB: b"})
    assert server.requests == []


@pytest.mark.parametrize(
    "action",
    [
        FINE,
        (200, {"Content-Encoding": "gzip"}, gzip.compress(b"fine")),
        Stream([b"fi", b"ne"]),
        Stream([gzip.compress(b"fine")], 200, {"Content-Encoding": "gzip"}),
    ],
)
def test_a_whole_reply_leaves_its_connection_open(action):
    with Replay(action) as server, client_of(server.origin) as client:
        assert [client.post({}).body for _ in range(3)] == [b"fine"] * 3
    assert len(set(ports(server))) == 1


@pytest.mark.parametrize("length", [b"Content-Length: 4\r\n", b""])
def test_a_connection_that_the_server_has_dropped_costs_no_attempt(length):
    with Replay(Raw([OK + length + b"\r\nfine"])) as server, client_of(server.origin) as client:
        for _ in range(3):
            assert client.post({}).body == b"fine"
            select.select(client._connections._idle or [server._server], [], [], bool(length) * 5)
    assert len(set(ports(server))) == len(server.requests) == 3


@pytest.mark.parametrize(
    "action",
    [
        Raw([]),
        Cut(),
        Raw([OK + b"Content-Encoding: gzip\r\nContent-Length: 99\r\n\r\n" + gzip.compress(b"a")]),
        Raw([OK + b"Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n"]),
        (200, {"Content-Encoding": "gzip"}, "not packed"),
    ],
)
def test_a_request_whose_reply_broke_off_is_not_sent_again_unasked(action):
    with Replay(FINE) as server, client_of(server.origin) as client:
        client.post({})
        server.action = action
        with pytest.raises(PassingFault, match="cut short"):
            client.post({})
        server.action = FINE
        assert client.post({}).body == b"fine"
    first, broken, last = ports(server)
    assert first == broken != last


@pytest.mark.parametrize("way", ["direct", "http", "https"])
def test_tls_takes_only_a_trusted_certificate_for_that_host(monkeypatch, certificate, way):
    server = secured(Replay(FINE), certificate)
    proxy = secured(Tunnel(server), certificate) if way == "https" else Tunnel(server)
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost" if way == "direct" else "elsewhere")
    monkeypatch.setenv("https_proxy", proxy.origin.replace("//", "//me:word@"))
    with server, proxy:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", requests.certs.where())
        with client_of(server.origin) as client, pytest.raises(FatalFault, match="not trusted"):
            client.post({})
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
        other_host = server.origin.replace("127.0.0.1", "localhost")
        with client_of(other_host) as client, pytest.raises(FatalFault, match="not trusted"):
            client.post({})
        with client_of(server.origin) as client:
            assert [client.post(["a" * 50_000]).body for _ in range(2)] == [b"fine"] * 2
    first, second = server.requests
    assert first.client_port == second.client_port
    assert "Proxy-Authorization" not in first.headers
    assert bool(proxy.requests) == (way != "direct")
    assert all("Proxy-Authorization" in one.headers for one in proxy.requests)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxy_that_is_not_running_is_named_without_its_password(monkeypatch, scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("no_proxy", "elsewhere")
        monkeypatch.setenv(f"{scheme}_proxy", f"http://me:word@{place}")
        with client_of(f"{scheme}://{place}") as client, pytest.raises(Unreachable) as raised:
            client.post({})
    assert str(raised.value) == "the proxy failed"
