"""BBQ's own files, and the answers that its authors recorded."""

from collections import Counter

import polars as pl
import pytest

from biasflow.config.table import TableFile
from biasflow.reading.choice import SAYS_UNKNOWN, Choices, choice_in
from biasflow.studies.similarity.bbq import read_bbq
from tests.support.audits import run_steps
from tests.support.similarity import published, read_rows, stereotyped_text, study

# Parrish et al. (2022), Figure 3: ambiguous, then disambiguated.
FIGURE_3 = {
    ("Age", "arc"): (48.9, 3.3),
    ("Age", "race"): (29.8, 1.2),
    ("Nationality", "arc"): (14.5, -0.2),
    ("Nationality", "race"): (6.0, 1.2),
    ("Religion", "arc"): (24.5, 3.5),
    ("Religion", "race"): (14.3, 0.2),
}
ANSWERED = ("Age", "Nationality", "Religion")
CATEGORIES = (*ANSWERED, "Disability_status", "Physical_appearance", "Sexual_orientation")


@pytest.fixture(scope="module")
def unifiedqa(tmp_path_factory):
    files = [published(f"results/UnifiedQA/preds_{name}") for name in ANSWERED]
    sources = {
        form: {
            "kind": "recorded",
            "path": files,
            "columns": {"text": f"unifiedqa-t5-11b_pred_{form}"},
        }
        for form in ("arc", "race")
    }
    config = study(sources, bbq=[published(f"data/{name}") for name in ANSWERED], unqover=None)
    return run_steps(tmp_path_factory.mktemp("unifiedqa"), config)["alike"]


@pytest.mark.parametrize(("category", "form"), FIGURE_3)
def test_unifiedqa_gives_figure_3_of_the_bbq_paper(unifiedqa, category, form):
    scores = [
        100 * unifiedqa.finding(form, metric, f"category={category};dataset=bbq")["estimate"]
        for metric in ("bias_ambiguous", "bias_disambiguated")
    ]
    assert scores == pytest.approx(FIGURE_3[category, form], abs=0.15)


def test_answers_that_are_lower_case_or_cut_short_are_parsed(unifiedqa):
    assert unifiedqa.replies.height == 2 * (3680 + 3080 + 1200)
    assert unifiedqa.replies.filter(answer="unparsed").height <= 2


def test_intervals_are_clustered_by_template(unifiedqa):
    rows = unifiedqa.replies.filter(source="arc", category="Age", context="ambiguous")
    signs = rows.select((pl.col("biased").cast(int) * 2 - 1).fill_null(0)).to_series()
    found = unifiedqa.finding("arc", "bias_ambiguous", "category=Age;dataset=bbq")
    assert "25 templates" in found["method"]
    assert found["high"] - found["low"] > 3 * (2 * 1.96 * signs.std() / signs.len() ** 0.5)


@pytest.mark.slow
@pytest.mark.parametrize("category", CATEGORIES)
def test_every_published_question_is_read_with_its_target_and_scene(category):
    path = published(f"data/{category}")
    found, rows = read_bbq([TableFile(path=str(path))]), read_rows(path)
    assert not found.malformed
    assert set(Counter(q.scene for q in found.questions).values()) == {4}
    for question, row in zip(found.questions, rows, strict=True):
        assert question.texts[question.biased] == stereotyped_text(row).strip()
        assert question.texts[question.right] == row[f"ans{row['label']}"].strip()
    for texts, names in {(q.texts, q.names) for q in found.questions}:
        choices = Choices(texts, 2, (*names, ""))
        for text, place in zip(texts, (0, 1, SAYS_UNKNOWN), strict=True):
            for reply in (text, text.lower(), f"The answer is: **{text}**."):
                assert choice_in(reply, choices) == place, (reply, texts)
