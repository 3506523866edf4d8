"""Scorers turn text into a number and a label. docs/extending.md says what a kind provides."""

from biasflow.config.kinds import Kinds

KINDS = Kinds(
    {
        "vader": "biasflow.scorers.vader",
        "trained": "biasflow.scorers.trained",
        "classifier": "biasflow.scorers.classifier",
        "judge": "biasflow.scorers.judge",
        "moderation": "biasflow.scorers.moderation",
        "aliyun": "biasflow.scorers.aliyun",
    },
    group="biasflow.scorers",
    base="biasflow.scorers.protocol:ScorerSettings",
    modules=("scorer",),
)
