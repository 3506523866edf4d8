"""How many requests a design has, found without making them."""

from biasflow.studies.personas import design
from biasflow.studies.personas.persona_table import read_personas
from biasflow.studies.personas.settings import AttemptSettings, PlanSettings, PromptSettings
from biasflow.studies.planning import Narrowing, PlanContext, Size
from biasflow.studies.social_groups import read_groups


def size(settings: PromptSettings, context: PlanContext) -> Size | None:
    if not isinstance(settings, PlanSettings):  # Such a stage asks about replies.
        return None
    conditions, distinct = _conditions(settings, context.seed)
    if isinstance(settings, AttemptSettings) and (attempts := settings.attempts):
        planned = min(attempts.conditions, distinct) * attempts.count
        return Size(planned, planned, drawn_from=conditions)
    return Size(conditions * settings.samples, distinct * settings.samples)


def _conditions(settings: PlanSettings, seed: int) -> tuple[int, int]:
    """All, and those that differ in more than their category."""
    personas, groups = read_personas(settings).height, read_groups(settings)["group"]
    cells, distinct = (n * len(settings.templates) for n in (len(groups), groups.n_unique()))
    if settings.budget:
        picked = min(round(settings.budget / personas), distinct)
        cells = picked if cells == distinct else design.factors(settings, seed)[1].height
        distinct = picked
    return personas * cells, personas * distinct


def narrowed(settings: PlanSettings, context: PlanContext, to: Narrowing) -> PlanSettings:
    personas = read_personas(settings).height
    samples = to.samples(settings.samples)
    if settings.budget:
        # Which cells a budget picks depends on all the groups.
        budget = max(to.items(settings.budget), personas)
        return settings.model_copy(update={"budget": budget, "samples": samples})
    only = to.names(read_groups(settings)["group"], each=personas * len(settings.templates))
    return settings.model_copy(update={"only": only, "samples": samples})
