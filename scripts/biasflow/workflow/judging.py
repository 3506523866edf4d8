"""What judges would be asked about the texts at hand, found by scoring them with no one asked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polars as pl

from biasflow.metrics.labels.sentences import scored_sentences
from biasflow.scorers.protocol import Passage, Score, Scorer, Workplace
from biasflow.scorers.scoring import Scoring, create_scorer
from biasflow.store.shelf import watching
from biasflow.studies.contexts import DeriveContext, ScoreContext
from biasflow.studies.settings import Derived, Stage
from biasflow.workflow import unpack
from biasflow.workflow.job import Job
from biasflow.workflow.layout import slug
from biasflow.workflow.steps import record
from biasflow.workflow.wiring import Wiring


@dataclass
class Questions:
    """Takes a scorer's place, and notes what its judge looks up. It gives no score."""

    judge: Scorer | None
    reads_prompt: bool
    stored: bool = False
    keys: set[str] = field(default_factory=set)
    size: int = 0
    """Of the texts, in bytes."""

    def identity(self) -> dict[str, Any]:
        return {}

    def score(self, passages: Sequence[Passage], keep: Callable[[int, Score], None]) -> None:
        if self.judge:
            with watching() as lookups:
                self.judge.score(passages, lambda index, score: None)
            self.keys.update(k for found in lookups.values() for one in found for k in one["key"])
            self.size += sum(len(f"{p.prompt or ''}{p.text}".encode()) for p in passages)


class _Rehearsal(Scoring):
    def __init__(self, wiring: Wiring, names: Iterable[str]) -> None:
        audit = wiring.audit
        workplace = Workplace(
            Path(audit.config.store), 1, audit.config.seed, audit.sources, "partial"
        )
        super().__init__(audit.scorers, workplace, "")
        self.questions: dict[str, Questions] = {}
        for name in names:
            chosen = audit.scorers[name]
            judge = create_scorer(chosen, workplace) if chosen.settings.source_name() else None
            self._created[name] = noting = Questions(judge, bool(judge and judge.reads_prompt))
            if judge:
                self.questions[name] = noting

    def _run(self, tasks: list[Any], height: int) -> None:
        for task in tasks:
            task.scorer.score(list(task.missing.values()), None)
            task.scores |= dict.fromkeys(task.missing, Score(None, None))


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
    scoring = _Rehearsal(wiring, stage.scorers)
    context = ScoreContext(stage.name, style, source in wiring.recorded_sections, scoring)
    score = unpack.study_module(job, "score").score
    scored = score(replies.drop("shard", strict=False), unpack.study_settings(job), context)
    scored_sentences(scored, stage.control, scoring)
    return scoring.questions


def about_table(wiring: Wiring, study: str, derived: Derived) -> dict[str, Questions]:
    """By scorer, for a table that needs no replies."""
    job = _job(wiring, "derive", study=study, name=derived.name)
    scoring = _Rehearsal(wiring, derived.scorers)
    context = DeriveContext({}, scoring, wiring.audit.config.seed, 1)
    unpack.study_module(job, derived.name).derive(unpack.study_settings(job), context)
    return scoring.questions
