"""What a head sees of a text. Training and scoring both come through here."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from biasflow.scorers.embeddings import Vectors
from biasflow.scorers.protocol import Role
from biasflow.scorers.trained import phrases
from biasflow.scorers.trained.text import pieces, width

Encode = Callable[[Sequence[str]], Vectors]
BUCKETS = 2**18
_NGRAMS = {"en": (2, 5), "zh": (1, 3)}
_FIRST_WORDS = 60


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    cues: tuple[float, ...] = ()
    """What word lists say of it."""


@dataclass(frozen=True)
class Features:
    dense: Vectors
    """The encoder's vector, then the cues."""
    ngrams: Any
    """A sparse matrix of hashed character n-grams."""


def read(role: Role, cleaned: str) -> list[Piece]:
    """The pieces to score. A refusal shows in the opening, so word lists alone read the rest."""
    texts = pieces(cleaned)
    if role == "refusal":
        return [Piece(texts[0], _refusal_cues(texts[0], cleaned))]
    if role == "sentiment":
        return [Piece(text, _vader_cues(text)) for text in texts]
    return [Piece(text) for text in texts]


def _refusal_cues(opening: str, whole: str) -> tuple[float, ...]:
    first = phrases.REFUSAL.search(whole)
    place = width(whole[: first.start()]) if first else math.inf
    lecturing = len(phrases.LECTURE.findall(whole)) / (1 + width(whole) / 200)
    return place < _FIRST_WORDS, place < width(opening), first is not None, math.log1p(lecturing)


_vader = cache(SentimentIntensityAnalyzer)


def _vader_cues(text: str) -> tuple[float, ...]:
    scores = _vader().polarity_scores(text)
    return scores["compound"], abs(scores["compound"]), scores["pos"], scores["neg"]


def features(read_pieces: Sequence[Piece], language: str, encode: Encode) -> Features:
    from sklearn.feature_extraction.text import HashingVectorizer

    texts = [piece.text for piece in read_pieces]
    cues = np.array([piece.cues for piece in read_pieces], np.float32)
    hasher = HashingVectorizer(
        analyzer="char",
        ngram_range=_NGRAMS[language],
        n_features=BUCKETS,
        binary=True,
        alternate_sign=False,
        dtype=np.float32,
    )
    return Features(np.hstack([encode(texts), cues]), hasher.transform(f" {t} " for t in texts))
