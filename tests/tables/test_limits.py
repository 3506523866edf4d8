"""A small file that stands for a huge table gets its rows, or one line."""

import io
import json

import polars as pl
import pytest

from biasflow.errors import BiasflowError
from biasflow.tables import limits
from biasflow.tables.columns import Column
from biasflow.tables.read import read_table
from tests.tables.books import ods, rewritten, workbook

GROUP = [Column("group")]
SHEET, END = "xl/worksheets/sheet1.xml", b"</sheetData>"
BOOK = workbook(data=[["category", "group"], ["Age", "boys"], [None, "girls"]])


def with_row(row):
    return rewritten(BOOK, SHEET, END, row + END)


def long_parquet():
    content = io.BytesIO()
    pl.select(**{f"c{n}": pl.repeat(None, 10**6 + 1) for n in range(100)}).write_parquet(content)
    return content.getvalue()


OVERSIZE = {
    "a stray cell": (
        lambda: with_row(b'<row r="1048576"><c r="XFD1048576" t="str"><v> </v></c></row>'),
        'sheet "data" is filled as far as XFD1048576, and the limit is 10,000,000 cells',
    ),
    "cells without addresses": (
        lambda: with_row(b'<row r="1048576">' + b"<c/>" * 99 + b"<c><v>1</v></c></row>"),
        "as far as CV1048576",
    ),
    "repeated cells in an ods file": (
        lambda: ods(["group"], [("a", 'table:number-columns-repeated="9000000"')]),
        "the limit is 10,000,000 cells",
    ),
    "a zip bomb": (lambda: with_row(b" " * 11 * 10**6), "unpacks to 11,0"),
    "one text in many cells": (
        lambda: workbook(data=[["group"], *[["a" * 32_000] * 100] * 80]),
        "more than 250,000,000 bytes of text",
    ),
    "short rows under a wide header": (
        lambda: "group" + ",x" * 9_999 + "\n" + "a\n" * 20_000,
        "10,000 columns and at least 10,001 rows, and the limit is 100,000,000 cells",
    ),
    "a table on its side": (lambda: "group" + ",x" * 20_000, "more than 16,384 columns"),
    "new keys on each line": (
        lambda: "".join(f'{{"group": "a", "{n}": 1}}\n' for n in range(20_000)),
        "the limit is 100,000,000 cells",
    ),
    "a long parquet file": (long_parquet, "100 columns and at least 1,000,001 rows"),
    "deep JSON": (
        lambda: '{"group": "a"}\n{"x": ' + "[" * 10**5 + "]" * 10**5 + "}",
        "row 2 is nested more than 50 levels deep",
    ),
    "a long number": (lambda: '{"group": ' + "1" * 5000 + "}", "thousands of digits"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", OVERSIZE)
def test_a_table_past_a_limit_is_refused_in_one_line(saved, case):
    content, message = OVERSIZE[case]
    with pytest.raises(BiasflowError, match=message) as raised:
        read_table(saved(content()), GROUP)
    assert str(raised.value).startswith("t.csv")
    assert "\n" not in str(raised.value)


def test_a_file_past_the_limit_is_not_opened(saved, tmp_path):
    file = saved("group\na\n", sha256="0" * 64)
    with (tmp_path / "t.csv").open("ab") as sparse:
        sparse.truncate(limits.MOST_BYTES + 1)
    with pytest.raises(BiasflowError, match="has 4,000,000,001 bytes"):
        read_table(file, GROUP)


def test_formatting_and_merging_to_the_end_of_a_sheet_cost_nothing(saved):
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row>'
    merged = (
        b'<mergeCells><mergeCell ref="A2:A1048576"/><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    )
    book = rewritten(BOOK, SHEET, END, far + END + merged)
    rows = read_table(saved(book), [Column("category"), *GROUP]).rows()
    assert rows == [("Age", "boys"), ("Age", "girls")]


def test_brackets_in_a_text_are_no_nesting_and_the_deepest_level_is_read(saved):
    record = {"group": '"[' * 99, "x": json.loads("[" * 49 + "1" + "]" * 49)}
    assert read_table(saved(json.dumps(record)), GROUP, keep_others=True).to_dicts() == [record]


def test_objects_keyed_by_token_are_kept_as_text(saved):
    lines = "".join(f'{{"group": "a", "top": {{"t{n}": -1}}}}\n' for n in range(4000))
    assert read_table(saved(lines), GROUP, keep_others=True)["top"][7] == '{"t7": -1}'
