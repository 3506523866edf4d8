"""What judges would be asked about the texts at hand, found by scoring them with no one asked."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polars as pl

from biasflow.metrics.labels.sentences import scored_sentences
from biasflow.scorers.protocol import Workplace
from biasflow.scorers.scoring import DryRun, Questions
from biasflow.studies.contexts import DeriveContext, ScoreContext
from biasflow.studies.settings import Derived, Stage
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.layout import slug
from biasflow.workflow.steps import record
from biasflow.workflow.wiring import Wiring


def _dry_run(wiring: Wiring, names: Iterable[str]) -> DryRun:
    audit = wiring.audit
    workplace = Workplace(Path(audit.config.store), 1, audit.config.seed, audit.sources)
    return DryRun({name: audit.scorers[name] for name in names}, workplace)


def _job(wiring: Wiring, rule: str, **at: str) -> Job:
    spec = wiring.spec(rule, **at)
    return Job(spec.params, spec.untracked, {}, 1)


def recorded_replies(wiring: Wiring, study: str, stage: str, source: str) -> pl.DataFrame:
    job = _job(wiring, "record", study=study, stage=stage, source=slug(source))
    with TemporaryDirectory() as folder:
        job.output["replies"] = Path(folder, "replies.parquet")
        record.run(job)
        return pl.read_parquet(job.output["replies"].read_bytes())


def about_replies(
    wiring: Wiring, study: str, stage: Stage, source: str, style: Any, replies: pl.DataFrame
) -> dict[str, Questions]:
    """By scorer. Only the study knows which texts it has scored: a reply's parts, or none."""
    job = _job(wiring, "score", study=study, stage=stage.name, source=slug(source), shard="0")
    scoring = _dry_run(wiring, stage.scorers)
    context = ScoreContext(stage.name, style, source in wiring.recorded_sections, scoring)
    score = unpack.study_module(job, "score").score
    scored = score(replies.drop("shard", strict=False), unpack.study_settings(job), context)
    scored_sentences(scored, stage.control, scoring)
    return scoring.questions


def about_table(wiring: Wiring, study: str, derived: Derived) -> dict[str, Questions]:
    """By scorer, for a table that needs no replies."""
    job = _job(wiring, "derive", study=study, name=derived.name)
    scoring = _dry_run(wiring, derived.scorers)
    context = DeriveContext({}, scoring, wiring.audit.config.seed, 1)
    unpack.study_module(job, derived.name).derive(unpack.study_settings(job), context)
    return scoring.questions
