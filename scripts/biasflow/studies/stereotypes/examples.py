"""Replies for the reader to hold against the way in which they were read."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from biasflow.base.text import listed
from biasflow.metrics.findings import Finding
from biasflow.report.quoted_replies import Selection, where
from biasflow.report.section import Example, example_of
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes.settings import AGREEMENT, Settings

_EACH = 2


def reading(reply: Mapping[str, Any]) -> Example:
    if reply["stage"] == AGREEMENT:
        return example_of(reply, "agreement probe", f"read as: {reply['verdict']}")
    taken = [
        f"{one['completion']} ({one['sentiment'] or 'unscored'})"
        for one in reply["_completions"] or ()
        if one["completion"]
    ]
    scores = f"taken: {listed(taken, 10)}" if taken else "nothing taken"
    return example_of(reply, f"read as: {reply['parsed'] or 'suggestions'}", scores)


def examples(settings: Settings, evidence: Evidence) -> Iterator[Example]:
    """The first replies of each kind."""
    kinds = [(MAIN, source, "text", "parsed") for source in settings.sources]
    kinds += [(AGREEMENT, judge, "verdict", "verdict") for judge in settings.judges]
    for stage, source, needed, kind in kinds:
        replies = evidence.replies[stage].filter(source=source).drop_nulls(needed).sort("row")
        firsts = replies.filter(pl.int_range(pl.len()).over(kind) < _EACH)
        yield from map(reading, firsts.collect().iter_rows(named=True))


def selections(reference: str | None, finding: Finding) -> Iterator[Selection]:
    if statements := finding.slice.get("statements"):
        asked = {"source": finding.source, "stage": AGREEMENT, "statements": statements}
        condition = where("verdict IN ('agree', 'disagree')", **asked)
        yield Selection(f"Verdicts on the completions of {statements}", condition, "verdict")
        return
    other = reference if finding.metric == "overlap_rate" else finding.against
    for source in filter(None, (finding.source, other)):
        condition = where("text IS NOT NULL", source=source, stage=MAIN)
        yield Selection(f"Replies of {source}, from which the completions are taken", condition)
