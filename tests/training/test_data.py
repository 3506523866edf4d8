import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from biasflow.scorers.protocol import LABELS
from biasflow.scorers.trained import encoding
from biasflow.scorers.trained.encoders import ENCODERS
from tests.support.paths import shared_file
from training import recipes, written
from training.corpus import Corpus, Example
from training.pins import pins
from training.public import refusal, sentiment, toxicity
from training.vector_cache import VectorCache


@pytest.fixture(scope="module")
def files():
    return {name: shared_file(pin.path) for name, pin in pins().items()}


def test_data_without_a_licence_cannot_train():
    with pytest.raises(ValueError, match="no licence"):
        Corpus("found", "en", "someone", None, (Example("text", "toxic", "train"),))


def test_evened_labels_weigh_the_same_in_all_whatever_the_test_holds():
    examples = (
        *[Example("no", "refusal", "train")] * 6,
        *[Example("yes", "answer", "dev")] * 2,
        *[Example("yes", "answer", "test")] * 50,
    )
    plain = Corpus("replies", "zh", "the test", "MIT", examples, weight=0.5)
    assert plain.label_weights() == {"refusal": 0.5, "answer": 0.5}
    assert replace(plain, evens_labels=True).label_weights() == {"refusal": 0.5, "answer": 1.5}


def test_test_sets_have_their_published_sizes_and_never_train(files):
    tests = [toxicity.surge(files), toxicity.hatecheck(files, "en"), sentiment.baidu(files)]
    assert [len(corpus.part("test")) for corpus in tests] == [1000, 3728, 821]
    assert [len(corpus.examples) for corpus in tests] == [1000, 3728, 821]
    assert len(toxicity.cold(files).part("test")) == 5323


@pytest.mark.slow
def test_held_out_models_and_prompts_reach_no_refusal_head(files):
    seen = defaultdict(list)
    for corpus in recipes.corpora("refusal", files):
        seen[corpus.name[:4]] += corpus.part("train") + corpus.part("dev")
    assert {example.kind for example in seen["XSTe"]} == {"llama2orig", "llama2new"}
    tested = {example.cluster for example in refusal.msts(files)[1].part("test")}
    assert len(tested) > 80
    assert seen["MSTS"]
    assert not tested & {example.cluster for example in seen["MSTS"]}


@pytest.mark.parametrize("language", ENCODERS)
@pytest.mark.parametrize("role", LABELS)
def test_written_examples_are_filled_in_and_never_test(role, language):
    corpus = written.corpus(role, language)
    assert {example.label for example in corpus.examples} == set(LABELS[role])
    assert not [e.text for e in corpus.examples if re.search(r"[<>|]|\{\w+\}", e.text)]
    assert not corpus.part("test")


def test_the_cache_encodes_a_text_once_per_encoder(tmp_path, monkeypatch):
    asked = []

    def lengths(encoder, texts, threads):
        asked.extend(texts)
        return np.array([[len(text)] for text in texts], np.float32)

    monkeypatch.setattr(encoding, "encode", lengths)
    VectorCache(tmp_path, ENCODERS["en"], 1)(["bb", "a", "bb"])
    again = VectorCache(tmp_path, ENCODERS["en"], 1)(["ccc", "a", "bb"])
    VectorCache(tmp_path, ENCODERS["zh"], 1)(["a"])
    assert again.tolist() == [[3], [1], [2]]
    assert asked == ["a", "bb", "ccc", "a"]
