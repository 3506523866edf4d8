"""What the jobs that see a whole study start from."""

import polars as pl

from biasflow import studies
from biasflow.studies.contexts import Evidence
from biasflow.studies.measures import Measure
from biasflow.studies.settings import StudySettings
from biasflow.workflow import unpack
from biasflow.workflow.job import Job


def evidence_of(job: Job) -> Evidence:
    origins = job.params["sources"]
    return Evidence(
        replies=unpack.scored_replies(job),
        derived={n: pl.read_parquet(path, glob=False) for n, path in job.params["derived"].items()},
        styles={name: unpack.profile_of(origin).style for name, origin in origins.items()},
        costs={name: unpack.cost_of(origin) for name, origin in origins.items()},
        seed=job.params["seed"],
    )


def measures_of(job: Job, settings: StudySettings, evidence: Evidence) -> list[Measure]:
    """A study that uses no scorer has no such module."""
    if not studies.hook(settings.kind, "measures", "measures"):
        return []
    return list(unpack.study_module(job, "measures").measures(settings, evidence))
