"""The script of the rule `train_scorer`."""

import sys
from pathlib import Path
from typing import Any

from biasflow.workflow.job import Job
from biasflow.workflow.running import run_job
from training.train import train_on_public_data


def train(job: Job) -> None:
    files = {name: Path(path) for name, path in job.params["files"].items()}
    store, folder = Path(job.untracked["store"]), job.output["card"].parent
    card = train_on_public_data(job.params["role"], files, store, job.threads, folder)
    print(card.title, *card.summary.values(), sep="\n", file=sys.stderr)


snakemake: Any
run_job(snakemake, train)
