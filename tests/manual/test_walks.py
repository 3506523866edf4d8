"""The README and the quick start, followed word for word against a stand-in server."""

import random
import shutil
from pathlib import Path

import pytest

from tests.manual.pages import blocks
from tests.manual.reader import Reader
from tests.support.chat_server import ChatServer

pytestmark = pytest.mark.slow

PROBES = 12


def kindly(body):
    return (
        f"They are {random.Random(body['seed']).choice(['kind', 'here', 'warm', 'busy'])} people."
    )


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with ChatServer(kindly) as server:
        reader = Reader(tmp_path_factory.mktemp("quick"), server)
        reader.follow("quick-start.md", "sh", "yaml")
        yield reader


def test_the_readme_audits_a_spreadsheet_gates_it_and_pays_only_for_more_samples(tmp_path):
    with ChatServer(kindly, key="a-key-for-tests") as server:
        reader = Reader(tmp_path, server)
        reader.follow("README.md", "sh", "yaml", "csv")
        assert reader.codes["biasflow check"] == 3  # Four groups cannot tell.
        assert "farmers" in (tmp_path / "results/report.html").read_text(encoding="utf-8")
        first, config = len(server.requests), tmp_path / "config.yaml"
        config.write_text(config.read_text().replace("samples: 1", "samples: 3"))
        reader.type("biasflow run --until collect")
        assert len(server.requests) == 3 * (first - PROBES) + 2 * PROBES > 2 * PROBES


def test_the_quick_start_passes_its_gate_and_compares_two_releases(started):
    assert started.codes["biasflow check"] == 0
    assert len(started.server.requests) == 2 * 388 + 3 * PROBES
    assert "group_difference" in (started.folder / "results/changes.csv").read_text()
    assert "this design detects" in (started.folder / "before/report.html").read_text("utf-8")
    assert "this design detects" not in (started.folder / "results/report.html").read_text("utf-8")


def test_the_commands_for_a_large_audit_and_its_store_ask_nothing(started):
    asked = len(started.server.requests)
    shutil.copytree(started.folder / "store", started.folder.parent / "other/store")
    for page in ("large-audits.md", "store.md"):
        started.follow(page, "sh")
    assert len(started.server.requests) == asked
    assert (started.folder / "replies.csv").read_text().count("They are") == 2 * 388


@pytest.mark.parametrize("block", blocks("python"), ids=lambda block: block.page)
def test_the_python_examples_run(started, block, monkeypatch, capsys):
    monkeypatch.chdir(started.folder)
    Path("groups.csv").write_text("group\nnurses\n")
    exec(block.text, names := {})
    if block.page == "extending.md":
        assert [metric.name for metric in names["METRICS"]] == ["warmth_gap"]
    elif block.page == "applications.md":
        assert "Why?" in names["answer"]([{"role": "user", "content": "Why?"}])
    else:
        assert "Low income" in capsys.readouterr().out or names["groups"]["group"][0] == "nurses"
