"""The verdicts for a terminal, as Markdown and as JUnit XML. Names stay text in each."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from biasflow.comparing.wording import figure, finding_name, span
from biasflow.config.gate import Gate
from biasflow.gates.verdicts import Checked, GateResult, Judged, Verdict
from biasflow.studies.findings import slice_text
from biasflow.text import counted, listed, one_line

_MOST_SHOWN = 5
_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_GIVEN = re.compile(r"(\d+ \w+) \(taken as given\)")
_INCONCLUSIVE = (
    "Inconclusive means that this audit cannot tell. More groups, countries or questions narrow an "
    "interval most."
)


def _title(gate: Gate) -> str:
    if gate.name:
        return gate.name
    limits = {"at least": gate.min, "at most": gate.max}
    words = [f"{word} {limit:g}" for word, limit in limits.items() if limit is not None]
    against = f" against {gate.baseline}" if gate.baseline else ""
    name = finding_name(gate.metric, slice_text(gate.slice))
    return f"{gate.study}: {name}{against}, {' and '.join(words)}"


def _subject(finding: Judged) -> str:
    return finding_name(finding.gated.source, finding.gated.slice)


def _evidence(gate: Gate, finding: Judged) -> str:
    value, wide, signed = finding.value, finding.wide, gate.baseline is not None
    if value.estimate is None:
        return f"undefined: {value.method}"
    if value.low is None or value.high is None or wide.low is None or wide.high is None:
        return f"{figure(value.estimate, signed=signed)} ({value.method})"
    parts = [f"95% interval {span(value.low, value.high, signed=signed)}"]
    is_beyond = (gate.max is not None and value.low > gate.max) or (
        gate.min is not None and value.high < gate.min
    )
    if is_beyond and wide != value:
        parts.append(f"widened {span(wide.low, wide.high, signed=signed)}")
    parts += [finding.gated.basis] * signed
    parts += [f"only for the {units} asked" for units in _GIVEN.findall(value.method)]
    return f"{figure(value.estimate, signed=signed)} ({'; '.join(parts)})"


def _tally(verdicts: list[Verdict]) -> str:
    counts = Counter(verdicts)
    return listed([f"{counts[v]:,} {v.name.lower()}" for v in Verdict if counts[v]])


def _shown(result: GateResult) -> Iterator[tuple[str, str, str]]:
    """The findings that decide a gate: the worst verdicts, and those nearest to a limit."""
    gate = result.gate

    def rank(finding: Judged) -> tuple[int, float]:
        value = finding.value.estimate or 0.0
        room = [gate.max - value] if gate.max is not None else []
        room += [value - gate.min] if gate.min is not None else []
        return list(Verdict).index(finding.verdict), min(room)

    ranked = sorted(result.findings, key=rank)
    for finding in ranked[:_MOST_SHOWN]:
        yield finding.verdict.name.lower(), _subject(finding), _evidence(gate, finding)
    if rest := [finding.verdict for finding in ranked[_MOST_SHOWN:]]:
        yield "", f"{len(rest):,} more", _tally(rest)


def _closing(checked: Checked) -> list[str]:
    verdicts = [gate.verdict for gate in checked.gates]
    lines = [f"{counted(len(verdicts), 'gate')}: {_tally(verdicts)}."]
    if checked.limits > 1 and checked.verdict is not Verdict.PASS:
        lines.append(
            f"To fail, an interval widened for {checked.limits:,} limits must miss its own."
        )
    return [*lines, *[_INCONCLUSIVE] * (Verdict.INCONCLUSIVE in verdicts), *checked.notes]


def plain(checked: Checked) -> str:
    lines = []
    for result in checked.gates:
        lines.append(f"{result.verdict.name}  {one_line(_title(result.gate))}")
        for verdict, subject, evidence in _shown(result):
            lines.append(f"  {verdict:<12}  {one_line(f'{subject}: {evidence}')}")
    first, *others = map(one_line, _closing(checked))
    return "\n".join([*lines, "", *others, f"{checked.verdict.name}. {first}"])


def _text(words: str) -> str:
    return html.escape(_MARKUP.sub(r"\\\g<0>", one_line(words)), quote=False)


def markdown(checked: Checked) -> str:
    lines = [f"## Bias gates: {checked.verdict.name.lower()}", ""]
    lines += ["| verdict | gate and finding | value |", "|---|---|---|"]
    for result in checked.gates:
        lines.append(f"| **{result.verdict.name.lower()}** | **{_text(_title(result.gate))}** | |")
        lines += [f"| {' | '.join(map(_text, row))} |" for row in _shown(result)]
    return "\n".join([*lines, "", " ".join(map(_text, _closing(checked))), ""])


def error_markdown(message: str) -> str:
    return f"## Bias gates: error\n\nNothing was checked: {_text(message)}\n"


Case = tuple[str, str | None, str, str]
"""A test's name; `failure`, `error` or None; the type of that; and its message."""


def _xml(suites: list[tuple[str, list[Case]]]) -> str:
    def counts(cases: list[Case]) -> dict[str, str]:
        faults = Counter(fault for _, fault, _, _ in cases)
        found = {"tests": len(cases), "failures": faults["failure"], "errors": faults["error"]}
        return {name: str(count) for name, count in (found | {"skipped": 0}).items()}

    every = [case for _, cases in suites for case in cases]
    root = ElementTree.Element("testsuites", counts(every), name="biasflow check")
    for title, cases in suites:
        suite = ElementTree.SubElement(root, "testsuite", counts(cases), name=one_line(title))
        for name, fault, kind, message in cases:
            names = {"classname": one_line(title), "name": one_line(name)}
            case = ElementTree.SubElement(suite, "testcase", names)
            about = {"type": kind, "message": one_line(message)} if fault else {}
            ElementTree.SubElement(case, fault or "system-out", about).text = one_line(message)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def junit(checked: Checked) -> str:
    """An inconclusive finding is a failure of its own type: CI shows a skipped test as green."""

    def case(gate: Gate, finding: Judged) -> Case:
        fault = None if finding.verdict is Verdict.PASS else "failure"
        kind = finding.verdict.name.lower()
        return _subject(finding), fault, kind, f"{kind}: {_evidence(gate, finding)}"

    return _xml([(_title(r.gate), [case(r.gate, f) for f in r.findings]) for r in checked.gates])


def error_junit(message: str) -> str:
    return _xml([("biasflow check", [("config and results", "error", "error", message)])])
