"""Trains one role's scorer, tests the saved weights, and writes their card."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from threadpoolctl import threadpool_limits

from biasflow.base.hashing import file_sha256
from biasflow.scorers.card import Card, card_file
from biasflow.scorers.protocol import Role
from biasflow.scorers.trained.encoders import ENCODERS
from biasflow.scorers.trained.features import Encode
from biasflow.scorers.trained.head import Head
from biasflow.scorers.trained.model import Model
from biasflow.scorers.trained.settings import weight_files
from training import recipes
from training.cards import card_of
from training.corpus import Corpus, Files
from training.fit import TUNING, fit, rows_of
from training.saving import markdown, save
from training.trials import trials
from training.vector_cache import VectorCache


def train(
    role: Role, corpora: Sequence[Corpus], encoders: Mapping[str, Encode], folder: Path
) -> Card:
    files = weight_files(folder, role)
    for language, path in files.items():
        save(fit(rows_of(role, language, corpora, encoders[language]), TUNING[role]), path)
    model = Model(role, {language: Head.load(path) for language, path in files.items()}, encoders)
    weights = {language: file_sha256(path) for language, path in files.items()}
    card = card_of(role, corpora, list(trials(model, corpora)), weights)
    path = card_file(role, folder)
    path.write_text(card.model_dump_json(indent=1) + "\n", encoding="utf-8")
    path.with_suffix(".md").write_text(markdown(card), encoding="utf-8")
    return card


def train_on_public_data(role: Role, files: Files, store: Path, threads: int, folder: Path) -> Card:
    encoders = {
        language: VectorCache(store / "encodings", encoder, threads)
        for language, encoder in ENCODERS.items()
    }
    # The order of sums, and so the weights, would otherwise depend on the number of cores.
    with threadpool_limits(1, "blas"):
        return train(role, recipes.corpora(role, files), encoders, folder)
