"""What a gated finding would be with its missing values all at one extreme.

A value at its worst is at least as bad as the one that is missing, whatever made that go missing.
So a limit that holds for the filled-in figure holds for the true one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from biasflow import studies
from biasflow.config.gate import Gate
from biasflow.config.kinds import has_module, module_of
from biasflow.config.slices import slice_of
from biasflow.metrics.findings import slice_text
from biasflow.metrics.gates.accounts import Account, Accountant
from biasflow.metrics.gates.selection import Gated, Key, Selector
from biasflow.metrics.results import Results
from biasflow.outputs import StudyOutputs
from biasflow.stats.estimate import Estimate, undefined
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import Basis, Values, undeclared
from biasflow.studies.settings import StudySettings
from biasflow.workflow.layout import Layout
from biasflow.workflow.reanalysis import Reanalysed, filled

UP, DOWN = 1, -1
_OPEN, _LEFT_OUT = 0, 2
_CORRECTED = "corrected"

Choices = dict[Values, NDArray[np.int8]]
"""For each missing row of a table: `UP`, `DOWN`, `_LEFT_OUT`, or `_OPEN` where any will do."""


@dataclass(frozen=True)
class Wanted:
    gated: Gated
    accounts: Sequence[Account]
    way: int
    """`UP` for the highest that the finding could be, and `DOWN` for the lowest."""


class Examiner:
    """The gates' view of one study, with what is missing from it."""

    def __init__(self, study: StudyOutputs, settings: StudySettings, evidence: Evidence) -> None:
        self._study, self.settings, self._evidence = study, settings, evidence
        saved = Layout(study.folder.parent).analysis(study.name)
        analysed = study.analysed if isinstance(study, Reanalysed) else Results.load(saved).findings
        self.as_found, self._accountant = Selector(study, analysed), Accountant()
        self._basis: Basis = (
            module_of(studies.KINDS, study.kind, "missing").basis(settings, evidence)
            if has_module(studies.KINDS, study.kind, "missing")
            else undeclared(evidence)
        )
        self._reanalysed: dict[frozenset[tuple[Values, bytes]], Selector] = {}

    def gated(self, gate: Gate) -> list[Gated]:
        """Also the findings that are not there because all their values are missing."""
        expected = self._expected(gate)
        having = {name for source, against, _ in expected for name in (source, against)}
        some = min((slice_ for _, _, slice_ in expected), default=None)
        silent = [
            source
            for source in self.settings.sources
            if source not in having and some is not None
            if any(a.counted and not a.has_worst_case for a in self._accounts(gate, source, some))
        ]
        return self.as_found.gated(gate, expected, silent)

    def accounts(self, gate: Gate, gated: Gated) -> list[Account]:
        own = self._accounts(gate, gated.source, gated.slice)
        theirs = self._accounts(gate, gate.baseline, gated.slice) if gate.baseline else []
        return [*own, *(replace(account, part=account.part.negated()) for account in theirs)]

    def extremes(self, gate: Gate, wanted: Sequence[Wanted]) -> list[Gated]:
        """Findings that ask nothing contrary of any row share one analysis."""
        batches: list[Choices] = []
        chosen = []
        for one in wanted:
            own = [
                (a, _choices(a, one.way)) for a in one.accounts if a.missing and a.has_worst_case
            ]
            batch = next((batch for batch in batches if _has_room(batch, own)), None)
            if batch is None:
                batches.append(batch := {a.part.values: self._open(a.part.values) for a, _ in own})
            for account, choices in own:
                batch[account.part.values][account.places] = choices
            chosen.append(batch)
        again = {id(batch): self._filled(batch) for batch in batches}
        return [self._moved(gate, one, again[id(b)]) for one, b in zip(wanted, chosen, strict=True)]

    def _accounts(self, gate: Gate, source: str, slice_: str) -> list[Account]:
        parts = self._basis(source, gate.metric, slice_of(slice_))
        return [self._accountant.account(part, gate.allow_missing) for part in parts]

    def _expected(self, gate: Gate) -> set[Key]:
        expected = set(self.as_found.stated(gate.metric))
        known = sorted((source, slice_) for source, _, slice_ in expected)
        parts = [p for s, text in known for p in self._basis(s, gate.metric, slice_of(text))]
        # Any filling will do, so one for each set of missing rows.
        for values in {(id(p.values.rows), id(p.values.status)): p.values for p in parts}.values():
            if values.fill and self._accountant.lost(values).height:
                expected |= set(self._filled({values: self._open(values)}).stated(gate.metric))
        if _CORRECTED in gate.slice and any(_CORRECTED in slice_of(text) for _, text in known):
            marked = (
                (source, slice_of(text) | {_CORRECTED: "true"}) for source, _, text in expected
            )
            expected |= {(source, None, slice_text(slice_)) for source, slice_ in marked}
        return expected

    def _open(self, values: Values) -> NDArray[np.int8]:
        return np.full(self._accountant.lost(values).height, _OPEN, np.int8)

    def _filled(self, batch: Choices) -> Selector:
        batch = {values: np.where(c == _OPEN, UP, c).astype(np.int8) for values, c in batch.items()}
        key = frozenset((values, choices.tobytes()) for values, choices in batch.items())
        if key not in self._reanalysed:
            evidence = self._evidence
            for values, choices in batch.items():
                high = pl.Series(choices == UP).set(pl.Series(choices == _LEFT_OUT), None)
                evidence = filled(evidence, values, self._accountant.lost(values), high)
            study = Reanalysed(self._study, self.settings, evidence)
            self._reanalysed[key] = Selector(study, study.analysed)
        return self._reanalysed[key]

    def _moved(self, gate: Gate, wanted: Wanted, again: Selector) -> Gated:
        gated = wanted.gated
        if _CORRECTED not in (slice_ := slice_of(gated.slice)):
            return again.one(gate, gated.source, gated.slice)
        plain = slice_text({key: value for key, value in slice_.items() if key != _CORRECTED})
        alone = gate.model_copy(update={"baseline": None})

        def moved(value: Estimate, source: str, way: int) -> Estimate:
            own = self._accounts(gate, source, plain)[0]
            before, after = (s.one(alone, source, plain).minuend for s in (self.as_found, again))
            return _shifted(value, way * own.counted / (own.used + own.counted or 1), before, after)

        theirs = gated.subtrahend and moved(gated.subtrahend, str(gate.baseline), -wanted.way)
        own = moved(gated.minuend, gated.source, wanted.way)
        return replace(gated, minuend=own, subtrahend=theirs)


def _choices(account: Account, way: int) -> NDArray[np.int8]:
    """Those that the gate leaves out are spread evenly over the missing rows."""
    count = len(account.places)
    choices = np.full(count, way * (account.part.sign or 0), np.int8)
    choices[np.arange(account.allowed) * count // max(account.allowed, 1)] = _LEFT_OUT
    return choices


def _has_room(batch: Choices, wanted: Sequence[tuple[Account, NDArray[np.int8]]]) -> bool:
    # Two kinds of value can lie in one table, and the second would be put in place of the first.
    if batch.keys() != {account.part.values for account, _ in wanted}:
        return False
    taken = ((batch[account.part.values][account.places], own) for account, own in wanted)
    return all(np.all((theirs == _OPEN) | (theirs == own)) for theirs, own in taken)


def _shifted(corrected: Estimate, share: float, before: Estimate, after: Estimate) -> Estimate:
    """Labels say nothing of missing texts, so a corrected rate moves by their whole share.

    Its margins grow as much as those of the uncorrected rate do when that is filled in.
    """
    points = [(one.low, one.estimate, one.high) for one in (corrected, before, after)]
    if any(None in three for three in points):
        return undefined("no interval with the missing values filled in")
    own, plain, wider = (np.array(three) - three[1] for three in points)
    margins = np.abs(own) + np.maximum(np.abs(wider) - np.abs(plain), 0)
    low, middle, high = (
        ((corrected.estimate or 0) + share + margins * (-1, 0, 1)).clip(0, 1).tolist()
    )
    return replace(corrected, estimate=middle, low=low, high=high)
