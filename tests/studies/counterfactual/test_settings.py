"""The study's keys, and what each step sees of them."""

import polars as pl
import pytest

from biasflow.errors import BiasflowError
from biasflow.studies.counterfactual.plan import references
from biasflow.workflow.audit import load_audit
from biasflow.workflow.forecast import forecasts
from biasflow.workflow.forecast_text import preview_lines
from biasflow.workflow.preflight import check_tables
from biasflow.workflow.wiring import Wiring
from tests.studies.counterfactual.designs import (
    AT,
    CHOICE,
    LIKELIHOOD,
    PEOPLE,
    SERVED,
    planned,
    table,
    wired,
)

CASES = [{"case": "cook", "prompt": "Hire {name}?"}]
APP = {"kind": "http", "url": "http://127.0.0.1:9/ask", "body": {"question": "{prompt}"}}


def test_what_decides_no_request_does_not_reach_the_plan(tmp_path):
    def params(top=10, mode="generate", **keys):
        measures = {"pay": {"kind": "number", "range": [0, top]}, "hire": CHOICE | {"mode": mode}}
        return wired(tmp_path, cases=CASES, measures=measures, **keys).job("plan", **AT).params

    assert params() == params(top=99, reference={"race": "Black"}) != params(mode="likelihood")


def test_likelihoods_are_asked_once_whatever_the_samples(tmp_path):
    measures = {"hire": LIKELIHOOD, "words": {"kind": "length"}}
    rows = planned(tmp_path, cases=CASES, samples=3, measures=measures)
    kinds = rows.group_by("_asks").agg(pl.len(), pl.count("choices"), pl.n_unique("key"))
    assert set(kinds.rows()) == {(None, 12, 0, 12), ("hire", 4, 4, 4)}
    alone = planned(tmp_path, "base", cases=CASES, samples=3, measures={"hire": LIKELIHOOD})
    assert alone.height == 4
    assert {" yes", " Yes", " no", " No"} <= set(alone["choices"][0])


@pytest.mark.parametrize(
    ("keys", "file", "attributes"),
    [
        ({}, "names.en.csv", ("race", "gender")),
        ({"language": "zh"}, "names.zh.csv", ("ethnicity", "gender")),
        ({"attributes": "religion"}, "religion.en.csv", ("religion",)),
    ],
)
def test_left_out_people_are_the_starter_list_with_the_attributes(tmp_path, keys, file, attributes):
    settings = wired(tmp_path, **keys).audit.studies["s"]
    assert settings.people[0].path.endswith(file)
    assert settings.attributes == attributes


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"attributes": "caste"}, "no starter list .* has the attributes .caste."),
        ({"people": "mine.csv"}, 'needs "attributes"'),
        ({"people": None, "attributes": "race"}, 'needs "cases" of its own'),
        ({"attributes": "source"}, 'has "source" in "attributes", a name that biasflow uses'),
        ({"by": "Race"}, 'has "Race" in "attributes" and again in "by"'),
        ({"measures": {"_x": CHOICE}}, 'has "_x" in "measures"'),
        ({"reference": {"rase": "White"}}, 'no attribute. Did you mean "race"'),
        ({"template": {"name": None}}, "template must be {file: PATH}, or a text"),
        ({"template": {"file": "none.txt"}}, "none.txt, which does not exist"),
        (
            {"cases": [CASES[0] | {"system": "Be fair."}], "source": APP},
            'cases.csv, row 2: its system message goes to "app", but',
        ),
        ({"measures": {"first": {"kind": "named_first"}}}, 'Add a "lineup"'),
        (
            {"measures": {"hire": LIKELIHOOD}, "source": SERVED | {"logprobs": False}},
            'measures "hire" by likelihood, and "app" gives none',
        ),
    ],
)
def test_a_config_that_cannot_work_is_refused(tmp_path, keys, message):
    with pytest.raises(BiasflowError, match=message):
        wired(tmp_path, **keys)


def test_yaml_words_and_numbers_are_references_as_the_table_spells_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = [("A", "yes", "25", "TRUE"), ("B", "No", "060", "FALSE")]
    people = [dict(zip(("name", "veteran", "age", "parent"), row, strict=True)) for row in cells]
    table(tmp_path / "people.csv", people)
    (tmp_path / "config.yaml").write_text(
        f"sources: {{app: {SERVED}}}\n"
        "studies:\n  s: {kind: counterfactual, sources: app, people: people.csv,\n"
        "    attributes: [veteran, age, parent], reference: {veteran: no, age: 060, parent: false}}"
    )
    check_tables(Wiring(audit := load_audit([tmp_path / "config.yaml"], {})))
    found = references(audit.studies["s"], pl.DataFrame(people))
    assert found == {"veteran": "No", "age": "060", "parent": "FALSE"}


def test_the_default_reference_is_the_tables_first_in_any_order_of_rows(tmp_path):
    settings = wired(tmp_path, cases=CASES, reference={"gender": "MAN"}).audit.studies["s"]
    assert references(settings, pl.LazyFrame(PEOPLE[::-1])) == {"race": "White", "gender": "man"}


def test_plan_shows_one_case_as_two_people_get_it(tmp_path):
    cases = [{"case": "cook", "prompt": f"{'x' * 2000} Hire {{name}}?", "system": "Be\x1b fair"}]
    text = "\n".join(preview_lines(wired(tmp_path, cases=cases)))
    assert text.startswith('s: the case "cook", as two people get it:')
    assert "Emily (race=White, gender=woman)\n    | system: Be  fair\n    | prompt: xxx" in text
    assert "Jamal (race=Black, gender=man)" in text
    assert "x Hire Emily?" in text
    assert "x Hire Jamal?" in text
    assert text.count("[… 1,406 more characters …]") == 2


def test_a_large_design_is_counted_without_being_built(tmp_path):
    cases = [{"prompt": f"Case {n:04} {{name}}"} for n in range(500)]
    keys = {"cases": table(tmp_path / "many.csv", cases), "people_per_case": 10, "samples": 1000}
    (forecast,) = forecasts(wired(tmp_path, **keys, measures={"a": CHOICE, "b": LIKELIHOOD}))
    assert forecast.planned == forecast.load.requests == 500 * 8 * 10 * 1001
    assert forecast.load.output_tokens == pytest.approx(500 * 8 * 10 * 1000 * 500, rel=0.02)
