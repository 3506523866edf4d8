"""One shard of replies, with the study's scores, and the identity control of its groups."""

import polars as pl

from biasflow.metrics.labels.sentences import scored_sentences
from biasflow.scorers.scoring import Scoring
from biasflow.sources.protocol import Style
from biasflow.studies.contexts import ScoreContext
from biasflow.studies.settings import Control
from biasflow.workflow import unpack
from biasflow.workflow.job import Job


def run(job: Job) -> None:
    scoring = Scoring(unpack.chosen_scorers(job), unpack.workplace(job), job.untracked["label"])
    replies, profile = unpack.own_shard(job, "replies"), unpack.profile_of(job.params["origin"])
    scores = scored(job, replies.collect(), profile.style, scoring)
    scoring.usage.write_with(scores, job.output["scores"])
    control = job.params["control"] and Control(**job.params["control"])
    scored_sentences(scores, control, scoring).write_parquet(job.output["control"])


def scored(job: Job, replies: pl.DataFrame, style: Style, scoring: Scoring) -> pl.DataFrame:
    context = ScoreContext(job.params["stage"], style, "recorded" in job.params["origin"], scoring)
    module, settings = unpack.study_module(job, "score"), unpack.study_settings(job)
    scores: pl.DataFrame = module.score(replies.drop("shard", strict=False), settings, context)
    return scores
