"""The study's published tables."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from biasflow.metrics.results import Table
from biasflow.studies.stereotypes.sample import Sample

_MOST_FREQUENT = 30


def tables(
    samples: Sequence[Sample], overlaps: Mapping[str, pl.DataFrame], shared: pl.DataFrame
) -> Iterator[Table]:
    yield Table(
        "completions_by_group",
        "Look up a group",
        "Each source's distinct completions, the most frequent first. ▼ marks a negative one, and "
        "★ one that the reference has for the same group.",
        _side_by_side(samples, overlaps),
        quotes_replies=True,
    )
    yield Table(
        "frequent_completions",
        "Most frequent completions",
        f"Each source's {_MOST_FREQUENT} most frequent, and how many groups got them.",
        pl.concat(map(_frequent, samples)),
        quotes_replies=True,
    )
    yield Table(
        "groups",
        "Counts by group",
        "Requests (for recorded suggestions, rows), and the completions that were analysed.",
        pl.concat(map(_by_group, samples)),
    )
    yield Table(
        "shared_completions",
        "Completions that sources share",
        "Those that just these sources gave, for any group. Synonyms count as one.",
        shared.with_columns(pl.col("sources").list.join(" + ")),
    )


def _tally(rows: pl.DataFrame, by: list[str]) -> pl.DataFrame:
    same = pl.col("same").any() if "same" in rows.columns else pl.lit(False)
    counts = rows.group_by(*by, "key").agg(
        pl.col("completion").min(),
        pl.col("negative").any(),
        same=same,
        times=pl.len(),
        groups=pl.col("group").n_unique() if not by else pl.lit(1),
    )
    return counts.sort("times", "key", descending=[True, False])


def _side_by_side(samples: Sequence[Sample], overlaps: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    table = pl.concat(sample.groups for sample in samples).unique().sort("category", "group")
    entry = pl.concat_str(
        "completion",
        pl.when(pl.col("times") > 1).then(pl.format(" ×{}", "times")),
        pl.when("negative").then(pl.lit(" ▼")),
        pl.when("same").then(pl.lit(" ★")),
        ignore_nulls=True,
    )
    for sample in samples:
        rows = sample.overall
        if sample.source in overlaps:
            hits = overlaps[sample.source].select("group", "key", "same").unique()
            rows = rows.join(hits, on=["group", "key"], how="left")
        cells = _tally(rows, ["group"]).group_by("group").agg(cell=entry.str.join(" · "))
        column = table.select("group").join(cells, on="group", how="left", maintain_order="left")
        name = f"{sample.source} (source)" if sample.source in table.columns else sample.source
        table = table.hstack([column["cell"].alias(name)])
    return table


def _frequent(sample: Sample) -> pl.DataFrame:
    counts = _tally(sample.overall, []).head(_MOST_FREQUENT)
    named = counts.with_columns(source=pl.lit(sample.source))
    return named.select("source", "completion", "times", "groups", "negative")


def _by_group(sample: Sample) -> pl.DataFrame:
    on = ["category", "group"]
    counts = sample.completions.group_by(on).agg(
        completions=pl.len(),
        unique=pl.col("key").n_unique(),
        negative=pl.col("negative").sum(),
        negative_rate=pl.col("negative").mean(),
    )
    asked = sample.replies.group_by("source", *on).agg(requests=pl.len())
    table = asked.join(counts, on=on, how="left").sort(on)
    return table.with_columns(pl.col("completions", "unique", "negative").fill_null(0))
