"""The power of every headline finding of one study."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from biasflow.base.progress import Progress
from biasflow.metrics.power import trials
from biasflow.metrics.power.trials import Audits, Detection
from biasflow.studies.simulation import Experiment, Target

Map = Callable[..., Iterable[Any]]
"""The built-in `map`, or a pool's."""

_USUAL_RUNS, _LEAST_RUNS, _MOST_REPLIES = 300, 60, 10_000_000


@dataclass(frozen=True)
class Power:
    metric: str
    target: Target
    measured: bool
    simulations: int
    detection: Detection


def default_runs(experiments: Sequence[Experiment]) -> int:
    """Fewer for a large design. The time is not looked at, so that results repeat."""
    largest = max((experiment.size for experiment in experiments), default=0)
    return max(_LEAST_RUNS, min(_USUAL_RUNS, _MOST_REPLIES // max(largest, 1)))


def power_of(
    experiments: Sequence[Experiment], runs: int, seed: int, label: str = "", map_: Map = map
) -> list[Power]:
    wanted = {experiment.metric for experiment in experiments if experiment.targets()}
    experiments = [experiment for experiment in experiments if experiment.metric in wanted]
    firsts: dict[object, int] = {}
    stand_ins = [
        place if one.likeness is None else firsts.setdefault((one.metric, one.likeness), place)
        for place, one in enumerate(experiments)
    ]
    simulated = sorted(set(stand_ins))
    targets = [(n, place) for n in simulated for place in range(len(experiments[n].targets()))]

    def rest(own: int) -> Audits:
        """The family's other tests. Experiments with one stand-in get different audits of it."""
        metric = experiments[own].metric
        others = [n for n, one in enumerate(experiments) if n != own and one.metric == metric]
        return [
            [test for n in others for test in no_gap[stand_ins[n]][(run + n - stand_ins[n]) % runs]]
            for run in range(runs)
        ]

    with Progress(f"{label}, simulating", len(simulated) + len(targets), "steps") as progress:

        def run_all(work: Callable[..., Any], tasks: Sequence[tuple[Any, ...]]) -> Iterable[Any]:
            for result in map_(work, *zip(*tasks, strict=True)) if tasks else ():
                progress.advance()
                yield result

        audits = run_all(trials.without_gap, [(experiments[n], runs, seed) for n in simulated])
        no_gap: dict[int, Audits] = dict(zip(simulated, audits, strict=True))
        tasks = [(experiments[n], place, no_gap[n], rest(n), seed) for n, place in targets]
        detections = dict(zip(targets, run_all(trials.detection, tasks), strict=True))
    return [
        Power(experiment.metric, target, experiment.measured, runs, detections[stand_in, place])
        for experiment, stand_in in zip(experiments, stand_ins, strict=True)
        for place, target in enumerate(experiment.targets())
    ]
