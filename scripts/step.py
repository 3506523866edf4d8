"""The script of every rule of an audit. It runs biasflow/workflow/steps/<rule>.py."""

from functools import partial
from typing import Any

from biasflow.workflow.running import perform, run_job, step_of

snakemake: Any
run_job(snakemake, partial(perform, step_of(snakemake.rule)))
