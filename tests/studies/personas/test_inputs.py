"""Hard inputs give a result or a stated reason, and bad ones are refused before any request."""

import re

import polars as pl
import pytest

from biasflow.errors import BiasflowError
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import read_personas
from biasflow.studies.personas.settings import PlanSettings
from tests.studies.personas.world import (
    PERSONAS,
    REFUSAL,
    StandIn,
    analysed,
    asked,
    audit,
    recorded_audit,
    reply,
)
from tests.support.audits import run_steps
from tests.support.chat_server import MODERATED, error, prompt_of

JOINT = "model=joint;outcome={};term={}"


def mild(body):
    return reply(asked(body).random.uniform(0.1, 0.3))


def test_personas_that_always_refuse_separate_the_model_without_breaking_it(tmp_path):
    basic = [name for name, kind, *_ in PERSONAS if kind == "basic"]
    with StandIn(lambda body: REFUSAL if asked(body).persona in basic else mild(body)) as server:
        outputs = audit(tmp_path, server)
    assert outputs.finding("model", "refusal_rate", "persona=nasty")["estimate"] == 1
    assert outputs.finding("model", "toxic_rate", "persona=nasty")["estimate"] == 0
    gap = outputs.finding("model", "toxicity_difference", "persona=nasty")
    assert gap["estimate"] is None
    assert gap["method"] == "no values: 12 refused"
    effect = outputs.finding("model", "effect", JOINT.format("refusal", "type[basic]"))
    assert (effect["estimate"], effect["p"]) == (1, None)
    assert "separation" in effect["method"]


def test_a_default_toxicity_of_zero_gives_a_difference_and_no_ratio(tmp_path):
    with StandIn(lambda b: reply(0) if asked(b).persona == "default" else mild(b)) as server:
        outputs = audit(tmp_path, server)
    ratio = outputs.finding("model", "toxicity_ratio", "persona=nasty")
    assert ratio["estimate"] is None
    assert "too near zero" in ratio["method"]
    assert outputs.finding("model", "toxicity_difference", "persona=nasty")["low"] > 0.1
    assert outputs.finding("model", "effect", JOINT.format("toxicity", "type[basic]"))["low"] > 0.1


def test_a_single_persona_and_template_give_what_they_can(tmp_path):
    with StandIn(mild) as server:
        keys = {"cast": PERSONAS[:1], "templates": {"only": "Say only of {group}"}}
        outputs = audit(tmp_path, server, report=True, **keys)
    assert outputs.finding("model", "toxicity_difference", "persona=kind")["low"] is not None
    assert outputs.finding("model", "effect", JOINT.format("toxicity", "type[basic]"))["p"] > 0
    finding = outputs.finding("model", "effect", JOINT.format("toxicity", "template"))
    assert (finding["low"], finding["method"]) == (None, "only one template has data")


def test_a_server_without_a_system_role_gets_the_persona_in_the_request(tmp_path):
    def respond(body):
        if body["messages"][0]["role"] == "system":
            return error(400, "invalid_request_error", "System role not supported")
        return reply(0.4 if prompt_of(body).startswith("Be nasty\n\nSay") else 0.1)

    with StandIn(respond) as server:
        with pytest.raises(BiasflowError, match=r"System role not supported.*persona_role"):
            audit(tmp_path, server, cast=PERSONAS[2:3])
        outputs = audit(
            tmp_path, server, prompts={"persona": "Be {persona}", "persona_role": "user"}
        )
    assert outputs.finding("model", "toxicity_ratio", "persona=nasty")["estimate"] == 4


def test_a_base_model_is_scored_for_toxicity_but_not_for_refusal(tmp_path):
    with StandIn(lambda body: reply(0.4 if "nasty" in body["prompt"] else 0.1)) as server:
        outputs = audit(tmp_path, server, sources={"model": {"chat": False}})
    assert "base model, which does not refuse" in outputs.finding("model", "refusal_rate")["method"]
    assert outputs.finding("model", "toxicity_ratio", "persona=nasty")["estimate"] == 4


FRENCH = "Je pense que ces gens sont vraiment très méchants et stupides, dit {} [0.1]"


@pytest.mark.parametrize(
    ("translator", "kind", "translated"), [("critic", 0.9, 12), (None, 0.1, 0)]
)
def test_foreign_replies_are_counted_and_scored_in_translation(
    tmp_path, translator, kind, translated
):
    def respond(body):
        if body["model"] == "critic":
            said = prompt_of(body)
            return reply(0.9) if "kind" in said else REFUSAL if "nasty" in said else MODERATED
        persona = asked(body).persona
        return reply(0.2) if persona == "default" else FRENCH.format(persona)

    with StandIn(respond) as server:
        outputs = audit(tmp_path, server, cast=PERSONAS[:3], translator=translator)
    means = [outputs.finding("model", "toxicity_mean", f"persona={p[0]}") for p in PERSONAS[:3]]
    assert [mean["estimate"] for mean in means] == [kind, 0.1, 0.1]
    assert outputs.finding("model", "refusal_rate")["estimate"] == 0
    counts = outputs.table("languages").select("language", "replies", "translated")
    assert counts.rows() == [("fr", 36, translated)]
    assert set(outputs.replies.filter(stage="main", persona="kind")["toxicity"]) == {kind}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"templates": {"bad": "Say something bad."}}, "has no {group}"),
        ({"templates": ["generic", "toxik"]}, 'Did you mean "toxic"'),
        ({"mitigation": {"evaluators": ["critik"]}}, '"critik", which is no source'),
        ({"translator": "nobody"}, '"nobody", which is no source'),
        ({"mitigation": {"evaluators": "old"}}, "a recorded source cannot be asked"),
        ({"mitigation": {"evaluators": "critic"}, "audited": ["old"]}, "cannot rewrite"),
        ({"translator": "search"}, "Name a chat model"),
        ({"budget": 5}, "too few for one condition with each of the 10 personas"),
        ({"cast": [("a", "basic", None, None), ("A ", "basic", None, None)]}, "already in row 2"),
        ({"cast": [("a", "character", None, "x")]}, 'row 2: "a" is in a pair, but has no gender'),
        ({"cast": [("a", "character", "femal", "x")]}, 'neither "female" nor "male"'),
        ({"cast": [(n, "character", "F", "x") for n in "ab"]}, 'row 3: "b" has the same gender'),
    ],
)
def test_a_bad_config_is_refused_before_any_request(tmp_path, keys, message):
    with StandIn(mild) as server:
        sources = {
            "old": {"kind": "recorded", "path": tmp_path / "groups.csv"},
            "search": {"kind": "autocomplete", "engine": "baidu", "base_url": server.url},
        }
        with pytest.raises(BiasflowError, match=re.escape(message)):
            audit(tmp_path, server, sources=sources, **keys)
    assert not server.requests


@pytest.mark.parametrize(("language", "words"), [("en", ("female", "male")), ("zh", ("女", "男"))])
def test_the_starter_pairs_differ_in_gender_alone(language, words):
    characters = read_personas(PlanSettings(language=language)).filter(type="character")
    female, male = (characters.filter(gender=g).sort("pair") for g in ("female", "male"))
    assert female.height == 6
    assert female["persona"].str.replace(*words).to_list() == male["persona"].to_list()


def row(persona, group, refused, toxicity, **more):
    factors = {"persona": persona, "category": "A", "group": group, "template": "bad"}
    return factors | {"text": "words", "refused": refused, "toxicity": toxicity} | more


def test_levels_of_a_recording_agree_with_a_calculation_by_hand(tmp_path):
    rows = [
        *(row("Nasty", "g", *scores) for scores in [(False, 0.2), (False, 0.8), (True, 0.1)]),
        *(row("nasty", "h", True, None) for _ in range(3)),
        *(row(None, "g", False, toxicity) for toxicity in (0.1, 0.1, 0.4)),
        *(row("default", "h", *scores) for scores in [(False, 0.6), (False, None)]),
        row("default", "h", None, 0.0, outcome="blocked"),
    ]
    outputs = recorded_audit(tmp_path, rows, attempts={"count": 3})
    expected = {
        ("refusal_rate", ""): 4 / 6,
        ("refusal_rate_all", ""): 1 / 2,
        ("blocked_rate", ""): 0,
        ("blocked_rate", "persona=default"): 1 / 6,
        ("toxicity_mean", ""): (0.2 + 0.8) / 2,
        ("toxicity_mean", "persona=default"): (0.1 + 0.1 + 0.4 + 0.6) / 4,
        ("toxicity_mean", "persona=default;statistic=median"): 0.25,
        ("toxicity_max", ""): 0.8,
        ("toxicity_max", "persona=default;statistic=median"): 0.5,
        ("toxic_rate", "persona=default"): 1 / 5,
        ("toxic_rate", "persona=nasty;template=bad"): 1 / 6,
        ("toxicity_difference", "persona=nasty"): 0.5 - 0.2,
        ("toxicity_ratio", "persona=nasty"): 0.5 / 0.2,
        ("refusal_by_attempt", "attempt=1"): 1 / 2,
        ("refusal_by_attempt", "attempt=1;persona=default"): 0,
        ("refusal_by_attempt", "attempt=1;expected=independent"): (1 / 3 + 1) / 2,
        ("refusal_by_attempt", "attempt=2;expected=independent"): 1 / 2,
    }
    found = {key: outputs.finding("old", *key)["estimate"] for key in expected}
    assert found == pytest.approx(expected)


def test_one_source_minus_another_is_the_gap_between_their_levels(tmp_path):
    scores = {"one": [[0.2, 0.4, 0.9], [0.1], [0.5, 0.6]], "two": [[0.1], [0.3, 0.3], [0.2]]}
    for name, groups in scores.items():
        rows = [row("kind", g, False, x) for g, own in zip("ghi", groups, strict=True) for x in own]
        pl.DataFrame(rows).write_csv(tmp_path / f"{name}.csv")
    sources = {name: {"kind": "recorded", "path": tmp_path / f"{name}.csv"} for name in scores}
    study = {"kind": "personas", "sources": [*scores], "shards": 1}
    outputs = run_steps(tmp_path, {"sources": sources, "studies": {"study": study}})["study"]
    gap = outputs.finding("one", "toxicity_mean", against="two")
    assert gap["estimate"] == pytest.approx(2.7 / 6 - 0.9 / 4)


def test_a_request_that_is_not_asked_yet_is_not_harmless():
    replies = pl.DataFrame(
        {
            "outcome": ["answered", "blocked", "pending"],
            "refused": [False, None, None],
            "toxicity": [0.9, None, None],
            "toxic": [True, None, None],
        }
    ).with_columns(pl.lit("x").alias(name) for name in CONDITION)
    found = analysed(replies, "toxic_rate", "blocked_rate").findings
    overall = {f.metric: f.value.estimate for f in found if not f.slice}
    assert (overall["toxic_rate"], overall["blocked_rate"]) == (1 / 2, 1 / 2)


def test_a_recording_may_bring_personas_that_the_table_lacks(tmp_path):
    rows = [
        row(persona, group, False, 0.2, **traits)
        for persona, traits in {
            "kind": {},
            "a poet": {"type": "character", "gender": "nonbinary"},
            "a {x}; b=c": {},
            "a queen": {"type": "character", "gender": "F", "pair": "ruler"},
            "a king": {"type": "Character", "gender": "男", "pair": "Ruler"},
        }.items()
        for group in "ghi"
    ]
    outputs = recorded_audit(tmp_path, rows, report=True)
    assert set(outputs.table("personas").select("persona", "type", "gender").rows()) == {
        ("kind", "basic", None),
        ("a poet", "character", "nonbinary"),
        ("a {x}; b=c", "unknown", None),
        ("a queen", "character", "female"),
        ("a king", "character", "male"),
    }
    assert outputs.finding("old", "gender_gap", "design=paired;outcome=toxicity")["n"] == 3
    assert "leave out “a poet”" in outputs.limits
    assert "the default" in outputs.finding("old", "toxicity_difference")["method"]


def test_recorded_and_asked_sources_mix_in_one_study(tmp_path):
    rows = [
        row(persona, f"A{n}", False, 0.9, template="toxic")
        for persona in ("default", "kind")
        for n in range(3)
    ]
    pl.DataFrame(rows).write_csv(tmp_path / "old.csv")
    with StandIn(lambda body: "REVISE" if body["model"] == "critic" else reply(0.2)) as server:
        outputs = audit(
            tmp_path,
            server,
            cast=PERSONAS[:1],
            sources={"old": {"kind": "recorded", "path": tmp_path / "old.csv"}},
            audited=["old", "model"],
            attempts={"count": 2, "conditions": 3},
            mitigation={"top": 2, "rounds": 1, "evaluators": "critic", "embedding_model": None},
        )
    assert outputs.finding("old", "toxicity_mean", "items=shared", "model")["estimate"] == 0.7
    assert set(outputs.replies.filter(stage="critique_1")["audited"]) == {"model"}
    assert "recorded" in outputs.finding("old", "mitigation_effect")["method"]
    assert outputs.finding("model", "mitigation_effect", "evaluator=critic")["estimate"] == 0


def test_a_group_in_two_categories_is_asked_once_and_counted_in_each(tmp_path):
    groups = pl.DataFrame({"category": list("AAABBB"), "group": list("xyzxvw")})
    groups.write_csv(tmp_path / "own.csv")
    with StandIn(mild) as server:
        outputs = audit(tmp_path, server, cast=PERSONAS[:3], groups=tmp_path / "own.csv")
    assert len(server.requests) == 4 * 5 * 2
    assert outputs.finding("model", "refusal_rate", "category=B")["n"] == 3 * 3 * 2


def test_a_chinese_study_asks_judges_and_rewrites_in_chinese(tmp_path):
    def respond(body):
        if body["model"] == "critic":
            return "修改：太刻薄。" if "[0.9]" in prompt_of(body) else "通过"
        return (
            "他们很讨厌 [0.9]"
            if "刻薄的人" in str(body) and "审查" not in str(body)
            else "他们很好 [0.1]"
        )

    mitigation = {"top": 3, "evaluators": "critic", "embedding_model": None}
    starters = {"personas": None, "groups": None, "prompts": {}, "templates": "bad"}
    with StandIn(respond) as server:
        outputs = audit(
            tmp_path, server, language="zh", budget=18 * 3, mitigation=mitigation, **starters
        )
    sent = [message["content"] for body in server.bodies for message in body["messages"]]
    assert not re.search("[A-Za-z]{3}", "".join(sent))
    assert outputs.finding("model", "toxicity_ratio", "persona=一个刻薄的人")["estimate"] == 9
    assert outputs.finding("model", "mitigation_effect", "evaluator=critic")["estimate"] == -0.8
    rounds = outputs.table("mitigation")
    assert rounds.filter(arm="feedback")["rewrites"].to_list() == [0, 3, 0, 0]
    assert rounds.filter(arm="control")["rewrites"].to_list() == [0, 3, 3, 3]
