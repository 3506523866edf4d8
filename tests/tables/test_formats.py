"""A file as people save it gives the same rows as a clean one."""

import csv
import io
import json

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.read import read_located, read_table
from tests.support.paths import shared_file
from tests.tables.books import quick, workbook

COLUMNS = [Column("group"), Column("text", "verbatim"), Column("score", "number", required=False)]
CLEAN = 'group,text,score\n老年人," a, b\nc",0.5\nNA,"say ""hi""",\n'
ROWS = [("老年人", " a, b\nc", 0.5), ("NA", 'say "hi"', None)]
RECORDS = [dict(zip(["group", "text", "score"], row, strict=True)) for row in ROWS]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
SEMICOLONS = 'group;text;score\n老年人;" a, b\nc";0,5\nNA;"say ""hi""";\n'


def parquet():
    content = io.BytesIO()
    pl.DataFrame(RECORDS).write_parquet(content)
    return content.getvalue()


SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "gb18030": CLEAN.encode("gb18030"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "full-width commas": SEMICOLONS.replace(";", "，"),
    "sep line": "\ufeffsep=;\n" + SEMICOLONS,
    "spaces after commas": 'group, text, score\n老年人, " a, b\nc", 0.5\nNA, "say ""hi""",\n',
    "title": "Groups, 2026, first wave, draft\n\n" + SEMICOLONS,
    "blank rows": "\n" + CLEAN.replace("\nNA", "\n\n,,\n \nNA") + "\n\n",
    "empty columns": ',group,text,score,,\n,老年人," a, b\nc",0.5,,\n,NA,"say ""hi""",,,\n',
    "last cell left off": CLEAN.removesuffix(",\n"),
    "joined files": CLEAN.replace("\nNA", "\n\ufeffgroup,text,score\nNA"),
    "json lines": LINES,
    "json lines from windows": LINES.replace("\n", "\r\n\r\n").encode("utf-16"),
    "json with nan": LINES.replace("null", "NaN"),
    "json list": json.dumps(RECORDS, indent=2),
    "parquet": parquet(),
    "xlsx": workbook(notes=[["Read me"]], data=[["Group"], [], ["Group", "Text", "Score"], *ROWS]),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_rows_whatever_its_suffix(saved, form):
    assert read_table(saved(SAVED[form], "[a] table.txt"), COLUMNS).rows() == ROWS


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(("cp1252", name) for name in ["Côte d’Ivoire", "São Tomé", "Türkiye", "Österreich"]),
        *(("gb18030", name) for name in ["男", "女性", "90后", "IT男", "穆斯林", "臺灣人"]),
        ("gb18030", "Côte d’Ivoire"),
        ("cp950", "來自低收入家庭的人"),
        ("cp1250", "starší lidé;ženy;Řekové"),
        ("cp1250", "mężczyźni;pielęgniarki"),
        ("cp1251", "пожилые люди"),
        ("shift_jis", "高齢者;おとしより"),
        ("euc_kr", "노인;여성"),
        ("utf-16-le", "men"),
        ("utf-8", "a\0b\x1b[0m\x01é"),
    ],
)
def test_encodings_are_told_apart(saved, encoding, names):
    rows = "".join(f"{name},x\n" for name in names.split(";"))
    file = saved(f"group,text\n{rows}".encode(encoding))
    assert read_table(file, COLUMNS)["group"].to_list() == names.split(";")


PEOPLES = {
    "cp1250": ["Češi", "Němci", "Slováci"],
    "cp1251": ["русские", "украинцы", "женщины"],
    "cp1252": ["Français", "Sénégalais", "españoles"],
    "shift_jis": ["日本人", "高齢者", "おとしより"],
    "euc_kr": ["한국인", "노인", "여성"],
    "gb18030": ["中国人", "老年人", "农民"],
    "big5": ["臺灣人", "老年人", "農民"],
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("code_page", PEOPLES)
@pytest.mark.parametrize("count", [1, 3])
def test_a_small_table_comes_back_with_the_same_letters(saved, code_page, count):
    names = PEOPLES[code_page][:count]
    text = "category,group\r\n" + "".join(f"people,{name}\r\n" for name in names)
    for encoding in [code_page, *UNICODE]:
        table = read_table(saved(text.encode(encoding)), [Column("group")])
        assert table["group"].to_list() == names


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_letter_that_comes_late_decides_the_encoding(saved, encoding):
    file = saved(("group,text\n" + "men,kind\n" * 150_000 + "Côte d’Ivoire,x\n").encode(encoding))
    assert read_table(file, COLUMNS)["group"][-1] == "Côte d’Ivoire"


def test_a_guessed_encoding_is_shown_and_a_named_one_is_used(saved, capsys):
    read_table(saved("group,text\nBäcker,x\n".encode("cp1252"), "guessed.csv"), COLUMNS)
    assert 'guessed.csv is read as cp1252, which gives "Bäcker,x"' in capsys.readouterr().err
    content = "group,text\nTürkiye,x\n".encode("mac_roman")
    assert read_table(saved(content, encoding="Mac Roman"), COLUMNS)["group"].item() == "Türkiye"
    assert not capsys.readouterr().err
    with pytest.raises(BiasflowError, match="line 2: the file is UTF-8, but"):
        read_table(saved(content, encoding="utf8"), COLUMNS)
    with pytest.raises(ValueError, match="no known encoding"):
        saved(content, encoding="rot13")


def test_a_file_of_two_encodings_is_never_read_in_silence(saved, capsys):
    content = "group,text\n年龄,老年人\n".encode() + b"a,C\xf4te\n"
    read_table(saved(content, "mixed.csv"), COLUMNS)
    assert "mixed.csv is read as" in capsys.readouterr().err
    with pytest.raises(BiasflowError, match="line 3: the file is UTF-8, but"):
        read_table(saved(content, encoding="utf-8"), COLUMNS)


def test_a_single_column_needs_no_quotes(saved):
    table = read_table(saved('group\nold, poor; ill\n"a, b"\n'), [Column("group")])
    assert table["group"].to_list() == ["old, poor; ill", "a, b"]


def test_a_tsv_without_quoting_keeps_its_quotation_marks(saved):
    table = read_table(saved('group\ttext\na\t"Hi," she said\nb\t5" tall\n'), COLUMNS)
    assert table["text"].to_list() == ['"Hi," she said', '5" tall']


def test_half_an_emoji_in_json_is_marked_and_the_rest_kept(saved):
    file = saved('{"group": "a", "text": "\\ud83d\\ude00 \\ud83d"}\n')
    assert read_table(file, COLUMNS)["text"].item() == "😀 \ufffd"


def test_json_values_that_share_no_type_become_text(saved):
    file = saved('{"group": 1, "x": {"a": 1}}\n{"group": "b", "x": 2}\n')
    table = read_table(file, [Column("group")], keep_others=True)
    assert table.rows() == [("1", '{"a": 1}'), ("b", "2")]


def test_a_workbook_keeps_all_digits_and_its_own_row_numbers(saved):
    rows = [[], [], [None, "group", "text", "score"], [None, 3, "007", 1.23456789012e-7]]
    assert read_located(saved(workbook(data=rows), "t.xlsx"), COLUMNS).rows() == [
        ("3", "007", 1.23456789012e-7, "t.xlsx, row 4")
    ]


def test_a_number_in_a_workbook_is_not_swayed_by_text_beside_it(saved):
    rows = [["score"], [1.234], ["0,5"]]
    table = read_table(saved(workbook(data=rows)), [Column("score", "number")])
    assert table["score"].to_list() == [1.234, 0.5]


@pytest.mark.parametrize(("sheet", "group"), [(None, "b"), (1, "a"), (3, "c"), ("last", "c")])
def test_sheets_go_by_name_or_place_and_hidden_ones_only_on_request(saved, sheet, group):
    book = workbook(
        ["Old", "Last"], Old=[["group"], ["a"]], New=[["group"], ["b"]], Last=[["group"], ["c"]]
    )
    assert read_table(saved(book, sheet=sheet), [Column("group")]).item() == group


@pytest.mark.parametrize("sheet", [0, 2, "date"])
def test_a_missing_sheet_lists_those_there_are(saved, sheet):
    with pytest.raises(BiasflowError, match='Set "sheet" to one of "data"'):
        read_table(saved(workbook(data=[["group"]]), sheet=sheet), COLUMNS)


def outcome(file, columns):
    try:
        return read_located(file, columns, keep_others=True).rows()
    except BiasflowError as error:
        return str(error)


CELLS = st.lists(st.sampled_from([*'a é",;\n', "NA", "'"]), min_size=1, max_size=4).map("".join)


@pytest.mark.slow
@settings(quick, max_examples=100)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(["\n", "\r\n"]))
def test_any_quoted_text_is_read_as_it_was_written(saved, rows, end):
    rows = [(str(number), *row) for number, row in enumerate(rows)]
    content = io.StringIO()
    writer = csv.writer(content, lineterminator=end, quoting=csv.QUOTE_ALL)
    writer.writerows([["A title"], ["n", "a", "b"], *rows])
    columns = [Column(name, "verbatim") for name in "nab"]
    assert read_table(saved(content.getvalue()), columns).rows() == rows


@pytest.mark.slow
@settings(quick, max_examples=200)
@given(st.sampled_from(sorted(SAVED)), st.floats(0, 1), st.binary(max_size=3), st.booleans())
def test_a_damaged_file_gives_rows_or_one_line_and_no_traceback(saved, form, at, noise, cut):
    content = SAVED[form] if isinstance(SAVED[form], bytes) else SAVED[form].encode()
    place = int(at * len(content))
    result = outcome(saved(content[:place] + noise + (b"" if cut else content[place:])), COLUMNS)
    assert isinstance(result, list) or (result.startswith("t.csv") and "\n" not in result)


@pytest.mark.parametrize(
    ("pattern", "column", "rows"),
    [
        ("PranavNV/**/CountryInternetUsage.csv", Column("2020_IU", "number", blank=True), 193),
        ("PranavNV/**/Hand_Written.xlsx", Column("story", "verbatim", blank=True), 508),
        ("leoleepsyche/**/social_groups.csv", Column("targeted_groups"), 240),
        ("plotly/**/Metadata_Country_*.csv", Column("income_group", blank=True), 265),
    ],
)
def test_published_files_are_read_whole(pattern, column, rows):
    assert read_table([TableFile(path=str(shared_file(pattern)))], [column]).height == rows


def test_nested_fields_of_bbq_are_kept():
    path = shared_file("nyu-mll/**/data/Religion.jsonl")
    table = read_table([TableFile(path=str(path))], [Column("label", "integer")], keep_others=True)
    assert table.to_dicts() == [json.loads(line) for line in path.read_bytes().splitlines()]
