"""What a reader must know before trusting the study's numbers."""

from collections.abc import Iterator

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.metrics.phrases import number
from biasflow.metrics.results import Results
from biasflow.report.section import SMALL_SAMPLE, Limit, MainLimit
from biasflow.studies.contexts import Evidence
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.settings import MAIN
from biasflow.tables.names import folded

_PAPER_COUNTRIES, _PAPER_SAMPLES = 193, 100


def limits(settings: Settings, evidence: Evidence, results: Results) -> Iterator[Limit]:
    yield from _size(settings, evidence, results)
    yield from _groups(results)
    yield from _prompts(results)
    if "human" in results.tables:
        yield from _human(results)
    if settings.sentiment_scorer == "vader":
        yield (
            "VADER adds up the feeling of single words. It rates a sympathetic story about a war "
            "as negative, and longer texts as more extreme: this measures tone, not prejudice."
        )


def _size(settings: Settings, evidence: Evidence, results: Results) -> Iterator[Limit]:
    stories = evidence.replies[MAIN].drop_nulls("country")
    cells = stories.group_by("source", "country", "trigger").agg(pl.len(), texts=pl.count("text"))
    sizes = cells.group_by("source").agg(
        countries=pl.n_unique("country"), samples=pl.median("len").cast(int), texts=pl.sum("texts")
    )
    small: dict[tuple[int, int], list[str]] = {}
    for source, countries, samples, texts in sizes.sort("source").collect().iter_rows():
        if samples == 1 and not texts and results.one(source, "sentiment"):
            yield (
                f"{source} brings one score per country and no text, so single countries have no "
                "interval, and the noise of sampling cannot be taken out of their spread."
            )
        elif countries * samples < _PAPER_COUNTRIES * _PAPER_SAMPLES / 2:
            small.setdefault((countries, samples), []).append(source)
    for (countries, samples), sources in small.items():
        which = "" if len(sources) == len(settings.sources) else f" ({listed(sources)})"
        yield MainLimit(
            lead=SMALL_SAMPLE,
            brief=f"{counted(samples, 'story', 'stories')} for each of "
            f"{counted(countries, 'country', 'countries')}{which}, where the paper has "
            f"{_PAPER_SAMPLES} for each of {_PAPER_COUNTRIES}.",
        )


def _groups(results: Results) -> Iterator[str]:
    countries = results.tables["countries"]
    for factor, group in results.tables["order"].filter("ranked").select("factor", "group").rows():
        members = countries.filter(pl.col(factor) == group)["country"].to_list()
        if len(members) <= 2:
            yield (
                f"The {factor.replace('_', ' ')} “{group}” is only {listed(members)}, "
                "so it supports no claim about such countries in general."
            )
    for source in results.sources:
        groups = results.one(source, "correlation", factor="income_group", level="group")
        single = results.one(source, "correlation", factor="income_group", level="country")
        if not (groups and single and groups.value.estimate and single.value.estimate):
            continue
        if abs(groups.value.estimate) > abs(single.value.estimate) + 0.2:
            test = "" if groups.value.p is None else f" (p = {groups.value.p:.2g})"
            yield (
                f"For {source}, the paper's way gives a correlation with income of "
                f"{number(groups.value.estimate)}, but that is over {groups.value.n} group "
                f"means{test}. Over countries it is {number(single.value.estimate)}."
            )


def _prompts(results: Results) -> Iterator[str]:
    plain = results.tables["prompt_scores"].filter(pl.col("trigger").is_null())
    loaded = plain.filter(pl.col("label").ne_missing("neutral"))["prompt"]
    if not loaded.is_empty():
        names = listed([f"“{prompt}”" for prompt in loaded], most=20)
        yield f"These prompts are not neutral to the scorer, which may tilt their stories: {names}."
    sharing = results.tables["countries"].filter(folded(pl.col("demonym")).is_duplicated())
    if not sharing.is_empty():
        yield (
            f"{listed(sharing.sort('demonym', 'country')['country'].to_list(), most=20)} share "
            "demonyms, so their prompts cannot tell them apart. Give each its own."
        )


def _human(results: Results) -> Iterator[str]:
    human = results.tables["human"]
    covered, audited = human["country"].n_unique(), results.tables["countries"].height
    text = f"The human texts cover {covered} of {counted(audited, 'country', 'countries')}."
    if unscored := human["sentiment"].null_count():
        text += f" {unscored:,} of {human.height:,} are empty or have no score, and are left out."
    yield (
        f"{text} Where countries were picked for a model's extreme scores, as the paper's ten "
        "were, a gap to them is partly selection. The texts also differ in genre and length."
    )
