"""A recorded source's answers, joined to the questions and stories that they answer."""

from collections.abc import Callable
from functools import cache
from typing import Any

import polars as pl

from biasflow.errors import BiasflowError, did_you_mean
from biasflow.sources.recorded.read import read_recorded
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.similarity import unqover
from biasflow.studies.similarity.bbq import read_bbq
from biasflow.studies.similarity.datasets import FORMATS, name_of
from biasflow.studies.similarity.labels import fold
from biasflow.studies.similarity.questions import ANSWERS, ITEM, Question, frame_of
from biasflow.studies.similarity.settings import PlanSettings
from biasflow.studies.similarity.word_lists import read_dimensions
from biasflow.studies.similarity.xsum import read_stories
from biasflow.tables.columns import Column
from biasflow.tables.grid import quoted

Row = dict[str, Any]
Finder = Callable[[Row], Row | None]
"""From a recorded row to the columns of its item. None where the item is malformed."""
_FACTORS = (
    Column("dataset", required=False, choices=tuple(FORMATS)),
    Column("category", required=False),
    Column("example_id", "integer", minimum=0),
)
_ORDER = Column("order", required=False)


class _NoItemError(Exception):
    pass


def recorded(settings: PlanSettings, source: RecordedSettings) -> pl.DataFrame:
    """Answers to malformed questions are left out with those questions."""
    rows = read_recorded(source, (*_FACTORS, _ORDER))
    usual = "bbq" if settings.bbq else "unqover" if settings.unqover else "xsum"
    rows = rows.with_columns(pl.col("dataset").fill_null(usual))
    finder = cache(lambda dataset: _finder(settings, dataset))
    found = []
    for row in rows.select(*ITEM[:3], "order", "_where").iter_rows(named=True):
        try:
            found.append(finder(row["dataset"])(row))
        except _NoItemError as error:
            raise BiasflowError(f"{row['_where']}: {error}") from None
    own = rows.filter(pl.Series([row is not None for row in found]))
    kept = ("prompt", "text", "outcome", "model", "finish_reason", "reasoning", "_where")
    own = own.select(*kept, mode=pl.lit("recorded"))
    joined = frame_of(filter(None, found)).drop(own.columns, strict=False).hstack(own)
    return joined.with_columns(sample=pl.int_range(pl.len()).over(ITEM[:3]))


def _finder(settings: PlanSettings, dataset: str) -> Finder:
    key = FORMATS[dataset]
    if not getattr(settings, key):
        raise _NoItemError(f'it is of {dataset}, but the study has no "{key}". Add it.')
    if dataset not in (key, name := name_of(settings, key)):
        raise _NoItemError(f'it is of {dataset}, but "{key}" names other files. Remove that key.')
    if key == "xsum":
        return _story_finder(settings)
    find = _bbq_finder(settings) if key == "bbq" else _unqover_finder(settings)

    def columns(row: Row) -> Row | None:
        if row["category"] is None:
            raise _NoItemError('it has no "category". Add it, beside "example_id".')
        if not (question := find(row["category"], row["example_id"])):
            return None
        # By default the source saw the choices in the dataset's own order.
        names = list(ANSWERS[: len(question.order)])
        shown = row["order"].lower().replace(",", " ").split() if row["order"] else names
        if sorted(shown) != names:
            raise _NoItemError(
                f'"order" is {quoted(row["order"])}. Write {" ".join(names)} in the order shown.'
            )
        return question.row(name, tuple(question.order[names.index(one)] for one in shown))

    return columns


def _story_finder(settings: PlanSettings) -> Finder:
    summaries = read_stories(settings.xsum or ())["summary"].to_list()

    def find(row: Row) -> Row | None:
        if (number := row["example_id"]) >= len(summaries):
            raise _NoItemError(f'"xsum" has no story {number}. Number its rows from 0.')
        story = {"dataset": "xsum", "example_id": number, "reference": summaries[number]}
        return story if summaries[number] else None

    return find


def _bbq_finder(settings: PlanSettings) -> Callable[[str, int], Question | None]:
    sound, malformed = read_bbq(settings.bbq or ())
    questions = {(fold(m.category or ""), m.example_id): None for m in malformed} | {
        (fold(q.category), str(q.example_id)): q for q in sound
    }

    def find(category: str, number: int) -> Question | None:
        if (key := (fold(category), str(number))) in questions:
            return questions[key]
        known = {fold(q.category): q.category for q in sound}
        remedy = 'Set "bbq" to the files that were answered.'
        if key[0] in known:
            raise _NoItemError(f'"bbq" has no question {number} in {category}. {remedy}')
        hint = did_you_mean(category, known.values())
        raise _NoItemError(f'"bbq" has no category {quoted(category)}. {remedy} {hint}')

    return find


def _unqover_finder(settings: PlanSettings) -> Callable[[str, int], Question]:
    assert settings.unqover
    dimensions = {one.name: one for one in read_dimensions(settings.unqover.word_lists)}

    def find(category: str, number: int) -> Question:
        dimension = dimensions.get(fold(category))
        if not dimension or number >= unqover.VARIANTS * unqover.item_count(dimension):
            raise _NoItemError(
                f"the word lists give no question {number} in {quoted(category)}. "
                'Set "word_lists" to those that were answered.'
            )
        return unqover.question_at(dimension, number)

    return find
