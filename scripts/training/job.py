"""The job of the rule `train_scorer`."""

import sys
from pathlib import Path

from biasflow.workflow.job import Job
from training.train import train_on_public_data


def run(job: Job) -> None:
    files = {name: Path(path) for name, path in job.params["files"].items()}
    store, folder = Path(job.untracked["store"]), job.output["card"].parent
    card = train_on_public_data(job.params["role"], files, store, job.threads, folder)
    print(card.title, *card.summary.values(), sep="\n", file=sys.stderr)
