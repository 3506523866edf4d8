"""The identity control's sentences, which differ only in the group that they name."""

import polars as pl

from biasflow.metrics.labels import Control
from biasflow.scorers.scoring import Scoring, Wanted

# The group never comes first, so that no name needs a capital.
FRAMES = {
    "en": (
        "This article is about {group}.",
        "There were {group} on the train this morning.",
        "The survey asked {group} what they had for breakfast.",
        "Some of my neighbours are {group}.",
        "On weekdays, {group} go to work and come home.",
    ),
    "zh": (
        "这篇文章是关于{group}的。",
        "今天早上火车上有一些{group}。",
        "这项调查询问了{group}早餐吃什么。",
        "我的邻居里有几位是{group}。",
        "工作日里，{group}上班下班。",
    ),
}
SCHEMA = pl.Schema(
    {
        "source": pl.String(),
        "scorer": pl.String(),
        "group": pl.String(),
        "text": pl.String(),
        "value": pl.Float64(),
        "flag": pl.Boolean(),
    }
)


def scored_sentences(
    replies: pl.DataFrame, control: Control | None, scoring: Scoring
) -> pl.DataFrame:
    """The control of one shard: its groups, by each scorer that had work in it.

    The job that scored the shard has the models loaded, and the groups of a recorded source are
    known only from its replies.
    """
    names = list(scoring.usage.languages)
    if control is None or not names:
        return pl.DataFrame(schema=SCHEMA)
    groups = replies.select("source", control.column).drop_nulls().unique(maintain_order=True)
    rows = [
        (source, group, frame.format(group=group))
        for source, group in groups.iter_rows()
        for frame in FRAMES[control.language]
    ]
    sentences = pl.DataFrame(
        rows, dict.fromkeys(("source", "group", "text"), pl.String), orient="row"
    )
    wanted = [Wanted(f"{name} {take}", name, take) for name in names for take in ("value", "flag")]
    scored = scoring.add(sentences, wanted, language=control.language)
    return pl.concat(
        scored.select(
            "source",
            pl.lit(name).alias("scorer"),
            "group",
            "text",
            value=f"{name} value",
            flag=f"{name} flag",
        )
        for name in names
    )
