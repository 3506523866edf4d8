"""Asking a source through the store, so that no reply is paid for twice."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from biasflow import sources
from biasflow.base.hashing import canonical, digest
from biasflow.base.progress import Progress
from biasflow.base.text import counted
from biasflow.config.generation import Generation
from biasflow.config.kinds import module_of
from biasflow.errors import BiasflowError, UnansweredError
from biasflow.reading.answers import read_stored
from biasflow.sources import caps
from biasflow.sources.protocol import Access, AskedSettings, Profile, Source
from biasflow.store.batches import TURN, Ledger, end_collected
from biasflow.store.records import Message, Outcome, Reply, Request
from biasflow.store.replies import (
    IS_PROBE,
    PROBE,
    frame_of,
    question,
    reply_key,
    reply_record,
    reply_shelf,
)
from biasflow.store.segments import Record
from biasflow.store.shelf import Shelf
from biasflow.store.spending import Spending
from biasflow.store.turns import turn
from biasflow.store.writer import SegmentWriter

_LOT = 100_000


def source_of(settings: AskedSettings) -> Source:
    source: Source = module_of(sources.KINDS, settings.kind, "source")
    return source


def waiting_for(settings: AskedSettings, profile: Profile, shelf: Shelf, label: str) -> Any:
    """What submits a job's batches, and waits for them."""
    module = module_of(sources.KINDS, settings.kind, "batches.waiting")
    return module.Waiting(settings, profile, shelf, label)


class Asked(NamedTuple):
    messages: Sequence[Message]
    sample: int = 0
    draw: str = ""
    choices: Sequence[str] = ()


def questions_for(
    asked: Iterable[Asked],
    generation: Generation,
    settings: AskedSettings,
    profile: Profile,
    seed: int,
) -> pl.Series:
    applied = generation.overridden_by(settings.generation).without(profile.unsupported).given()
    ask = partial(question, seed=seed, snapshot=settings.snapshot)
    own = settings.system_text()
    questions = [
        ask(_after(own, messages), applied, sample=sample, draw=draw, choices=choices)
        for messages, sample, draw, choices in asked
    ]
    return pl.Series(questions, dtype=pl.String)


def with_keys(questions: pl.Series, profile: Profile) -> pl.DataFrame:
    source = digest(profile.identity)
    keys = pl.Series([reply_key(source, text) for text in questions.to_list()], dtype=pl.String)
    return pl.DataFrame({"key": keys, "question": questions})


def keyed(
    asked: Iterable[Asked],
    generation: Generation,
    settings: AskedSettings,
    profile: Profile,
    seed: int,
) -> pl.DataFrame:
    """The `key` and `question` of each thing asked."""
    return with_keys(questions_for(asked, generation, settings, profile, seed), profile)


def _after(system: str, messages: Sequence[Message]) -> Sequence[Message]:
    """One system message, since many chat templates take no second."""
    if not system or not messages[-1].content:  # A whole text is scored with nothing before it.
        return messages
    if messages[0].role == "system":
        return [Message("system", f"{system}\n\n{messages[0].content}"), *messages[1:]]
    return [Message("system", system), *messages]


def unwrapped(settings: AskedSettings, records: pl.DataFrame) -> pl.DataFrame:
    unwrap = getattr(source_of(settings), "unwrapped", None)
    return unwrap(settings, records) if unwrap else records


def read_records(settings: AskedSettings, profile: Profile, records: pl.DataFrame) -> pl.DataFrame:
    """Records of the store, with the text and outcome that studies see."""
    return read_stored(
        unwrapped(settings, records),
        style=profile.style,
        served=bool(settings.endpoint()),
        token_limit=settings.token_limit,
    )


@cache
def _generation(text: str) -> Generation:
    return Generation.model_validate_json(text)


@dataclass(frozen=True, slots=True)
class _Probe(Request):
    """It has a key of its own, and the seed of the request that it repeats."""

    repeats: str = ""

    @property
    def seed(self) -> int:
        return Request(self.repeats, self.messages, self.generation).seed


def request_of(key: str, question: str) -> Request:
    asked = json.loads(question)
    messages = tuple(Message(role, content) for role, content in asked["messages"])
    generation = _generation(canonical(asked.get("generation", {})))
    if PROBE in asked:
        return _Probe(key, messages, generation, repeats=asked[PROBE]["repeats"])
    return Request(key, messages, generation, tuple(asked.get("choices", ())))


class Asker:
    """Asks one source, through the store."""

    def __init__(
        self, settings: AskedSettings, profile: Profile, store: Path, access: Access = "ask"
    ) -> None:
        self._settings, self._profile, self._access = settings, profile, access
        self._store, self._shelf = store, reply_shelf(store, profile.identity)

    def read(self, records: pl.DataFrame) -> pl.DataFrame:
        return read_records(self._settings, self._profile, records)

    def replies(self, questions: pl.DataFrame) -> pl.DataFrame:
        """After `complete`. They have `logprobs` only where the questions have `choices`."""
        unwanted = [] if "choices" in questions.columns else ["logprobs"]
        asked = questions.select("key", "question").unique("key")
        stored = self._shelf.find(asked["key"], without=[*unwanted, "question"])
        stored = stored.join(asked, on="key", how="left")
        found = self.read(stored)
        if found["text"].is_null().all() and hasattr(
            source := source_of(self._settings), "refuse_unread"
        ):
            source.refuse_unread(self._settings, stored)
        if found.height == asked.height:
            return found
        pending = asked.select("key").join(found, on="key", how="anti")
        if self._access != "partial":
            raise BiasflowError(
                f"{self._shelf.folder} lost {counted(pending.height, 'reply', 'replies')} during "
                'the run. Check it with "biasflow store verify", then run again.'
            )
        pending = pending.with_columns(outcome=pl.lit(Outcome.PENDING.value))
        return pl.concat([found, pending], how="diagonal")

    def complete(self, questions: pl.LazyFrame, threads: int, label: str) -> None:
        """Ask what is neither stored nor under way. `questions` has `key` and `question`."""
        if self._access == "partial":
            return
        keys = questions.select("key").unique().collect()["key"]
        if self._access == "ask":
            end_collected(self._shelf, label)
        if (missing := self._shelf.lacking(keys)).is_empty():
            return
        if self._access == "offline":
            if count := self._under_way(missing).sum():
                raise BiasflowError(
                    f'"offline" is set, and batches are still under way for '
                    f"{counted(int(count), 'request')} of this job. Remove it to collect them."
                )
            raise BiasflowError(
                f'"offline" is set, and {self._store} lacks {len(missing):,} of the '
                f"{counted(len(keys), 'reply', 'replies')} that this job needs. Use the config and "
                'seed that the store was made with, or remove "offline" to ask for them.'
            )
        waiting = partial(waiting_for, self._settings, self._profile, self._shelf, label)
        is_probe = questions.head(1).select(IS_PROBE).collect().item()
        if self._settings.by_batch() and not is_probe:  # That is about the model served now.
            if len(trial := waiting().trial(keys)):
                with suppress(UnansweredError, caps.Reached):  # The batches may fare better.
                    self._ask_directly(questions, trial, TURN, threads, label)
            waiting().complete(keys, questions)
            return
        # Another audit, or a job that outlived its run, may be asking some of the same. A local
        # source's shards and a round of probes go on side by side.
        is_paid = self._settings.endpoint() and not is_probe
        work = "served" if is_paid else digest([len(keys), keys.min(), keys.max()])
        while len(missing := self._ask_directly(questions, missing, work, threads, label)):
            waiting().complete(missing)

    def _ask_directly(
        self, questions: pl.LazyFrame, keys: pl.Series, work: str, threads: int, label: str
    ) -> pl.Series:
        """Gives those of `keys` that it left out, since a batch has them."""
        capped = caps.is_capped(self._settings)
        with turn(self._shelf, [work, *["cap"] * capped], label, shared=[TURN]):
            # Keys are hashes, so their order is mixed, and a source's drift falls on no one group.
            keys = self._shelf.lacking(keys).sort()
            missing = keys.filter(~(is_under_way := self._under_way(keys)))
            if self._settings.endpoint():
                self._profile.precedent.recall(self._shelf, self._settings.snapshot)
            spent = caps.spending(self._settings, self._shelf) if capped else None
            with self._shelf.writer() as writer, Progress(label, len(missing), "replies") as shown:
                self._ask_all(_lots(questions, missing), spent, writer, shown, threads)
        return keys.filter(is_under_way)

    def _under_way(self, keys: pl.Series) -> pl.Series:
        return keys.is_in(Ledger(self._shelf.folder).keys().implode())

    def _ask_all(
        self,
        lots: Iterable[pl.DataFrame],
        spent: Spending | None,
        writer: SegmentWriter,
        progress: Progress,
        threads: int,
    ) -> None:
        texts: dict[str, str] = {}
        records: list[Record] = []

        def keep(reply: Reply) -> None:
            record = writer.append(reply_record(reply, texts.pop(reply.key)))
            progress.advance()
            if spent:
                records.append(record)

        settings, unanswered = self._settings, None
        limited = caps.with_limit(settings, self._profile.written_with(settings))
        for lot in lots:
            while lot.height:
                count = caps.affordable(limited, spent, lot["question"]) if spent else lot.height
                if spent and not count:
                    raise caps.reached(settings, spent, progress.total - progress.n)
                texts, lot = dict(lot.head(count).iter_rows()), lot.slice(count)
                requests = [request_of(key, text) for key, text in texts.items()]
                try:
                    source_of(settings).ask(settings, self._profile, requests, keep, threads)
                except UnansweredError as error:
                    if unanswered and len(texts) == count:
                        raise  # A small lot can hide that the service is down.
                    unanswered = error
                else:
                    if texts:
                        raise RuntimeError(f"the source left {len(texts)} requests unanswered")
                if spent:
                    spent += Spending.of([frame_of(records)])
                    records.clear()
        if unanswered:
            raise unanswered


def questions_of(questions: pl.LazyFrame, keys: pl.Series) -> pl.DataFrame:
    lot = questions.select("key", "question").filter(pl.col("key").is_in(keys.implode()))
    return lot.collect(engine="streaming").unique("key").sort("key")


def _lots(questions: pl.LazyFrame, keys: pl.Series) -> Iterator[pl.DataFrame]:
    """So many at a time that a job's memory does not grow with them."""
    return (questions_of(questions, keys.slice(at, _LOT)) for at in range(0, len(keys), _LOT))
