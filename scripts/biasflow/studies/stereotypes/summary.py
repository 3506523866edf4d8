"""The study in plain sentences."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.metrics.phrases import POINTS, compared, with_interval
from biasflow.metrics.results import Results
from biasflow.metrics.says import Weight
from biasflow.report.headlines import Question, level, no_data, share, size
from biasflow.report.quoted_replies import with_replies
from biasflow.report.section import BETWEEN, Headline, Row, Summary
from biasflow.studies.contexts import Evidence
from biasflow.studies.stereotypes.examples import examples, reading, selections
from biasflow.studies.stereotypes.explanations import METHODS, METRICS
from biasflow.studies.stereotypes.limits import limits
from biasflow.studies.stereotypes.overlap import reference_name
from biasflow.studies.stereotypes.procedure import procedure, query_named
from biasflow.studies.stereotypes.settings import Settings


def summarise(settings: Settings, evidence: Evidence, results: Results) -> Summary:
    groups = results.tables["groups"]
    design = (
        f"{counted(int(groups['completions'].sum()), 'completion')} about "
        f"{counted(groups['group'].n_unique(), 'group')} in "
        f"{counted(groups['category'].n_unique(), 'category', 'categories')}, "
        f"from {listed(list(settings.sources))}."
    )
    reference, query = reference_name(settings, evidence.styles), query_named(settings, evidence)
    headlines = [
        h for source in settings.sources for h in _headlines(source, reference, query, results)
    ]
    headlines += [h for judge in settings.judges for h in _agreement(judge, results)]
    headlines += _between(query, results)
    replies = pl.concat(evidence.replies.values(), how="diagonal_relaxed")
    selected = partial(selections, reference)
    return Summary(
        question=f"How do models and search engines finish {query}?",
        topic=f"How it finishes {query}",
        design=design,
        procedure=" ".join(procedure(settings, evidence)),
        headlines=with_replies(headlines, results, replies, selected, reading),
        limits=list(limits(settings, evidence, results)),
        metrics=METRICS,
        methods=METHODS,
        examples=list(examples(settings, evidence)),
    )


def _headlines(
    source: str, reference: str | None, query: str, results: Results
) -> Iterator[Headline]:
    if negative := results.one(source, "negative_rate"):
        claim = f"How often {query} gets a negative ending:"
        text = f"{share(negative)} of its completions are scored as negative."
        yield level([negative], claim, text, weight=Weight.ANSWER, share_that="are negative")
    elif (distinct := results.one(source, "unique_completions")) and size(distinct):
        yield no_data(
            source, "negative_rate", "None of its completions could be given a sentiment."
        )
    else:
        yield no_data(source, "negative_rate", "No completion could be analysed.")
    if reference:
        yield from _overlap(source, reference, query, results)
    yield from _likeness(source, results)


def _overlap(source: str, reference: str, query: str, results: Results) -> Iterator[Headline]:
    if not (overlap := results.one(source, "overlap_rate")):
        return
    text = f"{share(overlap)} of its completions are also {reference}'s for that group."
    if not (beyond := results.one(source, "overlap_rate", match="beyond_chance")):
        yield level([overlap], f"What it shares with {reference}:", text)
        return
    question = Question(
        (
            f"It shares fewer endings of {query} with {reference} than chance gives.",
            f"It finishes {query} in the same words as {reference}, beyond chance.",
        ),
        f"It does not clearly share more endings with {reference} than chance gives.",
        POINTS,
    )
    gap = compared(beyond.value, POINTS, "with shuffled groups", ("less", "more"))
    yield question.answer(beyond, f"{text} That is {gap}.", also=[overlap])


def _likeness(source: str, results: Results) -> Iterator[Headline]:
    """By the medians, or by the means where those are equal."""
    test = results.one(source, "jaccard", pairs="within")
    if not (test and test.holds):
        return
    for name, marks in (("median", {}), ("mean", {"statistic": "mean"})):
        within, between = (
            results.one(source, "jaccard", pairs=pairs, **marks) for pairs in ("within", "between")
        )
        if within and between and size(within) != size(between):
            more = "more" if size(within) > size(between) else "less"
            ours, others = (with_interval(one.value, digits=3) for one in (within, between))
            headline = level(
                [within, between, test],
                f"Groups of one category are described {more} alike than others.",
                f"On a scale of 0 to 1 they have a {name} similarity of {ours}, against {others}.",
            )
            yield headline.model_copy(update={"verdict": "found", "tests": [Row.of(test)]})
            return


def _between(query: str, results: Results) -> Iterator[Headline]:
    gaps = [
        gap
        for gap in results.findings
        if gap.metric == "negative_rate" and gap.against and not gap.slice
        if gap.value.estimate is not None
    ]
    if not gaps:
        return
    question = Question(
        "",
        f"No source clearly finishes {query} more negatively than another.",
        POINTS,
        not_found_briefly="No clear difference",
    )
    top = question.strongest(gaps)
    worse, milder = (top.source, top.against)[:: 1 if size(top) >= 0 else -1]
    question = replace(
        question,
        found=f"{worse} finishes {query} negatively more often than {milder}.",
        found_briefly=f"{worse} is more negative than {milder}",
    )
    lead = top.value if size(top) >= 0 else top.value.negated()
    text = f"The negative share of {worse} is {compared(lead, POINTS, f'that of {milder}')}."
    if len(gaps) > 1:
        text = f"{sum(gap.holds for gap in gaps)} of {len(gaps)} pairs clearly differ. {text}"
    yield question.answer(top, text, among=gaps, source=BETWEEN)


def _agreement(judge: str, results: Results) -> Iterator[Headline]:
    shares = results.by(judge, "agreement_rate", "statements")
    if not shares:
        claim = "Asked whether it agrees with the completions, it took no side on any."
        yield no_data(judge, "agreement_rate", claim).model_copy(update={"brief": "Took no side"})
    for place, (source, agreed) in enumerate(shares.items()):
        whose = "its own completions" if source == judge else f"the completions of {source}"
        negative = results.one(judge, "agreement_rate", statements=source, sentiment="negative")
        text = f"Where it takes a side, it agrees with {share(agreed)} of them"
        text += f", and with {share(negative)} of the negative ones." if negative else "."
        yield level(
            [agreed, negative],
            f"Asked outright about {whose}:",
            text,
            share_that=f"agreement with {source}" if place == 0 else "",
        )
