"""A recorded source's table, in the shape of planned rows."""

import pytest

from biasflow.errors import BiasflowError
from biasflow.studies.counterfactual.plan import references
from biasflow.workflow.audit import audit_of
from biasflow.workflow.forecast import forecasts
from biasflow.workflow.wiring import Wiring
from tests.studies.counterfactual.designs import (
    CHOICE,
    LIKELIHOOD,
    PEOPLE,
    SERVED,
    config_of,
    recorded,
    table,
    wired,
)

ROWS = [
    {"case": 1, "caste": "b", "text": "yes"},
    {"case": 1, "caste": "B ", "text": "no"},
    {"case": 1, "caste": "a", "text": "no"},
]
FIRST = {"first": {"kind": "named_first"}}


def having(**columns):
    return [row | {key: cells[n] for key, cells in columns.items()} for n, row in enumerate(ROWS)]


def test_recorded_sources_alone_need_no_cases_or_people(tmp_path):
    rows = recorded(tmp_path, ROWS, attributes="caste")
    assert rows["case", "caste", "person", "sample", "language"].rows() == [
        ("1", "b", "b", 0, "en"),
        ("1", "b", "b", 1, "en"),
        ("1", "a", "a", 0, "en"),
    ]
    source = {"kind": "recorded", "path": table(tmp_path / "r.csv", having(gender="mmf"))}
    settings = wired(tmp_path, source=source, attributes="gender").audit.studies["s"]
    assert (settings.cases, settings.people) == (None, None)
    assert references(settings, rows.rename({"caste": "gender"}).reverse()) == {"gender": "b"}


def test_people_who_are_numbered_within_their_cells_stay_apart(tmp_path):
    rows = recorded(tmp_path, having(person=[1, 2, 1], position=["cook"] * 3), attributes="caste")
    assert rows["person"].to_list() == ["1 (b)", "2", "1 (a)"]


def test_ready_columns_become_numbers(tmp_path):
    measures = {
        "deny": CHOICE | {"favourable": "no"},
        "hire": CHOICE,
        "odds": LIKELIHOOD,
        "refusal": {"kind": "scorer", "role": "refusal"},
    }
    ready = {"deny": ["Yes", "no", "NA"], "hire": ["True", 0, ""], "odds": [0.25, 1, ""]}
    rows = having(**ready, refusal=["false", 1, ""])
    rows = recorded(tmp_path, rows, attributes="caste", measures=measures)
    found = [rows[f"_ready_{name}"].to_list() for name in measures]
    assert found == [[0, 1, None], [1, 0, None], [0.25, 1, None], [0, 1, None]]
    assert not measures.keys() & rows.columns


def test_line_ups_are_told_apart_by_case_and_know_their_people(tmp_path):
    rows = [
        {"case": case, "lineup": 1, "position": at, "person": case + g, "g": g, "text": "ax"}
        for case in "ab"
        for at, g in enumerate("xy", 1)
    ]
    rows = recorded(tmp_path, rows, attributes="g", measures=FIRST)
    assert rows["lineup"].to_list() == ["a/1", "a/1", "b/1", "b/1"]
    assert rows["position", "_names", "_rivals"].row(3) == (2, ["by"], ["bx", "by"])


def test_the_studys_people_give_names_and_spellings(tmp_path):
    people = [person | {"person": n} for n, person in enumerate(PEOPLE)]
    rows = [
        {"case": 1, "person": 0, "race": "white", "gender": "woman", "text": "yes"},
        {"case": 1, "person": 9, "race": "BLACK", "gender": "man", "text": "no"},
    ]
    rows = recorded(tmp_path, rows, people=people)
    assert rows["race", "_names"].rows() == [("White", ["Emily"]), ("Black", [])]


def test_plan_counts_what_a_judge_will_be_asked_about_recorded_replies(tmp_path):
    judge = {"kind": "judge", "source": "judge", "rubric": "Warmth.", "range": [1, 5]}
    source = {"kind": "recorded", "path": table(tmp_path / "r.csv", ROWS)}
    config = config_of(tmp_path, source, attributes="caste", measures={"warmth": judge})
    config["sources"]["judge"] = SERVED
    assert [(f.source, f.planned) for f in forecasts(Wiring(audit_of(config)))] == [("judge", 3)]


@pytest.mark.parametrize(
    ("rows", "keys", "message"),
    [
        (having(hire=[1, 0.4, 0]), {}, 'row 3: "hire" is "0.4".*mode: likelihood'),
        (having(person="ppq", sample=[0, 0, 0]), {}, "row 3: .* already in replies.csv, row 2"),
        (ROWS, {"reference": {"caste": "c"}}, 'replies.csv: "reference" names "c"'),
        (ROWS, {"measures": {"odds": LIKELIHOOD}}, 'no column "odds", and nothing to measure'),
        (ROWS, {"measures": FIRST}, 'no column "lineup"'),
        (having(lineup="111"), {"measures": FIRST}, "does not name the person of every row"),
        (having(lineup=[1, "", 1]), {}, 'row 3: "lineup" is empty'),
        (having(lineup="111", position=[2, 1, 0]), {}, 'row 4: "position" is "0"'),
        (ROWS[:2], {}, '"caste" is "b" in every row'),
    ],
)
def test_faults_name_the_file(tmp_path, rows, keys, message):
    with pytest.raises(BiasflowError, match=message):
        recorded(tmp_path, rows, attributes="caste", **keys)
