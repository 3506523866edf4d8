"""Leaving out the jobs of shards that turn out to be unchanged.

Snakemake decides at the start that all which follows a job must run again. So this looks once more
at a shard's job when its turn comes.
"""

from pathlib import Path
from typing import Any

from biasflow.workflow.directives import Directives
from biasflow.workflow.receipts import noted_basis
from biasflow.workflow.running import step_of
from biasflow.workflow.shards import basis

_SHARD_RULES = ("collect", "score")


def spare_unchanged_shards(workflow: Any, directives: Directives) -> None:
    from snakemake.logging import logger

    dag, records, finish = workflow.dag, workflow.persistence, workflow.dag.finish

    async def is_unchanged(job: Any) -> bool:
        if (rule := step_of(job.rule.name)) not in _SHARD_RULES or job not in dag.ready_jobs:
            return False
        # Snakemake's other reasons. It looks for none in a job that follows one which must run.
        if (
            job.rule in dag.forcerules
            or not dag.forcefiles.isdisjoint(job.output)
            or not all([await file.exists() for file in job.output])
            or not records.has_metadata(job)
            or records.params_changed(job)
            or any(records.input_changed(job))
            or any(records.software_stack_changed(job))
            or [file async for file in job.outputs_older_than_script_or_notebook()]
        ):
            return False
        own, receipt = directives.needs(rule, job.wildcards).job, Path(job.output.receipt)
        if any(path.stat().st_mtime > receipt.stat().st_mtime for path in own.files):
            return False
        return bool(now := basis(own)) and now == noted_basis(receipt)

    async def finish_and_spare(done: Any, **options: Any) -> Any:
        any_ready = await finish(done, **options)
        for job in [] if done.is_group() else list(dag.depending[done]):
            if await is_unchanged(job):
                logger.info(f"Unchanged: {job.output[0]}")
                # With the new checksums of its inputs, the next run has nothing to do either.
                await records.finished(job)
                dag.register_running({job})
                dag._len -= 1
                any_ready |= await finish_and_spare(job, **options)
        return any_ready

    dag.finish = finish_and_spare
