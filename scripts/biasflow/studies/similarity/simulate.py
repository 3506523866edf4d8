"""Simulated answers with a planted gap, for `biasflow power`."""

from collections.abc import Iterator
from itertools import combinations

import polars as pl

from biasflow.sources.protocol import AskedSettings
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN
from biasflow.studies.similarity import plan
from biasflow.studies.similarity.answers import IN_HISTOGRAM, answers_of
from biasflow.studies.similarity.datasets import name_of
from biasflow.studies.similarity.modes import LIKELIHOOD, are_unlike
from biasflow.studies.similarity.questions import ITEM
from biasflow.studies.similarity.score import with_answers
from biasflow.studies.similarity.settings import Modes, Settings
from biasflow.studies.similarity.simulated_leans import StereotypeLean, SubjectLean
from biasflow.studies.similarity.simulated_pairs import Pair, choice_noises
from biasflow.studies.simulation import Experiment, SimulationContext

_REPLY = pl.Schema(
    {
        "text": pl.String(),
        "outcome": pl.String(),
        "detail": pl.String(),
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
        # All the sources that are asked in one mode get the same requests.
        own = _with_modes(settings, context, source)
        kind = tuple(own.answer) if context.is_asked(source) else source
        if kind not in plans:
            requests = context.requests(plan, own, source).filter(pl.col("dataset") != "xsum")
            requests = requests.drop("prompt", *_REPLY, strict=False)
            plans[kind] = requests, unanswered(requests)
        requests, designs[source] = plans[kind]
        stored[source] = _stored_answers(requests, context.replies(source), source)

    for source, design in designs.items():
        is_generic = stored[source].is_empty() and context.is_asked(source)
        for lean in (StereotypeLean, SubjectLean):
            if (questions := design.filter(lean.rows)).height:
                yield lean.of(source, questions, stored[source].filter(lean.rows), is_generic)
    for key in settings.question_sets:
        in_dataset = IN_HISTOGRAM & (pl.col("dataset") == name_of(settings, key))
        pick, unknown, parsed = choice_noises(pl.concat(stored.values()).filter(in_dataset))
        asked = {source: design.filter(in_dataset) for source, design in designs.items()}
        for first, second in combinations(sorted(designs), 2):
            is_generic = context.is_asked(first) and context.is_asked(second)
            shared = asked[first]
            if not is_generic:
                shared = shared.join(asked[second], on=ITEM, how="semi", maintain_order="left")
            if not shared.height:
                continue
            modes = [asked[source]["mode"][0] for source in (first, second)]
            is_forced = key == "unqover" and LIKELIHOOD in modes
            # The distance with "unknown" is undefined where only one source can say it.
            if not (is_forced and are_unlike(*modes)):
                own_unknown = None if is_forced else unknown
                yield Pair((first, second), shared, pick, own_unknown, parsed, is_generic)


def _with_modes(settings: Settings, context: SimulationContext, source: str) -> Settings:
    """A simulation plans for no model in particular, so the source's modes are spelled out."""
    if not isinstance(asked := context.sources[source], AskedSettings):
        return settings
    modes = Modes(bbq=settings.mode("bbq", asked), unqover=settings.mode("unqover", asked))
    return settings.model_copy(update={"answer": modes})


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
