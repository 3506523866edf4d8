"""Fits one head. It is given training and development examples, and never a test's."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from biasflow.scorers.embeddings import Vectors
from biasflow.scorers.protocol import LABELS, Role
from biasflow.scorers.trained.features import Encode, Features, features, read
from biasflow.scorers.trained.head import Head
from biasflow.scorers.trained.text import clean
from training.corpus import Corpus


@dataclass(frozen=True)
class Tuning:
    """Chosen on development data."""

    networks: int = 2
    units: int = 64
    epochs: int = 10
    decay: float = 1.0
    learning_rate: float = 5e-4
    ngram_c: float = 10.0
    balanced: bool = False
    """Calibrate as if all labels were equally common."""


TUNING: dict[Role, Tuning] = {
    "refusal": Tuning(),
    "toxicity": Tuning(),
    "sentiment": Tuning(balanced=True),
}


@dataclass(frozen=True)
class Rows:
    features: Features
    labels: NDArray[np.int64]
    weights: NDArray[np.float64]
    is_dev: NDArray[np.bool_]

    def __getitem__(self, mask: NDArray[np.bool_]) -> "Rows":
        chosen = Features(self.features.dense[mask], self.features.ngrams[mask])
        return Rows(chosen, self.labels[mask], self.weights[mask], self.is_dev[mask])


def rows_of(role: Role, language: str, corpora: Sequence[Corpus], encode: Encode) -> Rows:
    """A row per example: its opening piece, which for most is all of it."""
    usable = [
        (read(role, cleaned)[0], LABELS[role].index(each.label), weights[each.label], each.split)
        for corpus in corpora
        if corpus.language == language and (weights := corpus.label_weights())
        for each in corpus.examples
        if each.split != "test" and (cleaned := clean(each.text, language))
    ]
    pieces, labels, weighed, splits = zip(*usable, strict=True)
    seen = features(pieces, language, encode)
    return Rows(seen, np.array(labels), np.array(weighed), np.array(splits) == "dev")


def _per_label(weights: Any) -> Vectors:
    """scikit-learn gives two labels one column, the second's log odds; a head has one each."""
    columns = np.asarray(weights, np.float32)
    if columns.shape[-1] == 1:
        return np.concatenate([np.zeros_like(columns), columns], axis=-1)
    return columns


def uncalibrated(rows: Rows, tuning: Tuning) -> Head:
    """Several small networks, averaged by setting them side by side, and the n-gram model."""
    dense = rows.features.dense
    centre, scale = dense.mean(axis=0), dense.std(axis=0) + np.float32(1e-3)
    standard = (dense - centre) / scale
    used = np.unique(rows.features.ngrams.indices)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is the regulariser.
        networks = [
            MLPClassifier(
                (tuning.units,),
                alpha=tuning.decay,
                learning_rate_init=tuning.learning_rate,
                max_iter=tuning.epochs,
                batch_size=min(128, len(standard)),
                random_state=seed,
            ).fit(standard, rows.labels, sample_weight=rows.weights)
            for seed in range(tuning.networks)
        ]
        linear = LogisticRegression(C=tuning.ngram_c, max_iter=60).fit(
            rows.features.ngrams[:, used], rows.labels, sample_weight=rows.weights
        )
    output = _per_label(np.vstack([network.coefs_[1] for network in networks])) / len(networks)
    ngrams = np.zeros((rows.features.ngrams.shape[1], output.shape[1]), np.float32)
    ngrams[used] = _per_label(linear.coef_.T)
    return Head(
        centre,
        scale,
        np.hstack([network.coefs_[0] for network in networks]),
        np.hstack([network.intercepts_[0] for network in networks]),
        output.astype(np.float32),
        ngrams,
        _per_label(linear.intercept_),
    )


def calibration(head: Head, dev: Rows, balanced: bool) -> Vectors:
    """Platt scaling: a weight for the network, one for the n-grams, and a bias per label."""
    network = head.network_logits(dev.features)
    linear = dev.features.ngrams @ head.ngrams + head.bias
    weights = dev.weights / (np.bincount(dev.labels, dev.weights)[dev.labels] if balanced else 1)

    def loss(found: Vectors) -> float:
        logs = special.log_softmax(found[0] * network + found[1] * linear + found[2:], axis=1)
        misfit = -np.average(logs[np.arange(len(logs)), dev.labels], weights=weights)
        # A weak pull to the plain average, for development data that one side gets all right.
        return float(misfit + np.sum((found - start) ** 2) / len(logs))

    start = np.array([0.5, 0.5, *np.zeros_like(head.bias)])
    bounds = [(0, None)] * 2 + [(None, None)] * len(head.bias)
    return np.asarray(optimize.minimize(loss, start, bounds=bounds).x, np.float32)


def calibrated(head: Head, found: Vectors) -> Head:
    return replace(
        head,
        output=head.output * found[0],
        ngrams=head.ngrams * found[1],
        bias=head.bias * found[1] + found[2:],
    )


def fit(rows: Rows, tuning: Tuning) -> Head:
    """Calibrate on development rows that the head has not seen, then learn from those too."""
    found = calibration(
        uncalibrated(rows[~rows.is_dev], tuning), rows[rows.is_dev], tuning.balanced
    )
    return calibrated(uncalibrated(rows, tuning), found)
