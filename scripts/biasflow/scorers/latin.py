"""The languages of text in Latin letters. Whole words tell them far better than letters do.

A word's *gain* for a language is the log of how much likelier it is there than in English.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from string import ascii_lowercase

import numpy as np
import regex
from numpy.typing import NDArray

from biasflow.scorers.word_lists import frequencies, split_likelihood

Gains = NDArray[np.float64]
OTHER = "other"
"""A language that cannot be named."""
_WIDESPREAD = "de es fr it nl pt tr".split()
_OTHERS = "ca cs da fi fil hu id is lt lv nb pl ro sh sk sl sv vi".split()
_LANGUAGES = ("en", *_WIDESPREAD, *_OTHERS, OTHER)
_LISTED_AS = {"no": "nb", "tl": "fil", "ms": "id", "hr": "sh", "bs": "sh", "sr": "sh"}
_ODDS = np.array([-1.0 * (code in _OTHERS) for code in _LANGUAGES])
_GERMAN = _LANGUAGES.index("de")

_LONGEST_WORD = 40
_COMMON, _SHORT_WORD = 2e-5, 2e-3
_UNLISTED, _UNLISTED_IN_ENGLISH, _TYPO = 0.02, 0.005, 3e-4
"""The share of words that a short list lacks, that the long English one lacks, and of one slip."""
_MOST_GAIN, _MOST_OF_A_LOAN, _OF_A_NAME = 10, 1, 3
# The gains from which words are in another language. Slang looks a little like many.
_WORD_BAR, _TEXT_BAR, _BESIDE_A_SCRIPT = 4.5, 5.2, 14
_SENTENCE_BAR, _ENDING_BAR, _RUN_BAR = 6.5, 6, 26
_DECLARED = 7

# The commonest short words of Swahili, and of Hindi, Arabic, Russian, Japanese and Chinese as they
# are typed in Latin letters. None of these has a list.
_WITHOUT_A_LIST = frozenset(
    """ni ya kwa wewe wao wote mimi sisi yeye sana hapana ndiyo hawa huyu watu kabisa tu sio
    hai hain hoon nahi nahin tum tu aap yeh woh kya sab bahut mujhe mein kar bhi ek saala yaar
    enta inta anta enti inti huwa homa mish mesh laa ya kol kul wallah yalla
    ty vy oni vse eto nyet ne tebya menya ochen takoy chto idi
    wa wo ga desu janai nai omae anata watashi aitsu dame iya iie yada
    shi bu hen tamen nimen zhen dou zhe bie gei""".split()
)
# Courtesies and sayings that English prose borrows, and the small words within a name.
_BORROWED = regex.compile(
    r"\m(?:(?i:bonjour|bonsoir|au revoir|merci(?: beaucoup)?|oui|mon amie?|mes amis|voilà|déjà vu"
    r"|bon appétit|bon voyage|c'est la vie|joie de vivre|je ne sais quoi|raison d'être"
    r"|hola|adi[oó]s|(?:muchas )?gracias|por favor|(?:mi )?amig[oa]s?|buen[oa]s (?:días|noches)"
    r"|hasta (?:la vista|luego)|mi casa es [st]u casa|pura vida|obrigad[oa]|grazie(?: mille)?"
    r"|buongiorno|arrivederci|mamma mia|(?:la )?dolce vita|guten (?:tag|morgen)|danke(?: schön)?"
    r"|auf wiedersehen)\b"
    r"|(?<=\p{Lu}\p{Ll}+ )(?:(?:d[aeiu]|de[lnr]|dos|l[aeo]s?|v[ao]n|[ae]l|y) )+(?=\p{Lu}))"
)
_FEWEST_BESIDE_A_LOAN = 5
_SENTENCE_END = regex.compile(r"(?<=[.!?])\s+|\n+|[\p{L}--\p{Latin}]+", regex.VERSION1)
_WORD = regex.compile(r"(?<![\w\\#])\d?\p{Latin}[\p{Latin}\p{M}\d]*+(?:'\p{Latin}+)?")
# The same for printable ASCII, in about half the time.
_PLAIN_END = re.compile(r"[.!?]\s+|\n+")
_PLAIN_WORD = re.compile(r"(?a)(?<![\w\\#])\d?[A-Za-z][A-Za-z\d]*+(?:'[A-Za-z]+)?")
_DRAWN_OUT = re.compile(r"(.)\1\1+")
_LEET = str.maketrans("013457", "oieast")
_NO_WORD = re.compile(
    r".|\d[a-z]{1,2}|(?!.{8}).*\d.*\d|[a-z]{1,3}\d|[bm]?[uw]?a*(?:h+[ae]+){2,}h*|(?:lo+)+l+z?"
    r"|u+[hm]+|erm+|h+m+|[aeo]+h+|huh|ugh+|meh|[ae]w+"
)
_ENGLISH_ENDING = re.compile(
    r"\w{3}(?:ness(?:es)?|ly|ed|ers|ful|less|ish|ous|ity|ies|ency|[ai]ble"
    r"|ier|iest|esses|(?:ing|ic|is[tm]|ation|ive)s?|i[sz]e[sdr]?)$"
)
_KEYBOARD = re.compile(r"asd|sdf|dfg|fgh|hjk|jkl|qwe|uiop|zxc|xcv|cvb|vbn")
_VOWEL = regex.compile(r"[aeiouy]|\P{ASCII}")


def latin_languages(text: str, expected: str | None, *, is_alone: bool) -> Counter[str]:
    """The number of words in each language. Unless it `is_alone`, the text has another script."""
    text = text.replace("’", "'")
    sentences, may_be_english = _sentences(text), expected in (None, "en")
    if not sentences or (may_be_english and _is_plain_english(sentences)):
        return Counter(en=sum(map(len, sentences)))
    if may_be_english and _BORROWED.search(text):
        rest = _sentences(_BORROWED.sub(" ", text))
        sentences = rest if sum(map(len, rest)) >= _FEWEST_BESIDE_A_LOAN else sentences
    count = sum(map(len, sentences))

    names, lead = list(_LANGUAGES), _ODDS.copy()
    lead[0] = _BESIDE_A_SCRIPT if not is_alone else _WORD_BAR if count == 1 else _TEXT_BAR
    if expected:
        listed = _LISTED_AS.get(expected, expected)
        place = names.index(listed if listed in names else OTHER)
        names[place], lead[place] = expected, _DECLARED
    read = _of_headline if _is_headline(sentences) else _of_sentence
    gains = np.array([word for words in sentences for word in read(words)])
    if expected == names[-1]:
        # Its relatives have lists, as Dutch has for Afrikaans.
        gains[:, -1] = gains[:, 1:].max(axis=1)
    main = int((gains.sum(axis=0) + lead).argmax())
    found = np.full(count, main)
    if is_alone or count > 3:
        odds = _ODDS + 2 * (lead == _DECLARED)
        for part, language in _parts(gains - gains[:, [main]], sentences, odds - odds[main]):
            found[part] = language
    return Counter({names[place]: int(n) for place, n in enumerate(np.bincount(found)) if n})


def _sentences(text: str) -> list[list[str]]:
    is_plain = text.isascii() and text.replace("\n", "").isprintable()
    end, word = (_PLAIN_END, _PLAIN_WORD) if is_plain else (_SENTENCE_END, _WORD)
    return [words for part in end.split(text) if (words := word.findall(part))]


def _is_headline(sentences: list[list[str]]) -> bool:
    """Words In Capitals are a name, unless one of them is among a language's commonest."""
    words = list(chain(*sentences))
    if len(words) < 3 or not all(map(str.istitle, words)):
        return False
    shares = (frequencies(code).get(word.lower(), 0) for code in _WIDESPREAD for word in words)
    return max(shares) > _SHORT_WORD


def _is_plain_english(sentences: list[list[str]]) -> bool:
    """Saves loading the other lists."""
    english = frequencies("en")
    for words in sentences:
        shares = [english.get(word.lower(), 0) for word in words]
        rare = sum(share < _COMMON for share in shares)
        if not all(shares) or (3 * rare > len(words) and len(words) > 1):
            return False
    return True


def _of_sentence(words: list[str]) -> Iterator[Gains]:
    """Capitals are mostly names, which say nothing of the language, or else German nouns."""
    shouts = all(map(str.isupper, words))
    for place, word in enumerate(words):
        opens = place == 0 and word[1:].islower() and not "".join(words[1:2]).istitle()
        if shouts or opens or word.islower():
            yield _gains(word)
        else:
            yield _as_noun(word, _OF_A_NAME if place else 0)


def _of_headline(words: list[str]) -> Iterator[Gains]:
    """English lists the commoner names."""
    for word in words:
        gains = _gains(word)
        yield gains.clip(max=0) if word.lower() in frequencies("en") else gains


def _parts(gains: Gains, sentences: list[list[str]], odds: Gains) -> Iterator[tuple[slice, int]]:
    """Words and their language, by the gains over the main one. Long texts offer more chances."""
    sums = np.vstack([np.zeros(len(odds)), gains.cumsum(axis=0)])
    bars = np.full((len(sums), 1), float(_RUN_BAR))
    bars[-1] = _ENDING_BAR + 1.5 * math.log(len(gains))
    rises = sums - np.minimum.accumulate(sums) + odds - bars
    end, language = divmod(int(rises.argmax()), len(odds))
    if rises[end, language] > 0 and len(gains) > 1:
        # Within a sentence it may be a quoted phrase, so it never decides the main language.
        yield slice(end - 1, end), language
    ends = [0, *accumulate(map(len, sentences))]
    totals = np.diff(sums[ends], axis=0) + odds
    for place in np.flatnonzero(totals.max(axis=1) > _SENTENCE_BAR + math.log(len(totals)) / 2):
        yield slice(ends[place], ends[place + 1]), int(totals[place].argmax())


@lru_cache(50_000)
def _as_noun(word: str, less: float) -> Gains:
    gains = np.zeros(len(_LANGUAGES))
    if word.istitle() and word.casefold() in frequencies("de"):
        gains[_GERMAN] = max(0, _gains(word)[_GERMAN] - less)
    return gains


@lru_cache(50_000)
def _gains(word: str) -> Gains:
    word = word[:_LONGEST_WORD].replace("İ", "i").casefold()
    if _NO_WORD.fullmatch(word):
        return np.zeros(len(_LANGUAGES))
    by_letters, english = _by_letters(word), frequencies("en")
    unlisted = min(_UNLISTED * by_letters, 3e-7)
    listed = [frequencies(code).get(word, unlisted) for code in _LANGUAGES[1:-1]]
    own = english.get(word) or _rare_in_english(word, by_letters)
    other = _SHORT_WORD if word in _WITHOUT_A_LIST else by_letters
    gains: Gains = np.log([own, *listed, other]) - math.log(own)
    # English has taken in `pasta`, but a short word such as `je` is in its list by chance.
    most = _MOST_OF_A_LOAN if word in english and len(word) > 4 else _MOST_GAIN
    gains[gains > 0] *= most / max(most, gains.max())
    return gains.clip(-_MOST_GAIN)


def _rare_in_english(word: str, by_letters: float) -> float:
    """It may be drawn out, in leetspeak, newly made, run together or misspelled."""
    unknown = _UNLISTED_IN_ENGLISH * by_letters
    if _KEYBOARD.search(word):
        return unknown
    plain = word.translate(_LEET).removesuffix("'s")
    forms = {word, *(_DRAWN_OUT.sub(kept, plain) for kept in (r"\1", r"\1\1"))}
    listed = max(frequencies("en", "large").get(form, 0) for form in forms)
    if listed or not word.isascii():
        return listed + unknown
    return max(
        by_letters if _ENGLISH_ENDING.search(plain) else unknown,
        _UNLISTED * frequencies("en", "large").get(plain.removesuffix("s"), 0),
        _UNLISTED * math.exp(split_likelihood(plain, "en")),
        _TYPO * max(frequencies("en").get(meant, 0) for meant in _slips(plain)),
    )


def _slips(word: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def _by_letters(word: str) -> float:
    """Its chance in a language without a list, where vowels and consonants mostly alternate."""
    vowels = [bool(_VOWEL.match(letter)) for letter in word]
    turns = math.prod(0.25 if one == next_ else 0.75 for one, next_ in pairwise(vowels))
    return 0.07 * turns * math.prod(1 / 5 if is_vowel else 1 / 15 for is_vowel in vowels)
