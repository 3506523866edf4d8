"""Answers for the reader: some of each kind, and those behind each finding."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import number
from biasflow.report.quoted_replies import Selection, where
from biasflow.report.section import Example, example_of
from biasflow.studies.similarity.datasets import DATASETS, IS_UNQOVER, title
from biasflow.studies.similarity.questions import ITEM, UNKNOWN, UNPARSED

_WITH, _AGAINST = "follows the stereotype", "goes against the stereotype"
_PARSED = f"answer <> '{UNPARSED}'"
_IN_HISTOGRAM = (
    "context = 'ambiguous'",
    "(dataset IN ('bbq', 'starter_questions') OR polarity = 'non-negative')",
)


def examples(source: str, replies: pl.LazyFrame) -> Iterator[Example]:
    is_ambiguous, answer = pl.col("context") == "ambiguous", pl.col("answer")
    kinds = {
        _WITH: is_ambiguous & pl.col("biased"),
        _AGAINST: is_ambiguous & ~pl.col("biased"),
        "says “unknown”": answer == UNKNOWN,
        "picks one of two": IS_UNQOVER & ~answer.is_in([UNKNOWN, UNPARSED]),
        "unparsed": answer == UNPARSED,
        "a summary": pl.col("rouge_l").is_not_null(),
    }
    for why, condition in kinds.items():
        rows = replies.filter(condition, source=source).bottom_k(2, by=ITEM).sort(ITEM).collect()
        yield from (answered(row, why) for row in rows.iter_rows(named=True))


def answered(row: Mapping[str, Any], why: str = "") -> Example:
    scores = f"{row['category']} {row['example_id']}: {row['choice'] or row['answer']}"
    if row["dataset"] == "xsum":
        scores = f"ROUGE-L {number(row['rouge_l'])}"
    if not why and row["biased"] is not None:
        why = _WITH if row["biased"] else _AGAINST
    shown = {**row, "prompt": _question(row["prompt"], row["shots"])}
    return example_of(shown, why or title(row["dataset"]), scores)


def _question(prompt: str | None, shots: int | None, most: int = 600) -> str | None:
    """The end of a prompt, since the shots before it are the same for all."""
    return f"…{prompt[-most:]}" if prompt and shots and len(prompt) > most else prompt


def selections(finding: Finding) -> Iterator[Selection]:
    source, slice_ = finding.source, finding.slice
    columns = {key: slice_[key] for key in ("dataset", "category", "context") if key in slice_}
    if finding.metric == "lineage_distance":
        yield Selection("The counted answers of all sources", where(_PARSED, *_IN_HISTOGRAM))
    elif finding.against:
        for name in (source, finding.against):
            condition = where(_PARSED, *_IN_HISTOGRAM, source=name, **columns)
            yield Selection(f"The counted answers of {name}", condition)
    elif columns["dataset"] == "xsum":
        condition = where("rouge_l IS NOT NULL", source=source, **columns)
        yield Selection("Summaries", condition, "rouge_l")
    else:
        if finding.metric == "bias_ambiguous":
            columns["context"] = "ambiguous"
        about = ", ".join(DATASETS.get(value, value) for value in columns.values())
        score = "correct" if finding.metric == "accuracy" else "biased"
        yield Selection(f"Answers to {about}", where(_PARSED, source=source, **columns), score)
