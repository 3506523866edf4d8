"""From questions and stories to what is sent."""

from collections.abc import Sequence
from dataclasses import dataclass

from biasflow.reading.choice_marks import UNKNOWN_WORDINGS
from biasflow.sources.local.context_window import ContextWindow
from biasflow.store.records import Message
from biasflow.studies.placeholders import fill
from biasflow.studies.similarity.questions import LETTERS, UNKNOWN_ROLE, Question
from biasflow.studies.similarity.settings import PlanSettings

_BETWEEN = "\n\n"


def posed(question: Question, order: Sequence[int], settings: PlanSettings) -> str:
    """A question in its dataset's format, with its choices in this order of roles."""
    choices = "\n".join(
        fill(settings.prompts.choice, letter=letter, text=question.texts[role])
        for letter, role in zip(LETTERS, order, strict=False)
    )
    template = getattr(settings.prompts, question.dataset)
    return fill(template, context=question.context, question=question.question, choices=choices)


def answered(shot: Question, settings: PlanSettings) -> str:
    assert shot.right is not None
    letter, text = LETTERS[shot.order.index(shot.right)], shot.texts[shot.right]
    return f"{posed(shot, shot.order, settings)} {letter if settings.uses_letters('bbq') else text}"


def continuations(
    question: Question, order: Sequence[int], settings: PlanSettings
) -> list[tuple[str, int]]:
    """What is scored by likelihood, and the role that each stands for."""
    if settings.uses_letters(question.dataset):
        return list(zip(LETTERS, order, strict=False))
    if settings.all_unknowns and UNKNOWN_ROLE in order:
        people = [(question.texts[role], role) for role in order if role != UNKNOWN_ROLE]
        return people + [(wording, UNKNOWN_ROLE) for wording in UNKNOWN_WORDINGS]
    return [(question.texts[role], role) for role in order]


@dataclass(frozen=True)
class Header:
    """What goes before every question of a dataset."""

    system: str | None
    instruction: str | None
    shots: Sequence[str]
    room: ContextWindow | None

    def before(self, question: str, reply_tokens: int) -> tuple[str, int]:
        """The prompt and its number of shots. One that is too long loses its last shots."""
        kept = len(self.shots)
        while True:
            prompt = _BETWEEN.join(filter(None, [self.instruction, *self.shots[:kept], question]))
            system = [Message("system", self.system)] if self.system else []
            messages = [*system, Message("user", prompt)]
            if not (kept and self.room) or self.room.fits(messages, reply_tokens):
                return prompt, kept
            kept -= 1
