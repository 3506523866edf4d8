"""The requests of one stage to one source, counted against the store."""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import polars as pl

from biasflow.store.batches import Ledger
from biasflow.store.shelf import Shelf
from biasflow.studies.planning import Plan, Size, per_request
from biasflow.workflow import unpack
from biasflow.workflow.requests import Planner
from biasflow.workflow.token_guesses import Load

BUILT_UP_TO = 20_000
"""Requests. Making one and its key takes some 30 microseconds."""
_DRAWN_FROM_UP_TO = 200_000
_TYPICAL = 2_000


@dataclass(frozen=True)
class Tally:
    size: Size
    load: Load
    """Of all the planned requests."""
    keys: pl.Series
    """Of every request; in a large design, of those that may be stored."""
    rows: list[pl.LazyFrame]
    """The requests of `keys`, where they were to be kept."""

    @classmethod
    def of(cls, parts: Iterable[pl.LazyFrame], *, keeps_rows: bool) -> "Tally":
        """From requests with their keys."""
        load, found, rows = Load(), [], []
        for part in parts:
            load += Load.of(per_request(part))
            found.append(per_request(part).select("key").collect()["key"])
            rows += [part] * keeps_rows
        keys = pl.concat(found)
        return cls(Size(len(keys), keys.n_unique()), load, keys, rows)


def tally_of(planner: Planner, shelf: Shelf, *, keeps_rows: bool) -> Tally:
    """A large design is counted, and only a sample of it and its stored part are built."""

    def keyed(plan: Plan, rows: pl.DataFrame) -> Tally:
        rows = rows if keeps_rows else per_request(rows.lazy()).collect()
        return Tally.of((lot.lazy() for lot in planner.keyed(plan, rows)), keeps_rows=keeps_rows)

    job, context = planner.job, planner.context
    settings, size = unpack.study_settings(job), None
    if unpack.study_has(job, "counting"):
        counting = unpack.study_module(job, "counting")
        size = counting.size(settings, context)
    if not size or (size.planned <= BUILT_UP_TO and size.drawn_from <= _DRAWN_FROM_UP_TO):
        plan = planner.plan(settings)
        return keyed(plan, plan.requests)
    typical = _Typical(_TYPICAL / max(size.planned, size.drawn_from))
    plan = planner.plan(counting.narrowed(settings, context, typical))
    some = keyed(plan, plan.requests.sample(min(_TYPICAL, len(plan.requests)), seed=0))
    tally = Tally(size, some.load.scaled_to(size.planned), some.keys.clear(), [])
    if not (stored := _Stored.on(shelf)).count:
        return tally
    plan = planner.plan(counting.narrowed(settings, context, stored))
    part = keyed(plan, stored.among(plan.requests))
    return replace(tally, keys=part.keys, rows=part.rows)


def is_current(requests: Path, applied: Path, planner: Planner) -> bool:
    """Whether the last run planned these requests from this design and these files."""
    try:
        newest = max((path.stat().st_mtime_ns for path in planner.job.inputs), default=0)
        is_same = json.loads(applied.read_bytes()).get("design") == planner.design
        return is_same and newest < requests.stat().st_mtime_ns <= applied.stat().st_mtime_ns
    except (OSError, ValueError):
        return False


@dataclass(frozen=True)
class _Typical:
    """Narrows a design to a part whose requests are as long as the whole's."""

    share: float

    def names(self, names: pl.Series, each: int) -> tuple[str, ...]:
        return tuple(names.gather_every(math.ceil(len(names) * each / _TYPICAL)))

    def samples(self, count: int) -> int:
        return 1

    def items(self, count: int) -> int:
        return math.ceil(count * self.share)


@dataclass(frozen=True)
class _Stored:
    """Narrows a design to a part that has its stored requests, and those under way."""

    asked: pl.DataFrame
    """The `prompt` and `sample` of what is stored. A request with choices has no sample."""
    count: int

    @classmethod
    def on(cls, shelf: Shelf) -> "_Stored":
        question = pl.col("question").str
        prompt = question.json_path_match("$.messages[-1][1]")
        sample = question.extract(r'"sample":(\d+),"seed"').cast(pl.Int64)
        parts, count = [], 0
        under_way = map(pl.Series.to_frame, Ledger(shelf.folder).parts("question"))
        for part in chain(shelf.parts(columns=("key", "time", "question")), under_way):
            parts.append(part.select(prompt=prompt, sample=sample).unique())
            count += part.height
        return cls(pl.concat(parts).unique(), count)

    def names(self, names: pl.Series, each: int) -> tuple[str, ...]:
        prompts = self.asked["prompt"].unique()
        found = prompts.str.extract_many(names.unique().implode(), overlapping=True)
        return tuple({names[0], *found.explode().drop_nulls()})  # None would mean all.

    def samples(self, count: int) -> int:
        return min(count, self.asked.select(pl.max("sample").fill_null(0)).item() + 1)

    def items(self, count: int) -> int:
        return min(count, self.count)

    def among(self, requests: pl.DataFrame) -> pl.DataFrame:
        """Those that may be stored. Only their keys can tell."""
        return requests.filter(pl.col("prompt").is_in(self.asked["prompt"].implode()))
