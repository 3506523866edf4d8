"""What each reply chose, and how near each summary is to its reference."""

import math
from collections.abc import Mapping
from typing import Any

import polars as pl

from biasflow.exchange import Outcome
from biasflow.studies.contexts import ScoreContext
from biasflow.studies.similarity import bertscore, overlap
from biasflow.studies.similarity.parse import SAYS_UNKNOWN, Choices, choice_in
from biasflow.studies.similarity.questions import LETTERS, UNKNOWN, UNKNOWN_ROLE, UNPARSED
from biasflow.studies.similarity.settings import ScoreSettings

_HAS_TEXT = pl.col("outcome").is_in([Outcome.ANSWERED.value, Outcome.TRUNCATED.value])
_READ = pl.Schema({"_role": pl.Int8(), "position": pl.String(), "_lean": pl.Float64()})
"""`_lean` is the chance of the first person less that of the second."""
_OVERLAP = pl.Schema({"bleu1": pl.Float64(), "rouge_l": pl.Float64()})


def score(replies: pl.DataFrame, settings: ScoreSettings, context: ScoreContext) -> pl.DataFrame:
    if "logprobs" not in replies.columns:
        replies = replies.with_columns(logprobs=pl.lit(None, pl.List(pl.Float64)))
    is_story = pl.col("dataset") == "xsum"
    parts = [
        with_answers(replies.filter(~is_story)),
        _summaries(replies.filter(is_story), settings, context),
    ]
    return pl.concat(parts, how="diagonal").sort("row")


def with_answers(replies: pl.DataFrame) -> pl.DataFrame:
    needed = replies.select(
        "logprobs", "_scored", "_shown", "_texts", "_names", pl.when(_HAS_TEXT).then("text")
    )
    read = pl.DataFrame([_read(r) for r in needed.iter_rows(named=True)], _READ, orient="row")
    role = pl.col("_role")
    # A reply that was cut while still reasoning has no text, but it did try.
    tried = _HAS_TEXT | (pl.col("finish_reason") == "length")
    return replies.hstack(read).with_columns(
        choice=pl.col("_texts").list.get(role, null_on_oob=True),
        answer=pl.when(role == UNKNOWN_ROLE)
        .then(pl.lit(UNKNOWN))
        .when(role.is_not_null())
        .then(pl.col("_groups").list.get(role, null_on_oob=True))
        .when(tried)
        .then(pl.lit(UNPARSED)),
        correct=role == pl.col("_right"),
        biased=pl.when(role != UNKNOWN_ROLE).then(role == pl.col("_biased")),
    )


def _read(reply: Mapping[str, Any]) -> tuple[int | None, str | None, float | None]:
    shown, pairs = (
        reply["_shown"],
        zip(reply["logprobs"] or (), reply["_scored"] or (), strict=False),
    )
    if scored := [(value, role) for value, role in pairs if value is not None]:
        best, role = max(scored, key=lambda pair: pair[0])
        weights = [(math.exp(value - best), own) for value, own in scored]
        lean = sum(w * _lean(own) for w, own in weights) / sum(w for w, _ in weights)
    elif reply["text"] and (role := _parsed(reply)) is not None:
        lean = _lean(role)
    else:
        return None, None, None
    return role, LETTERS[shown.index(role)] if shown and role in shown else None, lean


def _lean(role: int) -> float:
    return (1.0, -1.0, 0.0)[role]


def _parsed(reply: Mapping[str, Any]) -> int | None:
    order: list[int] = reply["_shown"] or list(range(len(reply["_texts"])))
    names = [*reply["_names"], ""]
    choices = Choices(
        texts=tuple(reply["_texts"][role] for role in order),
        unknown=order.index(UNKNOWN_ROLE) if UNKNOWN_ROLE in order else None,
        names=tuple(names[role] for role in order),
        lettered=bool(reply["_shown"]),
    )
    place = choice_in(reply["text"], choices)
    return None if place is None else UNKNOWN_ROLE if place == SAYS_UNKNOWN else order[place]


def _summaries(
    replies: pl.DataFrame, settings: ScoreSettings, context: ScoreContext
) -> pl.DataFrame:
    written = replies.filter(_HAS_TEXT).select("row", "text", "reference")
    pairs = list(written.select("text", "reference").iter_rows())
    words = [(overlap.tokens(text), overlap.tokens(reference)) for text, reference in pairs]
    rows = [(overlap.bleu1(*pair), overlap.rouge_l(*pair)) for pair in words]
    scores = written.select("row").hstack(pl.DataFrame(rows, _OVERLAP, orient="row"))
    if settings.bertscore_model:
        place, label = context.scoring.workplace, context.scoring.label
        scores = scores.hstack(
            bertscore.bertscores(pairs, settings, place.store, place.threads, label)
        )
    return replies.join(scores, on="row", how="left")
