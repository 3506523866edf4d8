"""What a study's steps get once there are replies.

score.score(replies, settings, ScoreContext) -> DataFrame    one shard, with its scores
<derived>.derive(settings, DeriveContext) -> DataFrame
Rows.read(settings, Evidence) -> LazyFrame                  a table that metrics are made of
"""

from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from biasflow.scorers.scoring import Scoring
from biasflow.sources.protocol import Style


@dataclass(frozen=True)
class ScoreContext:
    stage: str
    style: Style
    recorded: bool
    scoring: Scoring


@dataclass(frozen=True)
class DeriveContext:
    replies: Mapping[str, pl.LazyFrame]
    """Scored replies, for each stage in `Derived.stages`."""
    scoring: Scoring
    seed: int
    threads: int


@dataclass(frozen=True)
class Evidence:
    replies: Mapping[str, pl.LazyFrame]
    """Scored replies by stage. Their order depends on the shards; `row` is the planned one."""
    derived: Mapping[str, pl.DataFrame]
    styles: Mapping[str, Style]
    costs: Mapping[str, pl.Expr]
    """By source: the price of a reply from its token counts, null where it is unknown."""
    seed: int
