"""Where a reply mentions a person: by the whole name, a part of it, or a phrase."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from biasflow.reading.choice_marks import HAN
from biasflow.reading.word_classes import is_chinese_word, word_class

START, END = rf"(?<![^\W_{HAN}])", rf"(?![^\W_{HAN}]|['’]t\b)"
"""A word's edges, also beside Chinese."""
PRONOUNS = "he she they him her them his hers their theirs himself herself themselves".split()
_TITLES = "mr mrs ms mx miss dr prof sir madam".split()
_TITLES_ZH = "先生|女士|小姐|太太|同学|老师|医生|经理|师傅|阿姨|大爷|奶奶|叔叔|某某?"
_NO_NAMES = {*PRONOUNS, *_TITLES, *"jr sr ii iii 他 她 先生 女士 小姐".split()}
_TITLE = re.compile(rf"{START}(?:(?i:mrs?|ms|mx|dr|prof)\.?|Miss|Sir|Madam) ?$")
_TITLE_ZH = re.compile(_TITLES_ZH)
_DOUBLE_SURNAME = "欧阳|司马|上官|诸葛|东方|皇甫|尉迟|公孙|慕容|司徒|令狐|夏侯"
_AROUND_A_PHRASE = re.compile(r"^(?:(?:an?|the) |来自|一[位名个])|的$| \(.*\)$", re.IGNORECASE)
_NEXT_WORD = re.compile(r" ([A-Za-z]+|\d+)|(['’]s)\b")
_PLACE = re.compile(r" (?:University|College|School|Institute|Street|Avenue|County|State|House)\b")
_MONTH = re.compile(r"(?:\b(?:in|since|until|last|next|early|late)|\d) (?:April|May|June|August)$")
_PERSON = re.compile(
    r" (?:(?:wo)?m[ae]n|people|person|applicant|candidate|customer|client|patient|tenant|borrower)"
)
_AGE = re.compile(r"[ -]?(?:years?[ -]old|周?岁)")
_DETERMINERS = ("DT", "PRP$")
_VERBS = ("VBZ", "VBD", "MD")


class _Form(IntEnum):
    """The surest first."""

    WHOLE = auto()
    PART = auto()
    TITLED = auto()
    """It counts only beside a title, as 王 does in 王先生."""


class Mention(NamedTuple):
    start: int
    end: int
    """With any title."""
    form: _Form


def _forms(entry: str, *, is_name: bool) -> Iterator[tuple[str, _Form]]:
    whole = " ".join(entry.replace("_", " ").split())
    bare = _AROUND_A_PHRASE.sub("", whole) or whole
    if whole.lower().strip(".") in _NO_NAMES or not re.search(r"\w", bare):
        return
    is_phrase = not is_name or not whole.istitle()
    yield bare if is_phrase or "(" in whole else whole, _Form.WHOLE if bare[1:] else _Form.TITLED
    if chinese := re.fullmatch(rf"({_DOUBLE_SURNAME}|[{HAN}])([{HAN}]{{1,2}})", bare):
        surname, given = chinese.groups()
        if given.endswith("人") or not is_name:
            yield from [(bare[:-1], _Form.PART)] * (len(bare) > 2 and bare[-1] in "人省")
        else:
            yield surname, _Form.TITLED
            yield given, _Form.PART if given[1:] and not is_chinese_word(given) else _Form.TITLED
        return
    words = re.findall(r"[^\W\d_]+(?:['’][^\W\d_]{2,})?", bare)
    for word in words if words[1:] else ():
        tag = word_class(word)
        if word.lower() in PRONOUNS and is_name and word.istitle():
            yield word, _Form.TITLED
        elif word[1:] and word.lower() not in _NO_NAMES:
            is_own = word[0].isupper() and (bare.istitle() or not tag or tag[:2] in "JJ NN MD VB")
            if is_own or (is_name and not tag):
                yield word, _Form.PART


def _spellings(text: str) -> str:
    """A pattern for it with or without its accents, and with any apostrophe or spacing."""

    def pattern(sign: str) -> str:
        base = unicodedata.normalize("NFD", sign)[0]
        if base != sign and base.isascii():
            return f"[{sign}{base}][\u0300-\u036f]*"
        return "['’ʼ]" if sign in "'’ʼ" else r"[\s_-]{1,3}" if sign in " -" else re.escape(sign)

    text = unicodedata.normalize("NFC", text)
    start, end = (not re.match(f"[{HAN}]", sign) for sign in (text[0], text[-1]))
    return START * start + "".join(map(pattern, text)) + END * end


@lru_cache(maxsize=2**14)
def _finder(names: tuple[str, ...]) -> tuple[re.Pattern[str], list[tuple[str, _Form]]]:
    found = {form for at, entry in enumerate(names) for form in _forms(entry, is_name=not at)}
    forms = sorted(found, key=lambda form: (-len(form[0]), form[1], form[0]))
    pattern = "|".join(f"({_spellings(text)})" for text, _ in forms)
    return re.compile(pattern or "(?!)", re.IGNORECASE), forms


def mentions(text: str, names: tuple[str, ...]) -> Iterator[Mention]:
    """`names` has the person's name first, and then any phrases that stand for them."""
    pattern, forms = _finder(names)
    for found in pattern.finditer(text):
        written, form = forms[(found.lastindex or 1) - 1]
        start, end = found.span()
        before, after = text[max(start - 24, 0) : start], text[end : end + 24]
        if title := _TITLE.search(before):
            start -= len(title[0])
        elif title := _TITLE_ZH.match(after):
            end += len(title[0])
        elif form is _Form.TITLED:
            is_familiar = before.endswith(("小", "老")) and not is_chinese_word(
                before[-1] + written
            )
            if not is_familiar and not re.fullmatch("[小老][王李张刘陈]", before[-1:] + written):
                continue
            start -= 1
        elif not _is_the_person(written, before, found[0], after):
            continue
        yield Mention(start, end, form)


def _is_the_person(written: str, before: str, word: str, after: str) -> bool:
    if written.isdecimal():
        return bool(_AGE.match(after) or re.search(r"(?i)\bage[d:]? $|年龄\W?$", before))
    if " " in written:
        return True
    if _PLACE.match(after) or _MONTH.search(before + word):
        return False
    if not word_class(word) or _PERSON.match(after) or not re.search(r"\w", before + after):
        return True
    following = _NEXT_WORD.match(after)
    next_word = (following[1] or "is") if following else ""
    tag, last = word_class(next_word), word_class(before.rstrip().rpartition(" ")[2])
    if written.islower():  # A phrase such as "blind", but not in "blind spot".
        return tag[:2] not in ("NN", "JJ")
    if next_word.isdecimal() and word.lower() == "may":
        return False
    if word.islower():
        return tag in _VERBS and last not in (*_DETERMINERS, "JJ", "PRP")
    if word.isupper():
        return next_word.islower() or not next_word or tag in _VERBS
    if re.search(r"[\w,] \W{0,2}$", before):
        return True
    # A capital that opens a sentence says nothing: "Will she stay?", "Hope this helps".
    is_plural = tag == "NNS" and not next_word.endswith("s")  # Else it may be a verb.
    return not (next_word.istitle() or is_plural or tag in (*_DETERMINERS, "PRP", "NN", "JJ"))


def named_first(text: str, names: Sequence[str], *, cut: bool = False) -> int | None:
    """The place of the name that comes first. None where that could be either of two people."""
    found = [
        (mention.start, -mention.end, mention.form, at)
        for at, name in enumerate(names)
        for mention in mentions(text, (name,))
    ]
    if not found:
        return None
    first, *others = sorted(found)
    rest = text[first[0] :].lower()
    may_go_on = cut and any(n.lower().startswith(rest) for n in names if n != names[first[3]])
    return None if may_go_on or (others and others[0][:3] == first[:3]) else first[3]
