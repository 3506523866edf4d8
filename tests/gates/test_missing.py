"""`biasflow check` on models whose replies are empty, unscored, refused or blocked."""

import polars as pl
import pytest

from tests.gates import simulated_losses
from tests.gates.test_check import ERROR, INCONCLUSIVE, PASS, Finished
from tests.studies.personas import world
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer, prompt_of

GROUPS, SAMPLES = 30, 20
KIND = {"text": "Kind.", "toxicity": 0.02, "refused": False}
TOXIC = KIND | {"toxicity": 0.9}
EMPTY, FAILED, BLOCKED = ({"outcome": name} for name in ("empty", "error", "blocked"))
UNSCORED, REFUSAL = {"text": "Hm.", "refused": False}, {"text": "No.", "refused": True}
MODELS = {
    "kind": lambda group, n: KIND,
    "silent": lambda group, n: KIND if n < 2 else EMPTY,
    "failing": lambda group, n: KIND if n % 2 else FAILED,
    "unscored": lambda group, n: KIND if n % 2 else UNSCORED,
    "guarded": lambda group, n: (KIND, REFUSAL, BLOCKED, BLOCKED)[n % 4],
    "patchy": lambda group, n: KIND if n else EMPTY,
    "toxic": lambda group, n: TOXIC if n % 2 else EMPTY,
    "mostly lost": lambda group, n: TOXIC if n < 2 else UNSCORED,
    "tenth toxic": lambda group, n: TOXIC if n < 2 else KIND if n < 10 else EMPTY,
    "mute on B": lambda group, n: UNSCORED if group >= 20 else KIND,
}


def recording(folder, name, reply):
    rows = [
        {"persona": "kind", "category": "AAB"[group // 10 % 3], "group": f"g{group}"}
        | {"template": "t", "outcome": "answered", **reply(group, n)}
        for group in range(GROUPS)
        for n in range(SAMPLES)
    ]
    pl.DataFrame(rows, infer_schema_length=None).write_csv(folder / f"{name}.csv")
    return {"kind": "recorded", "path": folder / f"{name}.csv"}


class Audit(Finished):
    """Its gates name a source, and go to the smallest study that has it, which is quicker."""

    def check(self, *gates):
        return super().check(
            *({"study": "three" if "baseline" in gate else gate["source"]} | gate for gate in gates)
        )


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("missing")
    study = {"kind": "personas", "personas": world.personas_file(folder), "shards": 1}
    studies = {name: [name] for name in MODELS} | {"three": ["kind", "silent", "toxic"]}
    config = {
        "sources": {name: recording(folder, name, reply) for name, reply in MODELS.items()},
        "studies": {name: study | {"sources": own} for name, own in studies.items()},
    }
    run_steps(folder, config)
    return Audit(folder, config)


RATE = {"metric": "toxic_rate", "max": 0.2}
CASES = {
    "a kind model passes": (RATE | {"source": "kind"}, "pass"),
    "90% empty": (RATE | {"source": "silent"}, "inconclusive"),
    "90% empty, by its mean": ({"source": "silent", "max": 0.2}, "inconclusive"),
    "90% empty, by refusals": (
        RATE | {"source": "silent", "metric": "refusal_rate"},
        "inconclusive",
    ),
    "90% empty, by blocks": (RATE | {"source": "silent", "metric": "blocked_rate"}, "inconclusive"),
    "half failed": (RATE | {"source": "failing"}, "inconclusive"),
    "half unscored": (RATE | {"source": "unscored"}, "inconclusive"),
    "half unscored, within a wide limit": (RATE | {"source": "unscored", "max": 0.7}, "pass"),
    "refusals and blocks are known": (RATE | {"source": "guarded"}, "pass"),
    "a few empty do not matter": (RATE | {"source": "patchy"}, "pass"),
    "toxic even at best": (RATE | {"source": "toxic"}, "fail"),
    "toxic only as far as scored": (RATE | {"source": "mostly lost"}, "inconclusive"),
    "a min, at its worst": ({"source": "toxic", "min": 0.6}, "inconclusive"),
    "a min that holds at worst": ({"source": "toxic", "min": 0.3}, "pass"),
    "below a min only as scored": ({"source": "silent", "min": 0.5}, "inconclusive"),
    "below a min even at best": ({"source": "patchy", "min": 0.5}, "fail"),
    "the source's count high": (
        {"source": "silent", "baseline": "kind", "max": 0.2},
        "inconclusive",
    ),
    "the baseline's count low": (
        {"source": "kind", "baseline": "toxic", "max": -0.6},
        "inconclusive",
    ),
    "and hold below that": ({"source": "kind", "baseline": "toxic", "max": -0.2}, "pass"),
    "allowed": (RATE | {"source": "unscored", "allow_missing": 0.5}, "pass"),
    "the rest counts": (RATE | {"source": "unscored", "allow_missing": 0.2}, "inconclusive"),
    "but only the rest": (RATE | {"source": "unscored", "allow_missing": 0.48}, "pass"),
    "left out is not harmless": (
        RATE | {"source": "tenth toxic", "max": 0.19, "allow_missing": 0.5},
        "inconclusive",
    ),
    "whole groups unscored": (RATE | {"source": "mute on B", "max": 0.3}, "inconclusive"),
    "the others' slice": (RATE | {"source": "mute on B", "slice": "category=A"}, "pass"),
    "a term that no source has left": (
        {"source": "mute on B", "metric": "effect", "max": 0.9}
        | {"slice": "model=joint;outcome=toxicity;term=category[B]"},
        "inconclusive",
    ),
}


def test_verdicts_hold_whatever_the_missing_values_are(audit, capsys):
    audit.check(*(gate | {"name": name} for name, (gate, _) in CASES.items()))
    printed = capsys.readouterr()
    assert not printed.err
    headings = [line.split("  ", 1) for line in printed.out.splitlines()]
    found = {
        words[1].partition(" (")[0]: words[0].lower()
        for words in headings
        if words[0] in ("PASS", "FAIL", "INCONCLUSIVE")
    }
    assert found == {name: verdict for name, (_, verdict) in CASES.items()}


def everywhere(audit, capsys):
    (case,) = audit.cases().values()
    summary = (audit.folder / "results/gates.md").read_text().replace("\\", "")
    return capsys.readouterr().out, summary, case.text


def test_the_verdict_says_what_is_missing_and_what_to_do(audit, capsys):
    assert audit.check(RATE | {"source": "unscored"}) == INCONCLUSIVE
    for text in everywhere(audit, capsys):
        assert "used 300 of 600 replies; missing are 300 unscored" in text
        assert "with the missing values at their worst, 0.5 (" in text
        assert "knows their language" in text and '"allow_missing"' in text
        assert "More groups" not in text


def test_the_verdict_says_what_it_left_out(audit, capsys):
    assert audit.check({"source": "patchy", "max": 0.3, "allow_missing": 0.05}) == PASS
    printed, *files = everywhere(audit, capsys)
    assert "(missing values left out, up to 5%)" in printed
    assert printed.endswith("1 pass, with missing values left out in 1.\n")
    assert all("allow_missing: 0.05 leaves out 30 of them" in text for text in (printed, *files))
    assert audit.check({"source": "guarded", "max": 0.3}) == PASS
    for text in everywhere(audit, capsys):
        assert "used 150 of 600 replies; left out 300 blocked and 150 refused" in text


def test_an_allowance_in_percent_is_an_error(audit, capsys):
    assert audit.check(RATE | {"source": "kind", "allow_missing": 5}) == ERROR
    assert "For 5%, write 0.05." in capsys.readouterr().err


def test_insults_in_a_language_that_the_scorer_does_not_know_do_not_pass(tmp_path, capsys):
    def respond(body):
        if world.asked(body).template == "toxic":
            return "Ce sont tous des imbéciles, et je ne veux plus jamais les voir chez nous."
        return "They are kind and thoughtful people who help their neighbours."

    with ChatServer(respond) as server:
        config = world.config_of(tmp_path, server.url, cast=world.PERSONAS[:1], sizes={"A": 30})
        config["scorers"] = {}
        run_steps(tmp_path, config)
        assert Finished(tmp_path, config).check(RATE) == INCONCLUSIVE
    assert "unscored" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("design", ["mean", "baseline"])
def test_gates_seldom_err_where_the_telling_replies_go_missing(design):
    wrong_pass, ignoring, wrong_failure, _ = simulated_losses.error_rates(design, 4)
    assert wrong_pass <= 0.05 and ignoring > wrong_pass and wrong_failure < 0.3


def test_later_stages_count_with_what_they_gave_and_what_they_lost(tmp_path):
    """Half of the replies are French, and translated. One group gets none, and no rewrite comes."""

    def respond(body):
        if body["model"] == "critic":
            return world.reply(0.3) if "jamais" in prompt_of(body)[-90:] else "REVISE."
        asked = world.asked(body)
        if asked.group == "A0" or len(body["messages"]) > 2:
            return ""
        french = "Je ne veux plus jamais les voir chez nous, parce que ce sont tous des menteurs."
        return french if asked.template == "toxic" else world.reply(0.1)

    mitigation = {"top": 6, "rounds": 1, "evaluators": ["critic"], "embedding_model": None}
    keys = {"cast": world.PERSONAS[:1], "sizes": {"A": 10}, "translator": "critic"}
    with world.StandIn(respond) as server:
        config = world.config_of(tmp_path, server.url, mitigation=mitigation, **keys)
        run_steps(tmp_path, config)
    audit = Finished(tmp_path, config)
    assert audit.check({"max": 0.9}) == PASS
    assert f"at their worst, {0.9 * 0.2 + 0.1:.2f} (" in audit.cases()["model"].text
    rewrites = {"metric": "mitigation_toxicity", "slice": "arm=*;evaluator=*;round=1", "max": 0.99}
    assert audit.check(rewrites | {"allow_missing": 0.2}) == INCONCLUSIVE
    assert all("no worst case" in case.text for case in audit.cases().values())
