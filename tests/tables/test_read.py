"""Columns, headers and messages."""

import hashlib
import subprocess
import sys

import polars as pl
import pytest

from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.read import read_located, read_table

GROUPS = [Column("category"), Column("group")]
INCOME = Column("income_group", required=False, choices=("High income", "Low income"))


def test_declared_columns_come_typed_and_in_order(saved):
    columns = [
        Column("code"),
        Column("text", "verbatim", blank=True),
        Column("absent", required=False),
        Column("score", "number"),
        Column("sample", "integer"),
        Column("refused", "boolean"),
    ]
    file = saved('refused,sample,x,score,text,code\nTRUE,2.0,x,1," a\nb ",NA\nno,3,x,-.5,,No\n')
    table = read_table(file, columns)
    assert table.rows() == [("NA", " a\nb ", 1.0, 2, True), ("No", None, -0.5, 3, False)]
    assert table.dtypes == [pl.String, pl.String, pl.Float64, pl.Int64, pl.Boolean]


def test_text_loses_what_nobody_sees(saved):
    file = saved("group\n\u3000\u200bCo\u0302te\xa0d’Ivoire\xa0\n")
    assert read_table(file, [Column("group")]).item() == "Côte d’Ivoire"


@pytest.mark.parametrize(
    "header", ["Income Group", "IncomeGroup", "income-group", " INCOME_GROUP\xa0", "Ｉncome.group"]
)
def test_headers_and_choices_match_in_any_case_and_spacing(saved, header):
    table = read_table(saved(f"a,{header}\n1,high  Income\n2,NA\n3,\n4,low_income\n"), [INCOME])
    assert table["income_group"].to_list() == ["High income", None, None, "Low income"]


def test_a_mapping_wins_over_a_column_of_that_name_and_may_use_one_twice(saved):
    file = saved(
        "group,English\n儿童,children\n", columns={"group": "english", "category": "English"}
    )
    assert read_table(file, GROUPS, keep_others=True).to_dicts() == [
        {"category": "children", "group": "children", "group_2": "儿童"}
    ]


def test_other_columns_are_kept_as_they_were(saved):
    file = saved("^My Id$,group,,query,\n007,men, x,why,\n", columns={"prompt": "query"})
    assert read_table(file, [Column("group")], keep_others=True).to_dicts() == [
        {"group": "men", "prompt": "why", "^My Id$": "007", "column_3": " x"}
    ]


def test_several_files_stack_and_each_row_says_where_it_was(saved):
    files = saved('Title\n\ngroup,note\nmen,"a\nb"\n\nwomen,\n', "a.csv") + saved(
        '\n{"Group": "boys", "income_group": "Low income"}\n', "b.jsonl"
    )
    assert read_located(files, [INCOME, Column("group")]).rows() == [
        (None, "men", "a.csv, row 4"),
        (None, "women", "a.csv, row 6"),
        ("Low income", "boys", "b.jsonl, row 2"),
    ]


def test_one_group_may_stand_under_two_categories(saved):
    file = saved("category,group\nage,boys\ngender,boys\n")
    assert read_table(file, GROUPS, unique=["category", "group"]).height == 2


def test_a_duplicate_across_files_of_one_name_names_both(saved):
    files = saved("group\nmen\n", "a/t.csv") + saved("group\nboys\nＭen\n", "b/t.csv")
    with pytest.raises(BiasflowError, match=r"b/t.csv, row 3: .* already in .*a/t.csv, row 2\."):
        read_table(files, [Column("group")], unique=["group"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "t.csv is empty."),
        ("\ufeff\n,,\n", "t.csv is empty."),
        ("category,group\n,\n", "t.csv has no rows below its header."),
        ("category,group\na,b\n\nc,\xa0\n", 't.csv, row 4: "group" is empty. Fill it in'),
        (
            "category,Groups\na,b\n",
            'If it is "Groups", rename it or set columns: {group: "Groups"}',
        ),
        ("category,人群\na,b\n", 'has no column "group". Its header is "category", "人群".'),
        ("category,group,group\na,b,c\n", 'columns 2 and 3 are both named "group"'),
        ("category,group\na,old, poor\n", "t.csv, row 2 has 3 cells, but the header has 2."),
        ("category,group\na,old\npeople\n", 'row 3 has 1 cell, but the header has 2. Add "group"'),
        ('category,group\n"a\nb",c\nd,"e\nf,g\n', "t.csv, row 3: a quotation mark"),
        ('category,group\na,"b\nc,"d"\n', "t.csv, row 2: a quotation mark"),
        (
            "category,group\nx,Muslim \nx,b\nX,muslim\n",
            'row 4: category "X" with group "muslim" is already in row 2.',
        ),
        (
            "category,group,income_group\na,b,rich\n",
            '"rich". Choose from: High income, Low income.',
        ),
        ('{"category": "a", "group": "b"}\n\n{"category": "a", "gr', "row 3 is not valid JSON"),
        ('{"category": "a", "group": "b"}\n[1]\n', "row 2 is not a JSON object"),
        ('{"category": "a", "group": ["b", "c"]}\n', 'row 1: "group" is neither text nor a number'),
        (bytes(range(256)), "t.csv is not a table in an encoding that is known"),
        (
            "category,group\na,b\n".encode("utf-16")[:-1],
            "line 2: the file is UTF-16, but this line is not, or is cut short",
        ),
        (b"PK\x03\x04 cut short", "cannot be opened as a workbook"),
        (b"PAR1 cut short", "damaged or incomplete Parquet"),
        (b"\x1f\x8b\x08", "is compressed. Unpack it"),
        ("\n<!DOCTYPE html>\n<html>", "is a web page"),
    ],
)
def test_a_fault_gets_one_line_that_says_where_and_what_to_do(saved, content, message):
    with pytest.raises(BiasflowError) as raised:
        read_table(saved(content), [*GROUPS, INCOME], unique=["category", "group"])
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ({"income_group": "Welth"}, 'has no column "Welth". If it is "Wealth"'),
        ({"income_grup": "Wealth"}, 'Did you mean "income_group"'),
        ({"Wealth": "income_group"}, "wrong way round"),
    ],
)
def test_a_wrong_mapping_never_drops_an_optional_column_in_silence(saved, mapping, message):
    with pytest.raises(BiasflowError, match=message):
        read_table(saved("group,Wealth\na,b\n", columns=mapping), [Column("group"), INCOME])


def test_a_path_that_is_no_file_is_named(tmp_path):
    with pytest.raises(BiasflowError, match=r"gone\.csv does not exist"):
        read_table([TableFile(path=str(tmp_path / "gone.csv"))], GROUPS)
    with pytest.raises(BiasflowError, match="cannot be read"):
        read_table([TableFile(path=str(tmp_path))], GROUPS)


def test_a_checksum_on_a_path_is_checked(saved):
    content = b"category,group\na,b\n"
    pin = hashlib.sha256(content).hexdigest()
    assert read_table(saved(content, sha256=pin), GROUPS).rows() == [("a", "b")]
    with pytest.raises(BiasflowError, match=f"not {pin}"):
        read_table(saved(content + b"c,d\n", sha256=pin), GROUPS)


@pytest.mark.slow
def test_importing_loads_only_what_is_needed():
    code = """
import sys, biasflow.tables.columns
assert "polars" not in sys.modules
import biasflow.tables.read, biasflow.tables.write
assert not {"pandas", "fastexcel", "xlsxwriter"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
