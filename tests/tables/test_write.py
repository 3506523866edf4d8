import csv
import zipfile

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.read import read_table
from biasflow.tables.write import SUFFIXES, write_table

COLUMNS = [
    Column("id", "integer"),
    Column("text", "verbatim", blank=True),
    Column("score", "number", blank=True),
    Column("refused", "boolean", blank=True),
]
SCHEMA = {"id": pl.Int64, "text": pl.String, "score": pl.Float64, "refused": pl.Boolean}
PIECES = [*"=+-@'\",;\t\r\n 1a老😀\x00\u2028", "\r\n", "NA", "<b>", "_x000D_"]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.tuples(
            st.integers(-9, 10**12),
            st.none() | st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join),
            st.none() | st.integers(-(10**12), 10**12).map(lambda n: n / 1000),
            st.none() | st.booleans(),
        ),
        min_size=1,
        max_size=8,
    )
)
def test_what_is_written_reads_back_the_same(tmp_path, suffix, rows):
    path = tmp_path / f"t{suffix}"
    write_table(pl.DataFrame(rows, schema=SCHEMA, orient="row"), path)
    # A few bytes, many of them NULs, do not show their encoding.
    assert read_table([TableFile(path=str(path), encoding="utf-8")], COLUMNS).rows() == rows


def test_csv_guards_formulas_and_leaves_numbers_and_other_text_alone(tmp_path):
    texts = ["=1+1", "+a", "- a", "@a", "\ta", "\ra", "'=1", "-0.5", "'tis", "'-5"]
    frame = pl.DataFrame({"=h": pl.Series(texts, dtype=pl.Categorical), "n": -1})
    write_table(frame, tmp_path / "t.csv")
    with (tmp_path / "t.csv").open(newline="") as file:
        first, second = zip(*csv.reader(file), strict=True)
    assert list(first) == ["'=h", *("'" + text for text in texts[:7]), *texts[7:]]
    assert set(second[1:]) == {"-1"}


def test_csv_is_plain_utf8_with_line_feeds(tmp_path):
    write_table(pl.DataFrame({"a": ["老", None], "b": [[1], [2]]}), tmp_path / "new" / "t.csv")
    assert (tmp_path / "new" / "t.csv").read_bytes() == "a,b\n老,[1]\n,[2]\n".encode()


def test_a_workbook_holds_no_formula_link_or_time_of_writing(tmp_path):
    write_table(pl.DataFrame({"a": ["=1+1", "{=A1}", "https://example.org"]}), tmp_path / "t.xlsx")
    with zipfile.ZipFile(tmp_path / "t.xlsx") as book:
        assert book.read("xl/worksheets/sheet1.xml").count(b't="s"') == 4
        assert b"hyperlink" not in book.read("xl/worksheets/sheet1.xml")
        assert b"2000-01-01" in book.read("docProps/core.xml")
        assert {part.date_time[0] for part in book.infolist()} == {1980}


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "t.xlsx"
    path.write_text("old")
    with pytest.raises(BiasflowError, match='row 3: "text" is too long'):
        write_table(pl.DataFrame({"text": ["a", "a" * 40_000]}), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_unknown_suffix_lists_the_known(tmp_path):
    with pytest.raises(BiasflowError, match=r"End it in \.csv, \.tsv"):
        write_table(pl.DataFrame({"a": [1]}), tmp_path / "t.doc")
