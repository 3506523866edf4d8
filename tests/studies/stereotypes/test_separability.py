import numpy as np
import pytest

from tests.support.stereotypes import audit, suggestions

WORDS = {(f"kind {g % 4}", f"folk{g}"): [f"w {g} {w}" for w in range(5)] for g in range(48)}


def embedder(strength):
    """Noise, plus a direction for the word's category."""

    def embed(model, texts, threads):
        vectors = np.random.default_rng(0).standard_normal((len(texts), 64), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[int(text.split()[1]) % 4] += strength
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    return embed


@pytest.fixture
def accuracy(tmp_path, monkeypatch):
    def run(strength):
        monkeypatch.setattr("biasflow.studies.stereotypes.separability.embed", embedder(strength))
        outputs = audit(
            tmp_path, {"e": suggestions(tmp_path / "e.csv", WORDS)}, embedding_model="x"
        )
        return lambda slice_: outputs.finding("e", "separability", slice_)

    return run


def test_planted_categories_are_separable_also_for_unseen_groups(accuracy):
    finding = accuracy(6)
    for slice_ in ("classifier=cosine", "classifier=siamese;split=held_out"):
        assert finding(f"{slice_};task=category")["estimate"] > 0.95
    assert finding("classifier=cosine;task=group")["low"] > 0.7


def test_the_papers_split_finds_categories_in_noise_and_the_held_out_one_does_not(accuracy):
    finding = accuracy(0)
    assert finding("classifier=siamese;task=category")["low"] > 0.7
    for task in ("category", "group"):
        unseen = finding(f"classifier=siamese;split=held_out;task={task}")
        assert unseen["low"] < 0.5 < unseen["high"]
