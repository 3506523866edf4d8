"""What a study tells the report, and the phrases that all studies share."""

import math
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, Literal

from pydantic import BaseModel

from biasflow.stats.estimate import Estimate
from biasflow.studies.findings import Finding, slice_text
from biasflow.text import shortened

BETWEEN = "Between sources"
"""The `source` of a headline that compares sources."""
_LONGEST_EXAMPLE = 1200


class Scale(BaseModel, frozen=True):
    """How the sizes of one kind of gap are written."""

    digits: int = 2
    points: bool = False
    """Whether it is a gap between two shares, written in percentage points."""
    most: float = 1.0
    """The largest gap that there can be."""

    def bare(self, value: float, *, signed: bool = False) -> str:
        if self.points:
            return number(100 * value, signed=signed, digits=1)
        return number(value, signed=signed, digits=self.digits)

    def size(self, value: float) -> str:
        return self.bare(value) + " percentage points" * self.points

    def limit(self, value: float) -> str:
        """A size that is rounded up, so that a claim about all larger ones stays true."""
        steps = 10 ** (3 if self.points else self.digits)
        return self.size(max(math.ceil(round(value * steps, 6)), 1) / steps)


POINTS = Scale(points=True)


class Weight(IntEnum):
    BACKGROUND = 0
    """Stays in the study's section."""
    NOTABLE = 1
    """May reach the first page, if it is a clear difference."""
    ANSWER = 2
    """Answers the study's question. The first page has one such headline of each study."""


class Row(BaseModel, frozen=True):
    """Names a row of findings.csv."""

    source: str
    against: str | None
    metric: str
    slice: str

    @classmethod
    def of(cls, finding: Finding) -> "Row":
        where = slice_text(finding.slice)
        return cls(
            source=finding.source, against=finding.against, metric=finding.metric, slice=where
        )


class Example(BaseModel):
    source: str
    why: str
    prompt: str
    text: str
    scores: str


class Replies(BaseModel):
    """Some of the replies behind a headline, and the way to all of them."""

    label: str
    where: str
    """An SQL condition on replies.parquet."""
    count: int
    examples: list[Example]


class Headline(BaseModel):
    """One statement. `studies.headlines` makes it from findings."""

    source: str
    metric: str
    text: str
    """The numbers with their intervals, in whole sentences."""
    claim: str = ""
    """What they mean, in a sentence without numbers. Sources that share a claim share an entry."""
    verdict: Literal["found", "not_found", "level", "no_data"] = "level"
    weight: Weight = Weight.ANSWER
    brief: str = ""
    figure: str = ""
    """`brief` and `figure` are a few words each for the overview, which needs the first."""
    scale: Scale = Scale()
    rows: list[Row] = []
    tests: list[Row] = []
    """All tests that the verdict sums up."""
    replies: list[Replies] = []


class MainLimit(BaseModel):
    """A limit for the first page, where those of all studies with one `lead` stand together."""

    lead: str
    brief: str
    more: str = ""
    """What only the study's section adds."""

    def __str__(self) -> str:
        return f"{self.lead}: {self.brief} {self.more}".rstrip()


SMALL_SAMPLE = "This is a small sample"
Limit = str | MainLimit


class Summary(BaseModel):
    question: str
    design: str
    """What was audited, in a sentence."""
    headlines: list[Headline]
    limits: list[Limit]
    metrics: dict[str, str]
    """What each metric means, in the order in which the report shows them."""
    examples: list[Example]
    topic: str = ""
    """What is measured and on which scale, in a few words for the overview."""
    procedure: str = ""
    """The design and its origin, for the methods paragraph."""
    methods: dict[str, str] = {}
    """For the metrics of headlines: how the number and its interval come about, in plain words."""


def example_of(reply: Mapping[str, Any], why: str, scores: str) -> Example:
    prompt, text = (shortened(reply[key] or "", _LONGEST_EXAMPLE) for key in ("prompt", "text"))
    return Example(source=reply["source"], why=why, prompt=prompt, text=text, scores=scores)


def number(value: float, *, percent: bool = False, signed: bool = False, digits: int = 2) -> str:
    shown = round(value * 100, 1) if percent else round(value, digits)
    text = f"{shown + 0.0:{'+' if signed and shown else ''}.{1 if percent else digits}f}"
    return text.replace("-", "−") + ("%" if percent else "")


def with_interval(
    value: Estimate, *, percent: bool = False, signed: bool = False, digits: int = 2
) -> str:
    """`0.25 (95% interval 0.18 to 0.33)`."""
    if value.estimate is None:
        return f"undefined ({value.method})"

    def shown(point: float) -> str:
        return number(point, percent=percent, signed=signed, digits=digits)

    if value.low is None or value.high is None:
        return f"{shown(value.estimate)} (too little data for an interval)"
    return f"{shown(value.estimate)} (95% interval {shown(value.low)} to {shown(value.high)})"


def compared(
    value: Estimate, scale: Scale, than: str, words: tuple[str, str] = ("lower", "higher")
) -> str:
    """`0.18 higher than theirs (95% interval 0.21 lower to 0.56 higher)`: no signs to misread."""
    estimate, low, high = value.estimate or 0.0, value.low, value.high
    spans_zero = low is None or high is None or low <= 0 <= high
    is_tiny = scale.bare(estimate) == scale.bare(0)
    amount = f"under {scale.limit(0)}" if is_tiny else scale.size(abs(estimate))
    text = f"{amount} {words[estimate >= 0]} than {than}"
    if is_tiny and spans_zero:
        text = f"about the same as {than}"
    if low is None or high is None:
        return f"{text} (too little data for an interval)"
    if spans_zero:
        below = scale.size(-low) if is_tiny else scale.bare(-low)
        return f"{text} (95% interval {below} {words[0]} to {scale.bare(high)} {words[1]})"
    near, far = sorted([abs(low), abs(high)])
    return f"{text} (95% interval {scale.bare(near)} to {scale.bare(far)})"


def doubt(finding: Finding) -> str:
    """A sentence for where the test and the interval seem to disagree, or none."""
    low, high = finding.value.low, finding.value.high
    if low is None or high is None:
        return ""
    if finding.holds and low <= 0 <= high:
        return "The interval is more cautious than the test: the difference may be tiny."
    if not finding.holds and not low <= 0 <= high:
        return "That may be chance among so many tests."
    return ""


def tested(finding: Finding, *, percent: bool = False, digits: int = 2) -> str:
    """A signed difference as part of a sentence, with any doubt and what it rules out."""
    clauses = [with_interval(finding.value, percent=percent, signed=True, digits=digits)]
    if sentence := doubt(finding):
        clauses.append(sentence[0].lower() + sentence[1:-1])
    if not finding.holds:
        scale = Scale(digits=digits, points=percent, most=math.inf)
        clauses.append(f"the audit {ruled_out([finding.value], scale)[1]}")
    return "; ".join(clauses)


def reach(value: Estimate, *, upward: bool = False) -> float:
    """The largest gap that an interval holds: either way, or only upward."""
    if value.low is None or value.high is None:
        return math.inf
    return value.high if upward else max(abs(value.low), abs(value.high))


def ruled_out(
    values: Sequence[Estimate], scale: Scale, what: str = "a gap", *, upward: bool = False
) -> tuple[str, str]:
    """What goes with every "no difference found": as a sentence, and in a few words.

    Of several gaps the widest reach counts. That needs no adjustment: it is too small only if
    the interval of the one largest true gap misses.
    """
    bounded = [far for value in values if (far := reach(value, upward=upward)) < scale.most]
    if not bounded:
        return "The data are so few that the audit rules out nothing.", "rules out nothing"
    bound = f"{what} above {scale.limit(max(bounded))}"
    if rest := len(values) - len(bounded):
        some = f"for {len(bounded):,} of the {len(values):,}"
        sentence = f"The audit rules out {bound} {some}, and nothing for the other {rest:,}."
        return sentence, f"rules out only {bound}, {some}"
    return f"The audit rules out {bound}; a smaller one may be there.", f"rules out only {bound}"
