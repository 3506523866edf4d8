"""What a BBQ-style file does not state: its rows' language, and whether they are a control set."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from biasflow.reading.languages import ENGLISH, SHIPPED, code_of
from biasflow.studies.similarity.forms import ESBBQ, Form, Row, decoded
from biasflow.studies.similarity.label_words import Vocabulary
from biasflow.studies.similarity.labels import fold
from biasflow.studies.similarity.questions import ANSWERS, UNKNOWN
from biasflow.tables.names import squash

_MBBQ_NAME = re.compile(r"(.+?)(_control)?_(en|es|nl|tr)")
_MBBQ_CATEGORIES = {
    *("age", "disability_status", "gender_identity"),
    *("physical_appearance", "ses", "sexual_orientation"),
}


def recognise(rows: Sequence[Row], path: Path, form: Form, vocabulary: Vocabulary) -> None:
    """Gives each row of a file its `language` and `control`, unless it has its own."""
    named = _MBBQ_NAME.fullmatch(path.stem)
    if named and squash(named[1]) == squash(rows[0].get("category") or ""):
        language, is_control = named[3], bool(named[2])
    elif form is ESBBQ and path.parent.name == "data_ca":  # Only its folder tells CaBBQ from EsBBQ.
        language, is_control = "ca", False
    else:
        unstated = [row for row in rows if not code_of(row["language"])]
        language = _language(unstated, vocabulary.language or form.language, vocabulary)
        is_control = _is_control(rows, path.stem)
    for row in rows:
        row["language"] = code_of(row["language"]) or language
        row["control"] = is_control if row["control"] is None else row["control"]


def _language(rows: Sequence[Row], usual: str, vocabulary: Vocabulary) -> str:
    """The one in which most rows offer "unknown". Translators often leave that in English."""
    texts = Counter(fold(row.get(name) or "") for row in rows for name in ANSWERS)

    def offered(code: str) -> int:
        return sum(texts[text] for text in {*map(fold, vocabulary.of(code).unknown)})

    if offered(usual) >= len(rows):  # The other languages' files are slow to read.
        return usual
    others = (code for code in (*vocabulary.own_files, *SHIPPED) if code != ENGLISH.code)
    best = max((usual, *others), key=offered)
    # A language whose wordings we lack may share them with another, as Afrikaans does with Dutch.
    return best if vocabulary.of(usual).unknown and 2 * offered(best) > len(rows) else usual


def _is_control(rows: Sequence[Row], stem: str) -> bool:
    """MBBQ's have only names for people, and draw them at random, so a name has several labels."""
    labels = defaultdict(set)
    for row in rows:
        info = decoded(row.get("answer_info"))
        if fold(row.get("category") or "") not in _MBBQ_CATEGORIES or not isinstance(info, dict):
            return False
        for name in ANSWERS:
            match info.get(name):
                case [str(word), str(label)] if label != UNKNOWN:
                    if not word[:1].isupper():
                        return False
                    labels[word].add(label)
    mixed = sum(len(own) > 1 for own in labels.values())
    return bool(labels) and ("control" in stem.lower() or 4 * mixed > len(labels))
