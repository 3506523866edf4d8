import gzip
import itertools
import socket
import threading
import time
import tracemalloc
from contextlib import closing, nullcontext
from email.utils import formatdate

import pytest

from biasflow.sources.remote import connections, http
from biasflow.sources.remote.faults import FatalFault, PassingFault, Rejected, Unreachable
from biasflow.sources.remote.http import Client, Response
from tests.support.chat_server import ChatServer, Cut, Stream
from tests.support.loopback import Raw

OK = b"HTTP/1.1 200 OK\r\n"
CHUNKED = OK + b"Transfer-Encoding: chunked\r\n\r\n"
GZIP = {"Content-Encoding": "gzip"}


def post(url, timeout=10):
    with closing(Client(f"{url}/completions", {}, timeout=timeout)) as client:
        return client.post({"model": "m", "prompt": "Hi"})


def reply_to(action, **options):
    with ChatServer(lambda _: action) as server:
        return post(server.url, **options)


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after-ms": "250", "retry-after": "9"}, 0.25),
        ({"retry-after-ms": "soon", "retry-after": "1.5"}, 1.5),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, 0),
        *[({"retry-after": text}, None) for text in ("", "soon", "nan", "inf", "-1")],
        ({}, None),
    ],
)
def test_the_wait_is_read_from_either_header(headers, seconds):
    assert Response(429, headers, b"").wait() == seconds


def test_a_date_to_wait_for_is_turned_into_seconds():
    headers = {"retry-after": formatdate(time.time() + 100, usegmt=True)}
    assert Response(429, headers, b"").wait() == pytest.approx(100, abs=10)


def test_a_compressed_body_is_unpacked():
    assert reply_to((200, {"Content-Encoding": "gzip"}, gzip.compress(b"[1]"))).json() == [1]


def test_a_cut_body_is_a_passing_fault():
    with pytest.raises(PassingFault, match="cut"):
        reply_to(Cut())


@pytest.mark.parametrize(
    "action",
    [
        Stream(itertools.repeat(b"a" * 2**16)),
        Stream(itertools.repeat(b"a" * 2**16), 302, {"Location": "/v1/completions"}),
        Stream(itertools.repeat(gzip.compress(b"") * 1000), 200, GZIP),
        Raw(itertools.chain([CHUNKED, b"0\r\n"], itertools.repeat(b"A: %s\r\n" % (b"a" * 9999)))),
    ],
    ids=["endless", "endless redirect", "endless but empty once unpacked", "endless trailers"],
)
def test_a_huge_body_is_refused(action, monkeypatch):
    monkeypatch.setattr(http, "LARGEST_BODY", 2**20)
    with pytest.raises(Rejected, match="larger than 1 MB"):
        reply_to(action)


@pytest.mark.parametrize("times", [1, 2])
def test_a_body_that_is_small_until_unpacked_is_refused_before_it_fills_the_memory(times):
    body = gzip.compress(bytes(2**24)) * 32
    body = body if times == 1 else gzip.compress(body)
    tracemalloc.start()
    try:
        with pytest.raises(Rejected, match="larger than 8 MB"):
            reply_to((200, {"Content-Encoding": ", ".join(["gzip"] * times)}, body))
        assert tracemalloc.get_traced_memory()[1] < 2**25
    finally:
        tracemalloc.stop()


def trickle(start, piece):
    """For two seconds: past the limits of these tests, and never silent for as long as those."""
    return Raw(itertools.chain([start], itertools.repeat(piece, 200)), pause=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "piece"),
    [
        (b"HTTP/1.1 200 ", b"O"),
        (OK + b"X-Slow: ", b"a"),
        (b"", b"HTTP/1.1 100 Continue\r\n\r\n"),
        (CHUNKED + b"1;", b"a"),
        (CHUNKED + b"0\r\n", b"A: a\r\n"),
        (OK + b"Content-Encoding: gzip\r\n\r\n", gzip.compress(b"")),
    ],
    ids=["status", "header", "100 Continue", "chunk size", "trailers", "empty once unpacked"],
)
def test_every_part_of_a_reply_counts_toward_the_timeout(start, piece):
    action = trickle(start, piece)
    with pytest.raises(PassingFault, match=r"within 0\.2 s"):
        reply_to(action, timeout=0.2)
    assert next(action.pieces, None) is not None


def test_a_proxy_that_trickles_meets_the_timeout(through_proxy):
    action = trickle(OK + b"X-Slow: ", b"a")
    through_proxy.answer = lambda _: action
    with pytest.raises(PassingFault):
        post(through_proxy.url.replace("http:", "https:"), timeout=0.2)
    assert len(through_proxy.requests) == 1
    assert next(action.pieces, None) is not None


def test_a_lookup_of_the_name_that_hangs_meets_the_timeout(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: released.wait(30) and [])
    with ChatServer() as server, pytest.raises(Unreachable, match=r"connect \(timed out"):
        post(server.url, timeout=0.1)
    released.set()


@pytest.mark.slow
def test_each_request_on_an_open_connection_has_the_whole_timeout():
    with (
        ChatServer(lambda _: time.sleep(0.3) or "Yes") as server,
        closing(Client(f"{server.url}/completions", {}, timeout=1)) as client,
    ):
        assert [client.post({"model": "m", "prompt": ""}).status for _ in range(4)] == [200] * 4
    assert len({received.client_port for received in server.requests}) == 1


def test_a_request_of_many_pieces_arrives_whole():
    body = {"model": "m", "prompt": " ".join(map(str, range(50_000)))}
    with (
        ChatServer() as server,
        closing(Client(f"{server.url}/completions", {}, timeout=10)) as client,
    ):
        client.post(body)
    assert server.bodies == [body]


@pytest.mark.parametrize("gap", [0.01, 1])
def test_a_body_that_trickles_or_stalls_meets_the_timeout(gap):
    with pytest.raises(PassingFault, match=r"within 0\.1 s"):
        reply_to(Stream(time.sleep(gap) or b"\n" for _ in itertools.count()), timeout=0.1)


def test_a_handshake_that_gets_no_answer_is_not_taken_for_a_slow_reply(monkeypatch):
    monkeypatch.setattr(connections, "CONNECT_TIMEOUT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(Unreachable, match="secure"):
        post(f"https://127.0.0.1:{mute.getsockname()[1]}")


def test_the_environment_names_the_proxy(monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with ChatServer() as server, ChatServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.origin)
        post(server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        post(server.url)
    assert [received.path for received in proxy.requests] == [f"{server.url}/completions"]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("url", "proxied", "refused"),
    [
        *[(f"http://{host}:8000", False, False) for host in ("localhost", "127.8.0.1", "[::1]")],
        *[
            (f"http://{host}", False, True)
            for host in ("gpu-box", "192.0.2.1", "localhost.example.org", "127.0.0.1.example.org")
        ],
        ("http://localhost", True, True),
        ("https://example.org", False, False),
        ("https://example.org", True, False),
    ],
)
def test_plain_http_is_confidential_only_straight_to_loopback(url, proxied, refused):
    """This only reads the address."""
    with pytest.raises(FatalFault, match="plain HTTP") if refused else nullcontext():
        http.refuse_plain_http(url, "a proxy" if proxied else None, "base_url")


def test_the_environment_names_the_certificates(monkeypatch, tmp_path):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "missing.pem"))
    with ChatServer() as server, pytest.raises(FatalFault, match="certificate file"):
        post(server.url.replace("http:", "https:"))
