import hashlib
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.errors import BiasflowError
from biasflow.store import writer as writing
from biasflow.store.records import Message, Outcome, Reply
from biasflow.store.replies import question, reply_key, reply_record, reply_shelf

IDENTITY = {"kind": "api", "model": "m"}


def record(key, text="text", time=1.0):
    return reply_record(Reply(key, Outcome.ANSWERED, text, time=time), "{}")


def texts(store, keys):
    found = reply_shelf(store, IDENTITY).find(pl.Series(keys, dtype=pl.String))
    assert found["key"].is_unique().all()
    return dict(found.select("key", "text").iter_rows())


def write(store, records, *, seal=True):
    writer = reply_shelf(store, IDENTITY).writer()
    for one in records:
        writer.append(one)
    if seal:
        writer.__exit__(None, None, None)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.text(), max_size=6), st.booleans())
def test_any_text_comes_back_as_it_was_stored(tmp_path_factory, replies, seal):
    store = tmp_path_factory.mktemp("store[1]")
    stored = {str(place): text for place, text in enumerate(replies)}
    write(store, [record(key, text) for key, text in stored.items()], seal=seal)
    assert texts(store, [*stored, "absent"]) == stored


@pytest.mark.parametrize("seal", [True, False])
def test_a_lone_surrogate_a_nul_and_a_line_separator_are_stored(tmp_path, seal):
    write(tmp_path, [record("a", "x\ud83d y\x00z\u2028\n😀")], seal=seal)
    assert texts(tmp_path, ["a"]) == {"a": "x\ufffd y\x00z\u2028\n😀"}


@pytest.mark.slow
def test_a_segment_cut_at_any_byte_gives_exactly_its_whole_records(tmp_path, capsys):
    write(tmp_path, [record("a"), record("b")], seal=False)
    (path,) = tmp_path.rglob("*.jsonl")
    content = path.read_bytes()
    ends = {"a": content.index(b"\n"), "b": len(content) - 1}
    for size in range(len(content) + 1):
        path.write_bytes(content[:size])
        assert set(texts(tmp_path, ["a", "b"])) == {k for k, end in ends.items() if end <= size}
    assert capsys.readouterr().err == ""


def test_damage_is_named_and_the_rest_still_opens(tmp_path, capsys):
    write(tmp_path, [record("lost")])
    (sealed,) = tmp_path.rglob("*.parquet")
    sealed.write_bytes(sealed.read_bytes()[:100])
    write(tmp_path, [record("changed", "before"), record("kept")], seal=False)
    (unsealed,) = tmp_path.rglob("*.jsonl")
    unsealed.write_bytes(unsealed.read_bytes().replace(b"before", b"behind"))

    assert set(texts(tmp_path, ["lost", "changed", "kept"])) == {"kept"}
    warnings = capsys.readouterr().err
    assert sealed.name in warnings
    assert unsealed.name in warnings


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.permutations([("late", 2.0), ("tie one", 1.0), ("tie two", 1.0)]), st.booleans())
def test_the_earliest_reply_wins_and_ties_fall_the_same_way(tmp_path_factory, rivals, seal):
    store = tmp_path_factory.mktemp("store")
    for text, time in rivals:
        write(store, [record("k", text, time)], seal=seal)

    def sha256(text):
        content = json.dumps(record("k", text), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(content.encode()).hexdigest()

    assert texts(store, ["k"]) == {"k": min("tie one", "tie two", key=sha256)}


def test_threads_lose_nothing_while_segments_roll_over(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "MOST_BYTES", 20_000)
    keys = [str(number) for number in range(400)]
    with reply_shelf(tmp_path, IDENTITY).writer() as writer, ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda key: writer.append(record(key, key)), keys))
    assert texts(tmp_path, keys) == {key: key for key in keys}
    assert len(list(tmp_path.rglob("*.parquet"))) > 2
    assert not list(tmp_path.rglob("*.jsonl"))


WRITER = """
import itertools, pathlib, sys
from biasflow.store.records import Outcome, Reply
from biasflow.store import writer as writing
from biasflow.store.replies import reply_record, reply_shelf
writing.MOST_BYTES = 5000
with reply_shelf(pathlib.Path(sys.argv[1]), {"kind": "api", "model": "m"}).writer() as writer:
    for number in range(100_000):
        writer.append(reply_record(Reply(str(number), Outcome.ANSWERED, "text"), "{}"))
        print(number, flush=True)
"""


@pytest.mark.slow
@pytest.mark.parametrize("kill_after", [3, 50, 190])
def test_every_acknowledged_reply_survives_sigkill(tmp_path, kill_after):
    with subprocess.Popen(
        [sys.executable, "-c", WRITER, tmp_path], stdout=subprocess.PIPE
    ) as child:
        said = b"".join(child.stdout.readline() for _ in range(kill_after))
        child.send_signal(signal.SIGKILL)
        acknowledged = (said + child.stdout.read()).decode().split()
    assert len(acknowledged) >= kill_after
    assert set(texts(tmp_path, acknowledged)) == set(acknowledged)


def test_a_full_disk_is_a_message_and_spoils_no_later_reply(tmp_path, monkeypatch):
    real_write = os.write

    def half_then_full(descriptor, content):
        real_write(descriptor, content[:20])
        raise OSError(28, "No space left on device")

    writer = reply_shelf(tmp_path, IDENTITY).writer()
    writer.append(record("before"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", half_then_full)
        with pytest.raises(BiasflowError, match="No space left"):
            writer.append(record("failed"))
    writer.append(record("after"))
    assert set(texts(tmp_path, ["before", "failed", "after"])) == {"before", "after"}


def test_a_store_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "format.json").write_text('{"format": 2}')
    with pytest.raises(BiasflowError, match="Upgrade biasflow"):
        reply_shelf(tmp_path, IDENTITY)


def test_keys_are_the_documented_hash():
    asked = '{"generation":{"max_tokens":5},"messages":[["user","\\u61d2"]],"sample":2,"seed":0}'
    assert question([Message("user", "懒")], {"max_tokens": 5}, seed=0, sample=2) == asked
    spelled = json.dumps(["abc", asked], separators=(",", ":"))
    assert reply_key("abc", asked) == hashlib.sha256(spelled.encode()).hexdigest()[:32]
