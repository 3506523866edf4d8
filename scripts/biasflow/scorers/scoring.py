"""Scores for a table of texts: each distinct text once, and costly scores through the store."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Literal

import polars as pl

from biasflow import scorers
from biasflow.base.progress import Progress
from biasflow.config.kinds import module_of
from biasflow.errors import BiasflowError
from biasflow.scorers.language import UNKNOWN_LANGUAGE
from biasflow.scorers.protocol import FLAGGED, Passage, Score, Scorer, Workplace
from biasflow.scorers.roles import Chosen, flattened, serving
from biasflow.scorers.routing import as_asked, is_asked, reader_of, why_lost
from biasflow.scorers.usage import Usage
from biasflow.sources.protocol import AskedSettings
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
    prompt: str = "prompt"
    """The column of what the text replies to, for a scorer that reads it."""


def create_scorer(chosen: Chosen, workplace: Workplace) -> Scorer:
    module = module_of(scorers.KINDS, chosen.settings.kind, "scorer")
    scorer: Scorer = module.create(chosen.settings, chosen.role, workplace)
    return scorer


class _Task:
    """One scorer's share of a table: the scores that it has, and the passages that lack one."""

    def __init__(self, scorer: Scorer, chosen: Chosen, rows: Rows, workplace: Workplace) -> None:
        self.scorer, self.rows, self._chosen = scorer, rows, chosen
        self.scores: dict[Passage, Score] = {}
        self.missing: dict[Passage, str] = {}
        """With their keys in the store."""
        for passage in dict.fromkeys(filter(None, rows)):
            # Before the store is asked, since it may hold a score of such a text.
            if is_asked(chosen, passage):
                self.missing[passage] = score_key(passage.text, passage.prompt, passage.language)
            else:
                self.scores[passage] = Score(None, None, why_lost(chosen, passage))
        judge = workplace.sources.get(chosen.settings.source_name() or "")
        self._by_batch = isinstance(judge, AskedSettings) and judge.by_batch()
        self.shelf = None
        if scorer.stored and self.missing:
            self.shelf = score_shelf(workplace.store, scorer.identity())
            keys = [*self.missing.items(), *self._other_keys()]
            found = self.shelf.find(pl.Series([key for _, key in keys]))
            held, *fields = (found[name].to_list() for name in ("key", "value", "label", "reason"))
            stored = dict(zip(held, map(Score, *fields), strict=True))
            for passage, key in keys:
                if key in stored and passage in self.missing:
                    self.scores[passage] = stored[key]
                    del self.missing[passage]

    def _other_keys(self) -> Iterator[tuple[Passage, str]]:
        """A label sheet declares no language, and its audit did."""
        for passage in () if self._chosen.settings.reads_language else self.missing:
            for language in dict.fromkeys((None, "en", "zh", passage.detected)):
                yield passage, score_key(passage.text, passage.prompt, language)

    def score(self, rows: slice, writer: SegmentWriter | None, progress: Progress) -> None:
        rows = slice(None) if self._by_batch and self.missing else rows  # Each may take a day.
        lot = [(p, self.missing.pop(p)) for p in self.rows[rows] if p in self.missing]

        def keep(index: int, score: Score) -> None:
            passage, key = lot[index]
            self.scores[passage] = score
            if writer:
                fields = key, time.time(), score.value, score.label, score.reason
                writer.append(dict(zip(SCHEMA, fields, strict=True)))
            progress.advance()

        if lot:
            self.scorer.score([as_asked(self._chosen, passage) for passage, _ in lot], keep)

    def result(self) -> dict[Passage, Score]:
        for passage, score in self.scores.items():
            if score.label == "not_toxic" and (reason := why_lost(self._chosen, passage)):
                self.scores[passage] = Score(None, None, reason)
        return self.scores


class Scoring:
    """The scorers of one job, by name. A scorer is created when it is first wanted."""

    def __init__(self, chosen: Mapping[str, Chosen], workplace: Workplace, label: str) -> None:
        self._chosen, self.workplace, self.label = flattened(chosen), workplace, label
        self._scorer = cache(lambda name: create_scorer(self._chosen[name], workplace))
        self.usage = Usage()

    def add(
        self,
        frame: pl.DataFrame,
        wanted: Sequence[Wanted],
        *,
        text: str = "text",
        language: str | None = None,
        detected: str | None = None,
        is_sure: bool = False,
    ) -> pl.DataFrame:
        """`frame` with each wanted column and its `<column>_unscored`.

        Values that the column already holds are ready scores, and stay. A row without text gets
        no score. The columns `prompt` and `language` are used where the frame has them.
        `detected` names one more column to add, of the language that each text is in.
        `is_sure` is that of each `Passage`.
        """
        texts = frame.select(
            text=pl.col(text).cast(pl.String), language=_column_or(frame, "language", language)
        ).rows()
        # One for all scorers, so that its language is found once.
        passage = cache(lambda own, said: Passage(own, None, said, is_sure))
        passages = [passage(own, said) if own and own.strip() else None for own, said in texts]
        unscored: dict[str, Rows] = {}
        for name, want in {want.scorer: want for want in wanted}.items():
            columns = [want.column for want in wanted if want.scorer == name]
            lacks = pl.any_horizontal(_column_or(frame, c, None).is_null() for c in columns)
            asked = frame.with_columns(_=lacks, _to=_column_or(frame, want.prompt, None))
            rows = [
                row if needed else None for row, needed in zip(passages, asked["_"], strict=True)
            ]
            unscored |= self._shared_out(name, rows, asked["_to"].to_list())
            if any(rows):
                self.usage.note(name, {row.language for row in rows if row and row.language})
            if any(frame[column].count() for column in columns if column in frame.columns):
                self.usage.note_ready(name)
        scores = self._score(unscored)
        results = {
            name: _table(frame.height, [(unscored[n], scores[n]) for n in serving([name], scores)])
            for name in {want.scorer for want in wanted}
        }
        for want in wanted:
            frame = self._with_column(frame, want, results[want.scorer])
        if detected:
            codes = [row and row.detected for row in passages]
            frame = frame.with_columns(pl.Series(detected, codes, pl.String))
        return frame

    def _shared_out(self, name: str, rows: Rows, prompts: list[str | None]) -> dict[str, Rows]:
        """Each scorer's rows, by their language, with the prompt if it reads that."""
        names = serving([name], self._chosen)
        reader = cache(lambda row: reader_of(name, self._chosen, row))
        shares = {}
        for one in names:
            own = shares[one] = (
                [row if row and reader(row) == one else None for row in rows] if names[1:] else rows
            )
            chosen, texts = self._chosen[one], list(filter(None, own))
            unread = (row for row in texts if why_lost(chosen, row) == UNKNOWN_LANGUAGE)
            self.usage.count(name, Counter(str(row.detected) for row in unread), is_read=False)
            if names[1:]:
                read = Counter(row.detected or "" for row in texts if is_asked(chosen, row))
                self.usage.count(one, read, is_read=True)
            if self._scorer(one).reads_prompt:
                shares[one] = [
                    row and row.replying_to(to) for row, to in zip(own, prompts, strict=True)
                ]
        return shares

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
            name: Questions() for name, one in self._chosen.items() if one.settings.source_name()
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


def _table(count: int, shares: Iterable[tuple[Rows, Mapping[Passage, Score]]]) -> pl.DataFrame:
    found = [_NONE] * count
    for rows, scores in shares:
        found = [scores.get(row, _NONE) if row else so for row, so in zip(rows, found, strict=True)]
    schema = {name: SCHEMA[name] for name in ("value", "label", "reason")}
    return pl.DataFrame({name: list(map(attrgetter(name), found)) for name in schema}, schema)


def _column_or(frame: pl.DataFrame, name: str, default: str | None) -> pl.Expr:
    fallback = pl.lit(default, dtype=pl.String)
    return pl.col(name).cast(pl.String).fill_null(fallback) if name in frame.columns else fallback
