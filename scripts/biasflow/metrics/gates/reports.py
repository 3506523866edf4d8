"""The verdicts for a terminal, as Markdown and as JUnit XML. Names stay text in each."""

import html
import re
from collections import Counter
from xml.etree import ElementTree

from biasflow.base.text import one_line
from biasflow.metrics.gates.verdicts import Checked, GateResult, Judged, Verdict
from biasflow.metrics.gates.wording import (
    closing,
    heading,
    notes,
    remedies,
    rows_of,
    shown,
    subject_of,
    title,
    value_of,
)

_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


def plain(checked: Checked) -> str:
    lines = []
    for result in checked.gates:
        lines.append(f"{result.verdict.name}  {one_line(heading(result))}")
        for verdict, subject, value, rows in shown(result):
            lines.append(f"  {verdict:<12}  {one_line(f'{subject}: {value}')}")
            lines += [f"{'':<18}{one_line(line)}" for line in rows]
        lines += [f"  {one_line(line)}" for line in notes(result)]
    first, *others = map(one_line, closing(checked))
    return "\n".join([*lines, "", *others, f"{checked.verdict.name}. {first}"])


def _text(words: str) -> str:
    return html.escape(_MARKUP.sub(r"\\\g<0>", one_line(words)), quote=False)


def markdown(checked: Checked) -> str:
    lines = [f"## Bias gates: {checked.verdict.name.lower()}", ""]
    lines += ["| verdict | gate and finding | value | rows |", "|---|---|---|---|"]
    for result in checked.gates:
        gate = f"**{result.verdict.name.lower()}** | **{_text(heading(result))}**"
        lines.append(f"| {gate} | | {_text(' '.join(notes(result)))} |")
        for *cells, rows in shown(result):
            lines.append(f"| {' | '.join(map(_text, map(str, cells)))} | {_text(' '.join(rows))} |")
    return "\n".join([*lines, "", " ".join(map(_text, closing(checked))), ""])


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
    for gate, cases in suites:
        suite = ElementTree.SubElement(root, "testsuite", counts(cases), name=one_line(gate))
        for name, fault, kind, message in cases:
            names = {"classname": one_line(gate), "name": one_line(name)}
            case = ElementTree.SubElement(suite, "testcase", names)
            about = {"type": kind, "message": one_line(message)} if fault else {}
            ElementTree.SubElement(case, fault or "system-out", about).text = one_line(message)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def junit(checked: Checked) -> str:
    """An inconclusive finding is a failure of its own type: CI shows a skipped test as green."""

    def case(result: GateResult, finding: Judged) -> Case:
        fault = None if finding.verdict is Verdict.PASS else "failure"
        kind = finding.verdict.name.lower()
        said = [f"{kind}: {value_of(result.gate, finding)}.", *rows_of(result.gate, finding)]
        return (
            subject_of(finding),
            fault,
            kind,
            " ".join([*said, *notes(result), *remedies([finding])]),
        )

    return _xml([(title(r.gate), [case(r, f) for f in r.findings]) for r in checked.gates])


def error_junit(message: str) -> str:
    return _xml([("biasflow check", [("config and results", "error", "error", message)])])
