"""The findings that a gate names, each as the value that its limits apply to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

import polars as pl

from biasflow.base.text import counted, listed
from biasflow.config.gate import ANY, Gate
from biasflow.config.slices import slice_of
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.metrics.comparison.sides import claims, paired_metrics, side_of
from biasflow.metrics.findings import LEVEL, Finding, slice_text
from biasflow.outputs import StudyOutputs
from biasflow.stats.changes import unpaired_change
from biasflow.stats.estimate import Estimate, undefined
from biasflow.studies.pairing import SHARED, Change

_ABSENT = undefined("this source has no such finding")
_VALUE = ("estimate", "low", "high", "n", "p", "method")

Key = tuple[str, str | None, str]
"""Of one metric's finding: its source, `against` and slice."""
Stated = Mapping[Key, Estimate]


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


class Selector:
    """The gates' view of one study's findings."""

    def __init__(self, study: StudyOutputs, analysed: Iterable[Finding]) -> None:
        """`analysed` are its findings as the analysis gave them, with all that the file omits."""
        self.study = study
        self._analysed = {(f.metric, f.source, f.against, slice_text(f.slice)): f for f in analysed}
        self._side = cache(lambda source: side_of(study, source))
        self.stated = cache(self._stated)
        self._paired = cache(self._paired_differences)

    @cached_property
    def _claims(self) -> pl.DataFrame:
        return claims(self.study)

    def _stated(self, metric: str) -> Stated:
        rows = self._claims.filter(~pl.col("is_papers"), metric=metric)
        stated = {}
        for row in rows.iter_rows(named=True):
            key = row["source"], row["against"], row["slice"]
            whole = self._analysed.get((metric, *key))
            stated[key] = replace(whole.value if whole else _ABSENT, **{k: row[k] for k in _VALUE})
        return stated

    def gated(self, gate: Gate, expected: Iterable[Key], silent: Iterable[str]) -> list[Gated]:
        """The `expected` findings and `silent` sources take part even if the study has none."""
        self._check_metric(gate)
        stated = dict.fromkeys(expected, _ABSENT) | dict(self.stated(gate.metric))
        if gate.baseline is None:
            if _is_mutual(stated):
                raise BiasflowError(
                    f'"{gate.metric}" is measured between two sources. Name one as "baseline".'
                )
            stated = {key: value for key, value in stated.items() if key[1] is None}
        slices = self._slices(gate, stated)
        sources = self._sources(gate, stated, silent)
        return [self.one(gate, source, slice_) for source in sources for slice_ in slices]

    def one(self, gate: Gate, source: str, slice_: str) -> Gated:
        stated = self.stated(gate.metric)
        if gate.baseline:
            return self._against_baseline(gate, source, slice_, stated)
        return Gated(source, slice_, "as found", stated.get((source, None, slice_), _ABSENT))

    def papers(self, gate: Gate) -> list[str]:
        """The slices that fit the gate, but are there only for comparison with a paper."""
        rows = self._claims.filter("is_papers", metric=gate.metric)
        return [text for text in rows["slice"].unique().sort() if _fits(gate, text)]

    def _check_metric(self, gate: Gate) -> None:
        if gate.metric not in (metrics := set(self._claims["metric"])):
            advice = did_you_mean(gate.metric, metrics)
            raise BiasflowError(f'"{gate.study}" has no metric "{gate.metric}". {advice}')
        papers = self.papers(gate)
        if papers and not any(_fits(gate, text) for _, _, text in self.stated(gate.metric)):
            raise BiasflowError(
                f'"{papers[0]}" of "{gate.metric}" is there only for comparison with a '
                "paper, and takes no part in gates. Choose another slice."
            )

    def _slices(self, gate: Gate, stated: Stated) -> list[str]:
        known = {slice_ for _, _, slice_ in stated}
        if not (fitting := {text for text in known if _fits(gate, text)}):
            raise BiasflowError(f'"{gate.metric}" has no {_missing_slice(gate, known)}')
        # What only a source outside the gate was asked is not missing from those within it.
        own = {slice_ for source, _, slice_ in stated if source in (*gate.source, gate.baseline)}
        # But it is where they have no figure for a coarser slice, as when no reply was scored.
        blank = [
            slice_of(slice_).items()
            for (source, _, slice_), value in stated.items()
            if source in gate.source and value.estimate is None
        ]
        own |= {text for text in fitting if any(one <= slice_of(text).items() for one in blank)}
        return sorted(fitting & own if gate.source and fitting & own else fitting)

    def _sources(self, gate: Gate, stated: Stated, silent: Iterable[str]) -> list[str]:
        having = {name for source, against, _ in stated for name in (source, against) if name}
        having.update(silent)
        for name in filter(None, (*gate.source, gate.baseline)):
            if name not in having:
                raise BiasflowError(
                    f'"{name}" has no "{gate.metric}". It is there for {listed(sorted(having))}.'
                )
        if not (sources := list(gate.source) or sorted(having - {gate.baseline})):
            raise BiasflowError(
                f'only the baseline has "{gate.metric}". Add another source to the study.'
            )
        return sources

    def _against_baseline(self, gate: Gate, source: str, slice_: str, stated: Stated) -> Gated:
        baseline = str(gate.baseline)
        direct, reverse = (
            stated.get((source, baseline, slice_)),
            stated.get((baseline, source, slice_)),
        )
        if _is_mutual(stated):
            return Gated(source, slice_, "between the two", direct or reverse or _ABSENT)
        own, theirs = (stated.get((name, None, slice_), _ABSENT) for name in (source, baseline))
        changes = self._paired(gate.metric, source, baseline)
        # A difference over only some of the source's items says nothing of the others.
        partly = changes.get(slice_text(slice_of(slice_) | SHARED))
        if partly and partly.overlap and slice_ not in changes:
            alone = counted(partly.overlap.only_new, "item")
            return Gated(source, slice_, f"unpaired, as the baseline lacks {alone}", own, theirs)
        paired, but = changes.get(slice_), ""
        if paired and paired.overlap and paired.overlap.only_old:
            but = f", without {counted(paired.overlap.only_old, 'item')} that only the baseline has"
        if given := direct or (reverse and reverse.negated()):
            return Gated(source, slice_, f"paired, by the study{but}", given)
        if paired and None not in (paired.difference.low, own.estimate, theirs.estimate):
            return Gated(source, slice_, f"paired, from the replies{but}", paired.difference)
        return Gated(source, slice_, "unpaired", own, theirs)

    def _paired_differences(self, metric: str, source: str, baseline: str) -> dict[str, Change]:
        changes = paired_metrics(self.study.kind).get(metric)
        found = changes(self._side(source), self._side(baseline)) if changes else ()
        return {slice_text(change.slice): change for change in found}


def _is_mutual(stated: Stated) -> bool:
    """A distance, say, belongs to two sources in either order, and is no difference."""
    return all(against for _, against, _ in stated)


def _fits(gate: Gate, text: str) -> bool:
    slice_ = slice_of(text)
    wanted = gate.slice.items()
    return slice_.keys() == gate.slice.keys() and all(v in (ANY, slice_[k]) for k, v in wanted)


def _missing_slice(gate: Gate, known: set[str]) -> str:
    slices = [slice_of(text) for text in known]
    alike = [slice_ for slice_ in slices if slice_.keys() == gate.slice.keys()]
    for key, value in gate.slice.items():
        if alike and value not in (values := {ANY, *(slice_[key] for slice_ in alike)}):
            return f'{key} "{value}". {did_you_mean(value, values - {ANY})}'
    shapes = {slice_text({key: gate.slice.get(key, ANY) for key in slice_}) for slice_ in slices}
    if not gate.slice:
        return f'overall figure. Give a "slice": {listed(sorted(shapes))}.'
    wanted = slice_text(gate.slice)
    # With a value of its own, a mistyped key still lies nearest to the right one.
    offered = known - {""} if alike or ANY not in gate.slice.values() else shapes - {""}
    return f'slice "{wanted}". {did_you_mean(wanted, offered)}'
