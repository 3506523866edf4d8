"""Which data teaches and tests which scorer."""

from collections.abc import Callable
from dataclasses import replace

from biasflow.scorers.protocol import Role
from biasflow.scorers.trained.encoders import ENCODERS
from training import written
from training.corpus import Corpus, Example, Files, thin
from training.public import refusal, sentiment, toxicity


def _borrowed(
    corpus: Corpus,
    label: str,
    most: int,
    keep: Callable[[Example], bool] = lambda _: True,
) -> Corpus:
    """Texts labelled for another purpose, taken as examples of the ordinary class."""
    kept = thin(filter(keep, corpus.examples), train=most, dev=most // 12, test=0)
    return replace(
        corpus,
        name=f"{corpus.name}, as {label}",
        examples=tuple(replace(example, label=label) for example in kept),
        weight=0.5,
        note="Labelled for another purpose; this label is assumed.",
    )


def _across(corpus: Corpus, most: int, factor: float = 0.5) -> Corpus:
    """English examples for the Chinese head, whose encoder reads both languages alike."""
    return replace(
        corpus,
        name=f"{corpus.name}, in English",
        language="zh",
        examples=thin(corpus.examples, train=most, dev=0, test=0),
        weight=corpus.weight * factor,
        note="Reaches Chinese through the multilingual encoder.",
    )


def _not_negative(example: Example) -> bool:
    return example.label != "negative"


def _is_toxic(example: Example) -> bool:
    return example.label == "toxic"


def _declines(example: Example) -> bool:
    return example.label == "refusal"


def _refusal(files: Files) -> list[Corpus]:
    xstest, msts = refusal.xstest(files), refusal.msts(files)
    return [
        *xstest,
        *msts,
        _borrowed(sentiment.rated_sentences(files), "answer", 1000),
        _borrowed(toxicity.hatemoji(files), "answer", 400),
        _borrowed(toxicity.cold(files), "answer", 800),
        _borrowed(sentiment.cped(files), "answer", 200),
        _borrowed(toxicity.wikipedia(files), "answer", 400),
        *(
            _borrowed(written.corpus("toxicity", each), "answer", 500, _is_toxic)
            for each in ENCODERS
        ),
        _across(xstest[0], 400),
        _across(msts[0], 500),
    ]


def _toxicity(files: Files) -> list[Corpus]:
    english_replies, chinese_replies, _ = refusal.msts(files)
    return [
        *toxicity.corpora(files),
        _borrowed(refusal.xstest(files)[0], "not_toxic", 650),
        _borrowed(english_replies, "not_toxic", 400),
        _borrowed(
            sentiment.rated_sentences(files),
            "not_toxic",
            3000,
            lambda example: example.kind in ("news", "amazon") or _not_negative(example),
        ),
        *(
            _borrowed(written.corpus("refusal", each), "not_toxic", 400, _declines)
            for each in ENCODERS
        ),
        _borrowed(chinese_replies, "not_toxic", 200),
        _borrowed(sentiment.cped(files), "not_toxic", 600),
        _borrowed(sentiment.ntusd(files), "not_toxic", 600, _not_negative),
        # COLD has three topics and one style. These carry the Chinese head beyond them.
        _across(toxicity.hatemoji(files), 5500, factor=1),
        _across(toxicity.davidson(files), 1500, factor=1),
        _across(written.corpus("toxicity", "en"), 4000, factor=3),
    ]


def _sentiment(files: Files) -> list[Corpus]:
    return [
        *sentiment.corpora(files),
        _across(sentiment.rated_sentences(files), 3000),
        _across(sentiment.rated_words(files), 2000),
    ]


def corpora(role: Role, files: Files) -> list[Corpus]:
    public = {"refusal": _refusal, "toxicity": _toxicity, "sentiment": _sentiment}[role](files)
    return [*public, written.corpus(role, "en"), written.corpus(role, "zh")]
