"""A store's replies as a table that needs no biasflow to read."""

import json
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from biasflow.errors import warn
from biasflow.store.replies import IS_PROBE, MOMENT, SCHEMA, frame_of, reply_shelf
from biasflow.store.survey import shelves

_ROWS_AT_ONCE = 100_000
_ASKED = {
    "system": pl.String(),
    "prompt": pl.String(),
    "sample": pl.Int64(),
    "snapshot": pl.String(),
}


def _asked(question: str) -> tuple[str | int | None, ...]:
    asked = json.loads(question)
    (role, first), (_, last) = asked["messages"][0], asked["messages"][-1]
    return first if role == "system" else None, last, asked.get("sample"), asked.get("snapshot")


def _readable(source: str, shelf: str, records: pl.DataFrame) -> pl.DataFrame:
    asked = pl.DataFrame(list(map(_asked, records["question"])), _ASKED, orient="row")
    return asked.hstack(records).select(
        pl.lit(source).alias("source"),
        *_ASKED,
        *(name for name in SCHEMA if name not in ("key", "time", "question")),
        MOMENT.dt.strftime("%Y-%m-%dT%H:%M:%S%.6fZ").alias("time"),
        "question",
        "key",
        shelf=pl.lit(shelf),
    )


def exported(store: Path) -> Iterator[pl.DataFrame]:
    """Each key's winning reply, or else its withdrawn one, in one part or more."""
    found = [shelf for shelf in shelves(store) if shelf.holds_replies]
    yield _readable("", "", frame_of([]))
    for shelf in found:
        if shelf.identity is None:
            warn(f"{shelf.folder} has no sound identity.json, and is left out.")
            continue
        keys = shelf.records().select("key").unique().sort("key")
        for part in keys.iter_slices(_ROWS_AT_ONCE):
            replies = reply_shelf(store, shelf.identity)
            records = replies.find(part["key"])
            unasked = part.join(records, on="key", how="anti")["key"]
            withdrawn = replies.winners(unasked, SCHEMA.names(), withdrawn_too=True)
            records = pl.concat([records, withdrawn]).filter(~IS_PROBE).sort("key")
            yield _readable(shelf.name, shelf.folder.name, records)
