"""Which shard a request is in, and how to tell that a shard is still the same.

A stage's requests, and a remote source's replies, lie in one file that any change rewrites. So a
digest of each shard lies beside it, and `row` counts within the shard: no other shard moves it.
"""

import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import polars as pl

from biasflow.base.hashing import digest
from biasflow.tables.write import write_in_parts
from biasflow.workflow.job import Job

_FEWEST_IN_A_BAND = 8
"""A hash deals out fewer values than this too unevenly."""


def with_shards(
    rows: pl.DataFrame, by: Sequence[str], count: int, factors: Sequence[str] = ()
) -> pl.DataFrame:
    """Adds `shard`, in which rows with equal `by` agree.

    The shards form a grid with an axis for each of the `factors`, and a hash puts each value in one
    band of it. Where the grid has fewer cells than there are shards, a hash of `by` does the rest.
    """
    first = {f"_axis {name}": pl.min(name) for name in factors}
    units = rows.group_by(by).agg(**first)
    bands = list(_bands([units[axis].n_unique() for axis in first], count))
    cell = pl.zeros(units.height, pl.Int64, eager=True)
    for axis, many in zip(first, bands, strict=True):
        cell = cell * many + _dealt(units[axis], many)
    within = sum(_dealt(units[name], count) for name in by) % count
    shard = ((cell * count + within) // math.prod(bands)).cast(pl.Int32)
    units = units.select(by).with_columns(shard=shard)
    return rows.join(units, on=by, how="left", nulls_equal=True, maintain_order="left")


def _bands(values: Sequence[int], count: int) -> Iterator[int]:
    """As near to a square as the values allow. Only twice as many of them change the grid."""
    most = [2 ** max((n // _FEWEST_IN_A_BAND).bit_length() - 1, 0) for n in values]
    for axis, own in enumerate(most):
        even = int(count ** (1 / (len(most) - axis)))
        yield (many := min(own, max(even, count // math.prod(most[axis + 1 :]))))
        count //= many


def _dealt(values: pl.Series, count: int) -> pl.Series:
    distinct = values.unique()
    lots = [int(digest([value]), 16) % count for value in distinct]
    return values.replace_strict(distinct, lots, return_dtype=pl.Int64).cast(
        pl.Int64
    )  # If empty too.


def write_with_digests(parts: Iterable[pl.DataFrame], job: Job, name: str, profile: str) -> None:
    """The output `name`, and each shard's digest. That covers the `profile` it is read with."""
    hashes: dict[int, hashlib._Hash] = defaultdict(hashlib.sha256)
    common = [profile]

    def noted() -> Iterator[pl.DataFrame]:
        for part in parts:
            common[1:] = [str(part.schema)]
            rows = part.select("shard", hash=part.hash_rows())
            for (shard,), own in rows.group_by("shard"):
                hashes[shard].update(own["hash"].to_numpy().tobytes())
            yield part

    write_in_parts(noted(), job.output[name])
    shards = {shard: hashes[shard].hexdigest() for shard in sorted(hashes)}
    job.output["digests"].write_text(json.dumps({"common": digest(common), **shards}))


def basis(job: Job) -> str:
    """Of a job that reads one shard, or all: its settings, its code and the rows that it gets."""
    if "digests" not in job.params:
        return ""
    digests, shard = json.loads(Path(job.params["digests"]).read_bytes()), job.params["shard"]
    own = digests if shard is None else [digests["common"], digests.get(str(shard))]
    return digest([job.params, own])
