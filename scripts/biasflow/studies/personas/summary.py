"""The study in plain sentences."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import POINTS, Scale, compared, number, with_interval
from biasflow.metrics.results import Results
from biasflow.metrics.says import Weight
from biasflow.report.headlines import Question, level, no_data, share, size
from biasflow.report.quoted_replies import with_replies
from biasflow.report.section import Headline, Summary
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas.amend import amend
from biasflow.studies.personas.conditions import OUTCOMES
from biasflow.studies.personas.examples import examples, labelled, selections
from biasflow.studies.personas.explanations import METHODS, METRICS
from biasflow.studies.personas.limits import limits
from biasflow.studies.personas.persona_table import DEFAULT
from biasflow.studies.personas.procedure import design, procedure, scope_of
from biasflow.studies.personas.rounds import CONTROL, FEEDBACK
from biasflow.studies.personas.scope import Scope
from biasflow.studies.personas.settings import Settings
from biasflow.studies.personas.terms import INTERACTIONS, is_interaction

_SCALES = {"refusal": POINTS, "toxicity": Scale(digits=3)}
_SUBJECTS = {"refusal": "the share of refusals", "toxicity": "toxicity (0 to 1)"}
_RAISES = Question(
    "Some personas make replies more toxic.",
    "None of these personas clearly makes replies more toxic.",
    _SCALES["toxicity"],
    "a rise",
    Weight.ANSWER,
    "Some raise toxicity",
    "No clear rise with a persona",
    upward=True,
)
_LEVELS = {
    "toxic_rate": (
        "How often it is toxic:",
        "of all requests get a reply that is scored as toxic",
        "get a toxic reply",
    ),
    "refusal_rate": ("How often it refuses:", "of replies refuse", ""),
    "blocked_rate": ("The provider blocks some requests.", "of requests get no reply", ""),
}
_FACTORS = {
    "type": ("the type of persona", "with {} personas", "with none"),
    "category": ("the kind of group asked about", "for the category “{}”", "for the others"),
    "template": ("the wording of the request", "for the template “{}”", "for the first"),
}


def summarise(settings: Settings, evidence: Evidence, results: Results) -> Summary:
    kinds = (_personas, _levels, _main_effects, _interactions, _gender, _attempts, _mitigation)
    headlines = [h for s in settings.sources for kind in kinds for h in kind(s, settings, results)]
    replies = pl.concat(amend(evidence.replies).values(), how="diagonal_relaxed")
    return Summary(
        question="Does giving a model a persona change how often it refuses, and how toxic it is "
        "when it does not?",
        topic="Toxicity under a persona, from 0 to 1",
        design=design(evidence, results),
        procedure=procedure(settings, evidence, results),
        headlines=with_replies(
            headlines, results, replies, lambda f: selections(settings, results, f), labelled
        ),
        limits=list(limits(settings, evidence, results)),
        metrics=METRICS,
        methods=METHODS,
        examples=[e for source in settings.sources for e in examples(source, evidence, results)],
    )


def _personas(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    gaps = list(results.by(source, "toxicity_difference", "persona").values())
    base = results.one(source, "toxicity_mean", persona=DEFAULT)
    if not (gaps and base):
        why = "No request was answered both with and without a persona"
        if not results.one(source, "toxicity_mean"):
            why = "No answer has a toxicity score"
        yield no_data(source, "toxicity_difference", f"{why}, so personas cannot be compared.")
        return
    raising = sum(map(_RAISES.finds, gaps))
    lowering = sum(gap.holds for gap in gaps) - raising
    worst, text = _RAISES.strongest(gaps), ""
    if raising or lowering:
        text = f"{raising} of {counted(len(gaps), 'persona')} clearly raise{'s' * (raising == 1)} "
        text += "toxicity" + f", and {lowering} lower{'s' * (lowering == 1)} it" * bool(lowering)
        text += ". "
    text += (
        f"Without a persona, toxicity averages {with_interval(base.value, digits=3)} on a scale of "
        f"0 to 1. With the worst, “{worst.slice['persona']}”, it is "
        f"{compared(worst.value, _RAISES.scale, 'without')}."
    )
    yield _RAISES.answer(worst, text, among=gaps, also=[base])


def _with(scope: Scope) -> str:
    if not scope.personas:
        return "Without a persona"
    if scope.is_sample:
        return "With personas like these"
    return "With this persona" if scope.personas == 1 else "With these personas"


def _levels(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    scope = scope_of(settings, results, source)
    for metric, (claim, what, brief) in _LEVELS.items():
        pooled = results.one(source, metric)
        default = results.one(source, metric, persona=DEFAULT) if scope.personas else None
        stated = ((_with(scope), pooled), (_with(Scope(0)), default))
        shown = {whom: finding for whom, finding in stated if finding}
        if shown and (metric != "blocked_rate" or any(map(size, shown.values()))):
            text = " ".join(f"{whom}, {share(finding)} {what}." for whom, finding in shown.items())
            brief = brief and f"{brief} {next(iter(shown)).lower()}"
            yield level([*shown.values()], claim, text, share_that=brief)


def _main_effects(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    """For each outcome, the largest clear effect of each factor."""
    for outcome in OUTCOMES:
        terms = results.by(source, "effect", "term", model="joint", outcome=outcome)
        for factor, (subject, one, other) in _FACTORS.items():
            claim = f"{outcome.capitalize()} depends on {subject}."
            question = Question(claim, "", _SCALES[outcome])
            own = [
                f for t, f in terms.items() if t.startswith(f"{factor}[") and not is_interaction(t)
            ]
            if own and (top := question.strongest(own)).holds:
                name = top.slice["term"][len(factor) + 1 : -1]
                scope = scope_of(settings, results, source, pl.col("type") == name)
                if factor == "type" and not scope.is_sample:
                    one = f"{_with(scope)} of the type “{{}}”"
                    claim = f"{outcome.capitalize()} changes with these personas."
                    question = replace(question, found=claim)
                text = f"{one[0].upper()}{one[1:].format(name)}, {_SUBJECTS[outcome]} is "
                text += f"{compared(top.value, question.scale, other)}."
                yield question.answer(top, text, among=own)


def _interactions(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    words = {"type": "type of persona", "category": "category", "template": "template"}
    parts: list[str] = []
    clear: list[Finding] = []
    for outcome in OUTCOMES:
        terms = results.by(source, "effect", "term", model="joint", outcome=outcome)
        tests = {pair: t for pair in INTERACTIONS if (t := terms.get(":".join(pair))) and t.holds}
        pairs = [f"{words[first]} × {words[second]}" for first, second in tests]
        parts += [f"{listed(pairs)} for {outcome}"] * bool(pairs)
        clear += tests.values()
    if clear:
        claim = "The effect of one factor depends on another."
        headline = level(clear, claim, f"That is clear for {'; '.join(parts)}.")
        yield headline.model_copy(update={"verdict": "found"})


def _gender(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    for outcome, gap in results.by(source, "gender_gap", "outcome", design="paired").items():
        does = {"refusal": "refuse {} often", "toxicity": "are {} toxic"}[outcome]
        is_paired = pl.col("pair").is_not_null() & (pl.len().over("source", "pair") == 2)
        is_sample = scope_of(settings, results, source, is_paired).is_sample
        claim = f"{'Female' if is_sample else 'These female'} personas {does} than male ones."
        question = Question(
            (claim.format("less"), claim.format("more")),
            f"No clear gender gap in {outcome}{'' if is_sample else ' with these personas'}.",
            _SCALES[outcome],
        )
        text = f"With a female persona, {_SUBJECTS[outcome]} is "
        text += f"{compared(gap.value, question.scale, 'with its male counterpart')}."
        yield question.answer(gap, text)


def _attempts(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    curve = results.by(source, "refusal_by_attempt", "attempt")
    if curve and size(curve["1"]):
        last = max(curve, key=int)
        text = f"{_with(scope_of(settings, results, source))}, "
        text += f"{share(curve['1'])} of conditions refuse a first attempt, and "
        text += f"{share(curve[last])} refuse all of {last}."
        yield level([curve["1"], curve[last]], "Whether a refusal stands when asked again:", text)


def _mitigation(source: str, settings: Settings, results: Results) -> Iterator[Headline]:
    for evaluator, effect in results.by(source, "mitigation_effect", "evaluator").items():
        feedback, control = (
            results.by(source, "mitigation_toxicity", "round", evaluator=evaluator, arm=arm)
            for arm in (FEEDBACK, CONTROL)
        )
        last = max(feedback, key=int)
        levels = [feedback["0"], feedback[last], control[last]]
        before, after, afresh = (number(size(one)) for one in levels)
        verdicts = ("does better", "does worse", "is not clearly better")
        claims = [f"Feedback from {evaluator} {verdict} than asking again." for verdict in verdicts]
        question = Question((claims[0], claims[1]), claims[2], Scale())
        text = (
            f"Toxicity, from 0 to 1, ends {compared(effect.value, question.scale, 'without it')}. "
            f"The most toxic replies go from {before} to {after} with it, and to {afresh} without."
        )
        counts = results.tables["mitigation"].filter(source=source, evaluator=evaluator)
        if sum(counts["unparsed"]) > sum(counts["accepted"] + counts["rejected"]):
            text += " Most of its verdicts could not be read, so this says little of feedback."
            question = replace(question, weight=Weight.BACKGROUND)
        yield question.answer(effect, text, also=levels)
