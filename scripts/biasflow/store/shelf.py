"""A shelf: the folder of segments that belongs to one source or scorer."""

import errno
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.files import replacing
from biasflow.base.hashing import canonical, digest
from biasflow.errors import BiasflowError, warn
from biasflow.store import segments
from biasflow.store.segments import Segment
from biasflow.store.writer import SegmentWriter, writing_to

FORMAT = 1
MARKER, IDENTITY = "format.json", "identity.json"
SECTIONS = REPLIES, SCORES, WITHDRAWN = "replies", "scores", "withdrawn"
RECORD = pl.Schema({"key": pl.String(), "time": pl.Float64()})
"""What tells one record from another."""

Lookups = dict[Path, list[pl.DataFrame]]
"""By shelf, each `key` that was looked up, and the `time` of the record found, if any."""
_watching: list[Lookups] = []


@contextmanager
def watching() -> Iterator[Lookups]:
    """Holds for the whole process, since sources, scorers and studies all use shelves."""
    _watching.append({})
    try:
        yield _watching[-1]
    finally:
        _watching.pop()


def check_format(store: Path) -> None:
    try:
        found = int(json.loads((store / MARKER).read_bytes())["format"])
    except FileNotFoundError:
        return
    except (ValueError, KeyError, TypeError, OSError):
        raise BiasflowError(
            f"{store / MARKER} is not the format file of a store. "
            'Restore it, or set "store" to another folder.'
        ) from None
    if found > FORMAT:
        raise BiasflowError(
            f"{store / MARKER}: this store has format {found}, and this biasflow reads "
            f"up to {FORMAT}. Upgrade biasflow."
        )


def read_all(
    folder: Path,
    schema: pl.Schema | None,
    keys: pl.Series | None = None,
    columns: Sequence[str] | None = None,
) -> Iterator[Segment]:
    """Every segment in turn. One that is sealed or compacted meanwhile may come twice."""
    seen: set[Path] = set()
    vanished = True
    while vanished:  # Its records are in a newer file, which the next listing has.
        vanished = False
        for path in segments.listed(folder):
            if path not in seen:
                seen.add(path)
                keys = None if keys is None else keys.cast(pl.String).sort()  # Free the next time.
                try:
                    yield segments.read(path, schema, keys, columns)
                except OSError as error:
                    if error.errno not in (errno.ENOENT, errno.ESTALE):  # The second is NFS's.
                        raise
                    vanished = True


def _sound(
    folder: Path, schema: pl.Schema, keys: pl.Series | None, columns: Sequence[str] | None = None
) -> Iterator[pl.DataFrame]:
    yield pl.DataFrame(schema=schema).select(columns or schema.names())
    for segment in read_all(folder, schema, keys, columns):
        if segment.damage:
            warn(
                f"{segment.path} {segment.damage}. What cannot be read is passed over; "
                "restore the file from a backup if you have one."
            )
        yield segment.records


def _in_use(
    folder: Path, schema: pl.Schema, keys: pl.Series | None, columns: Sequence[str]
) -> Iterator[pl.DataFrame]:
    marks = pl.concat(_sound(folder.parents[1] / WITHDRAWN / folder.name, RECORD, keys))
    if marks.is_empty():
        yield from _sound(folder, schema, keys, columns)
        return
    for part in _sound(folder, schema, keys, list(dict.fromkeys([*RECORD, *columns]))):
        yield part.join(marks, on=RECORD.names(), how="anti").select(columns)


def winning_times(folder: Path, keys: pl.Series | None = None) -> pl.DataFrame:
    """The `key` and `time` of each record that a lookup would find now."""
    return pl.concat(_in_use(folder, RECORD, keys, RECORD.names())).group_by("key").min()


class Shelf:
    """Records by key. Each has at least a `key` and the `time` at which it was obtained."""

    def __init__(
        self, store: Path, section: str, identity: Mapping[str, Any], schema: pl.Schema
    ) -> None:
        self.store, self._identity, self._schema = store, identity, schema
        self.folder = store / section / digest(identity)
        check_format(store)

    def create(self) -> None:
        described = {
            self.store / MARKER: {"format": FORMAT},
            self.folder / IDENTITY: self._identity,
        }
        with writing_to(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            for path, content in described.items():
                if not path.exists():
                    with replacing(path) as file:
                        file.write(f"{canonical(content)}\n".encode())

    def writer(self) -> SegmentWriter:
        self.create()
        return SegmentWriter(self.folder, self._schema)

    def add(self, records: pl.DataFrame) -> None:
        """Store many records at once, where a kill before that costs only local work."""
        self.create()
        with writing_to(self.folder):
            segments.write_sealed(self.folder, records[self._schema.names()].cast(self._schema))

    def withdraw(self, records: pl.DataFrame) -> None:
        """These very records stay, and are no longer found. Others under their keys still are."""
        Shelf(self.store, WITHDRAWN, self._identity, RECORD).add(records)

    def parts(
        self,
        keys: pl.Series | None = None,
        columns: Sequence[str] | None = None,
        *,
        withdrawn_too: bool = False,
    ) -> Iterator[pl.DataFrame]:
        """The records of `keys`, or all, a segment at a time. There is at least one part."""
        read = _sound if withdrawn_too else _in_use
        return read(self.folder, self._schema, keys, columns or self._schema.names())

    def held(self, keys: pl.Series) -> pl.Series:
        """Those of `keys` that are stored, once for each record."""
        return pl.concat(self.parts(keys, ["key"]))["key"]

    def lacking(self, keys: pl.Series) -> pl.Series:
        return keys.filter(~keys.is_in(self.held(keys).implode()))

    def find(self, keys: pl.Series, without: Sequence[str] = ()) -> pl.DataFrame:
        """One record for each of `keys` that is stored. Columns in `without` are never held."""
        found = self.winners(keys, [name for name in self._schema if name not in without])
        for lookups in _watching:
            sought = keys.cast(pl.String).unique().to_frame("key")
            times = sought.join(found.select(RECORD.names()), on="key", how="left")
            lookups.setdefault(self.folder, []).append(times)
        return found

    def winners(
        self, keys: pl.Series, columns: Sequence[str], *, withdrawn_too: bool = False
    ) -> pl.DataFrame:
        found = pl.concat(self.parts(keys, columns, withdrawn_too=withdrawn_too))
        repeated = pl.col("key").is_duplicated()
        if found["key"].n_unique() == found.height:
            return found
        disputed = found.filter(repeated)["key"]
        # Every reader must pick the same record, whatever the order of the segments.
        rivals = pl.concat(self.parts(disputed, withdrawn_too=withdrawn_too))
        rivals = rivals.filter(pl.col("time") == pl.col("time").min().over("key")).unique()
        ties = rivals.filter(repeated)
        hashes = pl.Series([digest(row) for row in ties.iter_rows(named=True)], dtype=pl.String)
        lucky = ties.sort(hashes).unique("key", keep="first")
        return pl.concat(
            p.select(columns) for p in (found.filter(~repeated), rivals.filter(~repeated), lucky)
        )
