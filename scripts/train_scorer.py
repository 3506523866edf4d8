"""The script of the rule `train_scorer`."""

from typing import Any

from biasflow.workflow.job import run_job
from training import job

snakemake: Any
run_job(snakemake, job.run)
