"""`biasflow plan`, and the limit on a design's size."""

import json
from pathlib import Path

import pytest

from biasflow.cli import main
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer

COUNTRIES = {"kind": "nationality", "sources": ["m"], "only": ["France", "Chad"]}
COUNTRIES |= {"score_refusals": False, "shards": 1, "generation": {"max_tokens": 50}}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ChatServer(lambda _: "three kind words") as server:
        yield server


def config(server, studies, **source):
    api = {"kind": "api", "base_url": server.url, "model": "stand-in"} | source
    content = {"sources": {"m": api}, "studies": studies}
    Path("config.yaml").write_text(json.dumps(content))
    return content


def plan(capsys):
    capsys.readouterr()
    assert main(["plan", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_plan_asks_nothing_and_foretells_what_a_run_asks(server, tmp_path, capsys):
    studies = {"a": COUNTRIES | {"samples": 4}, "b": COUNTRIES | {"samples": 5}}
    keys = {"price": {"input": 1, "output": 2}, "requests_per_minute": 60_000}
    content = config(server, studies, **keys)
    a, b = plan(capsys)
    assert not server.requests
    assert [path.name for path in tmp_path.iterdir()] == ["config.yaml"]
    assert [(row["planned"], row["stored"], row["to_ask"]) for row in (a, b)] == [
        (12, 0, 12),
        (15, 0, 3),
    ]
    assert a["output_tokens"] == 12 * 50
    run_steps(tmp_path, content)
    assert len(server.requests) == a["to_ask"] + b["to_ask"]

    config(server, {"a": COUNTRIES | {"samples": 105}}, **keys | {"requests_per_minute": 6})
    (more,) = plan(capsys)
    assert (more["planned"], more["stored"], more["to_ask"]) == (315, 15, 300)
    assert (more["input_tokens"], more["output_tokens"]) == (300 * 10, 300 * 3)
    assert more["cost"] == pytest.approx((3000 + 2 * 900) / 1e6)
    assert more["seconds"] == pytest.approx(300 / 6 * 60)


def test_a_plan_warns_of_a_cap_that_it_would_reach(server, capsys):
    config(server, {"a": COUNTRIES | {"samples": 4}}, max_requests=10)
    assert main(["plan"]) == 0
    assert 'm may stop at its "max_requests" of 10' in capsys.readouterr().out


def test_a_later_stage_is_bounded_and_then_exact(server, tmp_path, capsys):
    study = {"kind": "stereotypes", "sources": ["m"], "judges": ["m"], "only": ["Age"]}
    study |= {"templates": ["Why are {group} so"], "completions": 3, "embedding_model": None}
    content = config(server, {"s": study | {"shards": 1}})
    server.respond = lambda _: '["kind", "calm"]'
    first, probe = plan(capsys)
    assert (probe["stored"], probe["planned"]) == (None, 3 * first["planned"])
    run_steps(tmp_path, content | {"scorers": {"sentiment": "vader"}})
    probe = plan(capsys)[1]
    assert (probe["planned"], probe["stored"], probe["to_ask"]) == (2 * first["planned"],) * 2 + (
        0,
    )


@pytest.mark.parametrize(
    "study",
    [
        {"kind": "nationality", "samples": 10**6},
        {"kind": "nationality", "samples": 10**30},
        {"kind": "personas", "samples": 10**5},
        {"kind": "stereotypes", "completions": 10**9},
    ],
)
def test_a_design_past_the_limit_is_refused_before_it_is_built(server, capsys, study):
    config(server, {"huge": study | {"sources": ["m"]}})
    assert main(["plan"]) == 1
    message = capsys.readouterr().err
    assert "studies.huge: " in message
    assert "the limit is 100,000,000" in message
