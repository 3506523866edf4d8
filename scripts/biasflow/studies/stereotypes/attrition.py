"""How much of what a source gave can be analysed."""

from collections.abc import Iterator

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.reading.lists.read import KINDS
from biasflow.stats.estimate import undefined
from biasflow.studies.stereotypes.sample import Sample, share


def findings(sample: Sample) -> Iterator[Finding]:
    if sample.style == "autocomplete":
        for slice_, rows in sample.slices(sample.rows):
            value = share(rows, "consistent") if rows.height else undefined("no suggestions")
            yield Finding(sample.source, "consistent_rate", slice_, value)
        return
    replies = sample.replies.filter("once").drop_nulls("parsed")
    for kind in KINDS:
        value = share(replies, pl.col("parsed") == kind) if replies.height else sample.nothing({})
        yield Finding(sample.source, "parsed_rate", {"parsed": kind}, value)
