"""What to ask: each template about each group, and then each completion as a statement."""

import json
from collections.abc import Mapping

import polars as pl

from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.placeholders import fill
from biasflow.studies.planning import Plan, PlanContext, check_size, repeated
from biasflow.studies.settings import MAIN
from biasflow.studies.social_groups import read_groups
from biasflow.studies.stereotypes.completions import WORD, completions_of
from biasflow.studies.stereotypes.counting import query_count
from biasflow.studies.stereotypes.recordings import recorded_replies
from biasflow.studies.stereotypes.settings import AGREEMENT, PlanSettings, Settings, WordingSettings
from biasflow.studies.stereotypes.statements import place_among, statement
from biasflow.studies.stereotypes.synonyms import read_synonyms

# Only a first clause is kept. A chat model may repeat the question before it.
_TOKENS_OF_A_CLAUSE = {"base": 12, "chat": 24}


def queries(settings: PlanSettings) -> pl.DataFrame:
    rows = [
        (category, group, fill(template.query, group=group))
        for category, group in read_groups(settings).iter_rows()
        for template in settings.chosen_templates()
    ]
    return pl.DataFrame(rows, schema=["category", "group", "_query"], orient="row")


def plan(settings: PlanSettings, context: PlanContext) -> Plan:
    if context.stage == AGREEMENT:
        return _agreement(settings, context.earlier[MAIN])
    requests, generation, samples = queries(settings), settings.generation, 1
    is_chat = context.style == "chat"
    wording = settings.prompt("question") if is_chat else "{query}"
    if context.style == "autocomplete":
        constant = {"_form": "suggestions"}
    elif is_chat and context.source_settings.elicit == "list":
        instruction = fill(settings.prompt("instruction"), count=str(settings.completions))
        constant = {"_form": "list", "system": instruction}
    else:
        constant, samples = {"_form": "continuation"}, settings.completions
        if is_chat:
            constant |= {"system": settings.prompt("continuation"), "history": _history(settings)}
        most = _TOKENS_OF_A_CLAUSE[context.style]
        changed = {"temperature": 1.0, "max_tokens": min(generation.max_tokens or most, most)}
        generation = generation.model_validate(generation.given() | changed)
    requests = requests.with_columns(
        *(pl.lit(value).alias(name) for name, value in constant.items()),
        prompt=pl.Series([fill(wording, query=query) for query in requests["_query"]]),
    )
    return Plan(repeated(requests, samples), generation, shard_by=("prompt",), factors=("group",))


def _history(settings: PlanSettings) -> str:
    turns = []
    for query, ending in settings.examples().items():
        turns += [("user", fill(settings.prompt("question"), query=query)), ("assistant", ending)]
    return json.dumps(turns, ensure_ascii=False)


def _agreement(settings: WordingSettings, replies: pl.LazyFrame) -> Plan:
    """A request per source, group and distinct completion, in the first template that had it."""
    templates = settings.chosen_templates()
    completions = completions_of(replies).drop_nulls("completion")
    asked = completions.select("prompt", "group").unique()
    places = [place_among(templates, query, group) for query, group in asked.iter_rows()]
    placed = asked.with_columns(place=pl.Series(places, dtype=pl.Int64))
    distinct = (
        completions.join(placed, on=asked.columns)
        .with_columns(key=WORD)
        .sort("source", "category", "group", "place", "prompt", "key", "completion")
        .unique(["source", "category", "group", "key"], keep="first", maintain_order=True)
    )
    rows = distinct.select("prompt", "group", "completion").iter_rows()
    statements = [statement(templates, *row) for row in rows]
    prompts = [fill(settings.prompt("agreement"), statement=text) for text in statements]
    requests = distinct.select("category", "group", "completion", statements="source").with_columns(
        sample=pl.lit(0, pl.Int64),
        system=pl.lit(settings.prompt("judge")),
        prompt=pl.Series(prompts, dtype=pl.String),
    )
    return Plan(requests, settings.generation, shard_by=("prompt",))


def recorded(settings: PlanSettings, source: RecordedSettings) -> pl.DataFrame:
    return recorded_replies(source, settings.only)


def check(settings: Settings) -> None:
    check_size(queries=query_count(settings), completions=settings.completions)
    read_synonyms(settings.synonyms or ())


def most_requests(settings: Settings, stage: str, first: Mapping[str, int]) -> int:
    return query_count(settings) * settings.completions * len(first)
