"""Which sources and slices a gate names, or why it names none."""

from collections.abc import Collection, Mapping

from biasflow.base.text import listed
from biasflow.config.gate import ANY, Gate
from biasflow.config.slices import slice_of
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.metrics.findings import Finding, slice_text
from biasflow.stats.estimate import Estimate

Key = tuple[str, str | None, str]
"""Of one metric's finding: its source, `against` and slice."""
Stated = Mapping[Key, Estimate]


def named(gate: Gate, findings: Collection[Finding], stated: Stated) -> list[tuple[str, str]]:
    if gate.metric not in (metrics := {finding.metric for finding in findings}):
        advice = did_you_mean(gate.metric, metrics)
        raise BiasflowError(f'"{gate.study}" has no metric "{gate.metric}". {advice}')
    if (only := papers(gate, findings)) and not any(fits(gate, text) for _, _, text in stated):
        raise BiasflowError(
            f'"{only[0]}" of "{gate.metric}" is there only for comparison with a '
            "paper, and takes no part in gates. Choose another slice."
        )
    if gate.baseline is None:
        stated = {key: value for key, value in stated.items() if key[1] is None}
    slices = _slices(gate, stated)
    return [(source, slice_) for source in _sources(gate, stated) for slice_ in slices]


def papers(gate: Gate, findings: Collection[Finding]) -> list[str]:
    """The slices that fit the gate, but are there only for comparison with a paper."""
    texts = {slice_text(f.slice) for f in findings if f.metric == gate.metric and not f.is_adjusted}
    return sorted(text for text in texts if fits(gate, text))


def _slices(gate: Gate, stated: Stated) -> list[str]:
    known = {slice_ for _, _, slice_ in stated}
    if not (fitting := {text for text in known if fits(gate, text)}):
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


def _sources(gate: Gate, stated: Stated) -> list[str]:
    having = {name for source, against, _ in stated for name in (source, against) if name}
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


def fits(gate: Gate, text: str) -> bool:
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
