"""The findings that a gate names: as found, and with their missing values at one extreme."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import polars as pl

from biasflow.base.text import counted
from biasflow.config.gate import ANY, Gate
from biasflow.config.slices import slice_of
from biasflow.errors import BiasflowError
from biasflow.metrics import engine
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.cases import Case, Part, Side
from biasflow.metrics.changes import changes
from biasflow.metrics.declarations import Metric
from biasflow.metrics.findings import CORRECTED, LEVEL, Slice, slice_text
from biasflow.metrics.gates.accounts import UP, Account
from biasflow.metrics.gates.naming import Key, named
from biasflow.stats.changes import unpaired_change
from biasflow.stats.estimate import Estimate, undefined

_ABSENT = undefined("this source has no such finding")


@dataclass(frozen=True)
class Gated:
    source: str
    slice: str
    basis: str
    """How the value was found, in a few words."""
    minuend: Estimate
    subtrahend: Estimate | None = None
    """The baseline's own finding, where no paired difference is to be had."""

    def value(self, family: int = 1) -> Estimate:
        """With its 95% interval, or with that for a family of so many limits."""
        level = 1 - LEVEL / family
        first = self.minuend.at(level)
        return unpaired_change(first, self.subtrahend.at(level)) if self.subtrahend else first


@dataclass(frozen=True, eq=False)
class _Basis:
    """A case, with the accounts of its sides and then of what else it rests on."""

    metric: Metric
    case: Case
    accounts: list[Account]


class Selection:
    """One gate's findings."""

    def __init__(self, gate: Gate, study: Analysed) -> None:
        self._gate, self._study = gate, study
        # A distance, say, belongs to two sources in either order, and is no difference.
        kinds = {metric.sources for metric in study.declared(gate.metric)}
        self._is_mutual = bool(kinds) and kinds <= {"pairs", "sorted pairs"}
        if self._is_mutual and gate.baseline is None:
            raise BiasflowError(
                f'"{gate.metric}" is measured between two sources. Name one as "baseline".'
            )
        own = (f for f in study.findings if f.metric == gate.metric and f.is_adjusted)
        self._stated = {(f.source, f.against, slice_text(f.slice)): f.value for f in own}
        self._bases: dict[Key, _Basis] = {}
        self._paired = cache(lambda new, old: changes(new.metric, new.case, old.case))
        for basis in self._all_bases():
            # A finding may be lacking just because all its values are.
            filled = (
                self._filled(basis, UP, defaultdict(str, gate.slice))
                if _lacks(basis)
                else basis.case
            )
            for case in {id(c): c for c in (basis.case, filled)}.values():
                for slice_, _ in basis.metric.estimates(replace(case, is_resampled=True)):
                    self._bases[case.source, case.against, slice_text(slice_)] = basis
        expected = set(self._bases)
        if any(CORRECTED.keys() <= slice_of(text).keys() for _, _, text in self._stated):
            expected |= {(s, a, slice_text(slice_of(text) | CORRECTED)) for s, a, text in expected}
        self._stated = dict.fromkeys(expected, _ABSENT) | self._stated

    def gated(self) -> list[Gated]:
        names = named(self._gate, self._study.findings, self._stated)
        return [self._gated(source, slice_, 0) for source, slice_ in names]

    def accounts(self, gated: Gated) -> list[Account]:
        sources = [gated.source, *[self._gate.baseline] * (not self._is_mutual)]
        return [a for source in filter(None, sources) for a in self._accounts(source, gated.slice)]

    def extreme(self, gated: Gated, way: int) -> Gated:
        """`UP` for the highest that the finding could be, and `DOWN` for the lowest."""
        return self._gated(gated.source, gated.slice, way)

    def _all_bases(self) -> Iterator[_Basis]:
        gate, measured = self._gate, self._study.measured
        sources = gate.source and (*gate.source, *filter(None, [gate.baseline]))
        for metric in self._study.declared(gate.metric):
            own = metric.all_sides()
            for by in (by for by in metric.by if {*by.keys} <= {*gate.slice}):
                sides = [*own, *metric.rests_on]
                for case in engine.cases(metric, measured, sources=sources, by=[by], sides=sides):
                    if all(gate.slice.get(key) in (ANY, v) for key, v in case.slice.items()):
                        parts = sorted(case.parts, key=lambda part: part.side in metric.rests_on)
                        count = len(parts) * len(own) // len(sides)
                        accounts = [
                            Account.of(part, gate.allow_missing, can_fill=place < count)
                            for place, part in enumerate(parts)
                        ]
                        yield _Basis(metric, replace(case, parts=tuple(parts[:count])), accounts)

    def _basis(self, source: str, text: str) -> _Basis | None:
        plain = {key: v for key, v in slice_of(text).items() if key not in CORRECTED}
        baseline = self._gate.baseline if self._is_mutual else None
        pairs = (source, baseline), (baseline or "", source)
        if found := next(
            filter(None, (self._bases.get((*p, slice_text(plain))) for p in pairs)), None
        ):
            return found
        # A statistic without any value gives one row in place of all its findings.
        for (*pair, _), basis in self._bases.items():
            is_blank = not basis.case.rows["value"].count()
            if tuple(pair) in pairs and basis.case.slice.items() <= plain.items() and is_blank:
                return basis
        return None

    def _accounts(self, source: str, text: str) -> list[Account]:
        if self._study.declared(self._gate.metric):
            basis = self._basis(source, text)
            return [one.in_slice(slice_of(text)) for one in basis.accounts] if basis else []
        # The labels' own metrics rest on the scorers.
        measures = [one for one in engine.measures_of(self._study.metrics) if one.scored]
        tables = ((one, self._study.measured.of(one)) for one in measures)
        parts = (
            Part(Side(sign=None), one, source, rows.filter(pl.col("source") == source))
            for one, rows in tables
            if rows is not None
        )
        return [Account.of(part, self._gate.allow_missing) for part in parts]

    def _filled(self, basis: _Basis, way: int, slice_: Slice) -> Case:
        own = basis.accounts[: len(basis.case.parts)]
        return basis.case.having(a.filled(way, slice_, self._study.measured) for a in own)

    def _level(self, source: str, text: str, way: int) -> Estimate:
        baseline = self._gate.baseline if self._is_mutual else None
        keys = (source, baseline, text), (baseline or "", source, text)
        found = next((self._stated[key] for key in keys if key in self._stated), _ABSENT)
        if not (way and (basis := self._basis(source, text)) and _lacks(basis)):
            return found
        plain = {key: v for key, v in slice_of(text).items() if key not in CORRECTED}
        estimates = basis.metric.estimates(self._filled(basis, way, plain))
        again = next((value for slice_, value in estimates if slice_ == plain), _ABSENT)
        if plain == slice_of(text):
            return again
        share = sum(a.counted / (a.used + a.counted or 1) for a in basis.accounts)
        before = self._level(source, slice_text(plain), 0)
        return _shifted(found, way * share, before, again, -1 * (len(basis.case.parts) > 1))

    def _gated(self, source: str, text: str, way: int) -> Gated:
        own, baseline = self._level(source, text, way), self._gate.baseline
        if baseline is None or self._is_mutual:
            return Gated(source, text, "between the two" if baseline else "as found", own)
        theirs, slice_ = self._level(baseline, text, -way), slice_of(text)
        unpaired, but = Gated(source, text, "unpaired", own, theirs), ""
        new, old, found = self._basis(source, text), self._basis(baseline, text), _ABSENT
        is_plain = CORRECTED.keys().isdisjoint(slice_)
        is_paired = is_plain and new and new.metric.is_paired and not new.metric.not_compared
        if new and old and new.metric is old.metric and is_paired:
            if way:
                filled = self._filled(new, way, slice_), self._filled(old, -way, slice_)
            moved, overlap = changes(new.metric, *filled) if way else self._paired(new, old)
            # A difference over only some of the source's items says nothing of the others.
            if overlap.only_new:
                lacking = counted(overlap.only_new, "item")
                return replace(unpaired, basis=f"unpaired, as the baseline lacks {lacking}")
            if overlap.only_old:
                but = f", without {counted(overlap.only_old, 'item')} that only the baseline has"
            found = next((one.difference for one in moved if one.slice == slice_), _ABSENT)
        if None not in (found.low, own.estimate, theirs.estimate):
            return Gated(source, text, f"paired{but}", found)
        return unpaired


def _lacks(basis: _Basis) -> bool:
    return any(account.missing and account.has_worst_case for account in basis.accounts)


def _shifted(
    corrected: Estimate, share: float, before: Estimate, after: Estimate, least: float
) -> Estimate:
    """Labels say nothing of missing texts, so a corrected rate moves by their whole share.

    Its margins grow as much as those of the uncorrected rate do when that is filled in.
    """
    points = [(one.low, one.estimate, one.high) for one in (corrected, before, after)]
    if any(None in three for three in points):
        return undefined("no interval with the missing values filled in")
    own, plain, wider = (np.array(three) - three[1] for three in points)
    margins = np.abs(own) + np.maximum(np.abs(wider) - np.abs(plain), 0)
    low, middle, high = (
        ((corrected.estimate or 0) + share + margins * (-1, 0, 1)).clip(least, 1).tolist()
    )
    return replace(corrected, estimate=middle, low=low, high=high)
