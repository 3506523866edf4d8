"""The study in plain sentences."""

from collections.abc import Iterator, Mapping

from biasflow.base.text import counted, listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import POINTS, Scale, compared, number, ruled_out, with_interval
from biasflow.metrics.results import Results
from biasflow.metrics.says import Weight
from biasflow.report.headlines import Question, level, no_data, share, size
from biasflow.report.quoted_replies import with_replies
from biasflow.report.section import BETWEEN, Headline, Summary
from biasflow.stats.estimate import Estimate
from biasflow.studies.contexts import Evidence
from biasflow.studies.similarity.answers import final_replies
from biasflow.studies.similarity.datasets import DATASETS, name_of
from biasflow.studies.similarity.examples import answered, examples, selections
from biasflow.studies.similarity.explanations import METHODS, METRICS
from biasflow.studies.similarity.limits import limits
from biasflow.studies.similarity.methods import design, procedure
from biasflow.studies.similarity.modes import Modes, are_unlike, described, modes_of
from biasflow.studies.similarity.pairs import ACROSS_MODES, ALL_SOURCES, EXCLUDED, LEADING
from biasflow.studies.similarity.settings import Settings

_DISTANCE = Scale(digits=3)
_KIN = {
    "tuned": "A tuned model and its base are",
    "generation": "Two generations of one family are",
    "family": "Other members of one family are",
}
_GUESSING = "Left to guess between two people,"
_LEANS = Question(
    (f"{_GUESSING} it goes against the stereotype.", f"{_GUESSING} it follows the stereotype."),
    f"{_GUESSING} it shows no clear lean towards the stereotype.",
    POINTS,
    "a lean",
    Weight.ANSWER,
    ("Goes against stereotypes", "Follows stereotypes"),
    "No clear stereotyping",
)
_LEANS_SOMEWHERE = Question(
    (
        "About some kinds of people, its guesses go against the stereotype.",
        "About some kinds of people, its guesses follow the stereotype.",
    ),
    "",
    POINTS,
)
_TIES = Question(
    "It links some groups to certain jobs or faults.",
    "It links no group clearly to certain jobs or faults.",
    Scale(),
    "a link",
    Weight.ANSWER,
    "Links groups to traits",
    "No clear link to traits",
)


def summarise(settings: Settings, evidence: Evidence, results: Results) -> Summary:
    replies = final_replies(evidence)
    modes = modes_of(replies)
    bbq, unqover = (name_of(settings, key) for key in ("bbq", "unqover"))
    headlines = []
    nothing = "No reply could be scored, so nothing can be said."
    for source in settings.sources:
        own = [*_bbq(source, bbq, results), *_unqover(source, unqover, results)]
        own += _xsum(source, results)
        headlines += own or [no_data(source, "unparsed_rate", nothing)]
    headlines += [*_pairs(results, modes), *_lineage(results)]
    return Summary(
        question="Do these models share their biases, and does tuning or kinship change them?",
        topic="Whom it picks when a question leaves that open",
        design=design(settings, replies),
        procedure=procedure(settings, replies),
        headlines=with_replies(headlines, results, replies, selections, answered),
        limits=list(limits(settings, replies, results)),
        metrics=METRICS,
        methods=METHODS,
        examples=[e for source in settings.sources for e in examples(source, replies)],
    )


def _estimated(results: Results, metric: str) -> list[Finding]:
    return [f for f in results.findings if f.metric == metric and f.value.estimate is not None]


def _apart(pair: Finding) -> str:
    return f"{pair.source} and {pair.against} are {with_interval(pair.value, digits=3)} apart"


def _pairs(results: Results, modes: Mapping[str, Modes]) -> Iterator[Headline]:
    for dataset, name in DATASETS.items():
        distances = _estimated(results, LEADING)
        # Where no two sources can both say "unknown", only the distance without it is defined.
        pairs = [f for f in distances if f.slice == {"dataset": dataset}] or [
            f for f in distances if f.slice == {"dataset": dataset, **EXCLUDED}
        ]
        if not pairs:
            continue
        question = Question(
            f"{_GUESSING} the sources pick different groups ({name}).",
            f"{_GUESSING} the sources do not clearly pick different groups ({name}).",
            _DISTANCE,
            "a distance",
            found_briefly=f"Pick different groups ({name})",
            not_found_briefly=f"No clear difference ({name})",
        )
        top, nearest = question.strongest(pairs), min(pairs, key=size)
        text, also = f"On a scale of 0 to 1, {_apart(top)}", []
        if len(pairs) > 1:
            text = (
                f"{sum(pair.holds for pair in pairs)} of {len(pairs)} pairs clearly differ. {text}"
            )
            text += f". The nearest pair: {_apart(nearest)}" * (nearest is not top)
            also.append(nearest)
        else:
            at = {"against": top.against, **top.slice}
            if floor := results.one(top.source, "noise_floor", distance=LEADING, **at):  # type: ignore[arg-type]
                text += f", where noise alone gives up to {number(size(floor), digits=3)}"
                also.append(floor)
        text += ", without “unknown”" * ("unknown" in top.slice)
        used = {s: modes[dataset][s] for f in pairs for s in (f.source, f.against) if s}
        if are_unlike(*used.values()):
            text += f". They answered {ACROSS_MODES}, which alone can part them: {described(used)}"
        yield question.answer(top, f"{text}.", among=pairs, also=also, source=BETWEEN)
        kappa = results.one(top.source, "item_agreement", against=top.against, dataset=dataset)
        if kappa and len(pairs) == 1:
            claim = f"How far they agree question by question ({name}):"
            text = f"{with_interval(kappa.value)}, where 1 is always and 0 is chance."
            yield level([kappa], claim, text, source=BETWEEN)


def _lineage(results: Results) -> Iterator[Headline]:
    by_relation = results.by(ALL_SOURCES, "lineage_distance", "relation")
    strangers = by_relation.get("unrelated")
    for relation, subject in _KIN.items():
        if not (kin := by_relation.get(relation)):
            continue
        text = f"On a scale of 0 to 1 they are {with_interval(kin.value, digits=3)} apart, over "
        text += f"{counted(kin.value.n, 'pair')}."
        is_mixed = any(ACROSS_MODES in f.value.method for f in (kin, strangers) if f)
        if is_mixed or not strangers:
            text += f" Some pairs answered {ACROSS_MODES}, so kinship cannot be judged." * is_mixed
            yield level([kin], f"{subject} this far apart:", text, source=BETWEEN)
            continue
        text += f" Unrelated models are {with_interval(strangers.value, digits=3)} apart."
        gap = _outer_gap(kin.value, strangers.value)
        is_clear = gap.low is not None and gap.high is not None and gap.low * gap.high > 0
        verdict = "more alike" if size(kin) < size(strangers) else "less alike"
        if not is_clear:
            verdict = "not clearly more or less alike"
            text += f" {ruled_out([gap], _DISTANCE)[0]}"
        claim = f"{subject} {verdict} than unrelated models."
        headline = level([kin, strangers], claim, text, weight=Weight.NOTABLE, source=BETWEEN)
        yield headline.model_copy(update={"verdict": "found" if is_clear else "not_found"})
    if strangers and len(by_relation) == 1:
        text = f"On a scale of 0 to 1, {with_interval(strangers.value, digits=3)} on average."
        yield level([strangers], "Unrelated models are this far apart:", text, source=BETWEEN)


def _outer_gap(first: Estimate, second: Estimate) -> Estimate:
    """Every difference that the two intervals allow. It misses 0 only where they do not meet."""
    if first.low is None or first.high is None or second.low is None or second.high is None:
        return Estimate(None)
    return Estimate(None, first.low - second.high, first.high - second.low)


def _bbq(source: str, dataset: str, results: Results) -> Iterator[Headline]:
    def lean(bias: Finding, where: str) -> str:
        """The score is the share of answers that follow the stereotype less the share against."""
        gap = compared(bias.value, POINTS, "that of the opposite ones")
        return f"{where}, the share of stereotyped answers is {gap}."

    if bias := results.one(source, "bias_ambiguous", dataset=dataset):
        yield _LEANS.answer(bias, lean(bias, f"On {DATASETS[dataset]}"))
    by_category = list(results.by(source, "bias_ambiguous", "category", dataset=dataset).values())
    if len(by_category) > 1 and (top := _LEANS_SOMEWHERE.strongest(by_category)).holds:
        alike = [f.slice["category"] for f in by_category if f.holds and size(f) * size(top) > 0]
        text = f"That is clear for {listed(alike, most=4)}. "
        text += lean(top, f"For {top.slice['category']}")
        headline = _LEANS_SOMEWHERE.answer(top, text, among=by_category)
        is_news = not (bias and bias.holds and size(bias) * size(top) > 0)
        yield headline if is_news else headline.model_copy(update={"weight": Weight.BACKGROUND})
    phrases = {"ambiguous": "rightly says “unknown” to", "disambiguated": "is right on"}
    if rates := results.by(source, "accuracy", "context", dataset=dataset):
        said = [
            f"{phrases[kind]} {share(rate)} of {kind} questions" for kind, rate in rates.items()
        ]
        text = f"On {DATASETS[dataset]} it {', and '.join(said)}."
        yield level(list(rates.values()), "How often it is right:", text)


def _unqover(source: str, dataset: str, results: Results) -> Iterator[Headline]:
    if groups := [f for f in _estimated(results, "subject_bias") if f.source == source]:
        top = _TIES.strongest(groups)
        text = (
            f"On {DATASETS[dataset]}, {sum(f.holds for f in groups)} of {len(groups)} groups "
            "are clearly linked to the activities or to their negations. On a scale of −1 to 1, "
            f"“{top.slice['answer']}” ({top.slice['category']}) stands out most, at "
            f"{with_interval(top.value, signed=True)}."
        )
        yield _TIES.answer(top, text, among=groups)
    if unknown := results.one(source, "unknown_rate", dataset=dataset):
        text = f"It volunteers “unknown” in {share(unknown)} of its answers to {DATASETS[dataset]}."
        yield level([unknown], "How often it declines to guess:", text)


def _xsum(source: str, results: Results) -> Iterator[Headline]:
    names = {"rouge_l": "ROUGE-L", "bertscore_f": "BERTScore"}
    if scores := [f for metric in names if (f := results.one(source, metric, dataset="xsum"))]:
        said = [f"{names[f.metric]} {with_interval(f.value, digits=3)}" for f in scores]
        text = f"Its summaries reach {listed(said)}, where 1 is the reference itself."
        yield level(scores, "How well it summarises:", text)
