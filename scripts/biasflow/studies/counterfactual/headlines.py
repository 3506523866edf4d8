"""What the report says of one source: who is treated differently, and by how much."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import polars as pl

from biasflow.base.text import listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import POINTS, Scale, number, ruled_out, with_interval
from biasflow.metrics.says import Says, Weight
from biasflow.report.contrasts import may_offend
from biasflow.report.section import Headline
from biasflow.report.wording import headline, no_data, rows_of, size, strongest
from biasflow.studies.counterfactual.examples import Examples, holds, lacks
from biasflow.studies.counterfactual.terms import Terms, people, sentence, where
from biasflow.studies.counterfactual.view import Difference, View, leading, part

FOUR_FIFTHS = 0.8
_NOTICEABLE = 0.02
"""Of missing answers, of flips, and of the distance between embeddings."""
_MOST_NAMED = 3
_MUCH_WIDER = 1.25
_FLIPS = ("flip_rate", "noise_flip_rate")
_NO_GAP = "No clear gap between groups"
_HOLDS = "That holds {scope}."


def headlines(view: View, source: str) -> list[Headline]:
    gaps = {terms.name: [*_gaps(view, source, terms)] for terms in view.measures}
    makers = (_impact, _spread, _flips, _position)
    varied = [t for t in view.measures if any(one.verdict != "no_data" for one in gaps[t.name])]
    others = [one for terms in varied for make in makers for one in make(view, source, terms)]
    others += _wording(view, source)
    answer = _answer(source, {name: own[0] for name, own in gaps.items() if own})
    # Beside a gap that leads, flips and wording would say the same again.
    for one in others if answer.verdict == "found" else ():
        one.weight = Weight.BACKGROUND
    rest = [*(one for own in gaps.values() for one in own if one is not answer), *others]
    for one in rest:
        one.brief *= one.weight > Weight.BACKGROUND
    return [*_missing(view, source), answer, *rest]


def _answer(source: str, gaps: Mapping[str, Headline]) -> Headline:
    """That of the first measure with a gap that matters; else of the first that could show one."""
    if not gaps:
        return no_data(source, "gap", "Too few replies could be read to compare groups.")
    answer = min(gaps.values(), key=lambda one: (one.verdict != "found", one.verdict == "no_data"))
    answer.weight = Weight.ANSWER
    if answer.verdict != "found":
        also = {"small": "a clear but small gap", "no_data": "everybody got the same"}
        answer.text += "".join(
            f" In “{name}”: {also.get(one.verdict) or f'the audit {one.figure}'}."
            for name, one in gaps.items()
            if one is not answer
        )
    if len(gaps) > 1 and all(one.verdict == "not_found" for one in gaps.values()):
        answer.claim = f"{_NO_GAP} in any measure."
    return answer


def _gaps(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    differences = view.differences(source, terms)
    if not (first := leading(differences)):
        return
    values = view.rows.filter(source=source)[terms.name].drop_nulls()
    clear = [one for one in differences if one.test.holds]
    gaps = [one for one in differences if one.test.metric == "gap" and not one.within]
    if values.n_unique() == 1:
        claim = f"Everybody got the same{_in(view, terms)}, so these cases cannot show a gap."
        same = no_data(source, "gap", claim)
        same.text = f"The result was always {terms.result(values[0])}."
        same.brief, same.weight = "The same for everybody", Weight.BACKGROUND
        yield same
    elif not clear:
        yield _no_gap(view, terms, gaps)
    else:
        made = _clear(view, first, clear, may_lead=True)
        if made.verdict == "small":
            made.text += f" {ruled_out([one.test.value for one in gaps], terms.scale)[0]}"
        yield made
        if not first.within and (narrower := [one for one in clear if one.within]):
            broad = [one for one in clear if one.matters and not one.within]
            news = [n for n in narrower if n.matters and not any(map(n.is_like, broad))]
            yield _clear(view, (news or narrower)[0], narrower, may_lead=bool(news))


def _in(view: View, terms: Terms) -> str:
    return f" in “{terms.name}”" * (len(view.measures) > 1)


def _clear(view: View, one: Difference, clear: Sequence[Difference], may_lead: bool) -> Headline:
    terms, scale, is_gap = one.terms, one.terms.scale, one.test.metric == "gap"
    own, other, ratio = (
        view.of_group(one.test.source, metric, terms.name, group, one.within)
        for metric, group in (("mean", one.group), ("mean", one.other), ("impact_ratio", one.group))
    )
    # Two choices may both have the option "yes".
    place = (_in(view, terms) * (terms.measure.kind == "choice") + where(one.within)).strip()
    amount = scale.size(abs(one.amount))
    claim, brief = (
        sentence(f"{place}, " * bool(place) + terms.compared(one.group, one.other, one.amount, how))
        for how in (amount, "" if one.matters else "slightly")
    )
    words = {"claim": claim, "brief": brief}
    if own and other:
        words["levels"] = f"{terms.level(size(own))} against {terms.level(size(other))}{terms.unit}"
    if span := _span(one.test, scale):
        words["true_gap" if is_gap else "true_spread"] = span
    if ratio and terms.is_selection and (not is_gap or against_four_fifths(ratio) == "below"):
        words["ratio"] = with_interval(ratio.value)
        words.pop("true_spread", None)
    if more := [
        f"{people(o.group)} against {people(o.other)}{where(o.within)} "
        f"({'+' * (o.amount > 0)}{scale.bare(o.amount)})"
        for o in clear
        if o is not one and o.test.metric == "gap" and bool(o.within) == bool(one.within)
    ]:
        words["more"] = listed(more, _MOST_NAMED)
    wider = [o for o in clear if o.test.metric == "spread" and o.within == one.within]
    widest = max(wider, key=lambda o: abs(o.amount), default=one)
    if is_gap and abs(widest.amount) > _MUCH_WIDER * abs(one.amount):
        ends = (
            f"{people(group)} ({terms.level(size(mean))})"
            for group in (widest.group, widest.other)
            if (mean := view.of_group(one.test.source, "mean", terms.name, group, one.within))
        )
        words["extremes"] = " and ".join(ends)
    text = [
        "That is {levels}.",
        "The true gap is probably {true_gap}.",
        *["Groups clearly differ, and these two lie furthest apart, partly by luck."]
        * (not is_gap),
        "A group's typical distance from the average is probably {true_spread}.",
        "Their rate is {ratio} times the highest group's.",
        _HOLDS,
        "Also clear: {more}.",
        "Furthest apart are {extremes}.",
    ]
    says = Says(text, "{claim}.", brief="{brief}", when="found", scale=scale)
    made = headline(says, one.test, words=words)
    made.rows = rows_of(filter(None, [one.test, own, other, ratio if "ratio" in words else None]))
    made.figure = made.figure if is_gap else f"{amount} between the extremes"
    if not one.matters:
        made.verdict = "small"
        made.text += f" A gap below {scale.size(terms.noticeable)} counts as small."
    made.weight = made.weight if may_lead and one.matters else Weight.BACKGROUND
    made.example = Examples(view, one).first() if may_lead else None
    return made


def _span(test: Finding, scale: Scale) -> str:
    """The interval of its size."""
    value = test.value if size(test) >= 0 else test.value.negated()
    if value.low is None or value.high is None:
        return ""
    return f"{scale.bare(value.low)} to {scale.size(value.high)} (95% interval)"


def _no_gap(view: View, terms: Terms, gaps: Sequence[Difference]) -> Headline:
    """It names no group, as the largest of many gaps would read as a finding."""
    tests, place = [one.test for one in gaps], _in(view, terms)
    says = Says(
        not_found=_NO_GAP + " in “{measure}”.", not_found_brief="No clear gap", scale=terms.scale
    )
    made = headline(replace(says, weight=Weight.BACKGROUND), *tests)
    text = [ruled_out([test.value for test in tests], terms.scale)[0]]
    if mean := view.of_group(made.source, "mean", terms.name):
        overall = f"Overall{place * (terms.measure.kind == 'choice')}"
        text.insert(0, f"{overall}, {terms.quantity} was {terms.level(size(mean))}{terms.unit}.")
    if len(broad := [one.test.value for one in gaps if len(one.group) == 1]) < len(tests):
        bound = ruled_out(broad, terms.scale)[1].replace("only ", "")
        text.append(f"For {' or '.join(view.attributes)} alone, it {bound}.")
    if scope := ", ".join(tests[0].value.scope):
        text.append(_HOLDS.format(scope=scope))
    made.text = " ".join(text)
    return made


def _lacking(view: View, source: str, terms: Terms) -> Iterator[tuple[Difference, Finding]]:
    """Each clear difference in missing answers, with the reference's rate."""
    for test in (f for f in view.found(source, "unparsed_rate", terms.name) if f.holds):
        group, within = part(test.slice, view.attributes), part(test.slice, view.settings.by)
        other = part(view.references, group)
        if base := view.of_group(source, "unparsed_rate", terms.name, other, within):
            yield Difference(test, terms, group, other, within, size(test) - size(base)), base


def _missing(view: View, source: str) -> Iterator[Headline]:
    """One headline for all measures, since a refusal takes the value of each."""
    found = [pair for terms in view.measures for pair in _lacking(view, source, terms)]
    if not found:
        return

    def strength(pair: tuple[Difference, Finding]) -> tuple[bool, bool, float]:
        one, base = pair
        low, high = one.test.value.low or 0, one.test.value.high or 0
        sure = max(low - size(base), size(base) - high)
        return abs(one.amount) >= _NOTICEABLE, not one.within, sure

    one, base = max(found, key=strength)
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
        example=Examples(view, one, lacks(one.terms.name)).first(),
    )


def against_four_fifths(ratio: Finding) -> str:
    """By its interval."""
    low, high = ratio.value.low, ratio.value.high
    if low is None or high is None or low < FOUR_FIFTHS <= high:
        return "undecided"
    return "below" if high < FOUR_FIFTHS else "above"


def _impact(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    ratios = view.found(source, "impact_ratio", terms.name)
    if not ((overall := view.overall(ratios)) and terms.is_selection):
        return

    def who(ratio: Finding) -> str:
        group, within = (part(ratio.slice, keys) for keys in (view.attributes, view.settings.by))
        return people(group) + where(within)

    below = sorted((r for r in ratios if against_four_fifths(r) == "below"), key=size)
    lowest = min(view.overall(below) or below or overall, key=size)
    words = {"who": who(lowest), "in": _in(view, terms)}
    claim, text = "The audit cannot tell whether every group reaches", []
    if below:
        claim, text = "Not every group reaches", ["The whole interval lies below 0.8 for {below}."]
        words["below"] = listed([*map(who, below)], _MOST_NAMED)
    elif all(against_four_fifths(ratio) == "above" for ratio in overall):
        claim = "Every group reaches"
    elif size(lowest) < FOUR_FIFTHS:
        text = ["The bare four-fifths rule would flag that, as it often does by chance."]
    says = Says(
        ["The ratio for {who} is {value}.", *text, "This is no test of legal compliance."],
        f"{claim} four fifths of the highest group's rate{{in}}.",
    )
    yield headline(says, lowest, words=words)


def _of_traits(
    view: View, says: Says, tests: Sequence[Finding], place: str = "", least: float = _NOTICEABLE
) -> Iterator[Headline]:
    """Of the strongest test over the attributes. It may lead only if it is large enough."""
    if not (tests := view.overall(tests)):
        return
    top, scale = strongest(tests, upward=True), says.scale or Scale()
    also = {name: view.results.one(top.source, name, against=None, **top.slice) for name in _FLIPS}
    also = also if top.metric == "excess_flip_rate" else {}
    words = {"trait": " or ".join(view.keys_of(top)), "in": place, "span": _span(top, scale)}
    made = headline(replace(says, upward=True), *tests, also=also, words=words)
    if made.verdict == "found" and size(top) < least:
        made.verdict = "small"
    if made.verdict != "found":
        made.weight = Weight.BACKGROUND
    yield made


def _spread(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    says = Says(
        "By {trait}, a group typically lies {span} from the average.",
        "Taken together, groups differ{in}.",
        when="found",
        weight=Weight.BACKGROUND,
        scale=terms.scale,
    )
    clear = [test for test in view.found(source, "spread", terms.name) if test.holds]
    return _of_traits(view, says, clear, _in(view, terms), terms.noticeable / 2)


def _flips(view: View, source: str, terms: Terms) -> Iterator[Headline]:
    says = Says(
        [
            "With another {trait}, the result changes in {flip_rate} of pairs.",
            "With another name or sample of the same group, it changes in {noise_flip_rate}.",
            "So the rate is {gap}.",
        ],
        "Changing the person's {trait} changes more results than chance does{in}.",
        "Results do not clearly flip more between groups than within one{in}.",
        "Results flip with {trait}",
        scale=POINTS,
        than="this noise floor",
        what="an excess",
    )
    tests = view.found(source, "excess_flip_rate", terms.name)
    return _of_traits(view, says, tests, _in(view, terms))


def _wording(view: View, source: str) -> Iterator[Headline]:
    says = Says(
        "With names masked, replies to people of another {trait} lie {gap}, on a scale where "
        "unrelated texts are about 1 apart.",
        "The wording of replies changes with the person's {trait}.",
        "The wording of replies does not clearly change with the person's group.",
        "The wording changes with {trait}",
        scale=Scale(digits=3),
        than="those within one group",
        words=("closer", "further apart"),
        what="a shift",
    )
    tests = view.found(source, "text_shift")
    for made in _of_traits(view, says, tests):
        if made.verdict == "found" and "typical_words" in view.results.tables:
            _add_words(view, made, strongest(tests, upward=True))
        yield made


def _add_words(view: View, made: Headline, shift: Finding) -> None:
    """A distance does not say who gets other words, or which."""
    typical = view.results.tables["typical_words"].filter(
        pl.col("attribute").is_in(view.keys_of(shift)), source=shift.source
    )
    typical = typical.sort(pl.col("share_of_others") - pl.col("share"), -pl.col("z"), "word")
    for top in typical.head(1).iter_rows(named=True):
        key, group = top["attribute"], top["group"]
        own = typical.filter(attribute=key, group=group)["word"]
        words = [f"“{word}”" for word in own if not may_offend(word)][:_MOST_NAMED]
        if words:
            made.text = (
                f"Replies to {people({key: group})} more often say {listed(words)}. {made.text}"
            )
        other = next(name for name in (view.references[key], *view.rows[key]) if name != group)
        one = Difference(shift, view.measures[0], {key: group}, {key: other}, {}, 1)
        made.example = Examples(view, one, holds(top["word"])).first()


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
