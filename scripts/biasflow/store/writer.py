"""Appending to a shelf, one record at a time."""

import os
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import polars as pl

from biasflow.base.text import well_formed
from biasflow.errors import BiasflowError, warn
from biasflow.store import segments
from biasflow.store.heartbeat import Heartbeat
from biasflow.store.segments import Record

_SECONDS_BETWEEN_SYNCS = 1.0
RUNNING = "running"
"""The folder of the heartbeats of all shelves' jobs."""
# A writer holds its open segment in memory, so it seals one at this size and starts the next.
MOST_BYTES = 32 * 2**20


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BiasflowError(
            f"{folder}: cannot write to the store ({error.strerror or error}). "
            "Make room or grant access, then run again. What was stored is kept."
        ) from None


class SegmentWriter:
    """Appends records from any thread. Once `append` returns, the record survives SIGKILL."""

    def __init__(self, folder: Path, schema: pl.Schema) -> None:
        self._folder, self._schema = folder, schema
        self._heartbeat = Heartbeat(folder.parents[1] / RUNNING, writes=folder.name)
        self._lock = threading.Lock()
        self._open: tuple[Path, int] | None = None
        self._records: list[Record] = []
        self._size = 0
        self._synced = time.monotonic()

    def append(self, record: Record) -> Record:
        """Gives the record as it is stored."""
        record = {k: well_formed(v) if isinstance(v, str) else v for k, v in record.items()}
        line = segments.encode(record)
        with self._lock, writing_to(self._folder):
            try:
                self._write(line)
                self._records.append(record)
                if self._size >= MOST_BYTES:
                    self._seal()
            except OSError:
                # The segment may end in half a line now, so nothing more may follow it.
                self._leave()
                raise
        return record

    def _write(self, line: bytes) -> None:
        if self._open is None:
            path = self._folder / f"{uuid.uuid4().hex}{segments.OPEN}"
            self._open = path, os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        descriptor = self._open[1]
        self._size += len(line)
        while line:
            line = line[os.write(descriptor, line) :]
        # An NFS client keeps writes to itself until they are synced, and its node may die.
        if time.monotonic() - self._synced > _SECONDS_BETWEEN_SYNCS:
            os.fsync(descriptor)
            self._synced = time.monotonic()

    def _seal(self) -> None:
        if self._open is None:
            return
        path, records = self._open[0], self._records
        self._leave()
        segments.write_sealed(self._folder, pl.DataFrame(records, schema=self._schema), path.stem)
        path.unlink(missing_ok=True)

    def _leave(self) -> None:
        opened, self._open, self._records, self._size = self._open, None, [], 0
        if opened:
            os.close(opened[1])

    def __enter__(self) -> Self:
        with writing_to(self._folder):
            self._heartbeat.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            try:
                self._seal()
            except (OSError, pl.exceptions.PolarsError) as fault:
                warn(f"{self._folder}: a segment stays unsealed ({fault}). It is still read.")
        self._heartbeat.__exit__()
