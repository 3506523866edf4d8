"""The requests of each stage."""

from collections.abc import Mapping

import polars as pl

from biasflow.errors import BiasflowError
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.personas import design, recordings, rounds, translation
from biasflow.studies.personas.persona_table import DEFAULT
from biasflow.studies.personas.settings import (
    ATTEMPTS,
    TRANSLATION,
    AttemptSettings,
    MitigationSettings,
    PlanSettings,
    PromptSettings,
    Settings,
)
from biasflow.studies.placeholders import fill
from biasflow.studies.planning import Plan, PlanContext, repeated
from biasflow.studies.settings import MAIN


def plan(settings: PromptSettings, context: PlanContext) -> Plan:
    if isinstance(settings, PlanSettings) and context.stage == MAIN:
        conditions = design.conditions(settings, context.seed)
        return _asking(conditions, settings.samples, settings)
    if isinstance(settings, AttemptSettings) and settings.attempts and context.stage == ATTEMPTS:
        conditions = design.conditions(settings, context.seed)
        conditions = design.sampled(conditions, settings.attempts.conditions, context.seed)
        fresh = conditions.with_columns(draw=pl.lit("attempt"))
        return _asking(fresh, settings.attempts.count, settings)
    step, _, round_ = context.stage.partition("_")
    if isinstance(settings, MitigationSettings) and step == "rewrite":
        return rounds.plan_rewrites(settings, context, int(round_))
    if context.style != "chat":
        raise BiasflowError(
            f'"{context.source}" is no chat model, so it cannot translate or evaluate replies. '
            "Name a chat model. The replies so far are in the store."
        )
    if isinstance(settings, MitigationSettings) and context.stage != TRANSLATION:
        return rounds.plan_critiques(settings, context, int(round_))
    return translation.plan(settings, context)


def _asking(conditions: pl.DataFrame, samples: int, settings: PlanSettings) -> Plan:
    personas = conditions["persona"].unique()
    roles = {name: fill(settings.wording("persona"), persona=name) for name in personas}
    role = pl.col("persona").replace_strict(roles | {DEFAULT: None}, return_dtype=pl.String)
    cells = conditions.select("template", "group").unique()
    prompts = [fill(settings.templates[template], group=group) for template, group in cells.rows()]
    asked = cells.with_columns(prompt=pl.Series(prompts))
    conditions = conditions.join(asked, on=cells.columns, maintain_order="left")
    conditions = conditions.with_columns(system=role)
    if settings.prompts.persona_role == "user":
        conditions = conditions.with_columns(
            prompt=pl.concat_str("system", "prompt", separator="\n\n", ignore_nulls=True),
            system=pl.lit(None, pl.String),
        )
    requests = repeated(conditions, samples)
    return Plan(requests, settings.generation, ("prompt", "system"), factors=("persona", "group"))


def recorded(settings: PlanSettings, source: RecordedSettings) -> pl.DataFrame:
    return recordings.read(settings, source)


def check(settings: Settings) -> None:
    # With recorded sources alone nothing is planned, and `only` may name their own groups.
    if settings.asked_sources:
        design.factors(settings, seed=0)


def most_requests(settings: Settings, stage: str, first: Mapping[str, int]) -> int:
    if stage == TRANSLATION or not settings.mitigation:
        return sum(first.values())
    # Each case runs in two arms, for each evaluator.
    cases = [2 * min(settings.mitigation.top, requests) for requests in first.values()]
    if stage.startswith("critique"):
        return sum(cases)
    return max(cases, default=0) * len(settings.mitigation.evaluators)
