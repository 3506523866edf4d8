import gzip
import hashlib
import io
import itertools

import pytest
from requests.adapters import HTTPAdapter
from urllib3.exceptions import ConnectTimeoutError

from biasflow.errors import BiasflowError
from biasflow.sources.remote import download
from biasflow.sources.remote.download import fetch
from tests.support.loopback import Cut, LoopbackServer, Raw, Stream

BODY = b"group\nmen\nwomen\n"
PIN = hashlib.sha256(BODY).hexdigest()
RAW = "https://raw.githubusercontent.com/owner/repo/abc"


class Files(LoopbackServer):
    """Takes the given actions in turn, and repeats the last."""

    def __init__(self, *actions):
        super().__init__()
        self.actions = actions

    def answer(self, received):
        return self.actions[min(len(self.requests), len(self.actions)) - 1]


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(download, "sleep", waited.append)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return waited


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    def refuse(*_, **__):
        pytest.fail("a mirrored address went to the network")

    monkeypatch.setattr(HTTPAdapter, "send", refuse)
    folder = tmp_path / "mirror" / "owner" / "repo" / "abc"
    folder.mkdir(parents=True)
    (folder / "人群 1.csv").write_bytes(BODY)
    (tmp_path / "outside.csv").write_bytes(BODY)
    return tmp_path / "mirror"


def test_passing_faults_are_retried(tmp_path, waits):
    target = tmp_path / "new" / "t.csv"
    with Files((429, {"Retry-After": 7}, ""), Cut(BODY * 9), (200, {}, BODY)) as server:
        fetch(f"{server.origin}/人群 1.csv", PIN, target, mirror=tmp_path)
    assert target.read_bytes() == BODY
    assert waits == [7, 3]
    assert server.requests[0].path == "/%E4%BA%BA%E7%BE%A4%201.csv"


def test_a_redirect_is_followed_and_a_packed_file_stays_packed(tmp_path):
    packed = gzip.compress(BODY)
    with Files((200, {"Content-Encoding": "gzip"}, packed)) as other:
        away = (307, {"Location": f"{other.origin}/c%20d"}, "")
        with Files((302, {"Location": "b"}, "Moved"), away) as server:
            fetch(f"{server.origin}/x/a", hashlib.sha256(packed).hexdigest(), tmp_path / "t", None)
    assert [r.path for r in (*server.requests, *other.requests)] == ["/x/a", "/x/b", "/c%20d"]


def test_a_full_disk_is_not_taken_for_a_fault_of_the_network():
    class Full(io.BytesIO):
        def write(self, _):
            raise OSError("No space left on device")

    with Files((200, {}, BODY)) as server, pytest.raises(OSError, match="No space"):
        download.get(server.origin, Full())


@pytest.mark.parametrize(
    ("action", "requests", "message"),
    [
        ((302, {"Location": "again"}, ""), 10, r"\(HTTP 302\)"),
        ((302, {"Location": "//["}, ""), 1, r"\(HTTP 302\)"),
        ((302, {"Location": "file:t.csv"}, ""), 1, "an address is not usable"),
        ((404, {}, ""), 1, r'\(HTTP 404\). Check "url"'),
        ((503, {}, ""), 4, r"\(HTTP 503\). Check the network"),
        (Cut(BODY), 4, "cut short"),
        ((200, {}, b"other"), 1, f"has the checksum {hashlib.sha256(b'other').hexdigest()}"),
    ],
)
def test_a_failed_download_says_why_and_leaves_no_file(tmp_path, action, requests, message):
    with Files(action) as server, pytest.raises(BiasflowError, match=message):
        fetch(f"{server.origin}/t.csv", PIN, tmp_path / "t.csv", None)
    assert len(server.requests) == requests
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_server_that_trickles_meets_the_time_limit(tmp_path, monkeypatch, start):
    monkeypatch.setattr(download, "_TIMEOUT", 0.2)
    monkeypatch.setattr(download, "WAITS", ())
    trickle = Raw(itertools.chain([start], itertools.repeat(b"a", 200)), pause=0.01)
    with (
        Files(trickle) as server,
        pytest.raises(BiasflowError, match=r"no whole reply within 0\.2 s"),
    ):
        fetch(f"{server.origin}/t.csv", PIN, tmp_path / "t.csv", None)


def test_a_large_file_that_keeps_coming_may_take_longer(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "_TIMEOUT", 0.5)
    pieces = [b"HTTP/1.1 200 OK\r\n\r\n", *[bytes(10_000)] * 16]
    pin = hashlib.sha256(bytes(160_000)).hexdigest()
    with Files(Raw(pieces, pause=0.05)) as server:
        fetch(f"{server.origin}/t.csv", pin, tmp_path / "t.csv", None)
    assert len(server.requests) == 1


def test_an_endless_file_is_refused_at_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "MOST_BYTES", 10**6)
    endless = Stream(itertools.repeat(bytes(2**16)))
    with Files(endless) as server, pytest.raises(BiasflowError, match="more than 1,000,000 bytes"):
        fetch(f"{server.origin}/t.csv", PIN, tmp_path / "t.csv", None)
    assert not list(tmp_path.iterdir())


def test_without_a_network_the_message_offers_the_mirror(tmp_path, monkeypatch):
    def offline(*_, **__):
        raise ConnectTimeoutError from OSError(-2, "Name or service not known")

    monkeypatch.setattr(HTTPAdapter, "send", offline)
    with pytest.raises(
        BiasflowError, match=r'not known\)\). Check the network, or set "data_mirror"'
    ):
        fetch(f"{RAW}/t.csv", PIN, tmp_path / "t.csv", None)


def test_a_mirror_serves_a_percent_encoded_address(tmp_path, mirror):
    fetch(f"{RAW}/%E4%BA%BA%E7%BE%A4%201.csv?raw=1", PIN, tmp_path / "t.csv", mirror)
    assert (tmp_path / "t.csv").read_bytes() == BODY


@pytest.mark.parametrize(
    ("path", "pin", "message"),
    [
        ("gone.csv", PIN, "mirror has no .*owner/repo/abc/gone.csv"),
        ("人群 1.csv", "0" * 64, f"人群 1.csv has the checksum {PIN}"),
        ("../../../../outside.csv", PIN, "names no file of the mirror"),
        ("%2e%2e%2f" * 4 + "outside.csv", PIN, "names no file of the mirror"),
    ],
)
def test_a_mirror_gives_only_its_own_checked_files(tmp_path, mirror, path, pin, message):
    with pytest.raises(BiasflowError, match=message):
        fetch(f"{RAW}/{path}", pin, tmp_path / "t.csv", mirror)
    assert not (tmp_path / "t.csv").exists()


def test_a_mirror_that_is_not_there_is_named(mirror):
    with pytest.raises(BiasflowError, match="typo is not a folder"):
        fetch(f"{RAW}/t.csv", PIN, mirror / "t.csv", mirror / "typo")
