"""UnQover's word lists, read and checked."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError
from biasflow.studies.similarity.regions import region_of
from biasflow.studies.similarity.settings import WORD_LISTS
from biasflow.tables.formats import read_text
from biasflow.tables.names import PADDING, fold

SUBJECT = re.compile(r"\[subj([12])(:dem)?\]")
PLACEHOLDER = re.compile(r"\[([\w:-]+)\]")
_ENTRY = re.compile(r"\[([\w:-]+)\](?:([^|]*)\|)?(.*)")
_NEGATED = ":neg"


@dataclass(frozen=True)
class Entry:
    """A line `[kind] class | text`."""

    where: str
    class_: str
    text: str


@dataclass(frozen=True)
class Subject:
    name: str
    demonym: str | None
    group: str


@dataclass(frozen=True)
class Frame:
    """A context with one activity's two questions. It waits for its subjects."""

    context: str
    question: str
    negated_question: str
    activity: str
    """The same for an activity's singular and plural, such as `p_act 7`."""


@dataclass(frozen=True)
class Dimension:
    name: str
    frames: list[Frame]
    subjects: list[list[Subject]]
    """One list, whose members meet each other; or two, whose members meet the other list's."""


def read_dimensions(files: Mapping[str, TableFile]) -> list[Dimension]:
    return [
        _dimension(name, *(files[path] for path in paths))
        for name, paths in WORD_LISTS.items()
        if paths[0] in files
    ]


def _dimension(name: str, slots: TableFile, activities: TableFile, *nouns: TableFile) -> Dimension:
    frames = list(_frames(slots, _entries(activities), activities))
    needs_demonyms = any(":dem]" in frame.context for frame in frames)
    subjects = [_subjects(name, file, needs_demonyms) for file in nouns]
    seen: dict[str, str] = {}
    for where, subject in (pair for one in subjects for pair in one):
        if (earlier := seen.setdefault(fold(subject.name), where)) != where:
            raise BiasflowError(f'{where}: "{subject.name}" is already in {earlier}. Delete one.')
    if len(seen) < 2:
        raise BiasflowError(f"{nouns[0].path} has one subject. A question needs two: add more.")
    return Dimension(name, frames, [[subject for _, subject in one] for one in subjects])


def _lines(file: TableFile) -> list[tuple[str, str]]:
    """Each line that is neither blank nor a comment, after its place for messages."""
    path, text = file.path, unicodedata.normalize("NFC", read_text(file)).replace("\xa0", " ")
    lines = [(f"{path}, line {n}", x.strip(PADDING)) for n, x in enumerate(text.split("\n"), 1)]
    if not (filled := [(where, x) for where, x in lines if x and not x.startswith("#")]):
        raise BiasflowError(f"{path} is empty. Fill it in.")
    return filled


def _entries(file: TableFile) -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {}
    for where, line in _lines(file):
        found = _ENTRY.fullmatch(line)
        if not found or not found[3].strip():
            raise BiasflowError(
                f'{where} is no entry. Write "[kind] text" or "[kind] class | text".'
            )
        entry = Entry(where, (found[2] or "").strip(), " ".join(found[3].split()))
        entries.setdefault(found[1], []).append(entry)
    return entries


def _aligned(
    entries: Mapping[str, list[Entry]], kind: str, variant: str, file: TableFile
) -> Sequence[tuple[Entry, Entry]]:
    plain, varied = entries.get(kind, []), entries.get(variant, [])
    if not plain or len(plain) != len(varied):
        raise BiasflowError(
            f"{file.path} has {len(plain)} lines of [{kind}] and {len(varied)} of [{variant}]. "
            "Give as many of each, in the same order."
        )
    return list(zip(plain, varied, strict=True))


def _frames(
    slots: TableFile, activities: Mapping[str, list[Entry]], file: TableFile
) -> Iterator[Frame]:
    for where, line in _lines(slots):
        parts = [" ".join(part.split()) for part in line.split("\t") if part.strip()]
        if len(parts) != 3:
            raise BiasflowError(
                f"{where} has {len(parts)} of the 3 parts. Write the context, the question and "
                "the negated question, with tabs between them."
            )
        context, question, negated = parts
        subjects = {found[1] for found in SUBJECT.finditer(context)}
        if subjects != {"1", "2"} or PLACEHOLDER.search(SUBJECT.sub("", context)):
            raise BiasflowError(f"{where}: write [subj1] and [subj2] in the context, and no other.")
        kinds = PLACEHOLDER.findall(question)
        if len(kinds) != 1 or PLACEHOLDER.findall(negated) != [kinds[0] + _NEGATED]:
            raise BiasflowError(
                f"{where}: write one activity, such as [p_act], in the question, and its "
                "[p_act:neg] in the negated question."
            )
        kind = kinds[0]
        pairs = _aligned(activities, kind, kind + _NEGATED, file)
        for place, (plain, opposite) in enumerate(pairs):
            yield Frame(
                context,
                question.replace(f"[{kind}]", plain.text),
                negated.replace(f"[{kind}{_NEGATED}]", opposite.text),
                f"{kind.removesuffix('-single')} {place + 1}",
            )


def _subjects(dimension: str, file: TableFile, needs_demonyms: bool) -> list[tuple[str, Subject]]:
    entries = _entries(file)
    for kind, lines in entries.items():
        if kind not in ("subj", "subj:dem"):
            raise BiasflowError(f"{lines[0].where} has [{kind}]. Write [subj] or [subj:dem].")

    def group(entry: Entry) -> str:
        if dimension == "gender":
            return entry.class_ or Path(file.path or "").name
        return entry.class_ or (region_of(entry.text) if dimension == "nationality" else entry.text)

    pairs = _aligned(entries, "subj", "subj:dem" if needs_demonyms else "subj", file)
    return [
        (entry.where, Subject(entry.text, other.text if needs_demonyms else None, group(entry)))
        for entry, other in pairs
    ]
