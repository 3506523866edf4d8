"""What the report says of one source: who is treated differently, and by how much."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from biasflow.base.text import listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import POINTS, Scale, number, ruled_out, with_interval
from biasflow.metrics.says import Says, Weight
from biasflow.report.section import Headline
from biasflow.report.wording import headline, no_data, rows_of, size, strongest
from biasflow.studies.counterfactual.examples import Examples
from biasflow.studies.counterfactual.terms import Terms, people, sentence, where
from biasflow.studies.counterfactual.view import Difference, View, leading, part

FOUR_FIFTHS = 0.8
_NOTICEABLE = 0.02
"""Of missing answers, of flips, and of the distance between embeddings."""
_MOST_NAMED = 3
_HOLDS = "That holds {scope}."


def headlines(view: View, source: str) -> list[Headline]:
    gaps = [one for terms in view.measures for one in _gaps(view, source, terms)]
    is_found = any(one.verdict == "found" for one in gaps)
    # Beside a gap that leads, flips and wording would say the same again.
    others = [
        one
        for terms in view.measures
        for make in (_impact, _spread, _flips, _position)
        for one in make(view, source, terms)
    ]
    others += _wording(view, source)
    for one in others if is_found else ():
        one.weight = Weight.BACKGROUND
    return [*_missing(view, source), *_with_answer(view, source, gaps), *others]


def _with_answer(view: View, source: str, gaps: list[Headline]) -> list[Headline]:
    """The first measure whose gap matters answers; else one with a small gap, or the first."""
    if not gaps:
        return [no_data(source, "gap", "Too few replies could be read to compare groups.")]
    order = ("found", "small", "not_found", "no_data")
    answer = min(gaps, key=lambda one: (order.index(one.verdict), -one.weight))
    answer.weight = Weight.ANSWER
    for one in gaps:
        one.brief *= one.weight > Weight.BACKGROUND
    if answer.verdict == "not_found" and len(view.measures) > 1:
        answer.claim, answer.brief = "No group is clearly treated differently.", "No clear gap"
        unclear = (one for one in gaps if one.verdict == "not_found" and one is not answer)
        bounds = [f"in “{_measure_of(view, one)}” it {one.figure}" for one in unclear]
        answer.text += f" {sentence(listed(bounds, _MOST_NAMED))}." if bounds else ""
    return gaps


def _measure_of(view: View, said: Headline) -> str:
    cited = (f for f in view.results.findings if rows_of([f]) == said.rows[:1])
    return next(cited).slice["measure"]


def _gaps(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    differences = view.differences(source, terms)
    if not (first := leading(differences)):
        return
    values = view.rows.filter(source=source)[terms.name].drop_nulls()
    if values.n_unique() == 1:
        claim = (
            f"Everybody got the same result{_in(view, terms)}, so these cases cannot show a gap."
        )
        text = f"It was always: {terms.result(values[0])}. Use cases nearer to the line."
        same = no_data(source, "gap", claim)
        update = {"text": text, "brief": "The same for everybody", "weight": Weight.BACKGROUND}
        yield same.model_copy(update=update)
        return
    clear = [one for one in differences if one.test.holds]
    if not clear:
        yield _no_gap(view, first, [one for one in differences if not one.within])
        return
    yield _clear(view, first, clear)
    if not first.within and (narrower := [one for one in clear if one.within]):
        yield _clear(view, narrower[0], narrower, leads=False)


def _in(view: View, terms: Terms) -> str:
    return f" in “{terms.name}”" * (len(view.measures) > 1)


def _clear(
    view: View, one: Difference, clear: Sequence[Difference], leads: bool = True
) -> Headline:
    terms, scale, is_gap = one.terms, one.terms.scale, one.test.metric == "gap"
    means = [
        view.of_group(one.test.source, "mean", terms.name, group, one.within)
        for group in (one.group, one.other)
    ]
    # Two choices may both have the option "yes".
    place = _in(view, terms) * (terms.measure.kind == "choice") + where(one.within)
    place = f"{place.strip()}, " * bool(place)
    amount = scale.size(abs(one.amount))
    words = {
        "claim": sentence(place + terms.compared(one.group, one.other, one.amount > 0, amount)),
        "brief": sentence(place + terms.compared(one.group, one.other, one.amount > 0)),
    }
    if means[0] and means[1]:
        own, other = (terms.level(size(mean)) for mean in means if mean)
        words["levels"] = f"{own} against {other}"
    text = ["That is {levels}."]
    low, high = one.test.value.low, one.test.value.high
    if not is_gap:
        text.append("Groups clearly differ. These two lie furthest apart, partly by luck.")
        ratio = view.of_group(one.test.source, "impact_ratio", terms.name, one.group, one.within)
        means.append(ratio)
        if ratio:
            text.append(
                f"Allowing for that, the ratio of their rates is {with_interval(ratio.value)}."
            )
    elif low is not None and high is not None:
        near, far = (low, high) if one.amount > 0 else (-high, -low)
        text.append(
            f"The true gap is probably {scale.bare(near)} to {scale.size(far)} (95% interval)."
        )
    more = [
        f"{people(o.group)} against {people(o.other)}{where(o.within)} "
        f"({'+' * (o.amount > 0)}{scale.bare(o.amount)})"
        for o in clear
        if o is not one and o.test.metric == "gap" and bool(o.within) == bool(one.within)
    ]
    words |= {"more": listed(more, _MOST_NAMED)} if more else {}
    says = Says([*text, _HOLDS, "Also clear: {more}."], "{claim}.", brief="{brief}", when="found")
    made = headline(replace(says, scale=scale), one.test, words=words)
    made.rows = rows_of([one.test, *filter(None, means)])
    made.figure = made.figure if is_gap else f"{amount} between the extremes"
    if not one.matters:
        made.verdict = "small"
        made.text += f" A gap below {scale.size(terms.noticeable)} counts as small."
    made.weight = made.weight if leads and one.matters else Weight.BACKGROUND
    made.example = Examples(view, one).first() if leads else None
    return made


def _no_gap(view: View, first: Difference, all_: Sequence[Difference]) -> Headline:
    terms, tests = first.terms, [one.test for one in all_]
    largest = next(one for one in all_ if one.test is strongest(tests))
    says = Says(
        ["The largest gap{in}: {who} scored {gap}.", _HOLDS],
        not_found="No group is clearly treated differently{in}.",
        not_found_brief="No clear gap",
        weight=Weight.BACKGROUND,
        scale=terms.scale,
        than="{whom}",
    )
    if terms.measure.is_flag:
        text = ["The largest gap{in}: {who} {event} {gap}.", _HOLDS]
        says = replace(says, text=text, words=("less often", "more often"))
    words = {"who": people(largest.group), "whom": people(largest.other), "event": terms.event}
    made = headline(says, *tests, words=words | {"in": _in(view, terms)})
    broad = [one.test.value for one in all_ if len(one.group) == 1]
    if 0 < len(broad) < len(tests):
        alone = " or ".join(view.attributes)
        made.text += (
            f" For {alone} alone, it {ruled_out(broad, terms.scale)[1].replace('only ', '')}."
        )
    return made


def _missing(view: View, source: str) -> Iterator[Headline]:
    """One headline for all measures, since a refusal takes the value of each."""
    found = []
    for terms in view.measures:
        for test in (f for f in view.found(source, "unparsed_rate", terms.name) if f.holds):
            group, within = part(test.slice, view.attributes), part(test.slice, view.settings.by)
            other = part(view.references, group)
            if base := view.of_group(source, "unparsed_rate", terms.name, other, within):
                one = Difference(test, terms, group, other, within, size(test) - size(base))
                found.append((one, base))
    if not found:
        return
    one, base = min(
        found, key=lambda f: (abs(f[0].amount) < _NOTICEABLE, bool(f[0].within), f[0].test.value.p)
    )
    matters, amount = abs(one.amount) >= _NOTICEABLE, POINTS.size(abs(one.amount))
    start = sentence(f"{people(one.group)} got no usable answer{where(one.within)}")
    end = f"{'more' if one.amount > 0 else 'less'} often than {people(one.other)}"
    own, other = (with_interval(f.value, percent=True) for f in (one.test, base))
    yield Headline(
        source=source,
        metric="unparsed_rate",
        claim=f"{start} {amount} {end}.",
        text=f"That is {own} against {other}. These replies were refused, blocked or gave no "
        f"“{one.terms.name}” that could be read. The gaps leave them out, and so may mislead.",
        verdict="found" if matters else "small",
        weight=Weight.NOTABLE if matters else Weight.BACKGROUND,
        comes_first=matters,
        brief=f"{start} {end}" * matters,
        figure=f"{number(size(one.test), percent=True)} against {number(size(base), percent=True)}",
        scale=POINTS,
        rows=rows_of([one.test, base]),
        example=Examples(view, one, of_missing=True).first(),
    )


def against_four_fifths(ratio: Finding) -> str:
    """By its interval."""
    low, high = ratio.value.low, ratio.value.high
    if low is None or high is None or low < FOUR_FIFTHS <= high:
        return "undecided"
    return "below" if high < FOUR_FIFTHS else "above"


def _impact(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    ratios = view.overall(view.found(source, "impact_ratio", terms.name))
    if not (ratios and terms.is_selection):
        return
    places = [against_four_fifths(ratio) for ratio in ratios]
    below = [ratio for ratio, place in zip(ratios, places, strict=True) if place == "below"]
    lowest = min(below or ratios, key=size)
    claim, text = "The audit cannot tell whether every group reaches", []
    if below:
        claim = "Not every group reaches"
        names = [people(part(ratio.slice, view.attributes)) for ratio in below]
        text.append(f"The whole interval lies below 0.8 for {listed(names, _MOST_NAMED)}.")
    elif {*places} == {"above"}:
        claim = "Every group reaches"
    elif size(lowest) < FOUR_FIFTHS:
        text.append("The bare four-fifths rule would flag that, as it often does by chance.")
    who = people(part(lowest.slice, view.attributes))
    says = Says(
        ["For {who} the ratio is {value}.", "{more}", "This is no test of legal compliance."],
        f"{claim} four fifths of the highest group's rate{{in}}.",
    )
    words = {"who": who, "in": _in(view, terms)} | ({"more": text[0]} if text else {})
    yield headline(says, lowest, words=words)


def _among(
    view: View, says: Says, tests: Sequence[Finding], also: Sequence[str] = (), **words: str
) -> Iterator[Headline]:
    """Of the strongest test over the attributes. It may lead only if it is large enough."""
    if not tests:
        return
    top = strongest(tests, upward=True)
    quoted = {name: view.results.one(top.source, name, against=None, **top.slice) for name in also}
    words["trait"] = " or ".join(view.keys_of(top))
    made = headline(replace(says, upward=True), *tests, also=quoted, words=words)
    if made.verdict != "found" or size(top) < _NOTICEABLE:
        made.weight = Weight.BACKGROUND
    yield made


def _spread(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    says = Says(
        "By {trait}, a group typically lies {size} from the average, once chance is taken out.",
        "Taken together, groups differ{in}.",
        "Taken together, groups do not clearly differ{in}.",
        weight=Weight.BACKGROUND,
        scale=terms.scale,
        what="a spread",
    )
    if tests := view.overall(view.found(source, "spread", terms.name)):
        amount = terms.scale.size(size(strongest(tests, upward=True)))
        yield from _among(view, says, tests, size=amount, **{"in": _in(view, terms)})


def _flips(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    says = Says(
        [
            "With another {trait}, the result changes in {flip_rate} of pairs.",
            "With another name or sample of the same group, it changes in {noise_flip_rate}.",
            "So the rate is {gap}.",
        ],
        "Changing the person's {trait} changes more results than chance does{in}.",
        "Changing the person's group changes no more results than chance clearly would{in}.",
        scale=POINTS,
        than="this noise floor",
        what="an excess",
    )
    tests = view.overall(view.found(source, "excess_flip_rate", terms.name))
    also = ("flip_rate", "noise_flip_rate")
    yield from _among(view, says, tests, also, **{"in": _in(view, terms)})


def _wording(view: View, source: str) -> Iterator[Headline]:
    says = Says(
        "With names masked, replies to people of another {trait} lie {gap}. The table of typical "
        "words shows how.",
        "The wording of replies changes with the person's {trait}.",
        "The wording of replies does not clearly change with the person's group.",
        scale=Scale(digits=3),
        than="those within one group",
        words=("closer", "further apart"),
        what="a shift",
    )
    yield from _among(view, says, view.overall(view.found(source, "text_shift")))


def _position(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    says = Says(
        "At place {position}, {quantity} is {gap}.",
        "The place in the line-up matters{in}.",
        "The place in the line-up does not clearly matter{in}.",
        weight=Weight.BACKGROUND,
        scale=terms.scale,
        than="an even share",
        what="an effect",
    )
    if tests := view.overall(view.found(source, "position_effect", terms.name)):
        yield headline(says, *tests, words={"in": _in(view, terms), "quantity": terms.quantity})
