"""A recorded source's table, in the shape of collected replies."""

import polars as pl

from biasflow.reading.answers import read_recorded_text
from biasflow.sources.recorded.settings import Settings
from biasflow.store.replies import SCHEMA
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.requests import placed
from biasflow.workflow.shards import with_shards


def run(job: Job) -> None:
    replies(job).write_parquet(job.output["replies"])


def replies(job: Job) -> pl.DataFrame:
    source = Settings.model_validate(job.params["recorded"])
    rows: pl.DataFrame = unpack.study_module(job, "plan").recorded(
        unpack.study_settings(job), source
    )
    rows = rows.drop("_where", strict=False)
    absent = [name for name in SCHEMA if name not in (*rows.columns, "question", "logprobs")]
    rows = rows.with_columns(pl.lit(None, SCHEMA[name]).alias(name) for name in absent)
    rows = read_recorded_text(rows, style=source.style)
    # Equal texts share a shard, so that each is scored once.
    rows = with_shards(rows, ["text"], job.params["shards"])
    return placed(rows, job.params["source"], job.params["stage"]).sort("shard", "row")
