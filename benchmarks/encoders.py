"""Candidate encoders and character n-grams for the default scorers, on development data alone.

BIASFLOW_DATA_MIRROR=DIR python benchmarks/encoders.py [--store store] [--threads 2]

Each candidate trains the same head on the same sample of the training data. No test set is read.
"""

import argparse
import os
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import special
from sklearn.metrics import roc_auc_score

from biasflow.scorers.protocol import Role
from biasflow.scorers.trained import encoding
from biasflow.scorers.trained.encoders import Encoder
from training import recipes
from training.corpus import Corpus, draw
from training.fit import TUNING, calibrated, calibration, rows_of, uncalibrated
from training.pins import pins
from training.vector_cache import VectorCache

ROLES: tuple[Role, ...] = ("toxicity", "sentiment")
SIZES = {"train": 3000, "dev": 1000}
E5 = Encoder("intfloat/e5-small-v2", "ffb93f3bd4047442299a41ebb6fa998a38507c52", "MIT", "query: ")
MULTILINGUAL = Encoder(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "Apache 2.0",
)
MINI = Encoder("sentence-transformers/all-MiniLM-L6-v2", "main", "Apache 2.0", layers=(3, 6))
BERT = Encoder("google-bert/bert-base-chinese", "main", "Apache 2.0", layers=(3, 6))
CANDIDATES = {"en": (E5, MINI, MULTILINGUAL), "zh": (MULTILINGUAL, BERT)}


def sampled(corpora: Sequence[Corpus], language: str) -> list[Corpus]:
    own = [corpus for corpus in corpora if corpus.language == language]
    kept = {
        split: size / sum(example.split == split for corpus in own for example in corpus.examples)
        for split, size in SIZES.items()
    }
    return [
        replace(c, examples=tuple(e for e in c.examples if draw(e.text) < kept.get(e.split, 0)))
        for c in own
    ]


def aucs(role: Role, language: str, corpora: Sequence[Corpus], encode: VectorCache) -> list[float]:
    """Of the n-grams alone, the encoder alone, and both; for toxic or negative against the rest."""
    rows = rows_of(role, language, corpora, encode)
    dev, flag = rows[rows.is_dev], int(role == "toxicity")
    head = uncalibrated(rows[~rows.is_dev], TUNING[role])
    chances = (
        special.softmax(dev.features.ngrams @ head.ngrams + head.bias, axis=1),
        special.softmax(head.network_logits(dev.features), axis=1),
        calibrated(head, calibration(head, dev, balanced=False)).chances(dev.features),
    )
    return [float(roc_auc_score(dev.labels == flag, each[:, flag])) for each in chances]


def texts_per_cpu_second(encoder: Encoder, texts: Sequence[str]) -> float:
    encoding.encode(encoder, texts, threads=1)
    start = time.process_time()
    encoding.encode(encoder, texts, threads=1)
    return len(texts) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", type=Path, default=Path("store"))
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    mirror = Path(os.environ["BIASFLOW_DATA_MIRROR"])
    files = {name: mirror / pin.path for name, pin in pins().items()}
    corpora = {role: recipes.corpora(role, files) for role in ROLES}
    for language, candidates in CANDIDATES.items():
        samples = {role: sampled(corpora[role], language) for role in ROLES}
        texts = [example.text[:120] for c in samples["toxicity"] for example in c.part("dev")][::8]
        for encoder in candidates:
            encode = VectorCache(options.store / "encodings", encoder, options.threads)
            print(
                language, encoder.model, f"{texts_per_cpu_second(encoder, texts):.0f} texts/CPU s"
            )
            for role in ROLES:
                found = np.round(aucs(role, language, samples[role], encode), 3)
                print(f"  {role}: AUC of n-grams, encoder, both: {found}", flush=True)


if __name__ == "__main__":
    main()
