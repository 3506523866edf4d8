"""The script of the rule `refresh_countries`."""

from typing import Any

from biasflow.base.resources import RESOURCES
from biasflow.workflow.job import run_job
from biasflow.workflow.steps.refresh_countries import refresh_countries

snakemake: Any
run_job(snakemake, lambda job: refresh_countries(RESOURCES / "countries.csv", job.output["table"]))
