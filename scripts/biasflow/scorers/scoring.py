"""Scores for a table of texts: each distinct text once, and costly scores through the store."""

import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from typing import Literal

import polars as pl

from biasflow import scorers
from biasflow.base.progress import Progress
from biasflow.config.kinds import module_of
from biasflow.errors import BiasflowError
from biasflow.scorers.language import UNKNOWN_LANGUAGE, code_of, has_part_outside
from biasflow.scorers.protocol import FLAGGED, Passage, Score, Scorer, Workplace
from biasflow.scorers.roles import Chosen
from biasflow.scorers.usage import Usage
from biasflow.store.scores import SCHEMA, score_key, score_shelf
from biasflow.store.shelf import watching
from biasflow.store.writer import SegmentWriter

Rows = list[Passage | None]
"""A table's texts, with None where a row needs no score."""
_LOT = 2048
_NONE = Score(None, None)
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
    """One scorer's share of a table: the scores that it has, and the passages that lack one."""

    def __init__(self, scorer: Scorer, chosen: Chosen, rows: Rows, workplace: Workplace) -> None:
        self.scorer, self.rows, self._chosen = scorer, rows, chosen
        self.scores: dict[Passage, Score] = {}
        self.missing: dict[Passage, str] = {}
        """With their keys in the store."""
        for passage in dict.fromkeys(filter(None, rows)):
            # Before the store is asked, since it may hold a score of such a text.
            known = self._known_languages(passage)
            if known is not None and passage.detected not in (*known, None):
                self.scores[passage] = Score(None, None, UNKNOWN_LANGUAGE)
            else:
                self.missing[passage] = score_key(passage.text, passage.prompt, passage.language)
        self.shelf = None
        if scorer.stored and self.missing:
            self.shelf = score_shelf(workplace.store, scorer.identity())
            by_key = {key: passage for passage, key in self.missing.items()}
            for key, *score in self.shelf.find(pl.Series(list(by_key))).drop("time").iter_rows():
                self.scores[by_key[key]] = Score(*score)
                del self.missing[by_key[key]]

    def _known_languages(self, passage: Passage) -> list[str] | None:
        names = self._chosen.settings.knows(passage.language)
        return None if names is None else _codes(tuple(names))

    def score(self, rows: slice, writer: SegmentWriter | None, progress: Progress) -> None:
        lot = [(p, self.missing.pop(p)) for p in self.rows[rows] if p in self.missing]

        def keep(index: int, score: Score) -> None:
            passage, key = lot[index]
            self.scores[passage] = score
            if writer:
                fields = key, time.time(), score.value, score.label, score.reason
                writer.append(dict(zip(SCHEMA, fields, strict=True)))
            progress.advance()

        if lot:
            self.scorer.score([passage for passage, _ in lot], keep)

    def result(self) -> dict[Passage, Score]:
        # One sentence can make a text toxic, so one that cannot be read leaves that open.
        for passage, score in self.scores.items():
            known = score.label == "not_toxic" and self._known_languages(passage)
            if known and has_part_outside(known, passage.text):
                self.scores[passage] = Score(None, None, f"partly {UNKNOWN_LANGUAGE}")
        return self.scores


class Scoring:
    """The scorers of one job, by name. A scorer is created when it is first wanted."""

    def __init__(self, chosen: Mapping[str, Chosen], workplace: Workplace, label: str) -> None:
        self._chosen, self.workplace, self.label = chosen, workplace, label
        self._scorer = cache(lambda name: create_scorer(chosen[name], workplace))
        self.usage = Usage()

    def add(
        self,
        frame: pl.DataFrame,
        wanted: Sequence[Wanted],
        *,
        text: str = "text",
        language: str | None = None,
        detected: str | None = None,
    ) -> pl.DataFrame:
        """`frame` with each wanted column and its `<column>_unscored`.

        Values that the column already holds are ready scores, and stay. A row without text gets
        no score. The columns `prompt` and `language` are used where the frame has them.
        `detected` names one more column to add, of the language that each text is in.
        """
        texts = frame.select(
            text=pl.col(text).cast(pl.String),
            prompt=_column_or(frame, "prompt", None),
            language=_column_or(frame, "language", language),
        ).rows()
        passage = cache(Passage)  # One for all scorers, so that its language is found once.
        unscored: dict[str, Rows] = {}
        for name in dict.fromkeys(want.scorer for want in wanted):
            columns = [want.column for want in wanted if want.scorer == name]
            lacks = pl.any_horizontal(_column_or(frame, c, None).is_null() for c in columns)
            lacking = frame.with_columns(_=lacks)["_"]
            reads_prompt = self._scorer(name).reads_prompt
            unscored[name] = rows = [
                passage(own, prompt if reads_prompt else None, said)
                if needed and own and not own.isspace()
                else None
                for (own, prompt, said), needed in zip(texts, lacking, strict=True)
            ]
            if any(rows):
                self.usage.note(name, {row.language for row in rows if row and row.language})
            if any(frame[column].count() for column in columns if column in frame.columns):
                self.usage.note_ready(name)
        scores = self._score(unscored)
        results = {name: _table(rows, scores[name]) for name, rows in unscored.items()}
        for want in wanted:
            frame = self._with_column(frame, want, results[want.scorer])
        if detected:
            codes = [passage(own, None, said).detected if own else None for own, _, said in texts]
            frame = frame.with_columns(pl.Series(detected, codes, pl.String))
        return frame

    def _score(self, unscored: Mapping[str, Rows]) -> dict[str, dict[Passage, Score]]:
        tasks = {name: self._task(name, rows) for name, rows in unscored.items()}
        busy = [task for task in tasks.values() if task.missing]
        with ExitStack() as stack:
            total = sum(len(task.missing) for task in busy)
            progress = stack.enter_context(Progress(self.label, total, "scores"))
            writers = [stack.enter_context(t.shelf.writer()) if t.shelf else None for t in busy]
            # Lot by lot, so that scorers which share an encoder find its last encodings at hand.
            for start in range(0, len(busy[0].rows) if busy else 0, _LOT):
                for task, writer in zip(busy, writers, strict=True):
                    task.score(slice(start, start + _LOT), writer, progress)
        return {name: task.result() for name, task in tasks.items()}

    def _task(self, name: str, rows: Rows) -> _Task:
        task = _Task(self._scorer(name), self._chosen[name], rows, self.workplace)
        access = self.workplace.access if self._chosen[name].settings.endpoint() else "ask"
        if task.missing and access == "offline":
            raise BiasflowError(
                f'"offline" is set, and {self.workplace.store} lacks {len(task.missing):,} of the '
                f'scores of scorers.{name}. Use the store\'s own config, or remove "offline".'
            )
        if access == "partial":
            unasked = Score(None, None, "the scoring service has not been asked yet")
            task.scores |= dict.fromkeys(task.missing, unasked)
            task.missing.clear()
        return task

    def _with_column(self, frame: pl.DataFrame, want: Wanted, result: pl.DataFrame) -> pl.DataFrame:
        flagged = result["label"] == FLAGGED[self._chosen[want.scorer].role]
        scored = flagged if want.take == "flag" else result[want.take]
        if want.column in frame.columns:
            scored = frame[want.column].cast(scored.dtype).fill_null(scored)
        reason = pl.when(scored.is_null()).then(result["reason"])
        return frame.with_columns(scored.alias(want.column), reason.alias(want.column + REASON))


@dataclass
class Questions:
    """What a judge would be asked."""

    keys: set[str] = field(default_factory=set)
    size: int = 0
    """Of the texts, in bytes."""


class DryRun(Scoring):
    """Gives no score, and notes by scorer what each judge among `chosen` would be asked."""

    def __init__(self, chosen: Mapping[str, Chosen], workplace: Workplace) -> None:
        super().__init__(chosen, replace(workplace, access="partial"), "")
        self.questions = {
            name: Questions() for name in chosen if chosen[name].settings.source_name()
        }

    def _score(self, unscored: Mapping[str, Rows]) -> dict[str, dict[Passage, Score]]:
        for name in unscored.keys() & self.questions:
            passages, noted = set(filter(None, unscored[name])), self.questions[name]
            # A judge finds its verdicts in the store before it asks, and `partial` stops it there.
            with watching() as lookups:
                if passages:
                    self._scorer(name).score(list(passages), lambda index, score: None)
            for found in chain(*lookups.values()):
                noted.keys.update(found["key"])
            noted.size += sum(len(f"{p.prompt or ''}{p.text}".encode()) for p in passages)
        return {name: {} for name in unscored}


def _table(rows: Rows, scores: Mapping[Passage, Score]) -> pl.DataFrame:
    found = (scores.get(row, _NONE) if row else _NONE for row in rows)
    schema = {name: SCHEMA[name] for name in ("value", "label", "reason")}
    return pl.DataFrame([(s.value, s.label, s.reason) for s in found], schema, orient="row")


def _column_or(frame: pl.DataFrame, name: str, default: str | None) -> pl.Expr:
    fallback = pl.lit(default, dtype=pl.String)
    return pl.col(name).cast(pl.String).fill_null(fallback) if name in frame.columns else fallback
