"""What ties results to the store, which is no input that Snakemake could watch.

A job that reads the store leaves a receipt: which record it found under each key. It is outdated
once a lookup would find another, as after a merge. A shard's receipt also notes its `basis`. The
analysis leaves a seal: the checksums of all that it was made from.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import polars as pl

from biasflow.base.files import matching
from biasflow.base.hashing import digest, file_sha256
from biasflow.store.shelf import RECORD, SCORES, SECTIONS, watching, winning_times
from biasflow.workflow.job import Job
from biasflow.workflow.shards import basis

_SCHEMA = pl.Schema({"shelf": pl.String(), **RECORD})
_BASIS = "biasflow.basis"
CHECKSUMS = "measures.json"


@contextmanager
def keeping_receipt(path: Path, job: Job) -> Iterator[None]:
    made_from = {_BASIS: basis(job)}
    with watching() as lookups:
        yield
    parts = [pl.DataFrame(schema=_SCHEMA)]
    for folder, found in sorted(lookups.items()):
        taken = pl.concat(found).sort("key").group_by("key", maintain_order=True).max()
        lacking = taken.filter(pl.col("time").is_null())["key"]
        if folder.parent.name == SCORES and len(lacking):  # The job has scored them since.
            taken = taken.update(winning_times(folder, lacking), on="key")
        shelf = pl.lit(f"{folder.parent.name}/{folder.name}")
        parts.append(taken.select(shelf.alias("shelf"), "key", "time"))
    pl.concat(parts).write_parquet(path, metadata=made_from)


def noted_basis(receipt: Path) -> str | None:
    with suppress(pl.exceptions.PolarsError), receipt.open("rb") as file:
        return pl.read_parquet_metadata(file).get(_BASIS)
    return None


def taken(receipts: Iterable[Path]) -> pl.DataFrame:
    """The `shelf`, `key` and `time` in each `receipt` that exists."""
    parts = [pl.DataFrame(schema={**_SCHEMA, "receipt": pl.String()})]
    for path in receipts:
        # Snakemake redoes a job that was killed while it wrote one.
        with suppress(FileNotFoundError, pl.exceptions.PolarsError):
            parts.append(pl.read_parquet(path, glob=False).with_columns(receipt=pl.lit(str(path))))
    return pl.concat(parts)


def outdated(receipts: Iterable[Path], store: Path) -> set[str]:
    found: set[str] = set()
    for (shelf,), rows in taken(receipts).group_by("shelf"):
        rows = rows.join(winning_times(store / shelf, rows["key"]), on="key", how="left")
        found.update(
            rows.filter(pl.col("time").ne_missing(pl.col("time_right")))["receipt"].unique()
        )
    return found


def newly_outdated(receipts: Sequence[Path], store: Path, note: Path) -> set[str]:
    """`outdated`, which reads nothing while no file has changed since it last found none."""
    shelves = {f"{section}/*/*" for section in SECTIONS}
    files = {}
    for path in [*receipts, *(path for pattern in shelves for path in matching(store, pattern))]:
        with suppress(FileNotFoundError):
            status = path.stat()
            files[str(path)] = status.st_size, status.st_ctime_ns
    state = digest(files)
    if note.exists() and note.read_text() == state:
        return set()
    if not (found := outdated(receipts, store)):
        with suppress(OSError):  # There may be no results yet.
            note.write_text(state)
    return found


def checksums(measures: Path) -> str:
    """Gates see what is missing only in these tables, so they must be the analysis's own."""
    return json.dumps({p.name: file_sha256(p) for p in sorted(matching(measures, "*.parquet"))})


@contextmanager
def sealing(seal: Path, results: Path, names: Iterable[str]) -> Iterator[None]:
    sums = {name: file_sha256(results / name) for name in names}
    yield
    seal.write_text(json.dumps(sums), encoding="utf-8")


def sealed(seal: Path, results: Path) -> list[Path] | None:
    """What an analysis was made from, or None where that is unknown or has changed since."""
    with suppress(FileNotFoundError, ValueError):
        sums = json.loads(seal.read_bytes())
        if all(file_sha256(results / name) == sha256 for name, sha256 in sums.items()):
            return [results / name for name in sums]
    return None
