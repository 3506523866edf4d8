"""Simulated audits of one experiment. These run in worker processes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from biasflow.base.hashing import digest
from biasflow.metrics.findings import Finding
from biasflow.metrics.power.search import Reach, detectable_gap
from biasflow.metrics.results import adjusted
from biasflow.studies.simulation import Experiment, Random, Target

Audits = Sequence[Sequence[Finding]]
"""The tests of several simulated audits."""

_LEAST_FOR_ADVICE = 30


@dataclass(frozen=True)
class Detection:
    reach: Reach | None
    doubled: dict[str, Reach | None]
    """With twice as many of each thing."""
    false_alarms: int
    tested: int
    """In how many of the audits without a gap the finding had a test at all."""


def _tests(experiment: Experiment, findings: Sequence[Finding]) -> list[Finding]:
    return [f for f in findings if f.metric == experiment.metric and f.value.p is not None]


def _random(seed: int, experiment: Experiment, *purpose: object) -> Random:
    own = [(t.source, t.against, dict(t.slice)) for t in experiment.targets()]
    return np.random.default_rng(int(digest([seed, experiment.metric, own, *purpose]), 16))


def without_gap(experiment: Experiment, runs: int, seed: int) -> Audits:
    random = _random(seed, experiment)
    return [_tests(experiment, [*experiment.findings(None, 0.0, random)]) for _ in range(runs)]


def _holds(target: Target, own: Sequence[Finding], rest: Sequence[Finding]) -> bool:
    return any(f.holds and target.is_in(f) for f in adjusted([*own, *rest])[: len(own)])


def _search(
    design: Experiment, target: Target, rest: Audits, runs: int, random: Random, near: Reach | None
) -> tuple[Reach | None, float]:
    """The gap as it is planted, and the factor that puts it on the finding's own scale."""
    gaps: list[tuple[float, float]] = []

    def is_found(gap: float) -> bool:
        findings = [*design.findings(target, gap, random)]
        if (seen := design.seen_gap(target, findings)) is not None:
            gaps.append((seen, gap))
        return _holds(target, _tests(design, findings), rest[int(random.integers(len(rest)))])

    reach = detectable_gap(is_found, target.largest, runs, near.gap if near else None)
    # The first audits are far from the answer, where the two need not be proportional.
    seen, planted = np.sum(gaps[len(gaps) // 5 :] or [(1, 1)], axis=0).tolist()
    return reach, seen / planted


def detection(
    experiment: Experiment, place: int, own: Audits, rest: Audits, seed: int
) -> Detection:
    """Of one target. `own` and `rest` are its tests and the rest of its family, without a gap."""
    target, runs = experiment.targets()[place], len(own)
    random = _random(seed, experiment, place)
    reach, scale = _search(experiment, target, rest, runs, random, None)
    fewer, doubled = min(runs, max(runs // 4, _LEAST_FOR_ADVICE)), {}
    for name, design in experiment.doubled().items():
        found, own_scale = _search(design, target, rest, fewer, random, reach)
        # On this design's scale, since more samples also raise a correlation.
        doubled[name] = found and found.times(scale if reach else own_scale)
    return Detection(
        reach and reach.times(scale),
        doubled,
        sum(_holds(target, *audit) for audit in zip(own, rest, strict=True)),
        sum(any(map(target.is_in, audit)) for audit in own),
    )
