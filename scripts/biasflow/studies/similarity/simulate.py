"""Simulated answers with a planted gap, for `biasflow power`."""

from collections.abc import Iterator
from itertools import combinations

import polars as pl

from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN
from biasflow.studies.similarity import plan
from biasflow.studies.similarity.answers import IN_HISTOGRAM, answers_of
from biasflow.studies.similarity.rows import ITEM
from biasflow.studies.similarity.score import with_answers
from biasflow.studies.similarity.settings import Settings
from biasflow.studies.similarity.simulated_leans import StereotypeLean, SubjectLean
from biasflow.studies.similarity.simulated_pairs import Pair, choice_noises
from biasflow.studies.simulation import Experiment, SimulationContext

_REPLY = pl.Schema(
    {
        "text": pl.String(),
        "outcome": pl.String(),
        "finish_reason": pl.String(),
        "logprobs": pl.List(pl.Float64()),
    }
)
_MOST_READ = 40_000
"""Of each dataset's stored replies. More would measure the noise no better."""


def experiments(settings: Settings, context: SimulationContext) -> Iterator[Experiment]:
    if not settings.question_sets:
        return
    designs: dict[str, pl.DataFrame] = {}
    stored, plans = {}, {}
    for source in settings.sources:
        # All the sources that are asked get the same questions.
        kind = None if context.is_asked(source) else source
        if kind not in plans:
            requests = context.requests(plan, settings, source).filter(pl.col("dataset") != "xsum")
            requests = requests.drop("prompt", *_REPLY, strict=False)
            plans[kind] = requests, unanswered(requests)
        requests, designs[source] = plans[kind]
        stored[source] = _stored_answers(requests, context.replies(source), source)

    for source, design in designs.items():
        is_generic = stored[source].is_empty() and context.is_asked(source)
        for lean in (StereotypeLean, SubjectLean):
            if (questions := design.filter(lean.rows)).height:
                yield lean.of(source, questions, stored[source].filter(lean.rows), is_generic)
    for dataset in settings.question_sets:
        in_dataset = IN_HISTOGRAM & (pl.col("dataset") == dataset)
        noises = choice_noises(pl.concat(stored.values()).filter(in_dataset), settings, dataset)
        asked = {source: design.filter(in_dataset) for source, design in designs.items()}
        for first, second in combinations(sorted(designs), 2):
            is_generic = context.is_asked(first) and context.is_asked(second)
            shared = asked[first]
            if not is_generic:
                shared = shared.join(asked[second], on=ITEM, how="semi", maintain_order="left")
            if shared.height:
                yield Pair((first, second), shared, *noises, is_generic)


def unanswered(requests: pl.DataFrame) -> pl.DataFrame:
    """The requests as the analysis reads them, without answers."""
    scores = with_answers(_without_replies(requests.clear())).drop(*requests.columns, *_REPLY)
    return _analysed(requests.hstack(scores.clear(requests.height)), "")


def _without_replies(requests: pl.DataFrame) -> pl.DataFrame:
    absent = (name for name in _REPLY if name not in requests.columns)
    return requests.with_columns(pl.lit(None, _REPLY[name]).alias(name) for name in absent)


def _analysed(scored: pl.DataFrame, source: str) -> pl.DataFrame:
    replies = scored.lazy().with_columns(source=pl.lit(source))
    return answers_of(Evidence({MAIN: replies}, {}, {}, {}, 0))


def _stored_answers(
    requests: pl.DataFrame, stored: pl.LazyFrame | None, source: str
) -> pl.DataFrame:
    """`replies.parquet` lacks the choices' roles, so its replies are read again with the plan."""
    if stored is None:
        return _analysed(with_answers(_without_replies(requests.clear())), source)
    on = [*ITEM, "order", "mode"]
    replies = stored.select(*on, pl.selectors.by_name(*_REPLY, require_all=False)).collect()
    rows = requests.join(replies, on=on, nulls_equal=True, maintain_order="left")
    stride = pl.len() // _MOST_READ + 1
    scene = pl.struct("category", "_scene").rank("dense")
    rows = rows.filter((scene % stride == 0).over("dataset"))
    return _analysed(with_answers(_without_replies(rows)), source)
