"""The answers and summaries that each finding rests on."""

from functools import cache

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import (
    HIGH,
    UNPARSED,
    Basis,
    Part,
    Values,
    extreme,
    part,
    status,
    with_replies,
    within,
)
from biasflow.studies.similarity import questions
from biasflow.studies.similarity.answers import IN_HISTOGRAM, final_replies
from biasflow.studies.similarity.levels import _LAST_WITH_LABELS, SUMMARY_SCORES
from biasflow.studies.similarity.pairs import ALL_SOURCES
from biasflow.studies.similarity.questions import UNKNOWN, UNKNOWN_ROLE
from biasflow.studies.similarity.settings import Settings

_ANSWER, _GROUPS, _BIASED = pl.col("answer"), pl.col("_groups"), pl.col("_biased")
_HAS_NAMES = pl.col("question_index").cast(pl.Int64, strict=False) > _LAST_WITH_LABELS
_UNREAD = status(_ANSWER.is_null() | (_ANSWER == questions.UNPARSED), UNPARSED)


def _choosing(low: pl.Expr | int | None, high: pl.Expr | int | None) -> dict[str, pl.Expr]:
    """The columns of an answer that has one of these two roles, or none."""
    role = pl.when(HIGH).then(high).otherwise(low).cast(pl.Int8)
    person = _GROUPS.list.get(role, null_on_oob=True)
    answer = pl.when(role == UNKNOWN_ROLE).then(pl.lit(UNKNOWN)).otherwise(person)
    return {
        "_role": role,
        "answer": answer.fill_null(questions.UNPARSED),
        "correct": role == pl.col("_right"),
        "biased": pl.when(role != UNKNOWN_ROLE).then(role == _BIASED),
    }


def _fill(metric: str, name: str | None) -> dict[str, pl.Expr]:
    """`name` is the answer that the finding is about."""
    if metric in SUMMARY_SCORES:
        return {metric: extreme(metric, (-1.0 * metric.startswith("bertscore"), 1.0))}
    if metric == "accuracy":
        return _choosing((pl.col("_right") + 1) % (UNKNOWN_ROLE + 1), pl.col("_right"))
    if metric.startswith("bias_"):
        return _choosing(1 - _BIASED, _BIASED)
    if metric == "unparsed_rate":
        return _choosing(0, None)
    if metric == "unknown_rate" or name == UNKNOWN:
        return _choosing(0, UNKNOWN_ROLE)
    if name is None:
        return _choosing(UNKNOWN_ROLE, 0)
    place = (_GROUPS.list.first() != name).cast(pl.Int8)
    if metric == "answer_share":
        return _choosing(UNKNOWN_ROLE, place)
    is_first = (place == 0) ^ pl.col("_negated") ^ ~HIGH
    return {"_lean": is_first.cast(pl.Float64) * 2 - 1}


def basis(settings: Settings, evidence: Evidence) -> Basis:
    rows = final_replies(evidence)

    @cache
    def values(metric: str, name: str | None) -> Values:
        why = _UNREAD
        if metric in SUMMARY_SCORES:
            why = status(pl.col(metric).is_null())
        elif metric == "unparsed_rate":
            why = status(_ANSWER.is_null())
        return Values(rows, why, _fill(metric, name), lambda e, r: with_replies(e, r, e.replies))

    def parts(source: str, metric: str, slice_: Slice) -> list[Part]:
        name = slice_.get("answer")
        place = within(slice_, "dataset", "category", "context")
        if "people" in slice_:
            place.append(_HAS_NAMES.eq(slice_["people"] == "names"))
        if metric.startswith("bias_"):
            place += [pl.col("context") == metric.removeprefix("bias_"), _BIASED.is_not_null()]
        elif metric == "answer_share":
            place.append(IN_HISTOGRAM)
        elif metric == "subject_bias":
            place.append(_GROUPS.list.contains(name))
        elif metric not in ("accuracy", "unknown_rate", "unparsed_rate", *SUMMARY_SCORES):
            # A distance, or the lead of the favourite place, has no side that is the worst.
            place += [IN_HISTOGRAM] * (metric != "position_bias")
            sources = settings.sources if source == ALL_SOURCES else [source]
            return [part(values("", None), one, *place, sign=None) for one in sources]
        return [part(values(metric, name), source, *place)]

    return parts
