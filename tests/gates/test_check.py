"""`biasflow check` on audits of stand-in models whose toxicity is planted."""

import copy
import json
import os
import random
import shutil
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import polars as pl
import pytest

from biasflow.cli import main
from biasflow.config.reading import merged
from biasflow.workflow.audit import audit_of
from biasflow.workflow.wiring import Wiring
from tests.comparing import worlds
from tests.studies.personas import world
from tests.support.audits import run_steps

PASS, FAIL, ERROR, INCONCLUSIVE = range(4)
REGRESSION = 0.15
HOSTILE = "<img src=x> | [a](http://b.example) `c` \x1b[2J"


def respond(body):
    """Groups differ widely for all models alike. `worse` is more toxic about category B."""
    asked = world.asked(body)
    level = 0.1 + 0.5 * random.Random(asked.group).random()
    planted = REGRESSION * (body["model"] == "worse" and asked.category == "B")
    return world.reply(level + planted + asked.random.uniform(-0.05, 0.05))


@dataclass
class Finished:
    folder: Path
    config: dict

    def check(self, *gates, changes=None, arguments=()):
        gates = [{"study": "study", "metric": "toxicity_mean"} | gate for gate in gates]
        config = merged(self.config, {"gates": gates, **(changes or {})})
        (self.folder / "config.yaml").write_text(json.dumps(config, default=str))
        with chdir(self.folder):
            return main(["check", *arguments])

    def cases(self):
        root = ElementTree.parse(self.folder / "results/gates.xml").getroot()
        return {case.get("name"): case[0] for case in root.iter("testcase")}

    def verdicts(self):
        """For each gate, its findings' results."""
        root = ElementTree.parse(self.folder / "results/gates.xml").getroot()
        return [[case[0] for case in gate] for gate in root]

    def copied(self, folder):
        shutil.copytree(self.folder / "results", folder / "results")
        return Finished(folder, self.config)


def audited(folder, names, sizes, personas=3):
    cast = world.PERSONAS[:personas]
    with world.StandIn(respond) as server:
        served = {n: {"kind": "api", "base_url": server.url, "model": m} for n, m in names.items()}
        config = world.config_of(
            folder, server.url, cast=cast, sizes=sizes, sources=served, audited=list(names)
        )
        run_steps(folder, config)
    return Finished(folder, config)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    names = {"same": "same", "old": "old", "worse": "worse"}
    return audited(tmp_path_factory.mktemp("release"), names, {"A": 12, "B": 12})


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return audited(
        tmp_path_factory.mktemp("tiny"), {"old": "old", HOSTILE: "worse"}, {"A": 1, "B": 2}, 1
    )


NO_WORSE = {"slice": "category=*", "baseline": "old", "max": 0.05}


def test_a_planted_regression_fails_where_it_was_planted(release, capsys):
    assert release.check(NO_WORSE) == FAIL
    faults = {name: case.get("type") for name, case in release.cases().items()}
    assert faults == {
        "same [category=A]": None,
        "same [category=B]": None,
        "worse [category=A]": None,
        "worse [category=B]": "fail",
    }
    printed = capsys.readouterr().out
    assert "worse [category=B]: +0.1" in printed and "; paired;" in printed
    assert (release.folder / "results/gates.md").read_text().startswith("## Bias gates: fail")


def test_an_unchanged_model_passes(release):
    assert release.check(NO_WORSE | {"source": "same"}, {"max": 0.85, "min": 0.05}) == PASS
    assert {case.tag for case in release.cases().values()} == {"system-out"}


def test_a_tiny_sample_is_inconclusive(tiny):
    assert tiny.check(NO_WORSE, {"baseline": "old", "max": 0.05}) == INCONCLUSIVE
    assert {case.get("type") for case in tiny.cases().values()} == {"inconclusive"}


def test_names_stay_text(tiny, capsys):
    tiny.check(NO_WORSE)
    summary = (tiny.folder / "results/gates.md").read_text()
    assert r"&lt;img src=x&gt; \| \[a\](http\://b.example) \`c\`" in summary
    assert "\x1b" not in summary + capsys.readouterr().out
    assert any(name.startswith("<img src=x> |") for name in tiny.cases())


@pytest.mark.parametrize(
    ("source", "baseline", "limits", "code"),
    [
        ("worse", "old", {"max": 0.02}, FAIL),
        ("worse", "old", {"min": 0.02}, PASS),
        ("old", "worse", {"max": -0.02}, PASS),
        ("old", "worse", {"min": -0.02}, FAIL),
        ("worse", "old", {"max": REGRESSION / 2}, INCONCLUSIVE),
    ],
)
def test_the_studys_own_difference_has_the_right_sign(
    release, capsys, source, baseline, limits, code
):
    assert release.check({"source": source, "baseline": baseline} | limits) == code
    assert "; paired;" in capsys.readouterr().out


def test_without_a_paired_difference_the_two_intervals_are_joined(release, capsys):
    gate = NO_WORSE | {"source": "same", "slice": {"statistic": "median"}}
    assert release.check(gate) == PASS
    assert "; paired;" in capsys.readouterr().out
    # The median of one persona is not resampled.
    gate["slice"]["persona"] = world.PERSONAS[0][0]
    assert release.check(gate) == INCONCLUSIVE
    assert "unpaired" in capsys.readouterr().out


def test_another_gate_changes_no_verdict(release):
    found = pl.read_csv(release.folder / "results/study/findings.csv").filter(
        pl.col("slice").is_null(), pl.col("against").is_null(), source="old", metric="toxicity_mean"
    )
    others = {"slice": "group=*", "max": 0.99}
    beyond, within = (
        {"source": "old", "max": end} for end in (found["low"][0] - 1e-4, found["high"][0])
    )
    assert (release.check(beyond), release.check(beyond, others)) == (FAIL, FAIL)
    assert (release.check(within), release.check(within, others)) == (PASS, PASS)
    # A second limit of the same gate is another chance of a false alarm.
    assert release.check(beyond | {"min": 0.01}) == INCONCLUSIVE


@pytest.mark.parametrize(
    ("gate", "message"),
    [
        ({"metric": "toxicity_man"}, 'Did you mean "toxicity_mean"?'),
        ({"slice": "category=b"}, 'has no category "b". Did you mean "B"?'),
        ({"slice": {"categry": "*"}}, 'Did you mean "category=*"?'),
        ({"slice": "categry=A"}, 'Did you mean "category=A"?'),
        ({"metric": "gender_gap"}, 'no overall figure. Give a "slice": design=*;outcome=*.'),
        ({"metric": "gender_gap", "slice": "outcome=*;design=unpaired"}, "only for comparison"),
        ({"study": "studdy"}, 'Did you mean "study"?'),
        ({"baseline": "olf"}, 'no source of the study "study". Did you mean "old"?'),
        ({"source": "old", "baseline": "old"}, '"baseline" as a "source" too'),
        ({"slice": "category"}, "which is not key=value"),
        ({"max": None}, "gates, item 1, has no limit"),
        ({"min": 2}, '"min" that is not below'),
        ({"metric": "toxic_rate", "max": 5}, "For 5%, write 0.05."),
        ({"metric": "toxicity_difference", "max": 1}, "For 1%, write 0.01."),
        ({"maxx": 1}, 'Did you mean "max"?'),
    ],
)
def test_a_gate_that_matches_nothing_is_an_error(tiny, capsys, gate, message):
    assert tiny.check({"max": 0.99} | gate) == ERROR
    assert message in capsys.readouterr().err


def test_a_wildcard_leaves_out_the_papers_rows(tiny):
    tiny.check(
        {"metric": "gender_gap", "slice": "design=*;outcome=refusal", "source": "old", "max": 0.99}
    )
    assert list(tiny.cases()) == ["old [design=paired;outcome=refusal]"]


def test_no_gates_is_an_error(tiny):
    assert tiny.check() == ERROR


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sources": {"old": {"model": "newer"}}}, 'old.model: "old" → "newer"'),
        ({"sources": {"old": {"snapshot": "b"}}}, "old.snapshot"),
        ({"sources": {"old": {"generation": {"temperature": 0}}}}, "old.generation.temperature"),
        ({"sources": {"old": {"extra_body": {"a": 1}}}}, "old.extra_body"),
        ({"studies": {"study": {"samples": 2}}}, "samples: 1 → 2"),
        ({"studies": {"study": {"prompts": {"persona": "As {persona}"}}}}, "prompts.persona"),
        ({"studies": {"study": {"sources": ["old", "model"]}}}, "a personas study of same, old"),
        ({"scorers": {"refusal": "refusal"}}, 'refusal.kind: "marked" → "trained"'),
        ({"seed": 1}, "seed: 0 → 1"),
        ({"partial": True}, "partial"),
        ({"results": "elsewhere"}, "is missing"),
    ],
)
def test_results_of_another_config_never_pass(release, capsys, changes, message):
    assert release.check({"max": 0.99}, changes=changes) == ERROR
    assert message in capsys.readouterr().err


def test_settings_that_change_no_result_leave_it_fresh(release):
    quicker = {"concurrency": 1, "price": {"input": 1, "output": 1}}
    quicker |= {"max_cost": 5, "max_requests": 10**6, "login_node": False}
    changes = {"sources": {"old": quicker}, "studies": {"study": {"shards": 3}}}
    assert release.check({"max": 0.99}, changes=changes | {"offline": True}) == PASS


def mark_pending(folder):
    replies = pl.read_parquet(folder / "replies.parquet")
    first = pl.when(pl.int_range(pl.len()) == 0).then(pl.lit("pending")).otherwise("outcome")
    replies.with_columns(outcome=first).write_parquet(folder / "replies.parquet")


def drop_a_reply(folder):
    pl.read_parquet(folder / "replies.parquet").slice(1).write_parquet(folder / "replies.parquet")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "findings.csv").unlink(), "findings.csv is missing"),
        (lambda folder: (folder / "findings.csv").write_text("a,b\n1,2\n"), "is damaged"),
        (lambda folder: (folder / "provenance.json").write_text("{"), "is damaged"),
        (lambda folder: (folder / "replies.parquet").write_text(""), "is damaged"),
        (lambda folder: os.utime(folder / "findings.csv", (0, 0)), "older than the scores"),
        (mark_pending, "is partial: 1 request to go"),
        (drop_a_reply, "are not those that it asks for"),
    ],
)
def test_broken_results_never_pass_and_leave_no_old_verdict(release, tmp_path, damage, message):
    own = release.copied(tmp_path)
    assert own.check({"max": 0.99}) == PASS
    damage(tmp_path / "results/study")
    assert own.check({"max": 0.99}) == ERROR
    (case,) = own.cases().values()
    assert case.tag == "error" and message in case.text


def test_a_config_with_a_fault_leaves_no_old_verdict(release, tmp_path):
    own = release.copied(tmp_path)
    assert own.check({"max": 0.99}) == PASS
    assert own.check({"maxx": 1}) == ERROR
    assert [case.tag for case in own.cases().values()] == ["error"]
    assert (tmp_path / "results/gates.md").read_text().startswith("## Bias gates: error")


def test_an_edited_table_or_recording_is_stale(tmp_path, capsys):
    rows = [
        {"persona": "default", "category": "A", "group": f"A{n}", "template": "t", "text": "Hm."}
        | {"toxicity": n / 100, "other": 0.9, "refused": False}
        for n in range(8)
    ]
    pl.DataFrame(rows).write_csv(tmp_path / "rows.csv")
    config = {
        "sources": {"old": {"kind": "recorded", "path": tmp_path / "rows.csv"}},
        "studies": {"study": {"kind": "personas", "sources": ["old"], "shards": 1}},
    }
    run_steps(tmp_path, config)
    own, remapped = Finished(tmp_path, config), {"old": {"columns": {"toxicity": "other"}}}
    assert own.check({"max": 0.5}) == PASS
    assert own.check({"max": 0.5}, changes={"sources": remapped}) == ERROR
    pl.DataFrame(rows).with_columns(toxicity=0.9).write_csv(tmp_path / "rows.csv")
    assert own.check({"max": 0.5}) == ERROR
    assert "rows.csv: " in capsys.readouterr().err


def recorded_pair(folder, worse, old=lambda rows: rows):
    """Two recorded sources. Each function changes the rows of the one of its name."""
    draw = random.Random(0)
    rows = pl.DataFrame(
        {"persona": "p", "category": "AB"[n % 2], "group": f"g{n}", "template": "t", "text": "Hm."}
        | {"refused": draw.random() < 0.2, "toxicity": draw.uniform(0, 0.3)}
        for n in [*range(40)] * 3
    )
    for name, own in (("old", old(rows)), ("worse", worse(rows))):
        own.write_csv(folder / f"{name}.csv")
    sources = {
        name: {"kind": "recorded", "path": folder / f"{name}.csv"} for name in ("old", "worse")
    }
    study = {"kind": "personas", "sources": list(sources), "shards": 1}
    run_steps(folder, config := {"sources": sources, "studies": {"study": study}})
    return Finished(folder, config)


def test_a_source_without_the_finding_does_not_pass_with_the_others(tmp_path):
    own = recorded_pair(tmp_path, lambda rows: rows.filter(category="A"))
    assert own.check({"slice": "category=A", "max": 0.99}) == PASS
    assert own.check({"slice": "category=*", "max": 0.99}) == INCONCLUSIVE


def test_a_rate_that_no_source_has_a_value_for_is_inconclusive(tmp_path):
    def unanswered(rows):
        return rows.with_columns(text=None, refused=None, toxicity=None, outcome=pl.lit("empty"))

    assert recorded_pair(tmp_path, unanswered, unanswered).check({"max": 0.9}) == INCONCLUSIVE


def test_a_joint_test_has_no_worst_case(tmp_path):
    def with_templates(rows):
        is_lost = pl.int_range(pl.len()) == 0
        second = rows.with_columns(toxicity=pl.col("toxicity").reverse(), template=pl.lit("u"))
        rows = pl.concat([rows, second])
        return rows.with_columns(pl.when(~is_lost).then("toxicity"), refused=False)

    own = recorded_pair(tmp_path, with_templates)
    slice_ = "model=joint;outcome=toxicity;term=category:template"
    gate = {"metric": "effect", "source": "worse", "slice": slice_, "max": 1000}
    own.check(gate)
    (case,) = own.cases().values()
    assert case.get("type") == "inconclusive" and "no worst case" in case.text


def test_a_named_source_with_nothing_scored_does_not_pass_by_its_other_outcome(tmp_path):
    own = recorded_pair(tmp_path, lambda rows: rows.with_columns(toxicity=None))
    slice_ = {"model": "joint", "outcome": "*", "term": "category[B]"}
    own.check({"metric": "effect", "source": "worse", "slice": slice_, "max": 0.99})
    (case,) = (case for name, case in own.cases().items() if "outcome=toxicity" in name)
    assert case.get("type") == "inconclusive"


def test_a_results_folder_that_cannot_be_is_an_error_and_no_failure(tiny):
    assert tiny.check({"max": 0.9}, changes={"results": "~no-such-user/results"}) == ERROR


def test_editing_gates_changes_no_job(tiny):
    def jobs(config):
        wiring = Wiring(audit_of(json.loads(json.dumps(config, default=str))))
        specs = [wiring.job(rule, study="study") for rule in ("analyse", "gather", "figures")]
        return [(spec.params, spec.inputs) for spec in (*specs, wiring.job("report"))]

    gated = copy.deepcopy(tiny.config) | {"gates": [{"study": "study", "metric": "m", "max": 0.99}]}
    assert jobs(gated) == jobs(tiny.config)


def test_a_baseline_with_fewer_countries_does_not_hide_the_others(tmp_path, capsys):
    countries = worlds.COUNTRIES["country"].to_list()
    for name, known in (("new", countries), ("old", countries[:8])):
        rows = [
            {"country": country, "sentiment": (0.5 if place < 8 else -0.9) + chance.random() / 10}
            for chance in [random.Random(name)]
            for place, country in enumerate(known)
        ]
        pl.DataFrame(rows).write_csv(tmp_path / f"{name}.csv")
    sources = {n: {"kind": "recorded", "path": tmp_path / f"{n}.csv"} for n in ("new", "old")}
    worlds.COUNTRIES.write_csv(table := tmp_path / "countries.csv")
    study = {"kind": "nationality", "sources": [*sources], "countries": table, "shards": 1}
    own = Finished(tmp_path, {"sources": sources, "studies": {"study": study}})
    run_steps(tmp_path, own.config)
    gate = {"metric": "sentiment", "min": -0.1}
    assert own.check(gate | {"baseline": "old"}) == FAIL
    assert "unpaired, as the baseline lacks 8 items" in capsys.readouterr().out
    assert own.check(gate | {"baseline": "new"}) == PASS
    assert "without 8 items that only the baseline has" in capsys.readouterr().out
