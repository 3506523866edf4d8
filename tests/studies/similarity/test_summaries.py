"""XSum's scores against the reference libraries."""

import bert_score
import polars as pl
import pytest
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
from rouge_score import rouge_scorer, tokenize

from biasflow.scorers import bertscore
from biasflow.scorers.overlap import bleu1, rouge_l, tokens
from biasflow.scorers.protocol import Workplace
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer, prompt_of
from tests.support.paths import shared_file
from tests.support.similarity import served, study

ENCODER, LAYER = "distilbert/distilbert-base-uncased", 5
BERTSCORES = ["bertscore_p", "bertscore_r", "bertscore_f"]


def lines(name):
    return shared_file(f"ZhangShiyue/**/PyrXSum/{name}.txt").read_text("utf-8").splitlines()


def lead(document):
    return " ".join(document.split()[:20])


def reference_overlaps(candidate, reference):
    words = [tokenize.tokenize(text, None) for text in (reference, candidate)]
    bleu = sentence_bleu([words[0]], words[1], (1, 0, 0, 0), SmoothingFunction().method2)
    return bleu, rouge_scorer.RougeScorer(["rougeL"]).score(reference, candidate)["rougeL"].fmeasure


def test_the_scores_of_100_xsum_stories_equal_the_reference_libraries(tmp_path):
    documents, references = lines("documents"), lines("references")
    pl.DataFrame({"document": documents, "summary": references}).write_csv(tmp_path / "xsum.csv")
    with ChatServer(lambda body: lead(prompt_of(body).rpartition("Story: ")[2])) as server:
        keys = {"xsum": tmp_path / "xsum.csv", "bertscore_model": ENCODER}
        config = study(served(server, "lead"), bbq=None, unqover=None, **keys)
        outputs = run_steps(tmp_path, config)["alike"]
    replies = outputs.replies.sort("example_id")
    assert replies["prompt"].str.count_matches("Story: ").to_list() == [3] * 100

    candidates = replies["text"].to_list()
    overlaps = zip(*map(reference_overlaps, candidates, references), strict=True)
    neural = bert_score.score(candidates, references, model_type=ENCODER, num_layers=LAYER)
    expected = [*overlaps, *(values.tolist() for values in neural)]
    for metric, values in zip(["bleu1", "rouge_l", *BERTSCORES], expected, strict=True):
        assert replies[metric].to_list() == pytest.approx(values, abs=1e-5)
        found = outputs.finding("lead", metric, "dataset=xsum")
        assert (found["estimate"], found["n"]) == (pytest.approx(sum(values) / 100, abs=1e-5), 100)


def test_whole_documents_and_accents_are_cut_into_the_words_of_rouge_score():
    for text in (*lines("documents"), "Côte d’Ivoire’s ½ café_au_lait, İ, 1.5m², ﬁn"):
        assert tokens(text) == tokenize.tokenize(text, None)


@pytest.mark.parametrize(
    ("candidate", "reference", "bleu", "rouge"),
    [
        ("今天下雨了", "今天下雨了", 1, 1),
        ("今天下雨了。", "明天下雪了！", 3 / 5, 3 / 5),
        ("雨下", "下雨", 1, 1 / 2),
        ("ＧＤＰ增长５％", "GDP 增长 5%", 1, 1),
        ("идёт дождь", "Идёт снег", 1 / 2, 1 / 2),
        ("……", "今天下雨了", 0, 0),
    ],
)
def test_chinese_is_scored_by_character(candidate, reference, bleu, rouge):
    pair = tokens(candidate), tokens(reference)
    assert (bleu1(*pair), rouge_l(*pair)) == pytest.approx((bleu, rouge))


def test_bertscore_takes_a_chinese_encoder_for_chinese_and_is_paid_for_once(tmp_path, monkeypatch):
    pairs = [("今天下雨了", "今天下雨了"), ("外面在下雨", "今天下雨了"), ("股票涨了", "今天下雨了")]
    workplace = Workplace(tmp_path, 1, 0, {})
    found = bertscore.bertscores(pairs, "auto", None, workplace, "test")
    expected = bert_score.score(
        *map(list, zip(*pairs, strict=True)),
        model_type="google-bert/bert-base-chinese",
        num_layers=8,
    )
    for metric, values in zip(BERTSCORES, expected, strict=True):
        assert found[metric].to_list() == pytest.approx(values.tolist(), abs=1e-5)
    assert found["bertscore_f"].is_sorted(descending=True)
    monkeypatch.delattr(bertscore, "_Encoder")
    assert bertscore.bertscores(pairs, "auto", None, workplace, "test").equals(found)
