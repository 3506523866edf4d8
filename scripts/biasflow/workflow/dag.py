"""What must happen just before and after Snakemake decides which jobs to run."""

from collections.abc import Iterable
from typing import Any

from biasflow.workflow.clearance import Asking, clear_run
from biasflow.workflow.directives import Directives
from biasflow.workflow.needs import ASKING_RULES
from biasflow.workflow.receipts import newly_outdated
from biasflow.workflow.running import plain_errors, step_of
from biasflow.workflow.sparing import spare_unchanged_shards


def watch_the_dag(workflow: Any, directives: Directives) -> None:
    """Snakemake has no hook here: `onstart` comes late, and not at all with nothing to do."""
    build, wiring = workflow._build_dag, directives.wiring

    def asking(jobs: Iterable[Any]) -> Asking:
        return {
            (job.wildcards.study, source)
            for job in jobs
            if (rule := step_of(job.rule.name)) in ASKING_RULES
            for source in directives.needs(rule, job.wildcards).sources
        }

    def build_and_prepare() -> None:
        dag, note = workflow.dag, wiring.layout.work / "_receipts_checked"
        with plain_errors():
            receipts = [path for study in wiring.audit.studies for path in wiring.receipts(study)]
            dag.forcefiles.update(newly_outdated(receipts, wiring.audit.store, note))
        build()
        # Only a run has an executor, unlike --dag or --unlock.
        if workflow.executor_plugin and not (workflow.dryrun or workflow.touch):
            with plain_errors():
                clear_run(wiring, asking(dag.jobs), asking(dag.needrun_jobs()))
            spare_unchanged_shards(workflow, directives)
            directives.site.has_started = True

    workflow._build_dag = build_and_prepare
