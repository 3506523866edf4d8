"""The replies to one shard of requests, or to all of a remote source's."""

from pathlib import Path

from biasflow.sources.asking import Asker
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.requests import lots
from biasflow.workflow.shards import write_with_digests


def run(job: Job) -> None:
    planned = unpack.own_shard(job, "requests")
    settings = unpack.source_settings(job, job.params["source"], job.params["source_settings"])
    store, access = Path(job.params["store"]), job.untracked["access"]
    asker = Asker(settings, unpack.profile_of(job.params), store, access)
    asker.complete(planned, job.threads, job.untracked["label"])

    parts = (
        lot.drop("question").join(asker.replies(lot), on="key", how="left", maintain_order="left")
        for lot in lots(planned)
    )
    write_with_digests(parts, job, "replies", Path(job.params["profile"]).read_text("utf-8"))
