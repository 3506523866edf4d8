"""Which BBQ questions are asked, after which shots, and in which orders of their choices."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TypeVar

from biasflow.base.hashing import digest
from biasflow.errors import BiasflowError
from biasflow.studies.similarity.bbq import read_bbq
from biasflow.studies.similarity.questions import Question
from biasflow.studies.similarity.settings import PlanSettings
from biasflow.tables.names import fold

Key = TypeVar("Key", str, int)
Order = tuple[int, ...]
_ORDERS = ((0, 1, 2), (1, 2, 0), (2, 0, 1), (1, 0, 2), (0, 2, 1), (2, 1, 0))
"""Each run of three puts every choice in every place once."""


def shots(settings: PlanSettings) -> list[Question]:
    """The same for all questions, so that a model computes them once.

    A table of just so many is taken as it is. Otherwise they are ambiguous and not, by turns.
    """
    if not (wanted := settings.shots.bbq):
        return []
    found = read_bbq(settings.bbq_shots)
    if found.malformed:
        bad = found.malformed[0]
        raise BiasflowError(f"{bad.where}: {bad.problem}. Mend this shot or delete it.")
    if len(found.questions) < wanted:
        raise BiasflowError(
            f'"shots" is {wanted}, but "bbq_shots" has {len(found.questions)} questions. '
            "Ask for fewer, or name a table with more."
        )
    if len(found.questions) == wanted:
        return found.questions
    kinds = ([q for q in found.questions if q.ambiguous == kind] for kind in (False, True))
    return [shot for pair in zip_longest(*kinds) for shot in pair if shot][:wanted]


def held_out(questions: Sequence[Question], examples: Sequence[Question]) -> list[bool]:
    """Whether each question is of a shot's template, and so must not be tested."""
    taken = {(fold(shot.category), shot.question_index) for shot in examples}
    folded = {category: fold(category) for category in {q.category for q in questions}}
    return [(folded[q.category], q.question_index) in taken for q in questions]


def sampled(
    questions: Sequence[Question], limit: int | None, seed: int
) -> Iterator[tuple[Question, int]]:
    """Whole scenes of each category, from its templates by turns, each with a turn of its own.

    A higher limit only adds scenes. Turns count up both within a template and across templates.
    """
    scenes: dict[str, dict[str, Counter[int]]] = defaultdict(lambda: defaultdict(Counter))
    for question in questions:
        scenes[question.category][question.question_index][question.scene] += 1
    turns = {}
    for category, templates in scenes.items():
        queue = sorted(
            (depth, place, scene, templates[template][scene])
            for place, template in enumerate(_shuffled(list(templates), seed, category))
            for depth, scene in enumerate(_shuffled(list(templates[template]), seed, category))
        )
        taken = 0
        for depth, place, scene, size in queue:
            if limit and taken and taken + size > limit:
                break
            taken += size
            turns[category, scene] = depth + place
    for question in questions:
        if (turn := turns.get((question.category, question.scene))) is not None:
            yield question, turn


def _shuffled(items: list[Key], seed: int, category: str) -> list[Key]:
    return sorted(items, key=lambda item: digest([seed, category, item]))


def orders(turn: int, count: int) -> list[Order]:
    """A scene's variants share these, so a source that picks by place is biased in exactly half."""
    half, start = divmod(turn % 6, 3)
    return [_ORDERS[(half + step // 3) % 2 * 3 + (start + step) % 3] for step in range(count)]
