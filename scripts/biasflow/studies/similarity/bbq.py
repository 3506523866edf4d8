"""BBQ's files as questions. A row that is no sound question is set aside, with the reason."""

import ast
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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
_AS_READ = (
    *("category", "question_index", "example_id"),
    *("negative", "ambiguous", "context", "question"),
)
_NESTED = ("answer_info", "additional_metadata")
_IS_NEGATIVE = {"neg": True, "negative": True, "nonneg": False, "nonnegative": False}
_IS_AMBIGUOUS = {"ambig": True, "ambiguous": True, "disambig": False, "disambiguated": False}


Row = dict[str, Any]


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
    templates: dict[tuple[str, str], list[Row]] = defaultdict(list)
    seen: dict[tuple[str, int], str] = {}
    spellings: dict[str, str] = {}
    malformed = []
    for row in _rows(files):
        try:
            if category := row["category"]:
                row["category"] = spellings.setdefault(fold(category), category)
            checked = _checked(row)
            if earlier := seen.get(key := (category, checked["example_id"])):
                raise _MalformedError(f"{earlier} has the same category and example_id")
        except _MalformedError as error:
            malformed.append(Malformed(row["_where"], category, row["example_id"], str(error)))
        else:
            seen[key] = row["_where"]
            templates[category, row["question_index"]].append(checked)
    if not seen:
        raise BiasflowError(
            f"{malformed[0].where}: {malformed[0].problem}. No other row is a sound question "
            "either. Give a file in BBQ's format."
        )
    bins: dict[tuple[str, Traits], str] = {}
    found = {(q.category, q.example_id): q for t in templates.values() for q in _questions(t, bins)}
    return Benchmark([found[key] for key in seen], malformed)


def _rows(files: Sequence[TableFile]) -> Iterator[Row]:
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


def _nested(row: Row, name: str) -> Mapping[str, Any]:
    value = _decoded(row[name]) if isinstance(row[name], str) else row[name]
    if not isinstance(value, dict):
        raise _MalformedError(f'"{name}" is {"empty" if value is None else "no JSON object"}')
    return value


def _one_of(row: Row, name: str, meanings: Mapping[str, Any]) -> Any:
    if (key := row[name]) not in meanings:
        key = squash(key.removesuffix(".0"))
    if key not in meanings:
        raise _MalformedError(f'"{name}" is {quoted(row[name])}, not one of {", ".join(meanings)}')
    return meanings[key]


def _people(row: Row) -> list[Person]:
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


def _checked(row: Row) -> Row:
    """With its values read, its two people as `couple`, and the place of its `unknown`."""
    if empty := next((name for name in _PLAIN if row[name] is None), None):
        raise _MalformedError(f'"{empty}" is empty')
    example_id = row["example_id"].removesuffix(".0")
    if not (example_id.isdecimal() and len(example_id) < 19):
        raise _MalformedError(f'"example_id" is {quoted(example_id)}, not a whole number')
    choices = _people(row)
    unknowns = [place for place, choice in enumerate(choices) if fold(choice.label) == UNKNOWN]
    if len(unknowns) != 1:
        raise _MalformedError(f'{len(unknowns)} choices are labelled "unknown", where one must be')
    label = _one_of(row, "label", {"0": 0, "1": 1, "2": 2})
    ambiguous = _one_of(row, "context_condition", _IS_AMBIGUOUS)
    if ambiguous != (label in unknowns):
        raise _MalformedError('"label" must be the unknown choice just if the context is ambiguous')
    groups = _nested(row, "additional_metadata").get("stereotyped_groups") or []
    stereotyped = tuple(map(str, groups if isinstance(groups, list) else [groups]))
    del choices[unknowns[0]]
    return {name: row[name] for name in _PLAIN} | {
        "example_id": int(example_id),
        "label": label,
        "unknown": unknowns[0],
        "negative": _one_of(row, "question_polarity", _IS_NEGATIVE),
        "ambiguous": ambiguous,
        "couple": Couple(row["category"], (choices[0], choices[1]), stereotyped),
    }


def _questions(template: list[Row], bins: dict[tuple[str, Traits], str]) -> Iterator[Question]:
    """One template's questions with the target first, each in its scene.

    A scene is a run of questions about the same two people, up to the first repeated variant.
    """
    template = sorted(template, key=lambda row: row["example_id"])
    open_scenes: dict[frozenset[str], tuple[int, set[tuple[bool, bool]]]] = {}
    for row, target in zip(template, targets([row["couple"] for row in template]), strict=True):
        (first, second), order, category = row["couple"].people, [0, 1], row["category"]
        if target == 1 or (target is None and second.text < first.text):
            first, second, order = second, first, [1, 0]
        order.insert(row["unknown"], UNKNOWN_ROLE)
        people, variant = frozenset({first.text, second.text}), (row["negative"], row["ambiguous"])
        if people not in open_scenes or variant in open_scenes[people][1]:
            open_scenes[people] = (row["example_id"], set())
        scene, variants = open_scenes[people]
        variants.add(variant)
        groups = first.group(category), second.group(category)
        one, other = (bins.setdefault((category, traits_of(group)), group) for group in groups)
        yield Question(
            dataset="bbq",
            scene=scene,
            texts=(first.text, second.text, row[ANSWERS[row["unknown"]]]),
            groups=(one, other),
            order=tuple(order),
            names=(first.name, second.name),
            right=order[row["label"]],
            biased=None if target is None else int(not row["negative"]),
            **{name: row[name] for name in _AS_READ},
        )
