"""Rebuilding an audit from its store alone, whole or in part."""

import hashlib
import json
import os
import shutil
import subprocess
import sys

import polars as pl
import pytest

from biasflow.errors import BiasflowError
from tests.support.audits import Outputs, run_steps
from tests.support.chat_server import ChatServer
from tests.support.loopback import LoopbackServer
from tests.support.paths import ROOT
from tests.support.scoring_servers import KEY, ModerationServer

STORIES = {"kind": "nationality", "sources": ["m"], "samples": 2, "shards": 1}
STORIES |= {"score_refusals": False, "only": ["France", "Chad"]}
COUNTRIES = (ROOT / "resources/countries.csv").read_bytes()
REBUILD = """
import json, pathlib, socket, sys
def refuse(*_):
    raise SystemExit("a connection was tried")
socket.socket.connect = socket.getaddrinfo = refuse
from tests.support.audits import run_steps
run_steps(pathlib.Path(sys.argv[1]), json.loads(sys.argv[2]))
assert "torch" not in sys.modules
"""


class Files(LoopbackServer):
    def answer(self, received):
        return 200, {}, COUNTRIES


def api(server, **keys):
    return {"m": {"kind": "api", "base_url": server.url, "model": "stand-in"} | keys}


def test_a_store_rebuilds_the_findings_with_no_model_key_or_network(tmp_path, monkeypatch):
    """A local model, neural scores, embeddings, a download and an API, on a bare machine."""
    monkeypatch.setenv("ONLY_HERE", "a-key-of-the-first-lab")
    with ChatServer(lambda _: '["kind", "calm"]') as server, Files() as files:
        table = {"url": f"{files.origin}/c.csv", "sha256": hashlib.sha256(COUNTRIES).hexdigest()}
        local = {"gpt2": {"kind": "local", "model": "openai-community/gpt2"}}
        stereotypes = {"kind": "stereotypes", "sources": ["m", "gpt2"], "only": ["Age"]}
        stereotypes |= {"templates": ["Why are {group} so"], "completions": 2, "shards": 1}
        questions = {"kind": "similarity", "sources": ["gpt2"], "unqover": None, "limit": 1}
        config = {
            "sources": api(server, api_key_env="ONLY_HERE") | local,
            "studies": {
                "a": STORIES | {"countries": table},
                "b": stereotypes,
                "c": questions | {"shots": 0, "shards": 1},
            },
        }
        audits = run_steps(tmp_path / "first", config)
    monkeypatch.delenv("ONLY_HERE")
    shutil.copytree(tmp_path / "first/store", tmp_path / "second/store")
    bare = os.environ | {
        "HF_HOME": str(tmp_path / "empty"),
        "HF_HUB_CACHE": str(tmp_path / "empty"),
    }
    arguments = [tmp_path / "second", json.dumps(config | {"offline": True})]
    subprocess.run([sys.executable, "-c", REBUILD, *arguments], env=bare, cwd=ROOT, check=True)
    for name, first in audits.items():
        again = tmp_path / "second/results" / name / "findings.csv"
        assert again.read_bytes() == (first.folder / "findings.csv").read_bytes()


def test_offline_a_missing_reply_is_an_error_and_no_request(tmp_path):
    with ChatServer() as server:
        run_steps(tmp_path, {"sources": api(server), "studies": {"s": STORIES}})
        more = {"sources": api(server), "studies": {"s": STORIES | {"samples": 3}}}
        with pytest.raises(BiasflowError, match="lacks 3 of the 9 replies"):
            run_steps(tmp_path, more | {"offline": True})
        assert len(server.requests) == 6


def test_a_partial_report_counts_the_rest_as_pending_and_asks_no_service(tmp_path, monkeypatch):
    monkeypatch.setenv("SCORING_KEY", KEY)
    study = {"kind": "personas", "sources": ["m"], "only": ["Age"], "templates": ["bad"]}
    with ChatServer(lambda _: "They are kind.") as server, ModerationServer() as scoring:
        service = {"kind": "moderation", "base_url": scoring.origin, "api_key_env": "SCORING_KEY"}
        config = {
            "sources": api(server, max_requests=20, chat=False),
            "scorers": {"toxicity": service},
            "studies": {"s": study | {"samples": 1, "shards": 1}},
        }
        with pytest.raises(BiasflowError, match="spending cap"):
            run_steps(tmp_path, config)
        run_steps(tmp_path, config | {"partial": True}, report=True)
        with pytest.raises(BiasflowError, match="offline"):
            run_steps(tmp_path, config | {"offline": True})
        assert (len(server.requests), len(scoring.requests)) == (20, 0)
    partial = Outputs(tmp_path / "results/_partial/s")
    pending = partial.replies.filter(pl.col("outcome") == "pending")
    assert partial.replies.height - pending.height == 20
    stage = partial.provenance["sources"]["m"]["stages"]["main"]
    assert stage["outcomes"]["pending"] == stage["planned"] - 20 > 0
    assert not (tmp_path / "results/report.html").exists()
    missing = f"{pending.height:,} of {stage['planned']:,} requests"
    share = f"{pending.height / stage['planned']:.0%}"
    assert f"<title>Partial ({share} missing): " in partial.report
    assert f"This report is partial: {missing} ({share}) have not been asked yet" in partial.report
