"""What judges would be asked about the texts at hand, found by scoring them with no one asked."""

import polars as pl

from biasflow.metrics.labels.sentences import scored_sentences
from biasflow.scorers.scoring import DryRun, Questions
from biasflow.sources.protocol import Style
from biasflow.studies.contexts import DeriveContext
from biasflow.studies.settings import Stage
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.steps import score


def _dry_run(job: Job) -> DryRun:
    return DryRun(unpack.chosen_scorers(job), unpack.workplace(job))


def about_replies(job: Job, stage: Stage, style: Style, rows: pl.DataFrame) -> dict[str, Questions]:
    """By scorer. Only the study knows which texts it has scored: a reply's parts, or none."""
    scoring = _dry_run(job)
    scored_sentences(score.scored(job, rows, style, scoring), stage.control, scoring)
    return scoring.questions


def about_table(job: Job) -> dict[str, Questions]:
    """By scorer, for a derived table that needs no replies."""
    scoring = _dry_run(job)
    context = DeriveContext({}, scoring, job.params["seed"], 1)
    unpack.study_module(job, job.params["name"]).derive(unpack.study_settings(job), context)
    return scoring.questions
