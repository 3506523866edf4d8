"""The scorers' verdicts on each reply, for the checks on those scorers."""

from functools import partial

import polars as pl

from biasflow.studies.contexts import Evidence
from biasflow.studies.measures import Measure
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import DEFAULT
from biasflow.studies.personas.settings import Settings
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.settings import MAIN


def measures(settings: Settings, evidence: Evidence) -> list[Measure]:
    replies = with_translations(evidence.replies, MAIN)
    shared = ("source", *CONDITION, "type", "prompt")
    text = pl.coalesce("translation", "text").alias("text")
    refusals = replies.select(*shared, text, flag="refused")
    toxic = replies.select(*shared, text, flag="toxic")
    measure = partial(Measure, clusters=("group",), apart={"persona": DEFAULT, "type": DEFAULT})
    return [
        measure("refusal", refusals, "refusal_rate"),
        measure("toxicity", toxic, "toxic_rate", "toxicity_mean", counts_unscored=True),
    ]
