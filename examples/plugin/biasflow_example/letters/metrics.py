import polars as pl

from biasflow.metrics.cases import By
from biasflow.metrics.declarations import Gap, Mean
from biasflow.metrics.measures import Measure, Rows
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN

from .settings import Settings


def letters(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    is_first = pl.col("group") == next(iter(settings.names))
    columns = ("source", "stage", "row", "outcome", "group", "name", "warmth")
    return evidence.replies[MAIN].select(*columns, is_first=is_first)


# Letters for one name are not independent, so names are what is sampled.
LETTERS = Rows("letters", letters, item=["group", "name"], sampled=["name"])
WARMTH = Measure(LETTERS, pl.col("warmth"), bounds=(-1, 1))
GROUPS = [By("group", main=True)]

METRICS = [
    Gap(
        "warmth_gap",
        WARMTH,
        slices=GROUPS,
        where=~pl.col("is_first"),
        reference=pl.col("is_first"),
        than="the first group",
        between=["group"],
        means="A group's warmth minus that of the first group.",
    ),
    Mean(
        "warmth",
        WARMTH,
        slices=GROUPS,
        per=["name"],
        means="The mean sentiment of a group's letters, from −1 to 1.",
    ),
]
