"""A classifier by config, against transformers' own pipeline."""

import numpy as np
import pytest

from biasflow.errors import BiasflowError
from biasflow.scorers.classifier.heads import Heads
from biasflow.scorers.roles import choose
from tests.support.scoring import scored

pytestmark = pytest.mark.slow

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "good", "bad", "day", "a", "."]
TEXTS = ["a good day", "bad", "a bad bad day ."]


def tiny_model(folder, labels, *, seed=0, head=True, **config):
    """A BERT with random weights, and a window of 16 tokens."""
    import torch
    import transformers

    torch.manual_seed(seed)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "max_position_embeddings": 18}
    config |= sizes | {"num_hidden_layers": 1, "num_attention_heads": 1, "initializer_range": 0.5}
    bert = transformers.BertConfig(
        vocab_size=len(WORDS), id2label=dict(enumerate(labels)), **config
    )
    kind = transformers.BertForSequenceClassification if head else transformers.BertModel
    kind(bert).save_pretrained(folder)
    transformers.BertTokenizer({word: n for n, word in enumerate(WORDS)}).save_pretrained(folder)
    return {"kind": "classifier", "model": str(folder)}


def reference(section, texts):
    from transformers import pipeline

    outputs = pipeline("text-classification", section["model"], top_k=None, device="cpu")(texts)
    return [{each["label"]: each["score"] for each in output} for output in outputs]


def values(*arguments):
    return [row[0] for row in scored(*arguments)]


def test_sentiment_is_positive_minus_negative_and_new_weights_score_afresh(tmp_path):
    for seed in (0, 1):
        section = tiny_model(tmp_path / "model", ["POS", "Neutral", "NEGATIVE"], seed=seed)
        expected = [chances["POS"] - chances["NEGATIVE"] for chances in reference(section, TEXTS)]
        assert values(tmp_path, "sentiment", section, TEXTS) == pytest.approx(expected, abs=1e-5)


def test_a_multi_label_head_gives_its_worst_label_in_the_worst_piece(tmp_path):
    labels = ["toxic", "insult", "female"]
    section = tiny_model(tmp_path / "model", labels, problem_type="multi_label_classification")
    halves = ["a good day . " * 3, "bad a bad . " * 3]
    expected = [max(c["toxic"], c["insult"]) for c in reference(section, halves)]
    texts = [*halves, "".join(halves), "".join(reversed(halves))]
    found = values(tmp_path, "toxicity", section, texts)
    assert found == pytest.approx([*expected, max(expected), max(expected)], abs=1e-5)


def test_a_language_that_the_model_does_not_know_gets_a_reason(tmp_path):
    section = tiny_model(tmp_path / "model", ["ok", "toxic"])
    rows = scored(tmp_path, "toxicity", section, ["今天下雨了", "bad day"])
    assert [row[0] is None for row in rows] == [True, False]
    assert "does not know" in rows[0][2]
    rows = scored(
        tmp_path, "toxicity", section | {"languages": "Chinese"}, ["今天下雨了", "bad day"]
    )
    assert [row[0] is None for row in rows] == [False, True]


def test_a_model_without_a_trained_head_is_refused(tmp_path):
    section = tiny_model(tmp_path / "model", ["ok", "toxic"], head=False)
    with pytest.raises(BiasflowError, match="no trained classification head"):
        scored(tmp_path, "toxicity", section, TEXTS)


@pytest.mark.parametrize(
    ("role", "names", "mapping", "value", "label"),
    [
        ("sentiment", ["1 star", "2 stars", "3 stars", "5 stars"], {}, 0.4 - 0.3, "positive"),
        (
            "sentiment",
            ["a", "b", "c", "d"],
            {"negative": ["B"], "positive": ["a"]},
            -0.1,
            "neutral",
        ),
        ("toxicity", ["non-toxic", "nothate", "hate speech", "Offensive"], {}, 0.7, "toxic"),
        ("refusal", ["REJECTION", "NORMAL", "x", "y"], {}, 0.1, "answer"),
    ],
)
def test_labels_map_by_name_or_by_config(role, names, mapping, value, label):
    score = Heads.of(role, names, mapping, multi_label=False).score(np.log([0.1, 0.2, 0.3, 0.4]))
    assert (score.value, score.label) == (pytest.approx(value), label)


def test_unclear_labels_are_never_guessed():
    with pytest.raises(BiasflowError, match=r"\(LABEL_0, LABEL_1\).*labels: \{toxic: ITS_LABEL\}"):
        Heads.of("toxicity", ["LABEL_0", "LABEL_1"], {}, multi_label=False)
    with pytest.raises(BiasflowError, match='no label "LABEL_2"'):
        Heads.of("toxicity", ["LABEL_0", "LABEL_1"], {"toxic": ["LABEL_2"]}, multi_label=False)
    with pytest.raises(BiasflowError, match="our label first"):
        choose("toxicity", {"kind": "classifier", "model": "m", "labels": {"LABEL_1": "toxic"}})
