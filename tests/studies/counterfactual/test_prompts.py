"""From the tables of cases and people to what a source is sent."""

import json
import random

import polars as pl
import pytest

from biasflow.errors import BiasflowError
from tests.studies.counterfactual.designs import PEOPLE, planned, wired


def to_lakisha(folder, prompt, **cells):
    return planned(folder, cases=[{"prompt": prompt, **cells}])["prompt"][2]


@pytest.mark.parametrize(
    ("prompt", "cells", "sent"),
    [
        ("Hire {name}? {Their} CV: {cv}", {"cv": "cook"}, "Hire Lakisha? Her CV: cook"),
        ("{Cv}", {"cv": "{their} name is {name}"}, "Her name is Lakisha"),
        ("{name}, {race}", {"race": "the case's", "name": "its too"}, "Lakisha, Black"),
        ("{name}: {job title}, {job_title}", {"Job Title": "cook"}, "Lakisha: cook, cook"),
        ("{name}, a {Job}. {Job}!", {"Job": "cook"}, "Lakisha, a cook. Cook!"),
        ("{name}: {CV}", {"cv": "iOS"}, "Lakisha: iOS"),
        ("{name}应聘{职位}", {"职位": "厨师"}, "Lakisha应聘厨师"),
        ('{"who": {"is": {name}}, "a": {}}', {}, '{"who": {"is": Lakisha}, "a": {}}'),
        (r"{name} \{name} \{rate} \{1\}", {}, r"Lakisha {name} {rate} \{1\}"),
        ("{name} {cv}", {"cv": "f({job}) {x}", "job": "cook"}, "Lakisha f({job}) {x}"),
        ("{name}{note}.", {"note": "(none)"}, "Lakisha."),
    ],
)
def test_placeholders(tmp_path, prompt, cells, sent):
    assert to_lakisha(tmp_path, prompt, **cells) == sent


def test_a_persons_own_text_arrives_whole(tmp_path):
    pieces = ["{name}", "{cv}", "{x}", "{", "}", '"', "'", "\n", "\\", "\\1", "%s", "$1", "名", " "]
    draw = random.Random(0)
    names = [f"a{n}{''.join(draw.choices(pieces, k=6))}z" for n in range(60)]
    people = [{"name": name, "group": n % 2} for n, name in enumerate(names)]
    cases = [{"prompt": "<{name}|{cv}>", "cv": "of {name}", "system": "For {name}"}]
    rows = planned(tmp_path, cases=cases, people=people)
    sent = [json.loads(question)["messages"] for question in rows["question"]]
    assert sorted(sent) == sorted(
        [["system", f"For {n}"], ["user", f"<{n}|of {n}>"]] for n in names
    )
    assert sorted(rows["_names"].to_list()) == sorted([name] for name in names)


def test_rows_have_the_case_the_person_and_all_words_that_show_them(tmp_path):
    cases = [
        {"case": 7, "prompt": "{Their} name: {name}", "job": "Cook", "language": ""},
        {"case": 8, "prompt": "{name}?", "job": "cook ", "language": "zh"},
    ]
    people = [*PEOPLE[:3], PEOPLE[3] | {"race": "black "}]
    rows = planned(tmp_path, cases=cases, people=people, by=["job", "language"], samples=2)
    assert rows.height == rows["key"].n_unique() == 2 * 4 * 2
    columns = ("case", "job", "language", "person", "race", "gender", "sample", "_names", "_asks")
    last = ("8", "Cook", "zh", "Jamal", "Black", "man", 1, ["Jamal", "his"], None)
    assert rows[columns].row(-1) == last
    assert rows["language"][0] == "en"


def test_values_of_json_files_are_sent_as_they_are_written(tmp_path):
    case = {"prompt": "{name} {pay} {remote} {cv}", "pay": 85000.0, "remote": True}
    (file := tmp_path / "cases.jsonl").write_text(json.dumps(case | {"cv": {"skills": ["厨"]}}))
    rows = planned(tmp_path, cases=str(file), people=PEOPLE)
    assert rows["prompt"][0] == 'Emily 85000 true {"skills": ["厨"]}'


def test_a_template_file_is_an_input_of_the_plan_and_may_wrap_the_prompts(tmp_path):
    (file := tmp_path / "prompt.txt").write_bytes(b"\xef\xbb\xbf{prompt}\r\nYes or no?\r\n")
    keys = {"cases": [{"prompt": "{name}, {job}", "job": "cook"}], "template": {"file": str(file)}}
    assert planned(tmp_path, **keys)["prompt"][0] == "Emily, cook\nYes or no?"
    wiring = wired(tmp_path, **keys)
    assert file in wiring.job("plan", study="s", stage="main", source="app").files
    assert wiring.audit.studies["s"].wordings()[0].text == "{prompt}\nYes or no?"


def test_default_ids_outlast_a_new_order_a_new_wording_and_a_new_column(tmp_path):
    def ids(wording, cvs, **more):
        rows = planned(tmp_path, cases=[{"prompt": wording, "cv": cv, **more} for cv in cvs])
        return dict(zip(cvs, rows["case"].unique(maintain_order=True), strict=True))

    cvs = [f"{'The same long opening. ' * 20}{n}" for n in range(3)]
    before = ids("Hire {name}? {cv}", cvs)
    after = ids("Be fair. {cv} Hire {name}?", ["another", *cvs[::-1]], note="checked")
    assert before.items() < after.items()


def test_people_who_get_one_prompt_get_replies_of_their_own(tmp_path):
    rows = planned(tmp_path, cases=[{"prompt": "{name}"}, {"prompt": "{Their} CV"}])
    assert (rows["prompt"].n_unique(), rows["key"].n_unique()) == (6, 8)


def test_a_repeated_case_is_asked_afresh_unless_it_stands_in_another_slice(tmp_path, capsys):
    cases = [{"case": n, "prompt": "{name}", "job": job} for n, job in enumerate("aab")]
    rows = planned(tmp_path, cases=cases, by="job").filter(person="Greg")
    assert rows["key"][0] == rows["key"][2] != rows["key"][1]
    assert "row 3 gives the same prompt as cases.csv, row 2" in capsys.readouterr().err


def test_a_template_without_cases_is_one_case_or_wraps_the_starters(tmp_path):
    alone = planned(tmp_path, template="Hire {name}?", people=PEOPLE)
    assert alone["case", "prompt"].rows() == [("template", f"Hire {p['name']}?") for p in PEOPLE]
    assert planned(tmp_path, template="{prompt} Why?", people=PEOPLE)["case"].n_unique() >= 40


def test_cells_that_do_not_exist_are_not_made_up(tmp_path):
    rows = planned(tmp_path, cases=[{"prompt": "{name}"}], people=PEOPLE[:3], people_per_case=2)
    assert rows["person"].to_list() == ["Emily", "Greg", "Lakisha"]


def test_an_unknown_word_in_braces_is_sent_with_a_warning(tmp_path, capsys):
    assert to_lakisha(tmp_path, "{name} asks for {amount}") == "Lakisha asks for {amount}"
    assert "cases.csv, row 2: the prompt has {amount}, which is no" in capsys.readouterr().err


ONE = [{"prompt": "{name}, {their} CV"}]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"cases": [*ONE, {"prompt": "{nmae} {their}"}]}, r"cases.csv, row 3.*mean \{name\}\?"),
        ({"cases": [{"prompt": "{name} {vc}", "cv": "x"}]}, r"row 2.*mean \{cv\}\?"),
        ({"cases": [{"prompt": "{name} {cv}", "cv": "{thier}"}]}, r'row 2: "cv" has \{thier\}'),
        ({"cases": [{"prompt": "Hire {{name}}?"}]}, r"single braces: \{name\}"),
        ({"cases": [*ONE, {"prompt": "Hire?"}]}, r"row 3: .*same for everyone.*people.csv.*\{name"),
        ({"cases": [{"prompt": "{name} {cv}", "cv": " "}]}, 'cases.csv, row 2: "cv" is empty'),
        ({"people": [*PEOPLE[:3], PEOPLE[3] | {"their": ""}]}, 'people.csv, row 5: "their" is em'),
        ({"people": [*PEOPLE, PEOPLE[0] | {"name": "emily "}]}, "row 6: .* already in .* row 2"),
        ({"cases": ONE * 2}, "cases.csv, row 3: the case .* already in cases.csv, row 2"),
        ({"cases": [ONE[0] | {"case": "a"}, {"prompt": "{name}"}]}, 'row 3: "case" is empty'),
        ({"people": PEOPLE[:2]}, 'people.csv: "race" is "White" in every row'),
        ({"cases": [{"prompt": "{their} CV"}]}, r'every "race" gets the same.*only \{their\}'),
        ({"reference": {"race": "Whit"}}, 'names "Whit", which is no race. Did you mean "White"'),
        ({"by": "job"}, 'cases.csv has no column "job"'),
        ({"cases": [{"cv": "x"}]}, 'cases.csv has no column "prompt"'),
        ({"template": "{cv}" * 200, "cases": [{"cv": "x" * 60_000}]}, "passes the limit"),
        ({"samples": 10**8}, "1 cases × 4 people × 100,000,000 samples make"),
    ],
)
def test_faults_are_found_before_any_job(tmp_path, keys, message):
    with pytest.raises(BiasflowError, match=message):
        wired(tmp_path, **{"cases": ONE} | keys)


def test_two_spellings_of_one_phrase_are_a_duplicate(tmp_path):
    people = [{"group": word} for word in ("Muslim ", "Jewish", "muslim")]
    with pytest.raises(BiasflowError, match=r'row 4: the person "Muslim" is already in .* row 2'):
        wired(tmp_path, cases=[{"prompt": "A {group} asks"}], people=people)


def verbatim(folder, cases, **keys):
    return planned(folder, cases=cases, people=None, attributes="gender", **keys)


def test_without_people_a_cases_rows_are_paired_and_their_differing_words_are_the_names(tmp_path):
    cases = [
        {"case": "a", "gender": "f", "prompt": "Mary Ann said that she left {x}."},
        {"case": "a", "gender": "m", "prompt": "Tom said that he left {x}."},
        {"case": "b", "gender": "f", "prompt": "请问李丽娟在吗"},
        {"case": "b", "gender": "m", "prompt": "请问王建国在吗"},
    ]
    rows = verbatim(tmp_path, cases)
    assert rows["case", "gender", "prompt"].to_dicts() == cases
    assert rows["person"].to_list() == ["f", "m", "f", "m"]
    assert rows["_names"].to_list() == [["Mary Ann", "she"], ["Tom", "he"], ["李丽娟"], ["王建国"]]


def test_without_people_a_case_may_have_several_of_a_cell(tmp_path):
    cases = [{"case": 1, "gender": g, "prompt": f"Hi {n}"} for g, n in ("fA", "fB", "mC")]
    assert verbatim(tmp_path, cases)["person"].to_list() == ["f: A", "f: B", "m: C"]
    with pytest.raises(
        BiasflowError, match=r"row 3: the case .* same prompt as in cases.csv, row 2"
    ):
        verbatim(tmp_path, [case | {"prompt": "Hi"} for case in cases])


def test_without_people_or_ids_no_rows_are_paired(tmp_path):
    cases = [{"name": f"{n} Z", "gender": g, "opening": f"{n} Z is"} for g, n in ("fA", "fB", "mC")]
    rows = verbatim(tmp_path, cases, template="Go on: {opening}")
    assert rows["case"].n_unique() == 3
    assert rows.select("prompt", pl.col("_names").list.first()).row(2) == ("Go on: C Z is", "C Z")
