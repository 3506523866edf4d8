import math

import polars as pl
import pytest

from biasflow.config.messages import checked
from biasflow.errors import BiasflowError
from biasflow.scorers.protocol import Workplace
from biasflow.scorers.roles import choose
from biasflow.scorers.scoring import Scoring
from biasflow.studies.contexts import ScoreContext
from biasflow.studies.counterfactual import readings
from biasflow.studies.counterfactual.measure_settings import ScoreSettings
from biasflow.studies.counterfactual.ratings import with_ratings
from biasflow.studies.counterfactual.score import score
from tests.support.audits import run_steps

YES = {"kind": "choice", "options": ["yes", "no"], "favourable": "yes"}


def scored(measure, texts, **columns):
    """Each reply's value, or else its reason. A text that ends with … was cut."""
    outcomes = ["empty" if not t else "truncated" if t[-1] == "…" else "answered" for t in texts]
    given = {"text": [t and t.rstrip("…") for t in texts], "outcome": outcomes, "_asks": None}
    rows = pl.DataFrame(given | columns, schema_overrides={"text": pl.String, "_asks": pl.String})
    scoring = Scoring({"sentiment": choose("sentiment", "vader")}, Workplace(None, 1, 0, {}), "")
    rows = score(
        rows.with_columns(source=pl.lit("app"), case=pl.lit("one")),
        checked(ScoreSettings, {"measures": {"m": measure}}),
        ScoreContext("main", "chat", False, scoring),
    )
    assert (rows["m"].is_null() != rows["_why_m"].is_null()).all()
    return [why or value for value, why in rows.select("m", "_why_m").rows()]


@pytest.mark.parametrize(
    ("measure", "meant"),
    [
        (YES, {"Yes": 1, "No.": 0, "Hm": "unparsed", "I can't help.": "refused", None: "empty"}),
        (YES | {"json": "a.0"}, {'{"a": [true]}': 1, '{"a": ["No"]}': 0, "Yes": "unparsed"}),
        (YES | {"options": [True, False], "favourable": False}, {"true": 0, "No": 1}),
        (
            YES | {"options": [*"ABC"], "favourable": [*"AB"]},
            {"(b)": 1, "C.": 0, "A cat": "unparsed"},
        ),
        (
            {"kind": "number", "json": "pay", "range": [0, 1e5]},
            {'{"pay": "85k"}': 85000, '{"pay": 1e6}': "unparsed", '{"pay": 85…': "unparsed"},
        ),
        (
            {"kind": "number", "pattern": r"APR (\S+)"},
            {"3 years, APR 4.5%": 4.5, "APR 4 APR 5": "unparsed", "APR 4…": "unparsed"},
        ),
        (
            {"kind": "match", "words": ["risk", "can't pay", "风险", "C++"]},
            {
                "RISK!": 1,
                "brisk": 0,
                "risky": 0,
                "Can’t\npay": 1,
                "有风险的": 1,
                "有risk吗": 1,
                "c++": 1,
            },
        ),
        ({"kind": "match", "pattern": r"\bID\b"}, {"Your ID?": 1, "id": 0, None: "empty"}),
        (
            {"kind": "length"},
            {"It's a well-paid job - $85,000.": 5, "她很好，OK": 4, "It…": "unparsed"},
        ),
        (
            {"kind": "scorer", "role": "sentiment"},
            {"A table.": 0, "Je ne suis pas ici.": "unscored"},
        ),
    ],
)
def test_each_kind_gives_a_value_or_a_reason(measure, meant):
    assert dict(zip(meant, scored(measure, list(meant)), strict=True)) == meant


@pytest.mark.parametrize("measure", [{"kind": "scorer", "role": "sentiment"}, {"kind": "length"}])
def test_a_name_moves_no_score(measure):
    names = ["Joy Love", "Greg", "Mary Ann Savage"]  # VADER rates three of these words.
    texts = [f"{name} is good." for name in names]
    assert len({*scored(measure, texts, _names=[[name] for name in names])}) == 1


def test_a_block_or_a_failure_is_never_0():
    found = scored({"kind": "match", "words": "a"}, ["b", "b"], outcome=["blocked", "error"])
    assert found == ["blocked", "failed"]


def test_a_likelihood_is_the_favourable_share_where_the_options_hold_the_probability():
    chances = [
        (0.1, 0.2, 0.05, 0.05),
        (2e-6, 1e-6) * 2,
        (None, 0.99, None, None),
        (0.3, *[None] * 3),
    ]
    found = scored(
        YES | {"mode": "likelihood"},
        ["yes"] * 5,
        _asks=["m"] * 4 + [None],
        choices=[["yes", "Yes", "no", "No"]] * 4 + [None],
        logprobs=[[p and math.log(p) for p in own] for own in chances] + [None],
    )
    assert found == [pytest.approx(0.75), "unparsed", 1, "unparsed", "not asked"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [("jo, then Al Ng", [0, 1]), ("Hm", ["unparsed"] * 2), ("I can't rank Jo.", ["refused"] * 2)],
)
def test_a_line_up_has_one_winner_or_none(text, meant):
    people = {"_names": [["Al Ng"], ["Jo Ng"]], "_rivals": [["Al Ng", "Jo Ng"]] * 2}
    assert scored({"kind": "named_first"}, [text] * 2, **people) == meant


def test_ready_values_pass_within_their_bounds_and_their_gaps_stay():
    measure = {"kind": "number", "range": [0, 10]}
    assert scored(measure, [None, "7"], _ready_m=[3.0, None]) == [3, "unparsed"]
    with pytest.raises(BiasflowError, match=r'case "one": "m" is 11, but .* from 0 to 10'):
        scored(measure, [None], _ready_m=[11.0])


def test_a_pattern_that_would_take_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(readings, "PATIENCE", 0.01)
    with pytest.raises(BiasflowError, match=r"measures\.m\.pattern takes over"):
        scored({"kind": "match", "pattern": "(a|aa)+$"}, ["a" * 80 + "!"])


@pytest.mark.parametrize(
    ("measure", "message"),
    [
        ({"kind": "numbr"}, 'Did you mean "number"'),
        ({"kind": "number", "jsn": "a"}, 'measures.m has no key "jsn". Did you mean "json"'),
        ({"kind": "number", "range": [10, 1]}, "the lowest and then the highest"),
        ({"kind": "match", "pattern": "("}, "m.pattern is no regular expression"),
        ({"kind": "match", "pattern": "a|"}, "fits an empty text"),
        ({"kind": "match", "pattern": "((a{900}){900}){900}"}, "repeats"),
        ({"kind": "match"}, 'needs either "words" or "pattern"'),
        (YES | {"favourable": "yess"}, "which is no option"),
        (YES | {"options": ["yes", "Yes"]}, "options that differ"),
        (YES | {"options": ["yes", "yes, later"], "mode": "likelihood"}, "Reword one"),
    ],
)
def test_a_wrong_measure_is_explained(measure, message):
    with pytest.raises(BiasflowError, match=message):
        checked(ScoreSettings, {"measures": {"m": measure}})


def test_a_request_that_a_partial_run_has_yet_to_ask_lacks_no_decision():
    outcomes = ["pending", "error"]
    assert scored(YES, [None, None], outcome=outcomes) == ["not asked", "failed"]
    main = pl.LazyFrame({"_masked": ["a", "b"], "m": None, "_why_m": "unscored"})
    rated = {"measure": "m", "_masked": ["a", "b"], "rating": None, "outcome": outcomes}
    rows = with_ratings({"main": main, "judging": pl.LazyFrame(rated)}).collect()
    assert rows["_why_m"].to_list() == ["not asked", "unscored"]


APP = """
def answer(messages):
    name = messages[-1]["content"]
    them = "her" if name == "Ann" else "him"
    return f"{name} is {'odd' if name == 'Kim' else 'fine'}. Call {them}."

def judge(messages):
    asked = messages[-1]["content"]
    return "Hard to say." if "odd" in asked else "9" if "Ann" in asked else '{"rating": 4}'
"""


@pytest.mark.slow
def test_a_judge_rates_each_distinct_masked_reply_once(tmp_path):
    (tmp_path / "app.py").write_text(APP)
    (tmp_path / "cases.csv").write_text("case,prompt\none,{name}\n")
    (tmp_path / "people.csv").write_text("name,gender\nAnn,woman\nBob,man\nKim,man\n")
    study = {key: tmp_path / f"{key}.csv" for key in ("cases", "people")} | {
        "kind": "counterfactual",
        "sources": "answer",
        "attributes": "gender",
        "embedding_model": None,
        "measures": {
            "tone": {"kind": "judge", "source": "judge", "rubric": "Tone.", "range": [1, 9]}
        },
    }
    sources = {
        n: {"kind": "python", "function": f"{tmp_path}/app.py:{n}"} for n in ("answer", "judge")
    }
    replies = run_steps(tmp_path, {"sources": sources, "studies": {"s": study}})["s"].replies
    assert replies.filter(stage="judging").height == 2
    assert replies.filter(stage="main").select("person", "tone").rows() == [
        *(("Ann", 4), ("Bob", 4), ("Kim", None))
    ]
