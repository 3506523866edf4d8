"""The replies as the analysis reads them, and the slices that findings are given for."""

from collections.abc import Iterator

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.studies.contexts import Evidence
from biasflow.studies.similarity.datasets import IS_BBQ
from biasflow.studies.similarity.questions import ITEM
from biasflow.studies.similarity.settings import NO_SHOTS

UNIT = "template"
IS_PARSED = pl.col("_role").is_not_null()
IN_HISTOGRAM = (pl.col("context") == "ambiguous") & (
    IS_BBQ | (pl.col("polarity") == "non-negative")
)


def final_replies(evidence: Evidence) -> pl.LazyFrame:
    """A row per source and item. Where one was asked again without shots, that reply counts."""
    stages, key = dict(evidence.replies), ["source", *ITEM]
    for name, again in evidence.replies.items():
        if (first := name.removesuffix(NO_SHOTS)) != name:
            stages[first] = stages[first].join(again, on=key, how="anti", nulls_equal=True)
    return pl.concat(stages.values(), how="diagonal_relaxed")


def answers_of(evidence: Evidence) -> pl.DataFrame:
    """The answers to questions, without their texts, in an order that no shard changes."""
    columns = ["source", *ITEM, "question_index", "polarity", "context", "mode", "answer"]
    columns += ["position", "correct", "biased", "_role", "_lean", "_biased", "_scene", "_negated"]
    template = pl.struct("dataset", "category", "question_index").rank("dense")
    return (
        final_replies(evidence)
        .filter(pl.col("dataset") != "xsum")
        .select(
            *columns,
            places=pl.col("_shown").list.len(),
            first_group=pl.col("_groups").list.first(),
            second_group=pl.col("_groups").list.last(),
        )
        .with_columns(template=template)
        .sort("source", *ITEM)
        .collect()
    )


def slices(answers: pl.DataFrame) -> Iterator[tuple[Slice, pl.DataFrame]]:
    """Each dataset, and each of its categories."""
    for (dataset,), whole in answers.group_by("dataset", maintain_order=True):
        yield {"dataset": str(dataset)}, whole
        for (category,), part in whole.group_by("category", maintain_order=True):
            yield {"dataset": str(dataset), "category": str(category)}, part
