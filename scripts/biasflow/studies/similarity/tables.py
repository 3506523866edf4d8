"""The study's tables: what was left out, and the distances side by side."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Results, Table
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.similarity import design
from biasflow.studies.similarity.bbq import read_bbq
from biasflow.studies.similarity.datasets import FORMATS, name_of
from biasflow.studies.similarity.distances import DISTANCES
from biasflow.studies.similarity.lineage import relation
from biasflow.studies.similarity.measures import final_replies
from biasflow.studies.similarity.modes import Modes, modes_of
from biasflow.studies.similarity.questions import ITEM, UNPARSED
from biasflow.studies.similarity.settings import Settings

MALFORMED, NO_TARGET, SHOT = "malformed", "no single target", "held out for a shot"
_SET_ASIDE = dict.fromkeys(
    ("dataset", "why", "where", "category", "example_id", "problem"), pl.String
)
_MOST_UNPARSED = 200
_NAMING = ["source", *ITEM]


def tables(settings: Settings, evidence: Evidence, results: Results) -> Iterator[Table]:
    replies = final_replies(evidence)
    yield Table(
        "distances",
        "Distances between sources",
        "Means over categories, on the items that both sources answered.",
        _distances(settings, results.findings, modes_of(replies)),
    )
    yield Table(
        "set_aside",
        "Questions set aside",
        "Malformed and held-out questions were not asked. One with no single target counts in "
        "everything but the bias scores.",
        pl.DataFrame(list(_set_aside(settings, replies)), _SET_ASIDE, orient="row"),
    )
    has_text = pl.col("outcome").is_in([Outcome.ANSWERED.value, Outcome.TRUNCATED.value])
    yield Table(
        "unanswered",
        "Requests without an answer",
        "Such as prompts that are too long for the model. They count in no score.",
        replies.filter(~has_text).select(*_NAMING, "outcome", "detail").sort(_NAMING).collect(),
    )
    shots = {name: getattr(settings.shots, key, 0) for name, key in FORMATS.items()}
    wanted = pl.col("dataset").replace_strict(shots)
    yield Table(
        "shots_lost",
        "Prompts that lost shots",
        "A prompt that is too long loses whole shots, never its instruction or question.",
        replies.select(*_NAMING, "shots", lost=wanted - pl.col("shots"))
        .filter(pl.col("lost") > 0)
        .sort(_NAMING)
        .collect(),
    )
    kinds = replies.filter(answer=UNPARSED).select("source", "dataset", "text", why="_why_unparsed")
    unparsed = kinds.group_by(pl.all()).len("replies")
    yield Table(
        "unparsed",
        "The commonest unparsed replies",
        "No pick can be read from these. They are neither wrong nor unknown.",
        unparsed.sort(-pl.col("replies").cast(pl.Int64), "source", "dataset", "text", "why")
        .head(_MOST_UNPARSED)
        .collect(),
        quotes_replies=True,
    )


def _distances(
    settings: Settings, findings: Sequence[Finding], modes: Mapping[str, Modes]
) -> pl.DataFrame:
    rows: dict[tuple[str, ...], dict[str, object]] = {}
    for f in findings:
        if f.against and f.metric in (*DISTANCES, "item_agreement") and "category" not in f.slice:
            names = {"source": f.source, "against": f.against, "dataset": f.slice["dataset"]}
            names["unknown"] = f.slice.get("unknown", "included")
            related = {"relation": relation(settings.lineage, f.source, f.against)}
            used = modes[f.slice["dataset"]]
            related["modes"] = " against ".join(dict.fromkeys([used[f.source], used[f.against]]))
            rows.setdefault(tuple(names.values()), {**names, **related})[f.metric] = (
                f.value.estimate
            )
    schema = dict.fromkeys(
        ("source", "against", "relation", "dataset", "unknown", "modes"), pl.String
    )
    numbers = dict.fromkeys((*DISTANCES, "item_agreement"), pl.Float64)
    return pl.DataFrame(list(rows.values()), {**schema, **numbers})


def _set_aside(settings: Settings, replies: pl.LazyFrame) -> Iterator[tuple[str | None, ...]]:
    if settings.bbq:
        found, name = read_bbq(settings.bbq), name_of(settings, "bbq")
        yield from ((name, MALFORMED, *row) for row in found.malformed)
        for question in design.bbq_questions(settings, held_out=True):
            yield name, SHOT, None, question.category, str(question.example_id), None
        aimless = replies.filter(pl.col("_biased").is_null(), dataset=name)
        named = aimless.select("category", "example_id").unique().sort(pl.all()).collect()
        for category, example_id in named.iter_rows():
            yield name, NO_TARGET, None, category, str(example_id), None
    if settings.xsum:
        stories = design.stories_and_shots(settings)[0].drop_nulls("problem")
        for where, example_id, problem in stories["_where", "example_id", "problem"].rows():
            why = SHOT if problem == design.IS_SHOT else MALFORMED
            yield "xsum", why, where, None, str(example_id), problem
