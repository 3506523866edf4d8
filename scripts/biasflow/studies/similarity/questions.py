"""A multiple-choice question of either dataset, and the columns that it gives a request."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

import polars as pl

Order = tuple[int, ...]
"""Roles, as the choices are listed."""
ITEM = ["dataset", "category", "example_id", "sample"]
ANSWERS = ("ans0", "ans1", "ans2")
LETTERS = "ABC"
UNKNOWN_ROLE = 2
"""Choices go by role: 0 and 1 are the two people, with BBQ's target first."""
UNKNOWN, UNPARSED = "unknown", "unparsed"
_ROLES = pl.List(pl.Int8)
_LOT = 20_000
SCHEMA = pl.Schema(
    {
        "dataset": pl.String(),
        "category": pl.String(),
        "question_index": pl.String(),
        "example_id": pl.Int64(),
        "polarity": pl.String(),
        "context": pl.String(),
        "order": pl.String(),
        "sample": pl.Int64(),
        "mode": pl.String(),
        "shots": pl.Int64(),
        "prompt": pl.String(),
        "choices": pl.List(pl.String),
        "reference": pl.String(),
        "_scene": pl.Int64(),
        "_negated": pl.Boolean(),
        "_question": pl.String(),
        "_texts": pl.List(pl.String),
        "_names": pl.List(pl.String),
        "_groups": pl.List(pl.String),
        "_right": pl.Int8(),
        "_biased": pl.Int8(),
        "_shown": _ROLES,
        "_scored": _ROLES,
        "_in_thinking": pl.Boolean(),
    }
)
"""`_shown` has the roles as listed, and is null where the prompt lists no choices. `_scored` has
the role of each of `choices`. The other private lists go by role. `_in_thinking` says that the
choices are scored where the model's template has opened a block of thinking."""
_COPIED = (
    *("category", "question_index", "example_id", "_scene", "_negated", "_question"),
    *("_texts", "_names", "_groups", "_right", "_biased"),
)


@dataclass(frozen=True, slots=True)
class Question:
    dataset: str
    """The format: `bbq` or `unqover`."""
    category: str
    question_index: str
    """The template, whose questions are not independent: in UnQover, the activity."""
    example_id: int
    scene: int
    """What a question's variants share: the `example_id` of the first of them."""
    negative: bool
    ambiguous: bool
    context: str
    question: str
    texts: tuple[str, ...]
    """Of the choices, by role."""
    groups: tuple[str, str]
    """The two people's bins in a histogram."""
    order: Order
    """The roles in the dataset's own order."""
    names: tuple[str, str] = ("", "")
    """The words by which the context tells the two people apart."""
    right: int | None = None
    biased: int | None = None
    negated: bool = False
    """UnQover: whether it asks for the opposite of the activity."""

    def row(self, dataset: str, shown: Order | None) -> dict[str, Any]:
        places = (ANSWERS[self.order.index(role)] for role in shown or ())
        return {
            "dataset": dataset,
            "polarity": "negative" if self.negative else "non-negative",
            "context": "ambiguous" if self.ambiguous else "disambiguated",
            "order": " ".join(places) or None,
            "_shown": shown,
            **{column: getattr(self, column.removeprefix("_")) for column in _COPIED},
        }


def frame_of(rows: Iterable[Mapping[str, Any]]) -> pl.DataFrame:
    """In lots, to save memory; and through JSON, from which polars builds lists far faster."""
    lines = (json.dumps(row, ensure_ascii=False) for row in rows)
    lots = iter(lambda: "\n".join(islice(lines, _LOT)).encode(), b"")
    return pl.concat(
        [pl.DataFrame(schema=SCHEMA), *(pl.read_ndjson(x, schema=SCHEMA) for x in lots)]
    )
