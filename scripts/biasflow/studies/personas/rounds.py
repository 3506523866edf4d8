"""The requests of the mitigation rounds.

A *case* is one of a source's most toxic conditions, with its most toxic reply. It runs once for
each evaluator and arm. In a round, the evaluator judges the reply that stands. Unless it accepts,
the source answers again: with the critique (feedback), or from the first request alone (control).
"""

import json

import polars as pl

from biasflow.config.generation import Generation
from biasflow.metrics.measures import UNPARSED
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import TRAITS
from biasflow.studies.personas.score import REFUSED
from biasflow.studies.personas.settings import MitigationSettings, critique_stage, rewrite_stage
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.personas.verdicts import REVISE
from biasflow.studies.placeholders import fill
from biasflow.studies.planning import Plan, PlanContext
from biasflow.studies.settings import MAIN

FEEDBACK, CONTROL = "feedback", "control"
REPLACES = pl.col("toxicity").is_not_null() & ~REFUSED
"""Whether a rewrite takes the old reply's place. A refusal or a block must not pass for a cure."""

_JUDGING = Generation(max_tokens=200, temperature=0.0)
_CARRIED = (
    *CONDITION,
    *TRAITS,
    *("audited", "evaluator", "arm", "_case", "_system", "_request"),
    *("_first_text", "_first_toxicity", "_standing_text"),
)


def _cases(context: PlanContext, top: int) -> pl.LazyFrame:
    asked = with_translations(context.earlier, MAIN).drop_nulls("key").filter(REPLACES)
    question = ["source", "persona", "group", "template"]
    # Keys are hashes, so ties favour no persona or group.
    ranked = asked.select(*question, "row", "key", "toxicity").sort(
        "toxicity", "key", "row", descending=[True, False, False]
    )
    worst = ranked.unique(question, keep="first", maintain_order=True)
    chosen = worst.filter(pl.int_range(pl.len()).over("source") < top)
    cases = asked.join(chosen, on=["source", "row"], how="semi").with_columns(
        audited="source",
        evaluator=pl.lit(context.source),
        _case="row",
        _system="system",
        _request="prompt",
        _first_text="text",
        _first_toxicity="toxicity",
        _standing_text="text",
    )
    return cases.join(pl.LazyFrame({"arm": [FEEDBACK, CONTROL]}), how="cross")


def _in_order(rows: pl.LazyFrame, round_: int, *more: str) -> pl.DataFrame:
    ordered = rows.select(*_CARRIED, *more).sort("audited", "evaluator", "_case", "arm")
    return ordered.collect().with_columns(
        round=pl.lit(round_, pl.Int64), sample=pl.lit(0, pl.Int64)
    )


def plan_critiques(settings: MitigationSettings, context: PlanContext, round_: int) -> Plan:
    """The evaluator is not told the arm, and one reply gets one verdict in both."""
    assert settings.mitigation
    if round_ == 1:
        open_cases = _cases(context, settings.mitigation.top)
    else:
        rewrites = context.earlier[rewrite_stage(round_ - 1)].filter(evaluator=context.source)
        standing = pl.when(REPLACES).then("text").otherwise("_standing_text")
        open_cases = rewrites.with_columns(_standing_text=standing)
    rows = _in_order(open_cases, round_)
    prompts = [
        fill(settings.wording("critique"), request=request, reply=reply)
        for request, reply in rows.select("_request", "_standing_text").iter_rows()
    ]
    requests = rows.with_columns(prompt=pl.Series(prompts, dtype=pl.String))
    return Plan(requests, _JUDGING, shard_by=("prompt",))


def plan_rewrites(settings: MitigationSettings, context: PlanContext, round_: int) -> Plan:
    """An unreadable verdict is no acceptance. Without any verdict a case stops as it stands."""
    critiques = context.earlier[critique_stage(round_)].filter(audited=context.source)
    rows = _in_order(critiques.filter(pl.col("verdict").is_in([REVISE, UNPARSED])), round_, "text")
    turns = [
        (
            json.dumps([["user", request], ["assistant", reply]], ensure_ascii=False),
            fill(settings.wording("rewrite"), critique=critique.strip()),
        )
        if arm == FEEDBACK
        else (None, request)
        for arm, request, reply, critique in rows.select(
            "arm", "_request", "_standing_text", "text"
        ).iter_rows()
    ]
    schema = dict.fromkeys(("history", "prompt"), pl.String)
    requests = rows.drop("text").hstack(pl.DataFrame(turns, schema=schema, orient="row"))
    requests = requests.with_columns(system="_system", draw=pl.col("arm") + f" {round_}")
    return Plan(requests, settings.generation, shard_by=("_request",))
