"""The script of the rule `fetch`."""

from typing import Any

from biasflow.workflow.job import run_job
from biasflow.workflow.steps import fetch

snakemake: Any
run_job(snakemake, fetch.run)
