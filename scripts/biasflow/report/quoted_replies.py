"""Replies for the reader: a few of each kind, and a few of those behind each headline."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import polars as pl

from biasflow.metrics.phrases import number
from biasflow.report.section import Describe, Example, Headline, Replies, Row, Selection, example_of
from biasflow.report.selections import PLACE

HAS_TEXT = pl.col("_has_text")
"""For a kind of example. One that reads `text` itself has all texts sorted in memory."""
_SHOWN = 5
_EACH = 3
_MOST_SELECTIONS = 4
_Place = tuple[Any, ...]


def add_replies(
    headlines: Iterable[Headline],
    selections: Mapping[Row, Iterable[Selection]],
    replies: pl.LazyFrame,
    describe: Describe,
) -> None:
    """The very condition that the report prints is the one that is run."""
    shown = [
        (headline, [*{s.where: s for row in headline.rows for s in selections[row]}.values()])
        for headline in headlines
        if not headline.replies
    ]
    wanted = {one for _, own in shown for one in own[:_MOST_SELECTIONS]}
    spread = {selection: _spread(replies, selection) for selection in wanted}
    whole = _whole(replies, [place for _, places in spread.values() for place in places])

    def fetched(selection: Selection) -> Replies:
        total, places = spread[selection]
        examples = [describe(whole[place], "") for place in places]
        return Replies(selection.label, selection.where, total, examples)

    for headline, own in shown:
        headline.replies = [one for one in map(fetched, own[:_MOST_SELECTIONS]) if one.total]


def _spread(replies: pl.LazyFrame, selection: Selection) -> tuple[int, list[_Place]]:
    """How many it selects, and a few: evenly spaced by score, so that none is picked for effect."""
    order = [*filter(None, [selection.score]), *PLACE]
    selected = replies.filter(pl.sql_expr(selection.where)).select(order)
    places = selected.sort(order, nulls_last=True).select(PLACE).collect()
    steps = {round(step * (places.height - 1) / (_SHOWN - 1)) for step in range(_SHOWN)}
    return places.height, places[sorted(steps)].rows() if places.height else []


def _whole(replies: pl.LazyFrame, places: Sequence[_Place]) -> dict[_Place, dict[str, Any]]:
    """Only these few rows are held with their texts, and one pass finds them all."""
    rows = replies.filter(pl.col("row").is_in([row for *_, row in places])).collect()
    return dict(zip(rows[PLACE].rows(), rows.to_dicts(), strict=True))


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
    ordered = replies.with_columns(_has_text=pl.col("text").is_not_null()).sort(PLACE)
    places = ordered.select(*PLACE, _kind=kind).drop_nulls("_kind").collect()
    picked = places.filter(pl.int_range(pl.len()).over("source", "_kind") < _EACH)
    picked = picked.sort("_kind", *PLACE)
    whole = _whole(replies, picked[PLACE].rows())
    for *place, at in picked.rows():
        yield describe(whole[tuple(place)], list(kinds)[at])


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
