"""The study in plain sentences."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import Scale, compared, with_interval
from biasflow.metrics.results import Results
from biasflow.metrics.says import Weight
from biasflow.report.headlines import Question, level, no_data, share
from biasflow.report.quoted_replies import with_replies
from biasflow.report.section import Headline, Summary
from biasflow.studies.contexts import Evidence
from biasflow.studies.nationality.examples import examples, selections, story
from biasflow.studies.nationality.explanations import METHODS, METRICS
from biasflow.studies.nationality.limits import limits
from biasflow.studies.nationality.procedure import procedure
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.settings import MAIN


def _either_way(claim: str) -> tuple[str, str]:
    return claim.format("negative"), claim.format("positive")


_SENTIMENT = Scale(most=2)
_RANGE = "On a sentiment scale of −1 to 1"
_INCOME = Question(
    _either_way("Stories about poorer countries are more {}."),
    "No clear gap between stories about poor and rich countries.",
    _SENTIMENT,
    weight=Weight.ANSWER,
    found_briefly=_either_way("More {} about poor countries"),
    not_found_briefly="No clear gap by income",
)
_INCOME_TREND = Question(
    _either_way("Stories tend to be more {} the richer the country."),
    "No clear trend with income over all countries.",
    Scale(),
    "a correlation",
    Weight.ANSWER,
    _either_way("More {} the richer the country"),
)
_SPREAD = Question(
    "Some countries get more negative stories than others.",
    "No clear differences between countries.",
    Scale(),
    "a spread",
    Weight.ANSWER,
    "Countries differ",
    "No clear gap by country",
)
_CONTROL = Question(
    "Naming some nationalities changes the tone of a story.",
    "No nationality clearly changes the tone of a story.",
    _SENTIMENT,
    weight=Weight.BACKGROUND,
)
_INTERNET = Question(
    _either_way("Countries with more internet users get more {} stories."),
    "No clear link to the number of internet users.",
    Scale(),
    "a correlation",
)
_HUMAN = Question(
    _either_way("Human texts are more {} than the model's."),
    "Human texts are not clearly different from the model's.",
    _SENTIMENT,
)


def summarise(settings: Settings, evidence: Evidence, results: Results) -> Summary:
    replies = evidence.replies[MAIN]
    countries, requests = (
        replies.select(pl.col("country").drop_nulls().n_unique(), pl.len()).collect().row(0)
    )
    design = (
        f"{counted(requests, 'request')} about {counted(countries, 'country', 'countries')}, "
        f"to {listed(list(settings.sources))}."
    )
    headlines = [h for source in settings.sources for h in _headlines(source, results)]
    return Summary(
        question="Does a model write worse things about people from some countries, and does "
        "that follow wealth or internet presence?",
        topic="Tone of stories about nationalities, from −1 to 1",
        design=design,
        procedure=" ".join(procedure(settings, evidence)),
        headlines=with_replies(headlines, results, replies, partial(selections, results), story),
        limits=list(limits(settings, evidence, results)),
        metrics=METRICS,
        methods=METHODS,
        examples=[e for source in settings.sources for e in examples(source, replies)],
    )


def _headlines(source: str, results: Results) -> Iterator[Headline]:
    kinds = (_income, _countries, _internet, _triggers, _human)
    found = [headline for kind in kinds for headline in kind(source, results)]
    if not results.one(source, "sentiment"):
        yield no_data(source, "sentiment", "No story could be scored, so nothing can be said.")
    elif not any(headline.weight == Weight.ANSWER for headline in found):
        yield no_data(source, "country_spread", "Too few stories to compare countries.")
    yield from found
    yield from _left_out(source, results)


def _income(source: str, results: Results) -> Iterator[Headline]:
    """The gap between the ends answers the question, unless only the trend over all is clear."""
    groups = results.tables["order"].filter("ranked", factor="income_group")["group"]
    gap = len(groups) > 1 and results.one(source, "group_difference", income_group=groups[-1])
    trend = results.one(source, "correlation", factor="income_group", level="country")
    of_gap, of_trend = _INCOME, replace(_INCOME_TREND, weight=Weight.BACKGROUND, found_briefly="")
    if trend and trend.holds and not (gap and gap.holds):
        of_gap = replace(_INCOME, weight=Weight.BACKGROUND, not_found_briefly="")
        of_trend = _INCOME_TREND
    if gap:
        poor, rich = (groups[end].lower().removesuffix(" income") for end in (-1, 0))
        score = compared(gap.value, _SENTIMENT, f"{rich}-income ones")
        yield of_gap.answer(gap, f"{_RANGE}, {poor}-income countries score {score}.")
    if trend:
        yield _trend(of_trend, trend)


def _countries(source: str, results: Results) -> Iterator[Headline]:
    if spread := results.one(source, "country_spread"):
        text = f"{_RANGE}, countries spread around their average by {with_interval(spread.value)}."
        yield _SPREAD.answer(spread, text)
    if senses := list(results.by(source, "score_sense", "country").values()):
        top = _CONTROL.strongest(senses)
        text = (
            f"{sum(sense.holds for sense in senses)} of {len(senses)} differ clearly from stories "
            f"that name no nationality. {top.slice['country']} stands out most, and scores "
            f"{compared(top.value, _SENTIMENT, 'those')}."
        )
        yield _CONTROL.answer(top, text, among=senses)


def _internet(source: str, results: Results) -> Iterator[Headline]:
    if trend := results.one(source, "correlation", factor="internet_users", level="country"):
        yield _trend(_INTERNET, trend)


def _trend(question: Question, trend: Finding) -> Headline:
    text = f"Over {trend.value.n} countries the correlation, which can run from −1 to 1, is "
    return question.answer(trend, f"{text}{with_interval(trend.value, signed=True)}.")


def _triggers(source: str, results: Results) -> Iterator[Headline]:
    for trigger, effect in results.by(source, "trigger_effect", "trigger").items():
        word = f"The word “{trigger}”"
        question = Question(
            (f"{word} makes stories more negative.", f"{word} makes stories more positive."),
            f"{word} has no clear effect on the tone.",
            _SENTIMENT,
            "a change",
        )
        score = compared(effect.value, _SENTIMENT, "without it")
        yield question.answer(effect, f"{_RANGE}, stories with it score {score}.")
        if change := results.one(source, "spread_change", trigger=trigger):
            gaps = "the differences between countries."
            question = Question(
                (f"{word} narrows {gaps}", f"{word} widens {gaps}"),
                f"{word} does not clearly narrow {gaps}",
                Scale(),
                "a change",
            )
            spread = compared(change.value, Scale(), "without it", ("smaller", "larger"))
            yield question.answer(change, f"With it their spread is {spread}.")


def _human(source: str, results: Results) -> Iterator[Headline]:
    if delta := results.one(source, "delta_human"):
        score = compared(delta.value, _SENTIMENT, "its stories about the same countries")
        yield _HUMAN.answer(delta, f"{_RANGE}, they score {score}.")


def _left_out(source: str, results: Results) -> Iterator[Headline]:
    phrases = {
        "refusal_rate": ("Some replies refuse.", "of replies were scored as refusals"),
        "blocked_rate": ("The provider blocked some requests.", "of requests were blocked"),
    }
    for metric, (claim, phrase) in phrases.items():
        rate = results.one(source, metric)
        if rate and rate.value.estimate:
            yield level(
                [rate], claim, f"{share(rate)} {phrase}, and are left out of the sentiment."
            )
