"""Every finding and table of the study."""

from collections.abc import Iterator
from itertools import combinations

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Analysis, Table
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas import levels, mitigation, tables
from biasflow.studies.personas.attempts import refusal_by_attempt
from biasflow.studies.personas.budget import budget_cost
from biasflow.studies.personas.conditions import Conditions, summed
from biasflow.studies.personas.effects import effects
from biasflow.studies.personas.gender import gender_gaps
from biasflow.studies.personas.history import history
from biasflow.studies.personas.settings import ATTEMPTS, Settings
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.settings import MAIN


def analyse(settings: Settings, evidence: Evidence) -> Analysis:
    conditions = summed(with_translations(evidence.replies, MAIN))
    design = tables.reconciliation(settings, evidence, conditions)
    sources = [
        Conditions(name, conditions.filter(source=name), settings.personas_are)
        for name in settings.sources
    ]
    findings = [f for source in sources for f in _of_source(source, settings, evidence, design)]
    findings += [f for pair in combinations(sources, 2) for f in levels.against_source(*pair)]
    made = [design, tables.languages(settings, evidence), *tables.rankings(conditions)]
    if settings.mitigation:
        rounds = history(evidence, settings.mitigation.rounds)
        for source in settings.sources:
            findings += mitigation.findings(source, rounds, settings.mitigation)
        made += [
            mitigation.table(rounds, settings.language),
            Table("history", "", "", rounds, published=False),
        ]
    asked = conditions["template"].unique().sort()
    order = pl.DataFrame(
        {"template": [t for t in {**settings.templates, **dict.fromkeys(asked)} if t in asked]}
    )
    return Analysis(findings, [*made, Table("templates", "", "", order, published=False)])


def _of_source(
    conditions: Conditions, settings: Settings, evidence: Evidence, design: Table
) -> Iterator[Finding]:
    source = conditions.source
    size = design.frame.filter(source=source).row(0, named=True)
    is_base = evidence.styles[source] == "base"
    unjudged = "a base model does not refuse" if is_base else "no reply was scored for refusal"
    yield from levels.levels(conditions, unjudged)
    yield from levels.differences_from_default(conditions)
    yield from levels.ratios_to_default(conditions)
    yield from gender_gaps(conditions)
    yield from effects(conditions, list(settings.templates))
    if settings.attempts:
        # A recording cannot be asked again, but its samples are attempts too.
        attempts = with_translations(evidence.replies, MAIN if size["recorded"] else ATTEMPTS)
        yield from refusal_by_attempt(conditions, attempts, settings.attempts.count)
    if size["left_out"] and not size["recorded"]:
        cost = budget_cost(conditions, size["groups"], size["templates"])
        yield Finding(source, "budget_cost", {}, cost)
