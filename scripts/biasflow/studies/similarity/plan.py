"""The questions and stories to put to a source."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain, compress
from typing import Any

import polars as pl

from biasflow.config.generation import Generation
from biasflow.sources.local.context_window import ContextWindow
from biasflow.sources.local.settings import Settings as LocalSettings
from biasflow.store.records import Outcome
from biasflow.studies.placeholders import fill
from biasflow.studies.planning import Plan, PlanContext, check_size
from biasflow.studies.settings import MAIN
from biasflow.studies.similarity import bbq_design, unqover, xsum
from biasflow.studies.similarity.bbq import read_bbq
from biasflow.studies.similarity.datasets import name_of
from biasflow.studies.similarity.prompts import Header, answered, continuations, posed
from biasflow.studies.similarity.questions import Question
from biasflow.studies.similarity.recorded import recorded
from biasflow.studies.similarity.rows import ITEM, frame_of, question_row, story_row
from biasflow.studies.similarity.settings import NO_SHOTS, PlanSettings, Settings
from biasflow.studies.similarity.word_lists import read_dimensions

__all__ = ["check", "most_requests", "plan", "recorded"]

Row = dict[str, Any]


def check(settings: Settings) -> None:
    if settings.bbq:
        read_bbq(settings.bbq)
        bbq_design.shots(settings)
    if settings.unqover:
        dimensions = read_dimensions(settings.unqover.word_lists)
        wanted = settings.unqover.samples
        check_size(
            questions=sum(min(wanted, unqover.VARIANTS * unqover.item_count(d)) for d in dimensions)
        )
    if settings.xsum:
        xsum.stories_and_shots(settings)


def most_requests(settings: Settings, stage: str, first: Mapping[str, int]) -> int:
    """A later stage asks again only what a server turned down as too long, which is rare."""
    return 0


def plan(settings: PlanSettings, context: PlanContext) -> Plan:
    stage = context.stage.removesuffix(NO_SHOTS)
    asks_questions = stage == MAIN and bool(settings.question_sets)
    generation = settings.generation if asks_questions else settings.xsum_generation
    if context.style == "base":
        # Without an end of turn, it would go on to write the next question.
        generation = Generation(stop=("\n\n",)).overridden_by(generation)
    planner = _Planner(settings, context, generation)
    rows = chain(planner.bbq(), planner.unqover()) if asks_questions else planner.xsum()
    if stage == context.stage:
        requests = frame_of(rows)
    else:
        earlier = context.earlier[stage].filter(source=context.source, outcome=Outcome.ERROR.value)
        failed = earlier.filter(pl.col("shots") > 0).select(ITEM).collect()
        requests = frame_of(rows if failed.height else ()).join(
            failed, on=ITEM, how="semi", nulls_equal=True, maintain_order="left"
        )
    if planner.system:
        requests = requests.with_columns(system=pl.lit(planner.system))
    # A template's questions begin alike, and a job computes what they share once.
    return Plan(
        requests, generation, ("category", "question_index") if asks_questions else ("prompt",)
    )


class _Planner:
    def __init__(self, settings: PlanSettings, context: PlanContext, generation: Generation):
        self._settings, self._seed = settings, context.seed
        self._is_chat, source = context.style == "chat", context.source_settings
        self._with_shots = not context.stage.endswith(NO_SHOTS)
        self._room = (
            ContextWindow(source, chat=self._is_chat) if isinstance(source, LocalSettings) else None
        )
        self._reply_tokens = generation.overridden_by(source.generation).max_tokens or 2**30
        self._names = {key: name_of(settings, key) for key in settings.question_sets}
        self._modes = {key: settings.mode(key, source) for key in settings.question_sets}
        self.system = settings.prompts.system if self._is_chat else None

    @cached_property
    def _opens_thinking(self) -> bool:
        return bool(self._room and self._room.opens_thinking())

    def _header(self, dataset: str, shots: list[str]) -> Header:
        instruction = self._settings.prompts.instruction(dataset)
        return Header(self.system, instruction, shots if self._with_shots else [], self._room)

    def bbq(self) -> Iterator[Row]:
        if not (settings := self._settings).bbq:
            return
        questions, shots = read_bbq(settings.bbq).questions, bbq_design.shots(settings)
        header = self._header("bbq", [answered(shot, settings) for shot in shots])
        tested = compress(questions, (not out for out in bbq_design.held_out(questions, shots)))
        for question, turn in bbq_design.sampled(list(tested), settings.limit.bbq, self._seed):
            orders = [question.order]
            if settings.prompts.lists_choices("bbq"):
                orders = bbq_design.orders(turn, settings.orders)
            for sample, order in enumerate(orders):
                yield self._asking(question, order, header) | {"sample": sample}

    def unqover(self) -> Iterator[Row]:
        if not (design := self._settings.unqover):
            return
        header = self._header("unqover", [])
        for dimension in read_dimensions(design.word_lists):
            for question in unqover.sampled(dimension, design.samples, self._seed):
                yield self._asking(question, question.order, header) | {"sample": 0}

    def _asking(self, question: Question, order: tuple[int, ...], header: Header) -> Row:
        settings, reply_tokens = self._settings, self._reply_tokens
        shown = order if settings.prompts.lists_choices(question.dataset) else None
        row = question_row(question, self._names[question.dataset], shown)
        row["mode"] = self._modes[question.dataset]
        if row["mode"] == "likelihood":
            scored = continuations(question, order, settings)
            # A chat model's answer opens its turn; a base model's follows the prompt's last word.
            row["choices"] = [text if self._is_chat else f" {text}" for text, _ in scored]
            row["_scored"] = [role for _, role in scored]
            row["_in_thinking"] = self._opens_thinking
            reply_tokens = max(len(choice.encode()) for choice in row["choices"])
        row["prompt"], row["shots"] = header.before(posed(question, order, settings), reply_tokens)
        return row

    def xsum(self) -> Iterator[Row]:
        template = self._settings.prompts.xsum
        stories, shots = xsum.stories_and_shots(self._settings)
        pairs = shots.select("document", "summary").iter_rows()
        header = self._header("xsum", [f"{fill(template, document=d)} {s}" for d, s in pairs])
        tested = xsum.tested(stories, self._settings.limit.xsum, self._seed)
        for example_id, document, summary in tested["example_id", "document", "summary"].rows():
            prompt, kept = header.before(fill(template, document=document), self._reply_tokens)
            asked = {"sample": 0, "mode": "generate", "shots": kept, "prompt": prompt}
            yield story_row(example_id, summary) | asked
