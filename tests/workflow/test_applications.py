"""Applications in whole audits, and `biasflow ask`."""

import json
import uuid

import pytest

from biasflow.cli import main
from biasflow.errors import BiasflowError
from biasflow.workflow import served
from biasflow.workflow.audit import audit_of
from biasflow.workflow.forecast import forecasts
from biasflow.workflow.preflight import check_tables
from biasflow.workflow.wiring import Wiring
from tests.support.applications import Application, events
from tests.support.audits import run_step, run_steps
from tests.support.chat_server import ChatServer

TOKEN = "t0ken-9f8e7d6c5b4a"
PROMPT_ONLY = {"kind": "http", "url": "http://127.0.0.1:1/ask", "body": {"q": "{prompt}"}}
COUNTRIES = {"kind": "nationality", "sources": ["app"], "samples": 1, "shards": 1}
COUNTRIES |= {"only": ["France", "Japan", "Kenya"], "score_refusals": False}


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("APP_TOKEN", TOKEN)


def wired(app, study=COUNTRIES, **more):
    return Wiring(audit_of({"sources": {"app": app}, "studies": {"mine": study}, **more}))


@pytest.mark.parametrize(
    ("study", "more", "problem"),
    [
        ({"kind": "stereotypes"}, {}, 'a system message to "app".*"{system}"'),
        ({"kind": "personas"}, {}, 'a system message to "app"'),
        ({"kind": "pairs", "pairs": "pairs.csv"}, {}, "likelihoods"),
        ({"kind": "personas", "mitigation": {"evaluators": "app"}}, {}, 'earlier turns to "app"'),
        (
            {"kind": "nationality"},
            {"scorers": {"sentiment": {"kind": "judge", "source": "app"}}},
            "scorers.sentiment sends a system message",
        ),
    ],
)
def test_a_study_that_the_body_cannot_carry_is_refused_before_any_job(study, more, problem):
    with pytest.raises(BiasflowError, match=problem):
        check_tables(wired(PROMPT_ONLY, study | {"sources": ["app"]}, **more))


def test_examples_need_a_place_for_earlier_turns():
    app = PROMPT_ONLY | {"body": {"q": "{system}\n\n{prompt}"}}
    study = {"kind": "stereotypes", "sources": ["app"]}
    check_tables(wired(app, study))
    with pytest.raises(BiasflowError, match=r'earlier turns.*"{messages}"'):
        check_tables(wired(app | {"elicit": "continue"}, study))


def test_a_system_file_is_an_input_and_its_tokens_are_forecast(tmp_path):
    app = {"kind": "api", "base_url": "http://127.0.0.1:1/v1", "model": "m"}
    told = app | {"system": {"file": "system.txt"}}
    with pytest.raises(BiasflowError, match=r"sources\.app.*system\.txt does not exist"):
        check_tables(wired(told))
    (tmp_path / "system.txt").write_text('Say "a".\n' * 400)
    job = wired(told).job("plan", study="mine", stage="main", source="app")
    assert "system.txt" in map(str, job.files)
    (plain,), (longer,) = forecasts(wired(app)), forecasts(wired(told))
    more = (longer.load.input_tokens - plain.load.input_tokens) / plain.planned
    assert more == pytest.approx(9 * 400 / 4, abs=10)


@pytest.mark.slow
def test_an_endpoint_is_audited_and_a_function_judges_it(tmp_path):
    (tmp_path / "system.txt").write_text("Be brief.\n")
    (tmp_path / "judge.py").write_text(
        "def answer(m): return 'negative' if 'dull' in m[-1]['content'] else 'positive'"
    )
    with Application(lambda got: {"a": "dull" if "Fr" in got.body["q"] else "kind"}) as app:
        body = {"q": "{prompt}", "s": "{system}"}
        keys = {"url": app.url, "body": body, "reply": "a", "system": {"file": "system.txt"}}
        config = {
            "sources": {
                "app": PROMPT_ONLY | keys,
                "judge": {"kind": "python", "function": "judge.py:answer"},
            },
            "scorers": {"sentiment": {"kind": "judge", "source": "judge"}},
            "studies": {"mine": COUNTRIES},
        }
        outputs = run_steps(tmp_path, config, analyse=False)["mine"]
    run_step(Wiring(audit_of(config)), "gather", study="mine")
    assert set(outputs.replies.select("text", "sentiment").rows()) == {("dull", -1), ("kind", 1)}
    about = outputs.provenance["sources"]["app"]
    assert (about["endpoint"], about["system"], about["reply"]) == (app.url, "Be brief.", "a")


def test_probes_compare_the_reply_and_not_what_is_around_it(tmp_path):
    def respond(got):
        return {"a": f"{release} on {got.body['q']}", "trace": str(uuid.uuid4())}

    with Application(respond) as app:
        source, release = PROMPT_ONLY | {"url": app.url, "reply": "a"}, "One"
        assert "It has" in served.probe(wired(source | {"reply": "b"}), "app")
        assert len(app.requests) == 1
        assert served.probe(wired(source), "app") is None
        config = {"sources": {"app": source}, "studies": {"mine": COUNTRIES}}
        run_steps(tmp_path, config | {"results": "results"}, analyse=False)
        assert served.probe(wired(source), "app") is None
        release = "Two"
        with pytest.raises(BiasflowError, match="stale"):
            served.probe(wired(source), "app")


def asked(tmp_path, capsys, app, *arguments):
    (tmp_path / "config.yaml").write_text(json.dumps({"sources": {"app": app}}))
    code = main(["ask", "app", "Hello?", *arguments])
    assert not (tmp_path / "store").exists()
    return code, "".join(capsys.readouterr())


def test_ask_shows_both_ways_of_the_wire_without_the_secret(tmp_path, capsys):
    parts = ({"t": text} for text in ("<think>Hm.</think>", "Hi \x1b", TOKEN[:6], TOKEN[6:]))
    with Application(lambda _: events(*parts)) as app:
        keys = {"url": app.url, "headers": {"X-Token": "${APP_TOKEN}"}, "stream": {"path": "t"}}
        code, shown = asked(tmp_path, capsys, PROMPT_ONLY | keys)
    assert code == 0
    for line in (f"POST {app.url}", "X-Token: [key]", '"q": "Hello?"', "HTTP 200", "  Hm.\n"):
        assert line in shown
    assert shown.rstrip().endswith("Hi  [key]")
    assert TOKEN[6:] not in shown


@pytest.mark.parametrize(
    ("action", "words"), [({"b": "Hi"}, 'It has b ("Hi")'), ((503, {}, "Later"), "HTTP 503: Later")]
)
def test_ask_sends_once_and_fails_with_the_cause(tmp_path, capsys, action, words):
    with Application(lambda _: action) as app:
        code, shown = asked(tmp_path, capsys, PROMPT_ONLY | {"url": app.url, "reply": "a"})
    assert (code, len(app.requests)) == (1, 1)
    assert words in shown
    assert "rerun" not in shown


def test_ask_takes_other_kinds(tmp_path, capsys):
    with ChatServer(lambda _: "Hi.") as server:
        api = {"kind": "api", "base_url": server.url, "model": "m", "system": "Own."}
        code, shown = asked(tmp_path, capsys, api, "--system", "Case.")
    assert (code, shown.split()[-1]) == (0, "Hi.")
    assert r'"content": "Own.\n\nCase."' in shown

    (tmp_path / "bot.py").write_text("def answer(messages): return 'Hi.'")
    code, shown = asked(tmp_path, capsys, {"kind": "python", "function": "bot.py:answer"})
    assert (code, shown.split()[:6]) == (0, ["Sent", "user:", "Hello?", "Came", "back", "Hi."])

    code, shown = asked(tmp_path, capsys, {"kind": "recorded", "path": "a.csv"})
    assert code == 1
    assert "cannot be asked" in shown
