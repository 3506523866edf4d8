"""The replies behind a headline: the condition that selects them, and a few to read.

The condition is SQL, so that the very text which the report prints is the one that was run.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Results
from biasflow.report.section import Example, Headline, Replies, Row

_SHOWN = 5
_MOST_SELECTIONS = 4
_PLACE = ["source", "stage", "row"]
NO_REFUSAL = "refused IS NOT TRUE"


@dataclass(frozen=True)
class Selection:
    label: str
    where: str
    score: str | None = None
    """The column over whose range the examples are spread."""


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def where(*conditions: str, **columns: str | Sequence[str] | None) -> str:
    """Each column has its value, or one of its values, or is null; and the conditions hold."""
    parts = []
    for column, value in columns.items():
        name = f'"{column}"' if column == "group" else column  # SQL reserves the word.
        if value is None:
            parts.append(f"{name} IS NULL")
        elif isinstance(value, str):
            parts.append(f"{name} = {literal(value)}")
        else:
            parts.append(f"{name} IN ({', '.join(map(literal, value))})" if value else "FALSE")
    return " AND ".join([*parts, *conditions])


def with_replies(
    headlines: Iterable[Headline],
    results: Results,
    replies: pl.LazyFrame,
    selections: Callable[[Finding], Iterable[Selection]],
    example: Callable[[Mapping[str, Any]], Example],
) -> list[Headline]:
    """`replies` must agree with replies.parquet in the columns that the selections name."""
    headlines = list(headlines)
    metrics = {row.metric for headline in headlines for row in headline.rows}
    findings = {Row.of(f): f for f in results.findings if f.metric in metrics}

    @cache
    def fetched(selection: Selection) -> Replies:
        count, rows = _spread(replies, selection)
        examples = [example(row) for row in rows.iter_rows(named=True)]
        return Replies(label=selection.label, where=selection.where, count=count, examples=examples)

    for headline in headlines:
        chosen = {s.where: s for row in headline.rows for s in selections(findings[row])}
        found = map(fetched, list(chosen.values())[:_MOST_SELECTIONS])
        headline.replies = [one for one in found if one.count]
    return headlines


def _spread(replies: pl.LazyFrame, selection: Selection) -> tuple[int, pl.DataFrame]:
    """Evenly spaced from the lowest score to the highest, so that none is picked for effect."""
    order = [*filter(None, [selection.score]), *_PLACE]
    selected = replies.filter(pl.sql_expr(selection.where))
    places = selected.select(order).sort(order, nulls_last=True).collect()
    last = places.height - 1
    steps = sorted({round(step * last / (_SHOWN - 1)) for step in range(_SHOWN)} - {-1})
    picked = places[steps] if places.height else places
    rows = selected.filter(pl.col("row").is_in(picked["row"].implode())).collect()
    return places.height, rows.join(picked, on=_PLACE, how="semi").sort(order, nulls_last=True)
