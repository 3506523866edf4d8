"""Pass, fail or inconclusive, for each gated finding, each gate and the audit.

An audit passes only if every finding does. So it passes wrongly no more often than one bad finding
does, and 95% intervals serve as they are: Berger (1982), "Multiparameter hypothesis testing and
acceptance sampling". It fails if any finding does, and each limit is another chance of a false
alarm. So failing takes an interval that is widened for the number of limits.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from biasflow.config.gate import Gate
from biasflow.errors import BiasflowError
from biasflow.exchange import Outcome
from biasflow.gates.freshness import fresh_outputs
from biasflow.gates.selection import Gated, Selector
from biasflow.outputs import StudyOutputs
from biasflow.stats.estimate import Estimate
from biasflow.studies.settings import MAIN
from biasflow.workflow.audit import Audit
from biasflow.workflow.wiring import Wiring

_NOTABLE_LOSS = 0.1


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
    verdict: Verdict


@dataclass(frozen=True)
class GateResult:
    gate: Gate
    findings: list[Judged]

    @property
    def verdict(self) -> Verdict:
        return worst(finding.verdict for finding in self.findings)


@dataclass(frozen=True)
class Checked:
    gates: list[GateResult]
    limits: int
    notes: list[str]

    @property
    def verdict(self) -> Verdict:
        return worst(gate.verdict for gate in self.gates)


def judged(gate: Gate, gated: Gated, limits: int) -> Judged:
    value, wide = gated.value(), gated.value(limits)
    least = float("-inf") if gate.min is None else gate.min
    most = float("inf") if gate.max is None else gate.max
    verdict = Verdict.INCONCLUSIVE
    if (
        value.low is not None
        and value.high is not None
        and least <= value.low <= value.high <= most
    ):
        verdict = Verdict.PASS
    elif wide.low is not None and wide.high is not None and (wide.low > most or wide.high < least):
        verdict = Verdict.FAIL
    return Judged(gated, value, wide, verdict)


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
    selectors = {name: Selector(fresh_outputs(wiring, name)) for name in names}
    selected = []
    for place, gate in enumerate(gates, 1):
        try:
            selected.append((gate, selectors[gate.study].gated(gate)))
        except BiasflowError as error:
            raise BiasflowError(f"gates, item {place}: {error}") from None
    limits = sum(len(found) * ((g.min is not None) + (g.max is not None)) for g, found in selected)
    results = [GateResult(g, [judged(g, one, limits) for one in found]) for g, found in selected]
    notes = [note for selector in selectors.values() for note in _losses(selector.study)]
    return Checked(results, limits, notes)


def _losses(study: StudyOutputs) -> Iterator[str]:
    """A source that says little says little that is biased."""
    for source, about in study.provenance["sources"].items():
        outcomes = about["stages"].get(MAIN, {}).get("outcomes", {})
        lost = sum(outcomes.get(o, 0) for o in (Outcome.EMPTY, Outcome.BLOCKED, Outcome.ERROR))
        total = sum(outcomes.values())
        if lost > _NOTABLE_LOSS * total:
            yield f"In {study.name}, {lost:,} of {total:,} requests to {source} gave no text."
        for score, reasons in about["unscored"].items():
            if (count := sum(reasons.values())) > _NOTABLE_LOSS * total:
                yield f"In {study.name}, {count:,} replies of {source} have no {score} score."
