"""Segments: files of records with one writer each, so that the store needs no locks.

An open segment is JSON Lines with a checksum per line. A sealed one is Parquet, sorted by key, with
its checksum in its name.
"""

import io
import json
import re
import uuid
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.files import matching, replacing
from biasflow.base.hashing import canonical

Record = dict[str, Any]

OPEN, SEALED = ".jsonl", ".parquet"
_HEAD = b'{"crc":"%08x","record":'
_HEAD_SIZE = len(_HEAD % 0)
_CHECKSUM = re.compile(r"\w+\.([0-9a-f]{8})\.parquet")


@dataclass(frozen=True)
class Segment:
    """What could be read of a file."""

    path: Path
    records: pl.DataFrame = field(default_factory=pl.DataFrame)
    damage: str | None = None
    """A phrase that follows the path."""


def encode(record: Record) -> bytes:
    body = canonical(record).encode()
    return _HEAD % zlib.crc32(body) + body + b"}\n"


def write_sealed(folder: Path, records: pl.DataFrame, name: str | None = None) -> Path:
    content = io.BytesIO()
    records.sort("key").write_parquet(content)
    path = folder / f"{name or uuid.uuid4().hex}.{zlib.crc32(content.getbuffer()):08x}{SEALED}"
    with replacing(path) as file:
        file.write(content.getbuffer())
    return path


def read(
    path: Path,
    schema: pl.Schema | None,
    keys: pl.Series | None = None,
    columns: Sequence[str] | None = None,
) -> Segment:
    """The records of the sorted `keys`, or all. Without a schema, a file has its own columns."""
    if schema and columns:
        schema = pl.Schema({name: schema[name] for name in columns})
    segment = (_read_open if path.suffix == OPEN else _read_sealed)(path, schema, keys)
    records = segment.records
    if schema:  # A segment may be older than a column.
        records = pl.concat([pl.DataFrame(schema=schema), records], how="diagonal_relaxed")
        records = records.select(schema.names()).cast(schema)
    return Segment(path, records, segment.damage)


def _among(held: pl.Series, keys: pl.Series) -> pl.Series:
    """By bisection, since a join would go through all of the `keys` again for each segment."""
    return keys.gather(keys.search_sorted(held), null_on_oob=True).eq_missing(held)


def _read_open(path: Path, schema: pl.Schema | None, keys: pl.Series | None) -> Segment:
    records, damaged = [], 0
    with path.open("rb") as file:
        for line in file:
            body = line[_HEAD_SIZE:].rstrip(b"\r\n")[:-1]
            if body and line[:_HEAD_SIZE] == _HEAD % zlib.crc32(body):
                records.append(json.loads(body))
            elif line.endswith(b"\n"):  # A torn last line is what a kill leaves, and no damage.
                damaged += 1
    frame = pl.DataFrame(records, schema=schema, infer_schema_length=None)
    if keys is not None and records:
        frame = frame.filter(_among(frame["key"], keys))
    return Segment(path, frame, f"has {damaged} damaged line(s)" if damaged else None)


def _read_sealed(path: Path, schema: pl.Schema | None, keys: pl.Series | None) -> Segment:
    """Where the segment holds none of `keys`, only its keys are read."""
    # A file object, because polars takes a path with brackets for a pattern.
    with path.open("rb") as file:
        try:
            is_wanted = None
            if keys is not None:
                is_wanted = _among(pl.read_parquet(file, columns=["key"])["key"], keys)
                if not is_wanted.any():
                    return Segment(path)
                file.seek(0)
            content, named = file.read(), _CHECKSUM.fullmatch(path.name)
            if named and named[1] != f"{zlib.crc32(content):08x}":
                return Segment(path, damage="is damaged: it does not match its checksum")
            # Without a checksum, damage shows only when every column is read.
            held = pl.read_parquet_schema(io.BytesIO(content))
            wanted = [name for name in held if not (named and schema) or name in schema]
            records = pl.read_parquet(io.BytesIO(content), columns=wanted)
            return Segment(path, records if is_wanted is None else records.filter(is_wanted))
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException):
            return Segment(path, damage="is damaged: it is no whole Parquet file")


def listed(folder: Path) -> list[Path]:
    """Open segments come first: one that is sealed meanwhile is in the second listing."""
    return [path for suffix in (OPEN, SEALED) for path in matching(folder, f"*{suffix}")]
