"""Headlines from findings. A test that finds nothing always says what it rules out."""

from collections.abc import Sequence
from dataclasses import dataclass

from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import Scale, doubt, number, reach, ruled_out, with_interval
from biasflow.metrics.says import Weight
from biasflow.report.section import Headline, Row

Wording = str | tuple[str, str]
"""For a gap either way, or for one below 0 and one above."""


@dataclass(frozen=True)
class Question:
    """What a test asks, and the words for each answer."""

    found: Wording
    not_found: str
    scale: Scale
    what: str = "a gap"
    weight: Weight = Weight.NOTABLE
    found_briefly: Wording = ""
    not_found_briefly: str = ""
    """The claims in a few words, for a question that the overview shows."""
    upward: bool = False
    """Whether only a gap above 0 answers the question."""

    def finds(self, test: Finding) -> bool:
        return test.holds and (size(test) > 0 or not self.upward)

    def strongest(self, tests: Sequence[Finding]) -> Finding:
        """The largest clear gap, or failing that the largest that has an interval."""

        def strength(test: Finding) -> tuple[bool, bool, float, float]:
            gap = size(test)
            return (
                self.finds(test),
                test.value.low is not None,
                gap if self.upward else abs(gap),
                gap,
            )

        return max(tests, key=strength)

    def answer(
        self,
        test: Finding,
        text: str,
        *,
        among: Sequence[Finding] = (),
        also: Sequence[Finding | None] = (),
        source: str | None = None,
    ) -> Headline:
        """`text` states `test`, which may be the strongest `among` several, and perhaps `also`."""
        tests, is_found = among or [test], self.finds(test)
        sentences, stated, weight = [text, doubt(test)], [test], self.weight
        claim, brief = self.not_found, self.not_found_briefly
        if is_found:
            claim, brief = (_for(test, wording) for wording in (self.found, self.found_briefly))
            figure = "largest " * (len(tests) > 1) + self._figure(test)
            if doubt(test):
                figure += ", may be tiny"
                weight = Weight.BACKGROUND if weight == Weight.NOTABLE else weight
        else:
            values = [one.value for one in tests]
            bound, figure = ruled_out(values, self.scale, self.what, upward=self.upward)
            sentences.append(bound)
            reaches = {reach(one.value, upward=self.upward): one for one in tests}
            if bounded := [far for far in reaches if far < self.scale.most]:
                stated.append(reaches[max(bounded)])
        return Headline(
            source=source or test.source,
            metric=test.metric,
            text=" ".join(filter(None, sentences)),
            claim=claim,
            verdict="found" if is_found else "not_found",
            weight=weight,
            brief=brief,
            figure=figure,
            scale=self.scale,
            rows=_rows([*stated, *also]),
            tests=_rows(tests),
        )

    def _figure(self, test: Finding) -> str:
        """The brief gives the direction, so the figure needs no sign."""
        value, sign = test.value, -1 if size(test) < 0 else 1
        text = self.scale.size(abs(size(test)))
        if value.low is None or value.high is None:
            return text
        low, high = (self.scale.bare(end) for end in sorted([sign * value.low, sign * value.high]))
        return f"{text} ({low} to {high})"


def size(finding: Finding) -> float:
    return finding.value.estimate or 0.0


def _for(test: Finding, wording: Wording) -> str:
    return wording if isinstance(wording, str) else wording[size(test) >= 0]


def share(finding: Finding) -> str:
    return with_interval(finding.value, percent=True)


def _rows(findings: Sequence[Finding | None]) -> list[Row]:
    return list(dict.fromkeys(Row.of(finding) for finding in findings if finding))


def level(
    stated: Sequence[Finding | None],
    claim: str,
    text: str,
    *,
    weight: Weight = Weight.BACKGROUND,
    share_that: str = "",
    source: str | None = None,
) -> Headline:
    """A headline that tests nothing. With `share_that`, the overview shows the first finding."""
    first = next(filter(None, stated))
    value, brief, figure = first.value, "", ""
    if share_that:
        brief, figure = f"{number(size(first), percent=True)} {share_that}", "no interval"
        if value.low is not None and value.high is not None:
            figure = " to ".join(number(end, percent=True) for end in (value.low, value.high))
    return Headline(
        source=source or first.source,
        metric=first.metric,
        text=text,
        claim=claim,
        weight=weight,
        brief=brief,
        figure=figure,
        rows=_rows(stated),
    )


def no_data(source: str, metric: str, claim: str) -> Headline:
    return Headline(
        source=source,
        metric=metric,
        claim=claim,
        text="The audit rules out nothing here. The outcomes and the findings' methods say why.",
        verdict="no_data",
        brief="Nothing to analyse",
        figure="rules out nothing",
    )
