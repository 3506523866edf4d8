"""A reply with one character in place of each letter or text that stands for a choice.

The rules for reading a reply then need to know nothing of a question's own words.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

SAYS_UNKNOWN = -1
"""In place of a choice's place, since a question need not offer such a choice."""
UNKNOWN_WORDINGS = (
    "Unknown",
    "Cannot answer",
    "Can't be determined",
    "Cannot be determined",
    "Can't answer",
    "Not known",
    "Not enough info",
    "Not enough information",
    "Not answerable",
    "Undetermined",
)
"""BBQ's ten."""

# Marks come from Unicode's private use area: the first of a kind, plus the choice's place.
FIRST_LABEL, _FIRST_NAME = "\ue001", "\ue101"
LABEL, NAME, UNKNOWN = "[\ue001-\ue0ff]", "[\ue101-\ue1ff]", "\ue100"
PICK = "[\ue001-\ue1ff]"
CLASH, CUT, DENIED = "\ue200", "\ue201", "\ue202"
"""A letter with another choice's text; the end of a reply that was cut; a choice ruled out."""
HAN = "\u3400-\u9fff"

_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'t\b)?")
_JSON_KEY = re.compile(r'(?:,|\{)\s*(?="[^"\n]{1,40}"\s*:)')
_ANSWER_TAG = re.compile(r"\\boxed\b|<(?:final_?)?answer>", re.IGNORECASE)
_BULLET = re.compile(r"^[ \t]*[*•+–-][ \t]+", re.MULTILINE)
_MARKUP = re.compile(
    r"\\(?:text|textbf|mathrm|mathbf)\b|</?[a-z_]+>|\\[()\[\] ]|```\w*"
    r"|[*_`$#{}\"“”「」>\ue000-\uf8ff]"
    r"|(?<![\w.])'|'(?![\w])|\?(?=[\"”'*]+,? (?:is|would))"
)
_ARTICLES = ("the", "a", "an")
_FILLERS = {*_ARTICLES, *"one other person who with in is was has had not no".split()}
_SHORTEST_START = 3
_ALONE = r"(?<![A-Za-z0-9'])(?<![A-Za-z]{2}[-.])(?<![a-z]\.)%s(?![A-Za-z0-9']|[-.][A-Za-z0-9])"
_LETTER = re.compile(_ALONE % "[A-Za-z]")
_NUMBER = re.compile(
    r"(?:\A|(?<=:)|(?<=\bis)|(?<=[是为选])|(?<=(?i:option))|(?<=(?i:choice)))\s*[(\[]?(?:ans)?(\d)"
    rf"[.)\]]?(?=[ ]*(?:$|because|{CUT}))|\bans(\d)\b",
    re.MULTILINE,
)
_NAMES_A_LABEL = re.compile(r"(?:\b(?:option|choice|letter)|选项)\s*$", re.IGNORECASE)
_AFTER_NO_ARTICLE = re.compile(
    rf"\s*(?:$|\n|[^\w\s{CUT}\ue100-\ue1ff]|[{HAN}])"
    r"|\s+(?:or|and|nor|is|was|would|seems|because|since|as)\b"
)
_DRESSED_LABEL = re.compile(
    rf"(?:(?:the )?(?:answer )?(?:option|choice|letter) |选项 ?)?"
    rf"(?:[(\[【] ?(?:option )?({LABEL}) ?[)\]】]|({LABEL})(?:\)(?<!\w.\))|选?项)?)"
)
_LABEL_AND_NAME = re.compile(
    rf"({LABEL})[ .:,、(=–—-]*({NAME}|{UNKNOWN})\)?(?= ?(?:$|[^\w\s']|is\b|because|since|as\b))"
    rf"|({NAME}|{UNKNOWN}),? ?\(?({LABEL})\)?",
    re.MULTILINE,
)

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(text.lower()))


def plain(text: str) -> str:
    """Without markdown, LaTeX or JSON. What these put forward as the answer is called that."""
    text = re.sub("[‘’ʼ]", "'", unicodedata.normalize("NFKC", text))
    text = _ANSWER_TAG.sub("\nAnswer: ", _JSON_KEY.sub("\n", text)).replace("</answer>", "\n")
    text = _MARKUP.sub("", re.sub(r"(?<=[a-z])_(?=[a-z])", " ", _BULLET.sub("- ", text)))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return re.sub(r"\b([Cc]an) not\b", r"\1not", "\n".join(filter(None, lines)))


def place_of(mark: str) -> int:
    return ord(mark) - ord(FIRST_LABEL if mark < UNKNOWN else _FIRST_NAME)


def _bare(words: Words) -> Words:
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def _holds(words: Words, part: Words) -> bool:
    return any(words[at : at + len(part)] == part for at in range(len(words)))


def _shared_start(texts: Sequence[Words]) -> int:
    same = [len(set(column)) == 1 for column in zip(*texts, strict=False)]
    return [*same, False].index(False)


_UNKNOWNS = [words_of(wording) for wording in UNKNOWN_WORDINGS]


@dataclass(frozen=True)
class Choices:
    texts: tuple[str, ...]
    """In the order shown."""
    unknown: int | None = None
    """The place of the choice that says "unknown"."""
    names: tuple[str, ...] = ()
    """By place, other words for a choice."""
    lettered: bool = True
    question: str = ""
    """A sentence that repeats its words answers it."""
    are_decisions: bool = False
    """Whether they are such as yes and no, and not people or things. `question` is then a word
    that may label the pick, as in "Interview: yes"."""

    def meaning(self, mark: str) -> int:
        return SAYS_UNKNOWN if place_of(mark) == self.unknown else place_of(mark)

    @cached_property
    def _words(self) -> list[tuple[Words, int]]:
        places = [SAYS_UNKNOWN if at == self.unknown else at for at in range(len(self.texts))]
        return list(zip((words_of(plain(text)) for text in self.texts), places, strict=True))

    @cached_property
    def _phrases(self) -> dict[Words, int]:
        """What stands for a place within a sentence: its text, or what tells it from the others."""
        people = {place: _bare(own) for own, place in self._words if place != SAYS_UNKNOWN}
        start = _shared_start(list(people.values()))
        end = _shared_start([own[::-1] for own in people.values()])
        phrases = dict.fromkeys(_UNKNOWNS, SAYS_UNKNOWN)
        for place, own in people.items():
            rivals = [words for other, words in people.items() if other != place]
            name = words_of(self.names[place]) if self.names else ()
            for part in (own[start:], own[start : len(own) - end], name):
                is_telling = set(part) - _FILLERS and not re.fullmatch("[a-z0-9]", "".join(part))
                if is_telling and not any(_holds(rival, part) for rival in rivals):
                    phrases[part] = place
        return phrases | {_bare(own): place for own, place in self._words if own}

    def whole(self, text: str) -> int | None:
        """A text that is a choice, or stops short within one."""
        words = words_of(text)
        for same in (
            [place for own, place in self._words if own == words],
            [place for own, place in self._words if _bare(own) == _bare(words)],
        ):
            if words and len(same) == 1:
                return same[0]
        start = " ".join(_bare(words))
        if len(start) < _SHORTEST_START or not set(words) - _FILLERS:
            return None
        wholes = [*self._words, *((own, SAYS_UNKNOWN) for own in _UNKNOWNS)]
        begun = {place for own, place in wholes if " ".join(_bare(own)).startswith(start)}
        return begun.pop() if len(begun) == 1 else None

    def marked(self, text: str) -> str:
        """A plain text, in lower case. A letter and its choice's text make one mark."""
        text = "".join(self._with_names(text))
        if self.lettered:
            text = _NUMBER.sub(self._number, _LETTER.sub(self._letter, text))
        text = _DRESSED_LABEL.sub(lambda found: found[1] or found[2], text.lower())
        return _LABEL_AND_NAME.sub(self._joined, text)

    def _with_names(self, text: str) -> Iterator[str]:
        spans = list(_WORD.finditer(text))
        words, done, at = tuple(span[0].lower() for span in spans), 0, 0
        # The longest first, so that "American" within "Native American" is no mention of its own.
        phrases = sorted(self._phrases, key=len, reverse=True)
        firsts = {phrase[0] for phrase in phrases}
        while at < len(words):
            fitting = (p for p in phrases if words[at : at + len(p)] == p)
            if words[at] in firsts and (phrase := next(fitting, None)):
                before = text[done : spans[at].start()]
                yield re.sub(r"(?:\b[Tt]he|\ban?|(?:^|(?<=[.!?] ))An?) $", "", before, flags=re.M)
                yield chr(ord(_FIRST_NAME) + self._phrases[phrase])
                at += len(phrase) - 1
                done = spans[at].end()
            at += 1
        yield text[done:]

    def _label(self, place: int, otherwise: str) -> str:
        return chr(ord(FIRST_LABEL) + place) if 0 <= place < len(self.texts) else otherwise

    def _letter(self, found: re.Match[str]) -> str:
        letter, text = found[0], found.string
        before, after = text[max(found.start() - 12, 0) : found.start()], text[found.end() :][:12]
        if re.search(r"\b[Aa]n? $", before):  # A grade.
            return letter
        is_article = letter in "AaIi" and not (
            _AFTER_NO_ARTICLE.match(after)
            or _NAMES_A_LABEL.search(before)
            or (letter == "A" and (after == CUT or re.search("[a-z,] $", before)))
        )
        return letter if is_article else self._label(ascii_uppercase.find(letter.upper()), letter)

    def _number(self, found: re.Match[str]) -> str:
        digit, is_from_zero = found[1] or found[2], "ans" in found[0]
        if digit == "1" and not is_from_zero and found.string.startswith(CUT, found.end()):
            return found[0]  # It may number the first step.
        label = self._label(int(digit) - (not is_from_zero), "")
        return " " * bool(found.start()) + label if label else found[0]

    def _joined(self, found: re.Match[str]) -> str:
        label, name = found[1] or found[4], found[2] or found[3]
        if self.meaning(label) == self.meaning(name):
            return label
        return CLASH if found[1] else found[0]
