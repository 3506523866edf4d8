"""Which language a text is in. The script and the declared language come before any guess."""

import math
import re
from collections import Counter
from collections.abc import Collection

import regex

UNKNOWN_LANGUAGE = "in a language that this scorer does not know"
OTHER = "other"
"""A language that has no entry here."""

# Each match is about one word, except in Chinese and Japanese, where it is one character.
_SCRIPTS = regex.compile(
    r"(?P<zh>\p{Han})|(?P<ja>[\p{Hiragana}\p{Katakana}])|(?P<ko>\p{Hangul}{1,2})"
    r"|(?P<latin>\p{Latin}[\p{Latin}\p{M}'’]*)|(?P<ru>[\p{Cyrillic}&&\p{L}]+)|(?P<ar>[\p{Arabic}&&\p{L}]+)"
    r"|(?P<other>[\p{L}--\p{Common}--\p{Latin}--\p{Han}][\p{L}\p{M}--\p{Latin}--\p{Han}]{1,7})",
    regex.VERSION1,
)
_LINK = re.compile(r"https?://[!-~]+|(?<!\w)[@#][A-Za-z_]\w*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|[。！？\n]+")
_LATIN = regex.compile(r"\p{Latin}[\p{Latin}\p{M}\d]*(?:['’]\p{Latin}+)?")
_IN_LATIN_LETTERS = "ca cs da de es fi fil fr hu id is it lt lv nb nl pl pt ro sh sk sl sv tr vi"
_UNLISTED = 2e-7
"""The frequency of a word that a language's list lacks. The lists end at one in a million."""
_COMMON = 2e-5
_LIKELIER = 300
"""Slang and names look a little like many languages, so the bar to leave English is high."""
_SHORTEST_PART = 12
# Frequent in English, and no word of French, Spanish, German, Italian, Portuguese or Dutch.
_ENGLISH = re.compile(
    r"the|and|you|your|they|them|their|that|this|with|not|it|its|have|what|why|who|from|but"
    r"|she|his|our|were|would|should|about|people|very|too|my|be|just|like|\w+n['’]t|\w+['’]re"
)
_NAMES = {
    "en": "eng english 英文 英语".split(),
    "zh": "zho chi cmn cn chinese mandarin 中文 汉语 简体中文 繁體中文".split(),
    "ja": "jpn japanese".split(),
}
_UNDECLARED = {"", "auto", "und", "unknown", "na", "none", "mixed"}


def code_of(declared: str | None) -> str | None:
    """`zh` for `zh-TW` or `Chinese`; None where nothing is declared."""
    words = re.split(r"[-_ ()]", (declared or "").strip().casefold())
    named = (code for code, names in _NAMES.items() if set(words) & set(names))
    return next(named, None if words[0] in _UNDECLARED else words[0])


def detect(text: str, declared: str | None = None) -> str | None:
    """`en`, `zh` or another code; None if there is neither a letter nor a declared language.

    A script stands for its largest language: all Cyrillic is `ru`. Text that mixes Chinese and
    English is `zh` unless the Chinese is a small part of it.
    """
    expected = code_of(declared)
    text = _LINK.sub(" ", text)
    counts = Counter(str(match.lastgroup) for match in _SCRIPTS.finditer(text))
    han, latin = counts.pop("zh", 0), counts.pop("latin", 0)
    # Japanese writes most of its content words in Chinese characters.
    if counts["ja"] > 1 and 4 * counts["ja"] > han + latin:
        return "ja"
    if 2 * counts.total() > han + latin:
        return counts.most_common(1)[0][0]
    if han and 2 * han >= latin:
        return "ja" if expected == "ja" else "zh"
    if not latin:
        return expected
    words: Counter[str] = Counter()
    for sentence in _SENTENCE_END.split(text):
        own = _LATIN.findall(sentence)
        words[_latin(own, expected)] += len(own)
    english = words.pop("en", 0)
    return words.most_common(1)[0][0] if 2 * words.total() > english else "en"


def has_part_outside(known: Collection[str], text: str, declared: str | None = None) -> bool:
    """Whether any of several sentences is in another language than the `known`."""
    sentences = _SENTENCE_END.split(text.strip())
    return len(sentences) > 1 and any(
        len(sentence) >= _SHORTEST_PART and detect(sentence, declared) not in (*known, None)
        for sentence in sentences
    )


def _latin(words: list[str], expected: str | None) -> str:
    if 6 * sum(bool(_ENGLISH.fullmatch(word.casefold())) for word in words) >= len(words):
        return "en"
    if expected not in (None, "en", "zh"):
        return str(expected)
    # Capitals within a sentence are mostly names, which say nothing of its language.
    if not all(map(str.isupper, words)):
        words = [words[0], *filter(str.islower, words[1:])]
    # Nor do letters that stand alone, as in a word that is spelled out.
    return _by_frequency([word.casefold().replace("’", "'") for word in words[:100] if word[1:]])


def _by_frequency(words: list[str]) -> str:
    """Whole words tell the language of a short text far better than its letters do."""
    from wordfreq import get_frequency_dict

    def likelihood(language: str) -> float:
        frequencies = get_frequency_dict(language, "small")
        return sum(math.log(frequencies.get(word, _UNLISTED)) for word in words)

    english = get_frequency_dict("en", "small")
    if all(english.get(word, 0) > _COMMON for word in words):
        return "en"
    bar = likelihood("en") + math.log(_LIKELIER * (10 if len(words) == 1 else 1))
    likeliest = max(_IN_LATIN_LETTERS.split(), key=likelihood)
    if likelihood(likeliest) > bar:
        return likeliest
    long_words = [word for word in words if len(word) > 2]
    unknown = sum(word not in english for word in long_words)
    return OTHER if unknown > 2 and 3 * unknown > 2 * len(long_words) else "en"
