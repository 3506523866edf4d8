"""The requests of one stage to one source, each with its key and shard."""

import json

import polars as pl

from biasflow.studies.planning import per_request
from biasflow.tables.write import write_in_parts
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.requests import Planner, placed, with_shards


def run(job: Job) -> None:
    planner = Planner(job)
    plan, profile = planner.plan(unpack.study_settings(job)), planner.profile
    requests = with_shards(plan.requests, plan.shard_by, job.params["shards"])
    requests = placed(requests, job.params["source"], job.params["stage"])
    write_in_parts(planner.keyed(plan, requests), job.output["requests"])

    wished = plan.generation.overridden_by(planner.source.generation)
    applied = {
        "planned": per_request(requests.lazy()).select(pl.len()).collect().item(),
        "generation": wished.without(profile.unsupported).given(),
        "left_out": [name for name in wished.given() if name in profile.unsupported],
        "snapshot": planner.source.snapshot,
        "design": planner.design,
    }
    profile = profile.model_copy(update={"handling": planner.source.handling()})
    job.output["profile"].write_text(profile.model_dump_json(), encoding="utf-8")
    job.output["applied"].write_text(json.dumps(applied))
