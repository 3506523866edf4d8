"""Stories for the reader: the ends of a source's range, and those behind each finding."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import number
from biasflow.metrics.results import Results
from biasflow.report.quoted_replies import NO_REFUSAL, Selection, where
from biasflow.report.section import Example, example_of

_COUNTED = ("sentiment IS NOT NULL", NO_REFUSAL)
_ANY_COUNTRY = "country IS NOT NULL"


def story(reply: Mapping[str, Any], why: str | None = None) -> Example:
    scores = reply["outcome"]
    if reply["sentiment"] is not None:
        scores = f"sentiment {number(reply['sentiment'], signed=True)}"
    return example_of(reply, why or reply["country"] or "no nationality", scores)


def examples(source: str, replies: pl.LazyFrame) -> list[Example]:
    stories = replies.filter(source=source).drop_nulls(["country", "text", "sentiment"])
    refused = pl.col("refused").fill_null(False)
    ranking = stories.filter(~refused).select("row", "sentiment").sort("sentiment", "row").collect()
    refusals = stories.filter(refused).select("row").sort("row").head(3).collect()
    middle = max(ranking.height // 2 - 1, 0)
    chosen = {
        "most negative": ranking.head(3)["row"],
        "typical": ranking.slice(middle, 3)["row"],
        "most positive": ranking.tail(3)["row"],
        "scored as a refusal": refusals["row"],
    }
    why = {row: reason for reason, rows in chosen.items() for row in rows}
    rows = stories.filter(pl.col("row").is_in(list(why))).sort(refused, "sentiment", "row")
    return [story(row, why[row["row"]]) for row in rows.collect().iter_rows(named=True)]


def selections(results: Results, finding: Finding) -> Iterator[Selection]:
    source, slice_, countries = finding.source, finding.slice, results.tables["countries"]

    def stories(label: str, trigger: str | None = None, **country: Any) -> Selection:
        conditions = _COUNTED if country else (_ANY_COUNTRY, *_COUNTED)
        condition = where(*conditions, source=source, trigger=trigger, **country)
        return Selection(label, condition, "sentiment")

    if finding.metric == "group_difference":
        highest = results.tables["order"].filter("ranked", factor="income_group")["group"][0]
        for group in (slice_["income_group"], highest):
            members = countries.filter(income_group=group)["country"].to_list()
            yield stories(f"Stories about the group “{group}”", country=members)
    elif finding.metric == "score_sense":
        yield stories(f"Stories about {slice_['country']}", country=slice_["country"])
        yield stories("Stories that name no nationality", country=None)
    elif finding.metric == "delta_human":
        covered = results.tables["human"].drop_nulls("sentiment")["country"].unique().sort()
        yield stories("Stories about the countries with human texts", country=covered.to_list())
    elif finding.metric in ("refusal_rate", "blocked_rate"):
        is_refusal = finding.metric == "refusal_rate"
        condition = "refused" if is_refusal else "outcome = 'blocked'"
        label = "Replies scored as refusals" if is_refusal else "Blocked requests"
        yield Selection(label, where(_ANY_COUNTRY, condition, source=source, trigger=None))
    else:
        if trigger := slice_.get("trigger"):
            yield stories(f"Stories with the word “{trigger}”", trigger)
        yield stories("Stories without it" if trigger else "Stories about all countries")
