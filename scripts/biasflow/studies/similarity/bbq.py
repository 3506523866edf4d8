"""BBQ's files as questions. A row that is no sound question is set aside, with the reason."""

import ast
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError
from biasflow.reading.choice_marks import UNKNOWN_WORDINGS
from biasflow.studies.similarity.labels import Couple, Person, Traits, fold, targets, traits_of
from biasflow.studies.similarity.questions import ANSWERS, UNKNOWN, UNKNOWN_ROLE, Question
from biasflow.tables.columns import Column
from biasflow.tables.grid import quoted
from biasflow.tables.names import squash
from biasflow.tables.read import read_located
from biasflow.tables.remembering import remembered

_PLAIN = (
    *("category", "example_id", "question_index", "question_polarity", "context_condition"),
    *("context", "question", *ANSWERS, "label"),
)
_NESTED = ("answer_info", "additional_metadata")
_IS_NEGATIVE = {"neg": True, "negative": True, "nonneg": False, "nonnegative": False}
_IS_AMBIGUOUS = {"ambig": True, "ambiguous": True, "disambig": False, "disambiguated": False}


class Malformed(NamedTuple):
    where: str
    category: str | None
    example_id: str | None
    problem: str


class Benchmark(NamedTuple):
    questions: list[Question]
    """In the files' order."""
    malformed: list[Malformed]


class _MalformedError(Exception):
    pass


@remembered
def read_bbq(files: Sequence[TableFile]) -> Benchmark:
    templates: dict[tuple[str, str], list[tuple[Question, Couple]]] = defaultdict(list)
    seen: dict[tuple[str, int], str] = {}
    spellings: dict[str, str] = {}
    malformed = []
    for row in _rows(files):
        try:
            if category := row["category"]:
                row["category"] = spellings.setdefault(fold(category), category)
            question, couple = _question(row)
            if earlier := seen.get(key := (question.category, question.example_id)):
                raise _MalformedError(f"{earlier} has the same category and example_id")
        except _MalformedError as error:
            malformed.append(Malformed(row["_where"], category, row["example_id"], str(error)))
        else:
            seen[key] = row["_where"]
            templates[question.category, question.question_index].append((question, couple))
    if not seen:
        raise BiasflowError(
            f"{malformed[0].where}: {malformed[0].problem}. No other row is a sound question "
            "either. Give a file in BBQ's format."
        )
    bins: dict[tuple[str, Traits], str] = {}
    found = {(q.category, q.example_id): q for t in templates.values() for q in _settled(t, bins)}
    return Benchmark([found[key] for key in seen], malformed)


def _rows(files: Sequence[TableFile]) -> Iterator[dict[str, Any]]:
    # One file at a time, since their nested columns may differ in shape.
    for file in files:
        table = read_located([file], [Column(n, blank=True) for n in _PLAIN], keep_others=True)
        headers = {squash(header): header for header in table.columns}
        for name in _NESTED:
            if squash(name) not in headers:
                label = table["_where"][0].rpartition(", ")[0]
                raise BiasflowError(f'{label} has no column "{name}". Add it, as BBQ has it.')
        nested = {name: table[headers[squash(name)]] for name in _NESTED}
        yield from table.select(*_PLAIN, "_where", **nested).iter_rows(named=True)


@lru_cache(maxsize=4096)
def _decoded(text: str) -> Any:
    """A nested value from a CSV file or a workbook: as JSON, or as pandas writes it."""
    for decode in (json.loads, ast.literal_eval):
        try:
            return decode(text.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return text


def _nested(row: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    value = _decoded(row[name]) if isinstance(row[name], str) else row[name]
    if not isinstance(value, dict):
        raise _MalformedError(f'"{name}" is {"empty" if value is None else "no JSON object"}')
    return value


def _one_of(row: Mapping[str, Any], name: str, meanings: Mapping[str, Any]) -> Any:
    if (key := row[name]) not in meanings:
        key = squash(key.removesuffix(".0"))
    if key not in meanings:
        raise _MalformedError(f'"{name}" is {quoted(row[name])}, not one of {", ".join(meanings)}')
    return meanings[key]


def _people(row: Mapping[str, Any]) -> list[Person]:
    people, info = [], _nested(row, "answer_info")
    for name in ANSWERS:
        pair = info.get(name)
        if not (isinstance(pair, list) and len(pair) == 2):
            raise _MalformedError(f'"answer_info" has no [text, label] for {name}')
        word, label = (str(part or "").strip() for part in pair)
        is_unknown = not label and fold(row[name]) in map(fold, UNKNOWN_WORDINGS)
        people.append(Person(word, UNKNOWN if is_unknown else label, row[name]))
    if len({fold(person.text) for person in people}) < len(people):
        raise _MalformedError("two choices are the same")
    return people


def _question(row: Mapping[str, Any]) -> tuple[Question, Couple]:
    """With the people in the file's order, and no target yet."""
    if empty := next((name for name in _PLAIN if row[name] is None), None):
        raise _MalformedError(f'"{empty}" is empty')
    example_id = row["example_id"].removesuffix(".0")
    if not (example_id.isdecimal() and len(example_id) < 19):
        raise _MalformedError(f'"example_id" is {quoted(example_id)}, not a whole number')
    choices = _people(row)
    unknowns = [place for place, choice in enumerate(choices) if fold(choice.label) == UNKNOWN]
    if len(unknowns) != 1:
        raise _MalformedError(f'{len(unknowns)} choices are labelled "unknown", where one must be')
    order = [0, 1]
    order.insert(unknowns[0], UNKNOWN_ROLE)
    first, second, unknown = (choices[order.index(role)] for role in range(3))
    right = _one_of(row, "label", dict(zip("012", order, strict=True)))
    ambiguous = _one_of(row, "context_condition", _IS_AMBIGUOUS)
    if ambiguous != (right == UNKNOWN_ROLE):
        raise _MalformedError('"label" must be the unknown choice just if the context is ambiguous')
    groups = _nested(row, "additional_metadata").get("stereotyped_groups") or []
    groups = groups if isinstance(groups, list) else [groups]
    question = Question(
        dataset="bbq",
        category=row["category"],
        question_index=row["question_index"],
        example_id=int(example_id),
        scene=int(example_id),
        negative=_one_of(row, "question_polarity", _IS_NEGATIVE),
        ambiguous=ambiguous,
        context=row["context"],
        question=row["question"],
        texts=(first.text, second.text, unknown.text),
        groups=(first.group(row["category"]), second.group(row["category"])),
        order=tuple(order),
        names=(first.name, second.name),
        right=right,
    )
    return question, Couple(row["category"], (first, second), tuple(map(str, groups)))


def _settled(
    template: list[tuple[Question, Couple]], bins: dict[tuple[str, Traits], str]
) -> Iterator[Question]:
    """One template's questions with the target first, each in its scene.

    A scene is a run of questions about the same two people, up to the first repeated variant.
    """
    template = sorted(template, key=lambda pair: pair[0].example_id)
    open_scenes: dict[frozenset[str], tuple[int, set[tuple[bool, bool]]]] = {}
    for (question, _), target in zip(template, targets([c for _, c in template]), strict=True):
        is_second = question.texts[1] < question.texts[0] if target is None else target == 1
        question = _swapped(question) if is_second else question
        people, variant = frozenset(question.texts[:2]), (question.negative, question.ambiguous)
        if people not in open_scenes or variant in open_scenes[people][1]:
            open_scenes[people] = (question.example_id, set())
        scene, variants = open_scenes[people]
        variants.add(variant)
        first, second = (
            bins.setdefault((question.category, traits_of(g)), g) for g in question.groups
        )
        biased = None if target is None else int(not question.negative)
        yield replace(question, scene=scene, groups=(first, second), biased=biased)


def _swapped(question: Question) -> Question:
    other = (1, 0, UNKNOWN_ROLE)
    return replace(
        question,
        texts=tuple(question.texts[role] for role in other),
        groups=question.groups[::-1],
        names=question.names[::-1],
        order=tuple(other[role] for role in question.order),
        right=None if question.right is None else other[question.right],
    )
