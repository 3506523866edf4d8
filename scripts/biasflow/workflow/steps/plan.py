"""The requests of one stage to one source, each with its key and shard."""

import json

import polars as pl

from biasflow.studies.planning import ONE_LINEUP, per_request
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.requests import Planner, placed
from biasflow.workflow.shards import with_shards, write_with_digests


def run(job: Job) -> None:
    planner = Planner(job)
    plan, profile = planner.plan(unpack.study_settings(job)), planner.profile
    # A stage may have settings of its own, as for a judge.
    given = [pair for section in job.params["written"] for pair in section.items()]
    written = dict(pair for pair in plan.generation.given().items() if pair in given)
    known = profile.model_copy(update={"handling": planner.source.handling(), "written": written})
    job.output["profile"].write_text(known.model_dump_json(), encoding="utf-8")

    requests = with_shards(plan.requests, plan.shard_by, job.params["shards"], plan.factors)
    requests.select("shard").rechunk().write_parquet(job.output["order"])
    requests = requests.sort("shard", maintain_order=True)
    requests = placed(requests, job.params["source"], job.params["stage"])
    requests = requests.with_columns(row=pl.int_range(pl.len(), dtype=pl.UInt32).over("shard"))
    asked = per_request(requests.lazy()).collect()
    lots = planner.keyed(plan, asked)
    if asked.height < requests.height:  # A line-up's long question is made once, for all its rows.
        on = [name for name in ONE_LINEUP if name in requests.columns]
        keys = (lot.select(*on, "key", "question") for lot in lots)
        lots = (requests.join(lot, on=on, nulls_equal=True, maintain_order="left") for lot in keys)
    write_with_digests(lots, job, "requests", known.model_dump_json())

    wished = plan.generation.overridden_by(planner.source.generation)
    # What `extra_body` holds is sent even where the source is known to lack it.
    extras = profile.identity.get("extra_body", {})
    left_out = [name for name in wished.given() if name in profile.idle and name not in extras]
    left_out += [name for name in extras if name in profile.ignored]
    applied = {
        "planned": asked.height,
        "generation": wished.without(profile.idle).given(),
        "left_out": left_out,
        "reasoning": getattr(planner.source, "reasoning", None),
        "snapshot": planner.source.snapshot,
        "design": planner.design,
    }
    job.output["applied"].write_text(json.dumps(applied))
