"""What a job asks of a cluster: memory and run time, from its own share of the work.

Snakemake calls this when a job's inputs are ready. A retry asks for more.
"""

import math
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from biasflow.sources.protocol import Profile
from biasflow.workflow.specs import Spec
from biasflow.workflow.token_guesses import Load, seconds_for

_BASE_MB, _MODEL_LIBRARIES_MB = 1000, 2000
_BASE_MINUTES = 10
_MOST_MINUTES = 8 * 60
"""For a first attempt. Partitions limit run time, and a job that is cut off loses little."""
_CAUTION = 3
_SCORED_BYTES_PER_SECOND = 5000
_BYTES_PER_WEIGHT = {"float16": 2, "bfloat16": 2}


@dataclass(frozen=True)
class Needs:
    megabytes: float
    seconds: float

    def mem_mb(self, attempt: int) -> int:
        return 100 * math.ceil((_BASE_MB + self.megabytes) * (1 + attempt) / 200)

    def runtime(self, attempt: int) -> int:
        minutes = _BASE_MINUTES + math.ceil(_CAUTION * self.seconds / 60)
        return min(minutes, _MOST_MINUTES) * attempt


def needs_of(rule: str, spec: Spec, threads: int) -> Needs:
    paths = [Path(path) for path in spec.inputs]
    if not all(path.exists() for path in paths):  # A dry run, or a job whose turn has not come.
        return Needs(0, 0)
    if rule == "collect":
        return _collecting(spec, threads)
    libraries = _MODEL_LIBRARIES_MB * (spec.runs_models or rule == "derive")
    if rule == "score":
        sizes = pl.len(), pl.col("text").str.len_bytes().cast(pl.Int64).sum()
        rows, size = _shard(spec, "replies").select(sizes).collect(engine="streaming").row(0)
        seconds = size / _SCORED_BYTES_PER_SECOND / threads if spec.runs_models else rows / 1000
        if spec.asked:  # A judge, whose model and pace the plan does not tell.
            seconds, libraries = seconds + rows, 4 * _MODEL_LIBRARIES_MB
        return Needs(libraries + (2000 * rows + 5 * size) / 1e6, seconds)
    # Parquet holds text at about a fifth of its size in memory.
    megabytes = sum(path.stat().st_size for path in paths) / 1e6
    return Needs(libraries + 10 * megabytes, megabytes * (20 if rule == "derive" else 2))


def _shard(spec: Spec, table: str) -> pl.LazyFrame:
    rows, shard = pl.scan_parquet(spec.params[table], glob=False), spec.params["shard"]
    return rows if shard is None else rows.filter(pl.col("shard") == shard)


def _collecting(spec: Spec, threads: int) -> Needs:
    profile = Profile.model_validate_json(Path(spec.params["profile"]).read_bytes())
    load, (source,) = Load.of(_shard(spec, "requests")), spec.asked
    megabytes = min(load.requests, 500_000) / 500
    if spec.runs_models:
        # The weights as they are read, their copy in the engine's layout, and the attention cache.
        weight = _BYTES_PER_WEIGHT.get(profile.identity.get("dtype", ""), 4)
        copies = 1.2 if source.gpus() else 2.5
        megabytes += _MODEL_LIBRARIES_MB + copies * weight * (profile.parameters or 2e9) / 1e6
    seconds = seconds_for(load, source, profile, max(threads, 1))
    return Needs(megabytes, load.requests if seconds is None else seconds)
