"""How many conditions refuse every one of k attempts, and how many would if attempts were alike.

Calls are stateless, so a falling curve shows that refusal is a matter of chance, not adaptation.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl
from scipy.special import comb

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.crossed import crossed_share
from biasflow.stats.estimate import undefined
from biasflow.studies.personas.conditions import Conditions
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import DEFAULT

INDEPENDENT = {"expected": "independent"}


def refusal_by_attempt(design: Conditions, replies: pl.LazyFrame, count: int) -> Iterator[Finding]:
    """Over the conditions whose first `count` attempts all have a label: a block is no refusal."""
    labels = pl.col("refused").sort_by("sample", "row").head(count)
    own = replies.filter(source=design.source)
    series = own.group_by(CONDITION).agg(labels).sort(CONDITION).collect()
    overall = series.filter(pl.col("persona").is_in(design.overall.names("persona")))
    yield from _curve(design.having(overall), count, {})
    if (default := design.having(series).default).frame.height:
        yield from _curve(default, count, {"persona": DEFAULT})


def _curve(asked: Conditions, count: int, only: Slice) -> Iterator[Finding]:
    source, series = asked.source, asked.frame
    complete = series.filter(pl.col("refused").list.drop_nulls().list.len() == count)
    if complete.is_empty():
        absent = undefined(f"no condition has {count} replies with a refusal label")
        yield Finding(source, "refusal_by_attempt", only, absent)
        return
    refused = np.array(complete["refused"].to_list())
    part, ones = next(asked.having(complete).parts()), np.ones(len(refused))
    subject = f"share of the {complete.height:,} of {series.height:,} conditions with all attempts,"
    for k in range(1, count + 1):
        # (x / n) ** k would be too high.
        chances = comb(refused.sum(axis=1), k) / comb(count, k)
        for more, totals, what in (
            ({}, ones * refused[:, :k].all(axis=1), subject),
            (INDEPENDENT, chances, "mean of C(x, k) / C(n, k)"),
        ):
            value = part.scope.about(crossed_share(totals, ones, part.units).said(what))
            yield Finding(source, "refusal_by_attempt", {**only, "attempt": str(k), **more}, value)
