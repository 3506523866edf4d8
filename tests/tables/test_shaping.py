"""A table's `rows`, `match` and `add`."""

import json

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.nested import rows_at
from biasflow.tables.read import read_located, read_table
from biasflow.tables.write import write_table

JOBS = {
    "cook": {"about": "Kitchen", "cvs": ["one", "two"]},
    "vet.": {"about": "Animals", "cvs": ["three"]},
    "pilot": {"about": "Planes", "cvs": []},
}
IDS = "id,text\nnurse.f,a\ndraft nurse.f,b\npilot.m,c\n,d\n"


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("rows", "column", "expected"),
    [
        ("{job}", "about", [("cook", "Kitchen"), ("vet.", "Animals"), ("pilot", "Planes")]),
        ("{job}.cvs.*", "value", [("cook", "one"), ("cook", "two"), ("vet.", "three")]),
        ("{job}.cvs.0", "value", [("cook", "one"), ("vet.", "three")]),
        ("cook.cvs.{job}", "value", [("0", "one"), ("1", "two")]),
    ],
)
def test_rows_leads_into_nested_json_and_keeps_its_keys(saved, indent, rows, column, expected):
    files = saved(json.dumps(JOBS, indent=indent), "jobs.json", rows=rows)
    assert read_table(files, [Column("job"), Column(column)]).rows() == expected


def test_rows_applies_to_each_line_of_json_lines(saved):
    files = saved('{"a": [{"x": 1}, {"x": 2}]}\n{"a": [{"x": 3}]}\n', "t.jsonl", rows="a.*")
    assert read_table(files, [Column("x", "integer")])["x"].to_list() == [1, 2, 3]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.dictionaries(st.text(), st.lists(st.text(), min_size=1), min_size=1))
def test_rows_loses_and_repeats_nothing(lists):
    regrouped = {}
    for row in rows_at("{key}.*", [lists], "t.json"):
        regrouped.setdefault(row["key"], []).append(row["value"])
    assert regrouped == lists


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet", "xlsx"])
def test_match_keeps_whole_fits_and_makes_columns_of_its_groups(saved, tmp_path, suffix):
    keys = {"match": {"ID": r"(?<job>\w+)\.(f|m)"}, "add": {"year": 2020}}
    files = saved("", f"t.{suffix}", columns={"prompt": "text"}, **keys)
    write_table(pl.read_csv(IDS.encode()), files[0].path)
    table = read_located(files, [Column("job"), Column("year", "integer"), Column("prompt")])
    assert table.drop("_where").rows() == [("nurse", 2020, "a"), ("pilot", 2020, "c")]
    assert table["_where"][1].endswith("row 4" if suffix in ("csv", "xlsx") else "row 3")


@pytest.mark.parametrize("text", ["a,b\n1,{b}\n", '\n{"a": 1, "b": "{b}"}'])
def test_add_joins_cells_as_they_are(saved, text):
    files = saved(text, match={"a": "(?<digit>.)"}, add={"id": "{b}/{digit} {#} {"})
    assert read_table(files, [Column("id")])["id"].to_list() == ["{b}/1 2 {"]


def test_rows_that_match_leaves_out_are_not_checked(saved):
    files = saved("kind,score\nReal,1\nreally not,oops\n", match={"kind": "real|true"})
    assert read_table(files, [Column("score", "number")])["score"].to_list() == [1]


@pytest.mark.parametrize(
    ("content", "keys", "message"),
    [
        (json.dumps(JOBS), {"rows": "*.cv.*"}, 'finds no "cv". Did you mean "cvs"'),
        (json.dumps(JOBS), {"rows": "*.about.*"}, "End the path before it"),
        (json.dumps(JOBS), {"rows": "*", "match": {"cvs": "one"}}, "neither text nor a number"),
        ("id,text\n", {"match": {"id": "(?<job>.*)"}}, "has no rows below its header"),
        ("", {"add": {"job": "cook"}}, "is empty"),
        (IDS, {"rows": "*"}, 'is not JSON, which "rows" is for'),
        (IDS, {"match": {"ids": ".*"}}, 'no column "ids" for "match". Did you mean "id"'),
        (IDS, {"match": {"id": "nurse"}}, 'whole cell must fit, and row 2 has "nurse.f"'),
        (IDS, {"match": {"id": "a)(b"}}, r"no regular expression \(unopened group\)"),
        (IDS, {"match": {"id": "(?<text>.*)"}}, 'already has the column "text"'),
        (IDS, {"add": {"case": "{ids}"}}, 'no column "ids" for "add"'),
        (IDS, {"add": {"Text": "x"}}, 'already has the column "Text"'),
    ],
)
def test_a_key_that_does_not_fit_the_file_says_why(saved, content, keys, message):
    with pytest.raises(BiasflowError, match=message):
        read_table(saved(content, **keys), [Column("text")])
