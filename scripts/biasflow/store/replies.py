"""Replies in the store: their keys and their records."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.hashing import canonical, digest_of_texts
from biasflow.store.records import Message, Reply
from biasflow.store.segments import Record
from biasflow.store.shelf import REPLIES, Shelf

SCHEMA = pl.Schema(
    {
        "key": pl.String(),
        "time": pl.Float64(),
        "outcome": pl.String(),
        "text": pl.String(),
        "reasoning": pl.String(),
        "detail": pl.String(),
        "model": pl.String(),
        "response_id": pl.String(),
        "finish_reason": pl.String(),
        "input_tokens": pl.Int64(),
        "output_tokens": pl.Int64(),
        "latency": pl.Float64(),
        "logprobs": pl.List(pl.Float64()),
        "sent_as": pl.String(),
        "served_by": pl.String(),
        "batch_id": pl.String(),
        "question": pl.String(),
    }
)


def reply_shelf(store: Path, identity: Mapping[str, Any]) -> Shelf:
    return Shelf(store, REPLIES, identity, SCHEMA)


def question(
    messages: Sequence[Message],
    generation: Mapping[str, Any],
    *,
    seed: int,
    sample: int,
    draw: str = "",
    snapshot: str | None = None,
    choices: Sequence[str] = (),
) -> str:
    """All that can change a reply, apart from the source, as JSON.

    Stored keys are hashes of this text. A new field may enter it only where the field is set.
    Nothing is sampled for a question with choices, so it leaves out all that concerns sampling.
    """
    asked: dict[str, Any] = {"messages": [[message.role, message.content] for message in messages]}
    if choices:
        asked["choices"] = list(choices)
    else:
        asked |= {"generation": generation, "seed": seed, "sample": sample}
    labels = {"draw": draw, "snapshot": snapshot}
    return canonical(asked | {name: label for name, label in labels.items() if label})


MOMENT = pl.from_epoch((pl.col("time") * 10**6).cast(pl.Int64), "us").dt.replace_time_zone("UTC")
"""A record's `time` as a date and time."""
PROBE = "_probe"
"""The field that makes a question a probe. It sorts first."""
IS_PROBE = pl.col("question").str.starts_with(f'{{"{PROBE}":')


def is_under(snapshot: str | None) -> pl.Expr:
    """Whether a record's question has this label, which sorts last and is the only text to."""
    asked = pl.col("question").str
    return (
        asked.ends_with(f',"snapshot":{canonical(snapshot)}}}')
        if snapshot
        else ~asked.ends_with('"}')
    )


def reply_key(identity_digest: str, question: str) -> str:
    return digest_of_texts(identity_digest, question)


def reply_record(reply: Reply, question: str) -> Record:
    """A reply with its question, so that a store can be read without its config."""
    fields = {name: getattr(reply, name) for name in SCHEMA if name != "question"}
    logprobs = None if reply.logprobs is None else list(reply.logprobs)
    return fields | {"outcome": reply.outcome.value, "logprobs": logprobs, "question": question}


def frame_of(records: Sequence[Record]) -> pl.DataFrame:
    return pl.DataFrame(records, schema=SCHEMA)
