"""One shard of replies, with the study's scores, and the identity control of its groups."""

import polars as pl

from biasflow.metrics.labels.sentences import scored_sentences
from biasflow.scorers.scoring import Scoring
from biasflow.studies.contexts import ScoreContext
from biasflow.studies.settings import Control
from biasflow.workflow import unpack
from biasflow.workflow.job import Job


def run(job: Job) -> None:
    origin = job.params["origin"]
    replies = unpack.scan([job.params["replies"]]).filter(pl.col("shard") == job.params["shard"])
    scoring = Scoring(unpack.chosen_scorers(job), unpack.workplace(job), job.untracked["label"])
    style = unpack.profile_of(origin).style
    context = ScoreContext(job.params["stage"], style, "recorded" in origin, scoring)
    score = unpack.study_module(job, "score").score
    scored = score(replies.drop("shard").collect(), unpack.study_settings(job), context)
    scoring.usage.write_with(scored, job.output["scores"])
    control = job.params["control"] and Control(**job.params["control"])
    scored_sentences(scored, control, scoring).write_parquet(job.output["control"])
