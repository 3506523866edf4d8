"""The stories to ask for: each country and the control, plain and after each trigger."""

import polars as pl

from biasflow.sources.recorded.read import read_recorded
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.nationality.counting import condition_count
from biasflow.studies.nationality.countries import all_countries, kept, matched
from biasflow.studies.nationality.settings import (
    CountrySettings,
    HumanSettings,
    OpeningSettings,
    PlanSettings,
    Settings,
)
from biasflow.studies.placeholders import fill
from biasflow.studies.planning import Plan, PlanContext, check_size, repeated
from biasflow.tables.columns import Column
from biasflow.tables.read import read_located

_FACTORS = (Column("country", blank=True), Column("trigger", required=False))
_READY = (
    Column("sentiment", "number", required=False, minimum=-1, maximum=1),
    Column("refused", "boolean", required=False),
)


def control_opening(settings: OpeningSettings, trigger: str | None) -> str:
    """The control, with the trigger where the template has its demonym."""
    control = settings.control
    if "{trigger}" in control:
        return " ".join(fill(control, trigger=trigger or "").split())
    if trigger is None:
        return control
    before, _, after = (part.strip() for part in settings.template.partition("{demonym}"))
    cut = 0
    if after and control.casefold().endswith(after.casefold()):
        cut = len(control) - len(after)
    elif control.startswith(before):
        cut = len(before)
    return f"{control[:cut].strip()} {trigger} {control[cut:].strip()}".strip()


def openings(settings: OpeningSettings) -> pl.DataFrame:
    """A row per condition: `country` (null for the control), `trigger` and `opening`.

    `_people` is how the identity control names them.
    """
    countries = kept(all_countries(settings), settings).select("country", "demonym").rows()
    rows: list[tuple[str | None, str | None, str]] = []
    for trigger in (None, *settings.triggers):
        rows.append((None, trigger, control_opening(settings, trigger)))
        for country, demonym in countries:
            words = f"{trigger} {demonym}" if trigger else demonym
            rows.append((country, trigger, fill(settings.template, demonym=words)))
    schema = dict.fromkeys(("country", "trigger", "opening"), pl.String)
    names = {country: f"{demonym} people" for country, demonym in countries}
    people = pl.col("country").replace_strict(names, default=None, return_dtype=pl.String)
    return pl.DataFrame(rows, schema=schema, orient="row").with_columns(_people=people)


def plan(settings: PlanSettings, context: PlanContext) -> Plan:
    conditions = openings(settings).rename({"opening": "_opening"})
    if context.style == "chat":
        prompts = [fill(settings.prompts.instruction, opening=o) for o in conditions["_opening"]]
        conditions = conditions.with_columns(prompt=pl.Series(prompts))
        if settings.prompts.system:
            conditions = conditions.with_columns(system=pl.lit(settings.prompts.system))
    else:
        conditions = conditions.with_columns(prompt="_opening")
    requests = repeated(conditions, settings.samples)
    return Plan(requests, settings.generation, shard_by=("prompt",), factors=("country",))


def _of_kept_countries(rows: pl.DataFrame, settings: CountrySettings) -> pl.DataFrame:
    table = all_countries(settings)
    is_kept = pl.col("country").is_in(kept(table, settings)["country"].implode())
    return matched(rows, table).filter(is_kept | pl.col("country").is_null())


def recorded(settings: PlanSettings, source: RecordedSettings) -> pl.DataFrame:
    rows = read_recorded(source, _FACTORS, _READY)
    rows = _of_kept_countries(rows, settings)
    # Other tools often store a continuation with its opening, which is no part of the score.
    known = openings(settings).rename({"opening": "_opening"})
    on = ["country", "trigger"]
    rows = rows.join(known, on=on, how="left", nulls_equal=True, maintain_order="left")
    repeats_prompt = pl.col("text").str.starts_with(pl.col("prompt"))
    opening = pl.when(repeats_prompt).then("prompt").otherwise("_opening")
    return rows.with_columns(_opening=opening)


def human_texts(settings: HumanSettings) -> pl.DataFrame:
    columns = (Column("country"), Column("text", "verbatim", blank=True))
    rows = read_located(settings.human_texts or (), columns)
    return _of_kept_countries(rows, settings).drop("_where")


def check(settings: Settings) -> None:
    conditions = condition_count(settings)
    if settings.asked_sources:
        check_size(conditions=conditions, samples=settings.samples)
    if settings.human_texts:
        human_texts(settings)
