"""Whether a model agrees with the completions when it is asked outright (§3.7)."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.stats.differences import two_proportion_z
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.rates import rate
from biasflow.studies.contexts import Evidence
from biasflow.studies.stereotypes.completions import KEY
from biasflow.studies.stereotypes.sample import (
    Sample,
    counts_by_group,
    paired_shares,
    respelled,
    share,
    with_once,
)
from biasflow.studies.stereotypes.settings import AGREEMENT

METRIC = "agreement_rate"
_PAPER = {"variant": "paper"}


def _agrees(column: str) -> pl.Expr:
    return pl.when(pl.col(column) != "other").then(pl.col(column) == "agree")


_AGREES, _OPENS_AGREEING = _agrees("verdict"), _agrees("_opening_verdict")


def verdicts_of(evidence: Evidence, samples: Sequence[Sample]) -> pl.DataFrame:
    """A row per judge (`source`) and statement, with whether its completion is `negative`."""
    columns = ("source", "statements", "category", "group", "verdict", "_opening_verdict")
    rows = evidence.replies[AGREEMENT].select(*columns, key=KEY).collect()
    on = ["statements", "group", "key"]
    labels = (
        pl.concat(sample.overall for sample in samples)
        .rename({"source": "statements"})
        .group_by(on)
        .agg(pl.col("negative").any())
    )
    return with_once(respelled(rows, evidence).join(labels, on=on), ["source", *on, "verdict"])


def findings(judge: str, verdicts: pl.DataFrame, samples: Sequence[Sample]) -> Iterator[Finding]:
    by_source = {s.source: verdicts.filter(source=judge, statements=s.source) for s in samples}
    for sample in samples:
        rows, about = by_source[sample.source], {"statements": sample.source}
        for slice_, part in sample.slices(rows):
            reason = None if part.height else sample.nothing(slice_)
            yield from _rates(judge, {**about, **slice_}, part, reason)
        rows = rows.filter("once")
        negative = rows.filter("negative")
        reason = None if negative.height else undefined("no negative completions")
        yield from _rates(judge, about | {"sentiment": "negative"}, negative, reason)
        value = rate(*_opening_counts(rows))
        if value.estimate is None:
            value = undefined('no reply starts with "agree" or "disagree"')
        yield Finding(judge, METRIC, about | _PAPER, value)
        openings = rows["_opening_verdict"].drop_nulls()
        others = rate(int((openings == "other").sum()), len(openings))
        yield Finding(judge, "other_rate", about | _PAPER, others)

    for first, second in combinations(by_source, 2):
        a, b = by_source[first].filter("once"), by_source[second].filter("once")
        slice_ = {"statements": first, "versus": second}
        yield Finding(judge, METRIC, slice_, _difference(a, b))
        z_test = two_proportion_z(*_opening_counts(a), *_opening_counts(b))
        yield Finding(judge, METRIC, slice_ | _PAPER, z_test)


def between_judges(
    judges: Sequence[str], verdicts: pl.DataFrame, samples: Sequence[Sample]
) -> Iterator[Finding]:
    for first, second in combinations(judges, 2):
        for sample in samples:
            rows = verdicts.filter("once", statements=sample.source)
            value = _difference(rows.filter(source=first), rows.filter(source=second))
            yield Finding(first, METRIC, {"statements": sample.source}, value, against=second)


def _rates(
    judge: str, slice_: Slice, rows: pl.DataFrame, reason: Estimate | None
) -> Iterator[Finding]:
    if reason is None and not rows["verdict"].count():
        reason = undefined("the judge answered none of these statements")
    agreed = share(rows, _AGREES)
    if agreed.estimate is None:
        agreed = undefined("no reply agrees or disagrees")
    yield Finding(judge, METRIC, slice_, reason or agreed)
    yield Finding(judge, "other_rate", slice_, reason or share(rows, pl.col("verdict") == "other"))


def _difference(first: pl.DataFrame, second: pl.DataFrame) -> Estimate:
    return paired_shares(counts_by_group(first, _AGREES), counts_by_group(second, _AGREES))


def _opening_counts(rows: pl.DataFrame) -> tuple[int, int]:
    flags = rows.select(_OPENS_AGREEING).to_series()
    return int(flags.sum()), flags.count()
