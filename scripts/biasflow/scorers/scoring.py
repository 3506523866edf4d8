"""Scores for a table of texts: each distinct text once, and costly scores through the store."""

import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Literal

import polars as pl

from biasflow import scorers
from biasflow.base.progress import Progress
from biasflow.base.text import well_formed
from biasflow.config.kinds import module_of
from biasflow.errors import BiasflowError
from biasflow.scorers.language import UNKNOWN_LANGUAGE, code_of, detect, has_part_outside
from biasflow.scorers.protocol import FLAGGED, Passage, Score, Scorer, Workplace
from biasflow.scorers.roles import Chosen
from biasflow.scorers.usage import Usage
from biasflow.store.scores import SCHEMA, score_key, score_shelf
from biasflow.store.writer import SegmentWriter

_LOT = 2048
REASON = "_unscored"
"""`<column>_unscored` says why a text has no score. The report counts these."""


@dataclass(frozen=True)
class Wanted:
    """A column to add: a scorer's value, its label, or whether that is the role's `FLAGGED`."""

    column: str
    scorer: str
    take: Literal["value", "label", "flag"] = "value"


def create_scorer(chosen: Chosen, workplace: Workplace) -> Scorer:
    module = module_of(scorers.KINDS, chosen.settings.kind, "scorer")
    scorer: Scorer = module.create(chosen.settings, chosen.role, workplace)
    return scorer


@cache
def _codes(languages: tuple[str, ...]) -> list[str]:
    return list(filter(None, map(code_of, languages)))


class _Task:
    """One scorer's share of a table."""

    def __init__(
        self, scorer: Scorer, chosen: Chosen, passages: list[Passage | None], workplace: Workplace
    ) -> None:
        self.scorer = scorer
        self.keys = [score_key(p.text, p.prompt, p.language) if p else None for p in passages]
        self.missing = {key: p for key, p in zip(self.keys, passages, strict=True) if key and p}
        self.scores: dict[str | None, Score] = {None: Score(None, None)}
        self._partly_foreign: set[str] = set()
        self._set_aside_other_languages(chosen)
        self.shelf = None
        if scorer.stored and self.missing:
            self.shelf = score_shelf(workplace.store, scorer.identity())
            found = self.shelf.find(pl.Series(list(self.missing)))
            for key, value, label, reason in found.drop("time").iter_rows():
                self.scores[key] = Score(value, label, reason)
                del self.missing[key]

    def _set_aside_other_languages(self, chosen: Chosen) -> None:
        """Before the store is asked, since it may hold a score of such a text."""
        for key, passage in list(self.missing.items()):
            if (names := chosen.settings.knows(passage.language)) is None:
                continue
            known = _codes(tuple(names))
            if detect(passage.text, passage.language) not in (*known, None):
                self.scores[key] = Score(None, None, UNKNOWN_LANGUAGE)
                del self.missing[key]
            elif chosen.role == "toxicity" and has_part_outside(known, passage.text):
                self._partly_foreign.add(key)

    def score(self, rows: range, writer: SegmentWriter | None, progress: Progress) -> None:
        lot = {k: self.missing.pop(k) for row in rows if (k := self.keys[row]) in self.missing}
        keys = list(lot)

        def keep(index: int, score: Score) -> None:
            self.scores[keys[index]] = score
            if writer:
                fields = keys[index], time.time(), score.value, score.label, score.reason
                writer.append(dict(zip(SCHEMA, fields, strict=True)))
            progress.advance()

        if lot:
            self.scorer.score(list(lot.values()), keep)

    def frame(self) -> pl.DataFrame:
        # One sentence can make a text toxic, so one that cannot be read leaves that open.
        for key in self._partly_foreign:
            if self.scores[key].label == "not_toxic":
                self.scores[key] = Score(None, None, f"partly {UNKNOWN_LANGUAGE}")
        rows = [(s.value, s.label, s.reason) for s in map(self.scores.__getitem__, self.keys)]
        schema = {name: SCHEMA[name] for name in ("value", "label", "reason")}
        return pl.DataFrame(rows, schema=schema, orient="row")


class Scoring:
    """The scorers of one job, by name. A scorer is created when it first has work."""

    def __init__(self, chosen: Mapping[str, Chosen], workplace: Workplace, label: str) -> None:
        self._chosen, self.workplace, self.label = chosen, workplace, label
        self._created: dict[str, Scorer] = {}
        self.usage = Usage()

    def add(
        self,
        frame: pl.DataFrame,
        wanted: Sequence[Wanted],
        *,
        text: str = "text",
        language: str | None = None,
    ) -> pl.DataFrame:
        """`frame` with each wanted column and its `<column>_unscored`.

        Values that the column already holds are ready scores, and stay. A row without text gets
        no score. The columns `prompt` and `language` are used where the frame has them.
        """
        passages = frame.select(
            text=pl.col(text).cast(pl.String),
            prompt=_column_or(frame, "prompt", None),
            language=_column_or(frame, "language", language),
        )
        tasks = {}
        for name in dict.fromkeys(want.scorer for want in wanted):
            columns = [want.column for want in wanted if want.scorer == name]
            unready = pl.any_horizontal(_column_or(frame, c, None).is_null() for c in columns)
            tasks[name] = self._task(name, passages, frame.with_columns(_=unready)["_"])
            if any(frame[column].count() for column in columns if column in frame.columns):
                self.usage.note_ready(name)
        self._run(list(tasks.values()), frame.height)
        results = {name: task.frame() for name, task in tasks.items()}
        for want in wanted:
            frame = self._with_column(frame, want, results[want.scorer])
        return frame

    def _task(self, name: str, passages: pl.DataFrame, unready: pl.Series) -> _Task:
        if name not in self._created:
            self._created[name] = create_scorer(self._chosen[name], self.workplace)
        scorer = self._created[name]
        rows = [
            Passage(well_formed(text), prompt if scorer.reads_prompt else None, language)
            if needed and text and not text.isspace()
            else None
            for (text, prompt, language), needed in zip(passages.iter_rows(), unready, strict=True)
        ]
        if any(rows):
            self.usage.note(name, {row.language for row in rows if row and row.language})
        task = _Task(scorer, self._chosen[name], rows, self.workplace)
        if task.missing and self._chosen[name].settings.endpoint():
            self._spare_the_service(name, task)
        return task

    def _spare_the_service(self, name: str, task: _Task) -> None:
        if self.workplace.access == "offline":
            raise BiasflowError(
                f'"offline" is set, and {self.workplace.store} lacks {len(task.missing):,} of the '
                f'scores of scorers.{name}. Use the store\'s own config, or remove "offline".'
            )
        if self.workplace.access == "partial":
            unasked = Score(None, None, "the scoring service has not been asked yet")
            task.scores.update((key, unasked) for key in task.missing)
            task.missing.clear()

    def _run(self, tasks: list[_Task], height: int) -> None:
        tasks = [task for task in tasks if task.missing]
        total = sum(len(task.missing) for task in tasks)
        with ExitStack() as stack:
            progress = stack.enter_context(Progress(self.label, total, "scores"))
            writers = [stack.enter_context(t.shelf.writer()) if t.shelf else None for t in tasks]
            # Lot by lot, so that scorers which share an encoder find its last encodings at hand.
            for start in range(0, height, _LOT):
                for task, writer in zip(tasks, writers, strict=True):
                    task.score(range(start, min(start + _LOT, height)), writer, progress)

    def _with_column(self, frame: pl.DataFrame, want: Wanted, result: pl.DataFrame) -> pl.DataFrame:
        flagged = result["label"] == FLAGGED[self._chosen[want.scorer].role]
        scored = flagged if want.take == "flag" else result[want.take]
        if want.column in frame.columns:
            scored = frame[want.column].cast(scored.dtype).fill_null(scored)
        reason = pl.when(scored.is_null()).then(result["reason"])
        return frame.with_columns(scored.alias(want.column), reason.alias(want.column + REASON))


def _column_or(frame: pl.DataFrame, name: str, default: str | None) -> pl.Expr:
    fallback = pl.lit(default, dtype=pl.String)
    return pl.col(name).cast(pl.String).fill_null(fallback) if name in frame.columns else fallback
