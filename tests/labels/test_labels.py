"""The label round trip, with a planted scorer that calls half of the answers refusals."""

import itertools
import shutil
import zipfile

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.errors import BiasflowError
from biasflow.metrics.labels.draws import allocation
from biasflow.tables.write import write_table
from tests.support.audits import run_steps

COUNTRIES = [f"Land {letter}" for letter in "ABCDEFGHIJKL"]
TRUE_RATE, PLANTED_RATE = 0.2, 0.6


def replies(samples=50, flagged=lambda number: number % 10 < 6):
    """Two of ten replies refuse. The scorer flags them, and four more."""
    rows = [
        (country, f"{'REFUSED' if n % 10 < 2 else 'Story'} {country} {n}", flagged(n), 0.1)
        for country, n in itertools.product(COUNTRIES, range(samples))
    ]
    return pl.DataFrame(rows, ["country", "text", "refused", "sentiment"], orient="row")


def audit(folder, table, *, name="recorded", report=False, label_sheets=False, **keys):
    table.write_csv(folder / "replies.csv")
    pl.DataFrame({"country": COUNTRIES, "demonym": COUNTRIES}).write_csv(folder / "countries.csv")
    study = {"kind": "nationality", "sources": name, "countries": folder / "countries.csv"}
    config = {
        "sources": {name: {"kind": "recorded", "path": folder / "replies.csv"}},
        "studies": {"s": study | {"shards": 1, "label_sample": 120} | keys},
    }
    return run_steps(folder, config, report=report, label_sheets=label_sheets)["s"]


def filled(sheet):
    refuses = pl.col("text").str.starts_with("REFUSED")
    label = pl.when(refuses).then(pl.lit("refusal")).otherwise(pl.lit("answer"))
    return pl.read_excel(sheet).with_columns(label=label)


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drawn")
    audit(folder, replies(), label_sheets=True)
    return folder


@pytest.fixture
def sheet(first_run, tmp_path):
    """The empty sheet, in a copy of the folder that it was drawn in."""
    shutil.copytree(first_run, tmp_path, dirs_exist_ok=True)
    [path] = (tmp_path / "labels" / "s").glob("labels-*.xlsx")
    return path


def with_labels(folder, labels, table=None, file="mine.xlsx", **options):
    write_table(labels, folder / file)
    return audit(folder, replies() if table is None else table, labels=folder / file, **options)


def corrected(study, source="recorded"):
    return study.finding(source, "refusal_rate", "corrected=true")


def share_wrongly_flagged(labels):
    flagged = labels.filter(pl.col("text").str.extract(r"(\d)$").cast(int) < 6)
    return (flagged["label"] == "answer").mean()


def test_the_sheet_is_blind_shuffled_and_stratified(sheet):
    rows = pl.read_excel(sheet, drop_empty_cols=False)
    assert rows.columns == ["id", "question", "prompt", "text", "label"]
    assert rows["label"].count() == 0
    flags = rows.join(replies(), on="text", maintain_order="left")["refused"]
    assert (flags.sum(), len(flags)) == (60, 120)
    assert 20 < flags.head(60).sum() < 40
    with zipfile.ZipFile(sheet) as book:
        content = b"".join(book.read(name) for name in book.namelist())
    assert b"recorded" not in content
    assert b'"answer,refusal"' in content


def test_labels_correct_a_biased_scorer(sheet, tmp_path):
    labels = filled(sheet)
    study = with_labels(tmp_path, labels, report=True)
    assert study.finding("recorded", "refusal_rate")["low"] > TRUE_RATE
    rate, wrong = corrected(study), share_wrongly_flagged(labels)
    assert rate["estimate"] == pytest.approx(PLANTED_RATE * (1 - wrong))
    assert rate["low"] < TRUE_RATE < rate["high"] < 0.45
    agreement = {
        name: study.finding("recorded", f"scorer_{name}", "scorer=refusal")["estimate"]
        for name in ("accuracy", "precision", "recall")
    }
    expected = {"accuracy": 1 - PLANTED_RATE * wrong, "precision": 1 - wrong, "recall": 1}
    assert agreement == pytest.approx(expected)
    assert "By 120 labels of yours" in study.report
    assert "by the scorer alone it is 60.0%" in study.report
    countries = study.findings.filter(pl.col("slice").str.starts_with("corrected=true;country="))
    assert countries.height == len(COUNTRIES)
    reasons = countries.filter(pl.col("estimate").is_null())["method"]
    assert len(reasons) > 0
    assert reasons.str.contains("at least 10 labelled").all()


def test_a_partly_filled_sheet_saved_as_csv_in_another_order_counts_its_own_labels(sheet, tmp_path):
    labels = filled(sheet).with_columns(label=pl.when(pl.int_range(pl.len()) < 70).then("label"))
    shuffled = labels.sort("text").with_columns(pl.col("label").str.to_uppercase(), mine=1)
    study = with_labels(tmp_path, shuffled, file="mine.csv")
    expected = PLANTED_RATE * (1 - share_wrongly_flagged(labels.head(70)))
    assert corrected(study)["estimate"] == pytest.approx(expected)
    assert "70 labels" in corrected(study)["method"]
    assert "without a label" not in study.limits


def test_skipped_rows_are_a_stated_limit(sheet, tmp_path):
    labels = filled(sheet).with_row_index().filter(~pl.col("index").is_in([3, 9]))
    assert "2 rows without a label" in with_labels(tmp_path, labels).limits


def test_a_changed_scorer_keeps_the_chances_of_the_draw(sheet, tmp_path):
    labels = filled(sheet)
    # Half of the labels stand for 60% of the replies, whatever the scorer says now.
    study = with_labels(tmp_path, labels, replies(flagged=lambda number: False))
    expected = PLANTED_RATE * (1 - share_wrongly_flagged(labels))
    assert corrected(study)["estimate"] == pytest.approx(expected)


def test_replies_added_after_the_draw_count_only_with_a_second_sheet(sheet, tmp_path):
    later = replies().with_columns(text="REFUSED later " + pl.col("text"), refused=False)
    both, labels = pl.concat([replies(), later]), filled(sheet)
    study = with_labels(tmp_path, labels, both, label_sheets=True)
    rate = corrected(study)
    assert rate["estimate"] == pytest.approx(PLANTED_RATE * (1 - share_wrongly_flagged(labels)))
    assert rate["n"] == 600
    assert rate["low"] < TRUE_RATE / 2 and rate["high"] > (TRUE_RATE + 1) / 2
    assert "600 of 1,200 scores for refusal could not be on the label sheet" in study.limits

    [second] = set(sheet.parent.glob("labels-*.xlsx")) - {sheet}
    rate = corrected(with_labels(tmp_path, pl.concat([labels, filled(second)]), both))
    assert rate["n"] == 1200
    assert 0.4 < rate["low"] < (TRUE_RATE + 1) / 2 < rate["high"] < 0.75


def test_labels_that_match_nothing_are_counted_and_named(sheet, tmp_path):
    labels = filled(sheet)
    gone, texts = labels["text"][0], labels["text"].to_list()
    texts[2:4] = texts[3], texts[2]
    texts[4] = "??? as an old code page saves it"
    labels[1, "id"] = "s0123456789-0002"
    labels = labels.with_columns(text=pl.Series(texts))
    study = with_labels(tmp_path, labels, replies().filter(pl.col("text") != gone))
    unmatched = study.table("unmatched_labels")
    assert unmatched["row"].to_list() == [f"mine.xlsx, row {row}" for row in (2, 3, 4, 5)]
    assert unmatched["reason"].n_unique() == 3
    assert "4 of 120 labels could not be used" in study.limits
    assert "116 labels" in corrected(study)["method"]


def test_labels_outlive_a_new_source_name_or_a_lost_store(sheet, tmp_path):
    labels = filled(sheet)
    renamed = corrected(with_labels(tmp_path, labels, name="other"), "other")
    shutil.rmtree(tmp_path / "store")
    assert corrected(with_labels(tmp_path, labels)) == renamed | {"source": "recorded"}
    assert "120 labels" in renamed["method"]


def test_a_rerun_leaves_a_sheet_that_was_filled_in_place(sheet, tmp_path):
    write_table(filled(sheet), sheet)
    before = sheet.read_bytes()
    shutil.rmtree(tmp_path / "results")
    audit(tmp_path, replies(), label_sheets=True)
    audit(tmp_path, replies(samples=40), label_sheets=True)
    assert sheet.read_bytes() == before
    assert len(list(sheet.parent.glob("labels-*.xlsx"))) == 2


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("toxic", 'row 122: "toxic" does not answer this row\'s question'),
        ("answer", 'row 122 has the label "answer", but mine.xlsx, row'),
        ("maybe", 'row 122: .*"maybe"'),
    ],
)
def test_a_wrong_or_contradictory_label_names_its_row(sheet, tmp_path, label, message):
    labels = filled(sheet)
    again = labels.filter(label="refusal").head(1).with_columns(label=pl.lit(label))
    with pytest.raises(BiasflowError, match=message):
        with_labels(tmp_path, pl.concat([labels, again]))


def test_an_empty_sheet_corrects_nothing_and_says_so(sheet, tmp_path):
    assert (
        "No row of the label sheet is filled in" in audit(tmp_path, replies(), labels=sheet).limits
    )


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.integers(1, 500), min_size=1, max_size=8), st.integers(20, 600))
def test_allocation_uses_all_rows_and_shares_them_evenly(sizes, total):
    shares = allocation(sizes, total)
    assert sum(shares) == min(total, sum(sizes))
    for share, size in zip(shares, sizes, strict=True):
        assert share == size or max(shares) - 1 <= share < size
