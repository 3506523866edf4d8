"""Pass, fail or inconclusive, for each gated finding, each gate and the audit.

A gate passes only if every finding does. So it passes wrongly no more often than one bad finding
does, and 95% intervals serve as they are: Berger (1982), "Multiparameter hypothesis testing and
acceptance sampling". It fails if any finding does, and each of its limits is another chance of a
false alarm. So failing takes an interval that is widened for their number.

Either verdict stands only if the missing values could not overturn it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from biasflow.config.gate import Gate
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.engine import ALL_SOURCES
from biasflow.metrics.gates.accounts import DOWN, UP, Account
from biasflow.metrics.gates.naming import papers
from biasflow.metrics.gates.selection import Gated, Selection
from biasflow.stats.estimate import Estimate
from biasflow.stats.intervals import with_unseen


class Verdict(Enum):
    """From worst to best. The value is the exit code."""

    FAIL = 1
    INCONCLUSIVE = 3
    PASS = 0


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=list(Verdict).index)


@dataclass(frozen=True)
class Judged:
    gated: Gated
    value: Estimate
    wide: Estimate
    as_found: Verdict
    """Without regard to what is missing."""
    accounts: tuple[Account, ...] = ()
    extremes: tuple["Judged", ...] = ()
    """The same finding, with the missing values at each extreme that could overturn that."""

    @property
    def lacks_worst_case(self) -> bool:
        return any(one.counted and not one.has_worst_case for one in self.accounts)

    @property
    def verdict(self) -> Verdict:
        is_overturned = any(one.as_found is not self.as_found for one in self.extremes)
        return Verdict.INCONCLUSIVE if is_overturned or self.lacks_worst_case else self.as_found


@dataclass(frozen=True)
class GateResult:
    gate: Gate
    findings: list[Judged]
    limits: int
    papers: list[str]
    """The slices that were left out, since they are there only for comparison with a paper."""
    other_sources: list[str]
    """Those that were left out, since they do not have the metric."""

    @property
    def verdict(self) -> Verdict:
        return worst(finding.verdict for finding in self.findings)


@dataclass(frozen=True)
class Checked:
    gates: list[GateResult]

    @property
    def verdict(self) -> Verdict:
        return worst(gate.verdict for gate in self.gates)


def to_pass(gate: Gate, value: Estimate) -> Estimate:
    """The interval that a pass needs. Against a baseline, the claim is about the audited items."""
    return value if gate.baseline else with_unseen(value)


def judged(gate: Gate, gated: Gated, limits: int) -> Judged:
    value, wide = gated.value(), gated.value(limits)
    least = float("-inf") if gate.min is None else gate.min
    most = float("inf") if gate.max is None else gate.max
    verdict = Verdict.INCONCLUSIVE
    sure = to_pass(gate, value)
    if sure.low is not None and sure.high is not None and least <= sure.low <= sure.high <= most:
        verdict = Verdict.PASS
    elif wide.low is not None and wide.high is not None and (wide.low > most or wide.high < least):
        verdict = Verdict.FAIL
    return Judged(gated, value, wide, verdict)


def _threats(gate: Gate, finding: Judged) -> Iterator[tuple[Gate, int]]:
    """Each limit that decided the verdict, and the way in which the finding must not move."""
    if finding.lacks_worst_case or not any(
        a.missing and a.has_worst_case for a in finding.accounts
    ):
        return
    for other, limit, outward in (("min", gate.max, UP), ("max", gate.min, DOWN)):
        if limit is None:
            continue
        alone = gate.model_copy(update={other: None})
        if finding.as_found is Verdict.PASS:
            yield alone, outward
        elif (
            finding.as_found is Verdict.FAIL
            and outward * ((finding.value.estimate or 0) - limit) > 0
        ):
            yield alone, -outward


def examined(gate: Gate, study: Analysed) -> GateResult:
    selection, findings = Selection(gate, study), []
    found = selection.gated()
    limits = len(found) * ((gate.min is not None) + (gate.max is not None))
    for one in found:
        finding = replace(judged(gate, one, limits), accounts=tuple(selection.accounts(one)))
        threats = _threats(gate, finding)
        extremes = (judged(alone, selection.extreme(one, way), limits) for alone, way in threats)
        findings.append(replace(finding, extremes=tuple(extremes)))
    gated = {gate.baseline, *(one.source for one in found)}
    # A finding such as the distance between kin is about all sources, and is none's own.
    is_by_source = not gate.source and ALL_SOURCES not in gated
    others = [name for name in study.measured.sources if is_by_source and name not in gated]
    return GateResult(gate, findings, limits, papers(gate, study.findings), others)
