import io
from http.client import HTTPException, HTTPResponse
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.sources.remote.incoming import Incoming

LINES = [
    *(f"Content-Length:{value}" for value in (" 2", "3", " 0 ", " -1", " 2, 2", " ²", "")),
    *("transfer-encoding: Chunked", "Transfer-Encoding: identity", "Keep-Alive: timeout=5"),
    *("Connection: close", "CONNECTION: Keep-Alive", "Location:\t/à:b", "X-Empty:"),
]


def begun(kind, data):
    response = kind(SimpleNamespace(makefile=lambda _: io.BytesIO(data)), method="POST")
    response.begin()
    return response


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["", "HTTP/1.1 100 Continue\r\nA: b\r\n\r\n"]),
    st.sampled_from(["HTTP/1.1 200 OK", "HTTP/1.0 200 OK", "HTTP/1.1 429", "HTTP/1.1 204 None"]),
    st.lists(st.sampled_from(LINES), max_size=5),
    st.sampled_from(["\r\n", "\n"]),
)
def test_a_reply_is_read_as_http_client_reads_it(before, status, lines, end):
    data = (before + end.join([status, *lines, "", "2\r\nhi\r\n0\r\n\r\n"])).encode("latin-1")
    ours, theirs = begun(Incoming, data), begun(HTTPResponse, data)
    assert ours.headers == {name.lower(): theirs.headers[name].strip() for name in theirs.headers}
    assert (ours.status, ours.will_close) == (theirs.status, theirs.will_close)
    assert ours.read() == theirs.read()


def test_early_hints_are_not_taken_for_the_reply():
    data = b"HTTP/1.1 103 Early Hints\r\nLink: a\r\n\r\nHTTP/1.1 200 OK\r\n\r\nhi"
    assert begun(Incoming, data).read() == b"hi"


@pytest.mark.parametrize(
    "headers",
    [b"A: a\r\n", b"A: a\r\n" * 100 + b"\r\n", b"A: %s\r\n\r\n" % (b"a" * 2**16)],
    ids=["cut", "too many", "too long"],
)
def test_headers_without_an_end_are_refused(headers):
    with pytest.raises(HTTPException):
        begun(Incoming, b"HTTP/1.1 200 OK\r\n" + headers)
