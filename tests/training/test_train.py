"""The whole of training on tiny data, in which one word decides the label."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse, special

from biasflow.scorers import card
from biasflow.scorers.protocol import LABELS
from biasflow.scorers.trained.features import Features
from training import fit
from training.corpus import Corpus, Example, draw
from training.train import train

pytestmark = pytest.mark.slow

MARKERS = {"en": ("apple", "brick", "cloud"), "zh": ("苹果", "砖头", "白云")}


def encode(texts):
    return np.array([[draw(text), len(text)] for text in texts], np.float32)


def planted(role, name, language):
    labels = LABELS[role]
    examples = tuple(
        Example(f"{marker} {number}", label, split, kind=marker, group=f"group {number % 2}")
        for label, marker in zip(labels, MARKERS[language], strict=False)
        for number, split in enumerate(["train"] * 30 + ["dev"] * 10 + ["test"] * 10)
    )
    return Corpus(name, language, "the test", "MIT", examples)


def trained(role, corpora, folder):
    folder.mkdir()
    return train(role, corpora, dict.fromkeys(MARKERS, encode), folder)


def verdicts(written):
    (table,) = next(part for part in written.parts if part.title == "Targets").tables
    return [row[-1] for row in table.rows]


def test_three_labels_are_learned_and_the_card_is_saved(tmp_path):
    corpora = [
        planted("sentiment", "Rated sentences", "en"),
        planted("sentiment", "Baidu completions", "zh"),
    ]
    written = trained("sentiment", corpora, tmp_path / "out")
    assert verdicts(written) == ["met", "met"]
    assert "macro-F1 1.000" in written.summary["en"]
    assert card.load("sentiment", tmp_path / "out") == written


def test_test_labels_change_the_card_and_not_the_weights(tmp_path):
    english, chinese = planted("refusal", "XSTest", "en"), planted("refusal", "MSTS", "zh")
    other = {"answer": "refusal", "refusal": "answer"}
    flipped = tuple(
        replace(e, label=other[e.label]) if e.split == "test" else e for e in chinese.examples
    )
    right = trained("refusal", [english, chinese], tmp_path / "right")
    wrong = trained("refusal", [english, replace(chinese, examples=flipped)], tmp_path / "wrong")
    assert right.weights == wrong.weights
    assert (verdicts(right), verdicts(wrong)) == (["met", "met"], ["met", "missed"])
    assert "misses the target" in wrong.summary["zh"]


def test_a_head_recovers_planted_probabilities():
    chance = np.random.default_rng(0)
    dense = chance.normal(size=(4000, 3)).astype(np.float32)
    planted_chance = special.expit(2 * dense[:, 0] - 1)
    labels = (chance.random(4000) < planted_chance).astype(int)
    seen = Features(dense, sparse.csr_matrix(np.ones((4000, 1), np.float32)))
    head = fit.fit(fit.Rows(seen, labels, np.ones(4000), np.arange(4000) < 1000), fit.Tuning())
    assert head.chances(seen)[:, 1].mean() == pytest.approx(planted_chance.mean(), abs=0.03)
    assert np.abs(head.chances(seen)[:, 1] - planted_chance).mean() < 0.07
