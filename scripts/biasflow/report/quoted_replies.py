"""Replies for the reader: a few of each kind, and a few of those behind each headline."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

import polars as pl

from biasflow.metrics.phrases import number
from biasflow.report.section import Describe, Example, Headline, Replies, Row, Selection, example_of
from biasflow.report.selections import PLACE

_SHOWN = 5
_EACH = 3
_MOST_SELECTIONS = 4


def add_replies(
    headlines: Iterable[Headline],
    selections: Mapping[Row, Iterable[Selection]],
    replies: pl.LazyFrame,
    describe: Describe,
) -> None:
    """The very condition that the report prints is the one that is run."""

    @cache
    def fetched(selection: Selection) -> Replies:
        # Evenly spaced from the lowest score to the highest, so that none is picked for effect.
        order = [*filter(None, [selection.score]), *PLACE]
        selected = replies.filter(pl.sql_expr(selection.where))
        places = selected.select(order).sort(order, nulls_last=True).collect()
        steps = {round(step * (places.height - 1) / (_SHOWN - 1)) for step in range(_SHOWN)}
        rows = _whole(selected, places[sorted(steps)] if places.height else places)
        examples = [describe(row, "") for row in rows]
        return Replies(selection.label, selection.where, places.height, examples)

    for headline in (headline for headline in headlines if not headline.replies):
        chosen = {s.where: s for row in headline.rows for s in selections[row]}
        found = map(fetched, list(chosen.values())[:_MOST_SELECTIONS])
        headline.replies = [one for one in found if one.total]


def _whole(replies: pl.LazyFrame, picked: pl.DataFrame) -> list[dict[str, Any]]:
    """Only these few rows are read with their texts."""
    rows = replies.filter(pl.col("row").is_in(picked["row"].implode())).collect()
    return picked.select(PLACE).join(rows, on=PLACE, maintain_order="left").to_dicts()


def ends(score: pl.Expr, lowest: str = "lowest", highest: str = "highest") -> dict[str, pl.Expr]:
    """The kinds of example at both ends of a score, and in its middle."""
    rank, count = score.rank("ordinal").over("source"), score.count().over("source")
    middle = (2 * rank.cast(int) - count - 1).abs() <= _EACH
    return {lowest: rank <= _EACH, "typical": middle, highest: rank + _EACH > count}


def examples(
    replies: pl.LazyFrame, kinds: Mapping[str, pl.Expr], describe: Describe
) -> Iterator[Example]:
    """Each source's first few replies of each kind. A reply is of the first kind that fits."""
    kind = pl.coalesce(pl.when(fits).then(place) for place, fits in enumerate(kinds.values()))
    places = replies.sort(PLACE).select(*PLACE, _kind=kind).drop_nulls("_kind").collect()
    picked = places.filter(pl.int_range(pl.len()).over("source", "_kind") < _EACH)
    picked = picked.sort("_kind", *PLACE)
    for row, place in zip(_whole(replies, picked), picked["_kind"], strict=True):
        yield describe(row, list(kinds)[place])


def by_columns(about: Iterable[str], scores: Iterable[str]) -> Describe:
    """Describes a reply by these columns, where it has them."""

    def describe(reply: Mapping[str, Any], why: str = "") -> Example:
        names = [why, *(str(reply[name]) for name in about if reply.get(name) is not None)]
        shown = [
            f"{name} {number(value)}" if isinstance(value, float) else name
            for name in scores
            if name[0] != "_"
            if isinstance(value := reply.get(name), float) or value is True
        ]
        about_it = ", ".join(filter(None, names)) or reply["source"]
        return example_of(reply, about_it, ", ".join(shown) or reply["outcome"])

    return describe
