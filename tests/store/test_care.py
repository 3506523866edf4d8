"""`biasflow store`: stats, verify, compact, merge and export."""

import hashlib
import shutil
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.base.hashing import digest
from biasflow.cli import main
from biasflow.store import segments, tidying
from biasflow.store.records import Message, Outcome, Reply
from biasflow.store.replies import question, reply_key, reply_record, reply_shelf
from biasflow.store.scores import score_shelf
from biasflow.store.spending import Spending

IDENTITY = {"kind": "api", "model": "m"}
FORMAT_1 = Path(__file__).with_name("format_1")


def asked(number):
    return question([Message("user", f"q{number}")], {}, seed=0, sample=0)


def key(number):
    return reply_key(digest(IDENTITY), asked(number))


def record(number, text="a", time=1.0):
    reply = Reply(key(number), Outcome.ANSWERED, text, time=time, input_tokens=3, output_tokens=4)
    return reply_record(reply, asked(number))


def write(store, records, *, killed=False):
    writer = reply_shelf(store, IDENTITY).writer()
    for each in records:
        writer.append(each)
    if not killed:
        writer.__exit__()


def texts(store, numbers):
    found = reply_shelf(store, IDENTITY).find(pl.Series([key(n) for n in numbers]))
    by_key = dict(found.select("key", "text").iter_rows())
    return {n: by_key[key(n)] for n in numbers if key(n) in by_key}


def care(store, *words):
    return main(["store", *map(str, words), "--store", str(store)])


def files(store):
    return {path: path.read_bytes() for path in store.rglob("*") if path.is_file()}


JOBS = st.lists(st.tuples(st.sets(st.integers(0, 6)), st.booleans(), st.booleans()), min_size=1)


@pytest.mark.slow
@settings(derandomize=True, max_examples=12, deadline=None)
@given(JOBS.filter(lambda jobs: len(jobs) < 7))
def test_merging_and_compacting_keep_every_reply_and_the_earliest_wins(tmp_path_factory, jobs):
    ours, theirs = tmp_path_factory.mktemp("ours"), tmp_path_factory.mktemp("theirs")
    write(theirs, [])
    earliest = {}
    for time, (numbers, killed, is_ours) in enumerate(jobs):
        records = [record(number, f"job {time}", float(time)) for number in numbers]
        write(ours if is_ours else theirs, records, killed=killed)
        earliest = dict.fromkeys(numbers, f"job {time}") | earliest
    untouched = files(theirs)
    for action in (["merge", theirs], ["compact"], ["merge", theirs], ["verify"]):
        assert care(ours, *action) == 0
        assert texts(ours, range(7)) == earliest
        paid = sum(len(numbers) for numbers, *_ in jobs)
        assert Spending.at(reply_shelf(ours, IDENTITY)).output_tokens == 4 * paid
    assert len(segments.listed(reply_shelf(ours, IDENTITY).folder)) <= 1
    assert files(theirs) == untouched


def test_scores_of_any_shape_survive_merging_and_compacting(tmp_path):
    shelf = score_shelf(tmp_path / "theirs", {"kind": "s"})
    for name, value in (("none", None), ("half", 0.5)):
        shelf.writer().append({"key": name, "time": 1.0, "value": value, "label": None})
    assert care(tmp_path / "ours", "merge", tmp_path / "theirs") == 0
    assert care(tmp_path / "theirs", "compact") == 0
    for store in ("ours", "theirs"):
        found = score_shelf(tmp_path / store, {"kind": "s"}).find(pl.Series(["none", "half"]))
        assert dict(found.select("key", "value").iter_rows()) == {"none": None, "half": 0.5}


def test_compacting_leaves_a_running_jobs_segment_alone(tmp_path):
    with reply_shelf(tmp_path, IDENTITY).writer() as writer:
        writer.append(record(0))
        assert care(tmp_path, "compact") == 0
        writer.append(record(1))
        assert set(texts(tmp_path, [0, 1])) == {0, 1}


def test_a_lookup_that_compacting_overtakes_misses_nothing(tmp_path):
    for number in range(4):
        write(tmp_path, [record(number)])
    parts = reply_shelf(tmp_path, IDENTITY).parts()
    begun = [next(parts), next(parts)]
    tidying.compact(tmp_path)
    assert set(pl.concat([*begun, *parts])["key"]) == set(map(key, range(4)))


def test_any_changed_byte_of_a_sealed_segment_is_named(tmp_path, capsys):
    write(tmp_path, [record(0, "a text that compresses badly: 8f3k2")])
    (path,) = tmp_path.rglob("*.parquet")
    write(tmp_path, [record(1)])
    sound = path.read_bytes()
    for place in range(0, len(sound), 97):
        path.write_bytes(sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
        assert care(tmp_path, "verify") == 1
        assert path.name in capsys.readouterr().out
        assert texts(tmp_path, [0, 1]) == {1: "a"}
    damaged = path.read_bytes()
    assert care(tmp_path, "compact") == 0
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(("remedy", "kept"), [("merge", 10), ("compact", 9)])
def test_a_damaged_file_can_be_removed_after_either_remedy(tmp_path, remedy, kept):
    store, backup = tmp_path / "store", tmp_path / "backup"
    write(store, map(record, range(10)), killed=True)
    shutil.copytree(store, backup)
    (path,) = store.rglob("*.jsonl")
    path.write_bytes(path.read_bytes().replace(b"q3", b"q?"))
    assert care(store, remedy, *[backup] * (remedy == "merge")) == 0
    path.unlink()
    assert care(store, "verify") == 0
    assert len(texts(store, range(10))) == kept


def test_merging_mends_a_damaged_download_and_spreads_none(tmp_path):
    sound, damaged, empty = (tmp_path / name for name in ("sound", "damaged", "empty"))
    for store, content in ((sound, b"table"), (damaged, b"tab1e")):
        write(store, [])
        (store / "downloads").mkdir()
        (store / "downloads" / hashlib.sha256(b"table").hexdigest()).write_bytes(content)
    assert [care(empty, "merge", damaged), care(empty, "verify"), care(damaged, "verify")] == [
        0,
        0,
        1,
    ]
    assert [care(damaged, "merge", sound), care(damaged, "verify")] == [0, 0]


def test_a_reply_filed_under_another_question_is_not_merged(tmp_path, capsys):
    write(tmp_path / "theirs", [record(0), record(1) | {"key": key(2)}])
    assert care(tmp_path / "theirs", "verify") == 1
    assert care(tmp_path / "ours", "merge", tmp_path / "theirs") == 0
    assert "not their question's" in capsys.readouterr().err
    assert set(texts(tmp_path / "ours", range(3))) == {0}


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.parquet"])
def test_an_export_has_each_winning_reply_with_its_prompt(tmp_path, name):
    write(tmp_path / "store", [record(0, "late", 2.0), record(1, "=1+1")])
    write(tmp_path / "store", [record(0, "早")], killed=True)
    assert care(tmp_path / "store", "export", tmp_path / name) == 0
    read = {"out.csv": pl.read_csv, "out.jsonl": pl.read_ndjson, "out.parquet": pl.read_parquet}
    formula = "'=1+1" if name == "out.csv" else "=1+1"
    assert sorted(read[name](tmp_path / name)["prompt", "text"].rows()) == [
        ("q0", "早"),
        ("q1", formula),
    ]


def test_a_store_of_format_1_can_be_looked_after(tmp_path, capsys):
    store = shutil.copytree(FORMAT_1, tmp_path / "store")
    assert care(store, "export", tmp_path / "before.csv") == 0
    assert [care(store, action) for action in ("verify", "compact", "verify", "stats")] == [0] * 4
    assert capsys.readouterr().out.split()[-4:-1] == ["4", "0", "1"]
    assert care(store, "export", tmp_path / "after.csv") == 0
    assert (tmp_path / "before.csv").read_bytes() == (tmp_path / "after.csv").read_bytes()


def test_a_folder_that_is_no_store_is_refused(tmp_path, capsys):
    assert care(tmp_path / "typo", "stats") == 1
    assert care(tmp_path / "ours", "merge", tmp_path) == 1
    assert capsys.readouterr().err.count("is no store") == 2
    assert not list(tmp_path.iterdir())


def test_what_file_managers_leave_in_a_store_is_ignored(tmp_path, capsys):
    theirs, ours = tmp_path / "theirs", tmp_path / "ours"
    write(theirs, [record(0)])
    write(theirs, [record(1)], killed=True)
    (theirs / "downloads").mkdir()
    (theirs / "downloads" / hashlib.sha256(b"table").hexdigest()).write_bytes(b"table")
    litter = []
    for path in [*theirs.rglob("*")]:
        litter += [path.with_name(name) for name in (f"._{path.name}", ".DS_Store", "Thumbs.db")]
        litter.append(path.with_name("@eaDir") / path.name)
    for path in litter:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"\x00\x05\x16\x07Mac OS X\n")
    assert texts(theirs, [0, 1]) == {0: "a", 1: "a"}
    assert care(ours, "merge", theirs) == 0
    for action in (["verify"], ["stats"], ["export", tmp_path / "out.csv"], ["compact"]):
        assert care(theirs, *action) == 0
    said = capsys.readouterr()
    assert said.err == "" and "sound: 2 segments" in said.out
    assert all(path.exists() for path in litter)
    assert not any(b"Mac OS X" in content for content in files(ours).values())
