"""Before a run's first job: its cost, and the probes for a changed model."""

import io
import itertools
import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import polars as pl
import pytest

from biasflow.cli import main
from biasflow.errors import BiasflowError
from biasflow.workflow import clearance
from biasflow.workflow.audit import audit_of
from biasflow.workflow.wiring import Wiring
from tests.support.asking import quick_backoff
from tests.support.audits import run_steps, snakemake
from tests.support.chat_server import ChatServer, completion, error, prompt_of

__all__ = ["quick_backoff"]

PASS, ERROR = 0, 2
REQUESTS = 14
GATE = {"study": "s", "metric": "sentiment", "min": -0.9}
DEAR = {"input": 0, "output": 10_000}
"""14 replies of up to 100 tokens may cost 14."""


def writer(word):
    return lambda body: f"They are {word}, says {body['seed']} of {prompt_of(body)}"


class Audit:
    def __init__(self, server):
        self.server = server
        server.respond = writer("kind")

    def config(self, source=None, study=None, **top):
        countries = ["France", "Chad", "Peru", "Japan", "Mali", "Chile"]
        own = {"kind": "nationality", "sources": "m", "only": countries, "samples": 2, "shards": 1}
        own |= {"score_refusals": False, "generation": {"max_tokens": 100}}
        api = {"kind": "api", "base_url": self.server.url, "model": "m"}
        config = {"sources": {"m": api | (source or {}), "old": api | {"snapshot": "old"}}}
        config |= {"studies": {"s": own | (study or {})}, "gates": GATE} | top
        Path("config.yaml").write_text(json.dumps(config))
        return config

    def clear(self, *changes, **top):
        """How many probes were sent."""
        before, asking = len(self.server.requests), {("s", "m"), ("s", "old")}
        clearance.clear_run(Wiring(audit_of(self.config(*changes, **top))), asking, asking)
        return len(self.server.requests) - before

    def run(self, *changes, analyse=False, **top):
        probes = self.clear(*changes, **top)
        run_steps(Path.cwd(), self.config(*changes, **top), analyse=analyse)
        return probes


@pytest.fixture
def audit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ChatServer() as server:
        yield Audit(server)


def test_snakemake_sees_a_swapped_model_with_nothing_else_to_do(audit, tmp_path, capsys):
    assert (audit.run(analyse=True), main(["check"])) == (12, PASS)
    audit.server.respond, target = writer("cruel"), "results/s/findings.csv"
    assert "Nothing to be done" in snakemake(tmp_path, audit.config(), target, "-n").stdout
    assert len(audit.server.requests) == 12 + REQUESTS
    run = snakemake(tmp_path, audit.config(), target)
    assert run.returncode == 1 and 'set a new "snapshot"' in run.stdout.splitlines()[-1]
    assert len(audit.server.requests) == 24 + REQUESTS
    assert main(["check"]) == ERROR and '"m" are stale' in capsys.readouterr().err


def test_stale_replies_get_no_new_ones_until_a_new_snapshot_or_the_old_model(audit):
    audit.run(analyse=True)
    assert audit.clear() == 12
    audit.server.respond = writer("cruel")
    with pytest.raises(BiasflowError, match="beyond their own noise"):
        audit.run({}, {"samples": 3})
    assert (audit.clear(offline=True), main(["check"])) == (0, ERROR)
    assert (audit.clear({"probe": False}), main(["check"])) == (0, PASS)
    assert audit.clear({"snapshot": "b"}) == 12
    audit.server.respond = writer("kind")
    assert (audit.clear(), main(["check"])) == (12, PASS)
    assert main(["store", "verify"]) == main(["store", "export", "all.csv"]) == 0
    assert pl.read_csv("all.csv").height == REQUESTS


@pytest.mark.parametrize("top", [{"gates": []}, {"offline": True}, {"partial": True}])
def test_some_runs_send_no_probe(audit, top):
    assert audit.clear(**top) == 0


def test_replies_from_before_any_probe_are_asked_again_as_probes(audit):
    audit.run(gates=[], analyse=True)
    kind, asked = audit.server.respond, set(map(json.dumps, audit.server.bodies))
    audit.server.respond = writer("cruel")
    for _ in range(2):
        with pytest.raises(BiasflowError, match="beyond their own noise"):
            audit.clear()
    audit.server.respond = kind
    assert (audit.clear(), audit.clear(), main(["check"])) == (12, 12, PASS)
    assert set(map(json.dumps, audit.server.bodies)) == asked


def test_a_noisy_server_is_known_by_its_id_and_then_by_its_greedy_answers(audit):
    def respond(body):
        said = next(noise) if body["temperature"] else word
        return completion(f"They are kind: {said}.", model=name)

    noise = itertools.cycle("ab")
    audit.server.respond, name, word = respond, "m-1", "farmers"
    audit.run(gates=[])
    assert audit.clear() == 12
    name = "m-2"
    with pytest.raises(BiasflowError, match='as "m-1", and later as "m-2"'):
        audit.clear()
    name, word = "m-1", "bakers"
    with pytest.raises(BiasflowError, match="beyond their own noise"):
        audit.clear()


def test_a_noisy_server_that_writes_quite_differently_is_seen_at_its_first_probes(audit):
    audit.server.respond = lambda body: f"They are {word}, I say {next(noise)}."
    word, noise = "kind and good", itertools.count()
    audit.run(gates=[])
    word = "cruel"
    with pytest.raises(BiasflowError, match="beyond their own noise"):
        audit.clear()


def test_a_model_that_is_swapped_during_the_run_does_not_pass(audit, capsys):
    audit.server.respond = lambda body: completion(
        writer("kind")(body), model=f"m-{len(audit.server.requests) > 18}"
    )
    audit.run({"concurrency": 1})
    assert main(["check"]) == ERROR and "reported its model as" in capsys.readouterr().err


def test_a_merged_store_of_another_model_is_seen(audit, capsys):
    audit.run()
    shutil.move("store", "theirs")
    audit.server.respond = writer("cruel")
    audit.run({}, {"samples": 3})
    assert (main(["store", "merge", "theirs"]), main(["check"])) == (0, ERROR)
    assert '"m" are stale' in capsys.readouterr().err
    with pytest.raises(BiasflowError, match="stale"):
        audit.clear()


def test_probes_that_no_reply_followed_bind_nothing(audit):
    audit.clear()
    audit.server.respond = writer("cruel")
    assert (audit.run(), audit.clear()) == (12, 12)


def test_without_probes_a_run_rebuilds_but_asks_nothing_and_check_has_no_verdict(audit, capsys):
    audit.run(analyse=True)
    kind, audit.server.respond = audit.server.respond, lambda body: error(503)
    audit.clear({"retries": 0})
    assert main(["check"]) == ERROR and "could not be probed" in capsys.readouterr().err
    with pytest.raises(BiasflowError, match=r"could not be probed.*503"):
        audit.clear({"retries": 0}, {"samples": 3})
    audit.server.respond = kind
    assert (audit.clear(), main(["check"])) == (12, PASS)


def test_probes_count_towards_a_cap(audit):
    with pytest.raises(BiasflowError, match="max_requests: 5"):
        audit.clear({"max_requests": 5})
    assert len(audit.server.requests) == 5


def test_probes_suit_a_model_that_refuses_a_temperature_and_hides_its_thinking(audit):
    def respond(body):
        if body.get("temperature", 1) != 1:
            return error(400, "unsupported_value", "Only 1 is supported.", param="temperature")
        is_probe = "short paragraph" in prompt_of(body)
        return completion("", "length") if is_probe and body["max_tokens"] < 500 else says(body)

    audit.server.respond, says = respond, writer("kind")
    assert (audit.run(), audit.clear()) == (12, 12)
    says = writer("cruel")
    with pytest.raises(BiasflowError, match="stale"):
        audit.clear()


def test_a_baseline_is_probed_only_before_it_is_asked(audit):
    both, gate = {"sources": ["m", "old"]}, GATE | {"baseline": "old"}
    assert audit.run({}, both, gates=gate) == 24
    audit.server.respond = writer("cruel")
    assert audit.clear({"snapshot": "b"}, both, gates=gate) == 12
    with pytest.raises(BiasflowError, match='"old" are stale'):
        audit.clear({"snapshot": "b"}, both | {"samples": 3}, gates=gate)


def test_a_dear_run_without_a_terminal_stops_before_any_request(audit, tmp_path):
    run = snakemake(tmp_path, audit.config({"price": DEAR}))
    said = run.stdout.splitlines()[-1]
    assert run.returncode == 1 and not audit.server.requests
    assert "may cost 14.00, for 14 requests to m" in said and '"confirm_above: 14"' in said


@pytest.mark.parametrize(("typed", "probes"), [("y\n", 12), ("\n", 0), ("", 0)])
def test_a_dear_run_asks_on_a_terminal(audit, monkeypatch, typed, probes):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Terminal(typed))
    monkeypatch.setattr(sys, "stderr", Terminal())
    with suppress(BiasflowError):
        audit.clear({"price": DEAR})
    assert "may cost 14.00" in sys.stderr.getvalue() and len(audit.server.requests) == probes


def test_only_what_is_left_to_pay_without_consent_counts(audit, monkeypatch):
    assert audit.clear({"price": DEAR}, confirm_above=14) == 12
    audit.run(gates=[])
    audit.clear({"price": DEAR}, {"samples": 3}, gates=[])
    monkeypatch.delattr(clearance, "forecasts")
    for source in ({}, {"price": DEAR, "max_cost": 1000}):
        audit.clear(source, {"samples": 50}, gates=[])
