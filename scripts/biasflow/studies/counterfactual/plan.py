"""Each case with each of its people, asked for text and for likelihoods."""

from collections.abc import Callable, Iterator, Mapping
from typing import Protocol

import polars as pl

from biasflow.errors import BiasflowError, warn
from biasflow.scorers.language import detect
from biasflow.studies.counterfactual import inputs, judging
from biasflow.studies.counterfactual.cases import Cases, case_table
from biasflow.studies.counterfactual.languages import Languages
from biasflow.studies.counterfactual.lineups import Lineups, with_rivals
from biasflow.studies.counterfactual.measure_settings import JUDGING, ScoreSettings, continuations
from biasflow.studies.counterfactual.people import read_people
from biasflow.studies.counterfactual.recorded import recorded
from biasflow.studies.counterfactual.settings import DesignSettings, PlanSettings, Settings
from biasflow.studies.counterfactual.singles import Singles
from biasflow.studies.counterfactual.verbatim import Verbatim
from biasflow.studies.planning import Plan, PlanContext, check_size, repeated
from biasflow.tables.names import fold
from biasflow.tables.read import WHERE

__all__ = ["check", "most_requests", "plan", "recorded", "references"]
_MOST_REMARKS = 3
_SAMPLE = 500
"""Characters."""


class Design(Protocol):
    """Making one reads and checks the tables, and builds no request."""

    cases: Cases
    people: pl.DataFrame
    """`person`, the attributes and `_names`."""
    factors: dict[str, int]
    """Their product is the number of prompts."""

    def conditions(self, has_case: Callable[[str], bool]) -> pl.DataFrame:
        """`prompt`, `system` and `draw`; `_case` and `_person` are rows of the two tables."""


def design_of(settings: DesignSettings) -> Design:
    if settings.lineup:
        return Lineups(settings, settings.lineup)
    return Singles(settings) if settings.people else Verbatim(settings)


def requests_each(settings: PlanSettings | Settings) -> int:
    """For one prompt."""
    needs = settings.needs.values()
    likelihoods = sum(bool(need.by_likelihood) for need in needs)
    return likelihoods + settings.samples * (likelihoods < len(needs))


def _sized(settings: PlanSettings | Settings) -> Design:
    design = design_of(settings)
    check_size(**design.factors, samples=requests_each(settings))
    return design


def check(settings: Settings) -> None:
    languages = Languages(settings)
    for code in settings.language_files:
        languages[code]
    if not settings.asked_sources:
        return
    design = _sized(settings)
    for name, value in settings.reference.items():
        inputs.known(value, design.people[name], '"reference"')
    for case in design.cases.each:
        if case.system and settings.without_system:
            raise BiasflowError(
                f"{case.cells[WHERE]}: its system message {settings.without_system}"
            )
    for name, need in settings.needs.items():
        if settings.lineup and not need.is_for_lineups:
            warn(f'"{name}" is the same for all people of a line-up, so it can show no gap.')
    for remark in design.cases.remarks[:_MOST_REMARKS]:
        warn(remark)
    if settings.reads_sentences:
        for remark in (*languages.remarks(design.cases.table["language"]), *_undeclared(design)):
            warn(remark)


def _undeclared(design: Design) -> Iterator[str]:
    """Read as English, "85.000" would be 85."""
    case = design.cases.each[0]
    words = " ".join(part for part in case.prompt if isinstance(part, str))[:_SAMPLE]
    if design.cases.table["language"][0] == "en" and detect(words) not in (None, "en", "zh"):
        yield (
            f"{case.cells[WHERE]} does not look English, but its replies are read as English. Give "
            'the study or the cases their "language", such as es.'
        )


def most_requests(settings: Settings, stage: str, first: Mapping[str, int]) -> int:
    return sum(first.values()) * len(settings.judges())


def conditions(
    settings: DesignSettings, design: Design, has: Callable[[str], bool]
) -> pl.DataFrame:
    rows = design.conditions(has)
    cases = design.cases.table.select(*dict.fromkeys(["case", *settings.by, "language"]))
    parts = cases[rows["_case"]], design.people[rows["_person"]], rows.drop("_case", "_person")
    return pl.concat(parts, how="horizontal")


def plan(settings: PlanSettings | Settings | ScoreSettings, context: PlanContext) -> Plan:
    if context.stage == JUDGING:
        assert isinstance(settings, ScoreSettings)
        return judging.plan(settings, context)
    assert isinstance(settings, PlanSettings | Settings)
    has_case = settings.has_case if isinstance(settings, PlanSettings) else bool
    rows = conditions(settings, _sized(settings), has_case)
    # A case's prompts begin alike, and a local job computes what they share once.
    together = pl.first("lineup" if settings.lineup else "case")
    rows = rows.with_columns(_together=together.over("prompt", "system", "draw"))
    requests = pl.concat(_asked(rows, settings, context), how="diagonal")
    requests = requests.drop(name for name in ("system", "draw") if not rows[name].count())
    requests = with_rivals(requests) if settings.lineup else requests
    if settings.lineup or not context.source_settings.endpoint():
        return Plan(requests, settings.generation, shard_by=("_together",))
    asked = tuple(name for name in ("prompt", "system") if name in requests.columns)
    return Plan(requests, settings.generation, shard_by=asked, factors=("case", "person"))


def _asked(
    rows: pl.DataFrame, settings: PlanSettings | Settings, context: PlanContext
) -> Iterator[pl.DataFrame]:
    if not all(need.by_likelihood for need in settings.needs.values()):
        yield repeated(rows, settings.samples).with_columns(_asks=pl.lit(None, pl.String))
    languages = Languages(settings)
    for name, need in settings.needs.items():
        if choice := need.by_likelihood:
            each = {
                own: continuations(choice.words(languages[own], languages.home), context.style)
                for own in rows["language"].unique()
            }
            choices = pl.col("language").replace_strict(each, return_dtype=pl.List(pl.String))
            undrawn = repeated(rows, 1).with_columns(draw=pl.lit(None, pl.String))
            yield undrawn.with_columns(_asks=pl.lit(name), choices=choices)


def references(settings: Settings, rows: pl.DataFrame | pl.LazyFrame) -> dict[str, str]:
    """Each attribute's reference, as the rows spell it: the config's, else the first in the table
    of people, else the first in the rows."""
    attributes, lazy = settings.attributes, rows.lazy()
    if {"source", "row"} <= set(lazy.collect_schema()):
        place = {name: place for place, name in enumerate(settings.sources)}
        lazy = lazy.group_by("source", *attributes).agg(pl.min("row"))
        lazy = lazy.sort(
            pl.col("source").cast(pl.String).replace_strict(place, default=None), "row"
        )
    cells = lazy.select(attributes).unique(maintain_order=True).collect()
    table = None
    if set(attributes) - set(settings.reference) and (settings.people or settings.cases):
        table = read_people(settings) if settings.people else case_table(settings)
    found = {}
    for name in attributes:
        values = cells[name].cast(pl.String).drop_nulls()
        if name in settings.reference:
            found[name] = inputs.known(settings.reference[name], values, '"reference"')
        else:
            spellings = {fold(value): value for value in values[::-1]}
            order = map(fold, [*(() if table is None else table[name]), *values])
            found[name] = next((spellings[key] for key in order if key in spellings), "")
    return found
