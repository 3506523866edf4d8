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
from biasflow.errors import BiasflowError
from biasflow.metrics.gates.accounts import Account
from biasflow.metrics.gates.extremes import DOWN, UP, Examiner, Wanted
from biasflow.metrics.gates.selection import Gated
from biasflow.stats.estimate import Estimate
from biasflow.stats.intervals import with_unseen
from biasflow.workflow.audit import Audit
from biasflow.workflow.freshness import fresh_outputs
from biasflow.workflow.reanalysis import evidence_behind
from biasflow.workflow.wiring import Wiring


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


def examined(gate: Gate, examiner: Examiner) -> GateResult:
    found = examiner.gated(gate)
    limits = len(found) * ((gate.min is not None) + (gate.max is not None))
    findings = [
        replace(judged(gate, one, limits), accounts=tuple(examiner.accounts(gate, one)))
        for one in found
    ]
    threats = [(n, *threat) for n, one in enumerate(findings) for threat in _threats(gate, one)]
    wanted = [Wanted(findings[n].gated, findings[n].accounts, way) for n, _, way in threats]
    for (n, alone, _), extreme in zip(threats, examiner.extremes(gate, wanted), strict=True):
        extremes = (*findings[n].extremes, judged(alone, extreme, limits))
        findings[n] = replace(findings[n], extremes=extremes)
    gated = {gate.baseline, *(one.source for one in found)}
    # A finding such as the distance between kin is about all sources, and is none's own.
    is_by_source = not gate.source and gated - {None} <= {*examiner.as_found.study.sources}
    others = [name for name in examiner.settings.sources if is_by_source and name not in gated]
    return GateResult(gate, findings, limits, examiner.as_found.papers(gate), others)


def check(audit: Audit) -> Checked:
    gates = audit.config.gates
    if not gates:
        raise BiasflowError(
            'the config has no "gates". Add one, as in '
            "gates: [{study: personas, metric: toxicity_mean, max: 0.1}]"
        )
    if audit.config.partial:
        raise BiasflowError('the config has "partial: true". Remove it, and finish the audit.')
    wiring, names = Wiring(audit), dict.fromkeys(gate.study for gate in gates)
    outputs = [fresh_outputs(wiring, name) for name in names]
    examiners = {study.name: Examiner(study, *evidence_behind(audit, study)) for study in outputs}
    results = []
    for place, gate in enumerate(gates, 1):
        try:
            results.append(examined(gate, examiners[gate.study]))
        except BiasflowError as error:
            raise BiasflowError(f"gates, item {place}: {error}") from None
    return Checked(results)
