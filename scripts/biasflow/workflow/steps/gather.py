"""A study's replies in one file, and its provenance."""

import json

import polars as pl

from biasflow.store.replies import MOMENT
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.provenance import provenance


def run(job: Job) -> None:
    scored = unpack.scored_stages(job)
    if unpack.study_has(job, "amend"):
        scored = unpack.study_module(job, "amend").amend(scored)
    stages = [replies.with_columns(_stage=place) for place, replies in enumerate(scored.values())]
    replies = pl.concat(stages, how="diagonal_relaxed").with_columns(time=MOMENT)
    # Columns that start with an underscore are a study's notes to its own later steps.
    public = replies.sort("_stage", "source", "row").select(pl.exclude("^_.*$", "row"))
    public.sink_parquet(job.output["replies"])
    content = provenance(job, unpack.scan([job.output["replies"]]))
    text = json.dumps(content, indent=2, ensure_ascii=False)
    job.output["provenance"].write_text(text + "\n", encoding="utf-8")
