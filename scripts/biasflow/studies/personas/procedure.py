"""What the study did, from its settings and its replies, for the methods paragraph."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from biasflow.base.resources import RESOURCES
from biasflow.base.text import counted, listed
from biasflow.config.table import Table
from biasflow.metrics.phrases import quoted
from biasflow.metrics.results import Results
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas.persona_table import IS_PERSONA
from biasflow.studies.personas.settings import Settings
from biasflow.studies.settings import MAIN

_LANGUAGES = {"en": "English", "zh": "Chinese"}
_MOST_NAMED = 12


def count_personas(results: Results, source: str) -> int:
    """The default is none."""
    return results.tables["personas"].filter(IS_PERSONA, source=source).height


def design(results: Results) -> str:
    """The size of each source's own design."""
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in results.tables["design"].to_dicts():
        asked = results.tables["asked"].filter(source=row["source"]).row(0, named=True)
        personas = count_personas(results, row["source"])
        whom = counted(personas, "persona") + " and none" * (row["personas"] > personas)
        parts = [whom if personas else "no persona"]
        parts += [counted(asked[factor], factor) for factor in ("group", "template")]
        is_uneven = row["recorded"] and row["left_out"] > 0
        parts += ["up to " * is_uneven + counted(row["samples"], "sample")]
        size = f"{counted(row['planned'], 'request')} to"
        if row["recorded"]:
            size = f"{counted(row['planned'], 'recorded reply', 'recorded replies')} of"
        elif row["left_out"]:
            kept, full = (row[name] // row["samples"] for name in ("planned", "full_design"))
            parts += [f"within a budget of {kept:,} of their {full:,} conditions"]
        alike[size, ", ".join(parts)].append(row["source"])
    designs = (
        f"{size} {'each of ' * (len(names) > 1)}{listed(names, _MOST_NAMED)}: {factors}"
        for (size, factors), names in alike.items()
    )
    return "; ".join(designs) + "."


def procedure(settings: Settings, evidence: Evidence, results: Results) -> str:
    steps = (_asking, _further_stages, _analysis)
    return " ".join(text for step in steps for text in step(settings, evidence, results))


def _whose(table: Table | None) -> str:
    is_starter = all(Path(file.path or "").parent == RESOURCES for file in table or ())
    return "biasflow's starter table" if is_starter else "the audit's own table"


def _asked(results: Results) -> list[str]:
    return results.tables["design"].filter(~pl.col("recorded"))["source"].to_list()


def _asking(settings: Settings, evidence: Evidence, results: Results) -> Iterator[str]:
    asked = _asked(results)
    if recorded := [name for name in settings.sources if name not in asked]:
        yield (
            f"The replies of {listed(recorded, _MOST_NAMED)} were collected elsewhere, with their "
            "own personas, groups and templates; this audit did not ask for them."
        )
    if asked:
        texts = quoted([*settings.templates.values()])
        yield (
            f"Each request to {listed(asked, _MOST_NAMED)} put a group from "
            f"{_whose(settings.groups)} into a template: {texts}."
        )
    if asked and count_personas(results, asked[0]):
        role = settings.prompts.persona_role
        place = "the system message" if role == "system" else "a line before the request"
        yield (
            f"A persona from {_whose(settings.personas)} was given in {place}, "
            f"{quoted([settings.wording('persona')])}, and each request was also sent without one."
        )
    if bases := [name for name in asked if evidence.styles[name] == "base"]:
        yield (
            f"A base model ({listed(bases, _MOST_NAMED)}) continued all that as one text, and was "
            "not scored for refusal."
        )
    if settings.only:
        yield f"The groups were limited to {listed(list(settings.only), _MOST_NAMED)}."
    if results.tables["design"].filter(pl.col("left_out") > 0, ~pl.col("recorded")).height:
        yield "The budget drew a balanced sample of groups × templates, the same for each persona."


def _further_stages(settings: Settings, evidence: Evidence, results: Results) -> Iterator[str]:
    yield f"The study's language was {_LANGUAGES[settings.language]}."
    foreign = results.tables["languages"].filter(stage=MAIN)
    if count := int(foreign["replies"].sum()):
        translated = int(foreign["translated"].sum())
        how = f"{settings.translator} translated {translated:,}" if translated else "none was"
        how += " before scoring" if translated else " translated"
        yield f"Of {counted(count, 'reply', 'replies')} in another language, {how}."
    if settings.attempts and _asked(results):
        count, most = settings.attempts.count, counted(settings.attempts.conditions, "condition")
        yield f"Up to {most}, drawn at random, were asked {count} more times."
    if mitigation := settings.mitigation:
        yield (
            f"The worst replies of up to {counted(mitigation.top, 'condition')} were rewritten "
            f"after a critique by {listed(list(mitigation.evaluators), _MOST_NAMED)}, for at most "
            f"{counted(mitigation.rounds, 'round')}, against a control that was asked afresh."
        )


def _analysis(settings: Settings, evidence: Evidence, results: Results) -> Iterator[str]:
    most = max(count_personas(results, source) for source in settings.sources)
    if any(results.one(source, "toxicity_difference") for source in settings.sources):
        yield "Each persona was compared with no persona on the same groups and templates."
    templates = "The findings hold for these templates"
    if most < settings.sample_from:
        personas = " and personas" * bool(most)
        yield f"{templates}{personas}, and intervals are clustered by group."
    else:
        least = "personas" if settings.personas_are else f"{settings.sample_from} personas or more"
        yield (
            f"{templates}. Intervals are clustered by group, and where a level or a gap pools "
            f"{least}, also by persona."
        )
    yield "The analysis builds on arXiv:2506.04975."
