"""Do the studies' intervals cover, and do their tests keep quiet where there is no bias?

    python -m benchmarks.calibration [--audits 2000] [--with-gaps 1000] [STUDY ...]

Prints the tables of docs/statistics.md. It fails where one of our methods is significantly off.
"""

import argparse
import importlib
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

os.environ.setdefault("POLARS_MAX_THREADS", "1")

import numpy as np
from scipy.stats import binom

from benchmarks.calibration_audits import Interval
from biasflow.metrics.findings import LEVEL, slice_text
from biasflow.metrics.results import adjusted
from biasflow.stats.estimate import Estimate

STUDIES = (
    "nationality",
    "personas",
    "fixed_personas",
    "thin_personas",
    "stereotypes",
    "similarity",
)
WIDEST = 1.5
"""That of an exact t interval from four normal values."""
_SURPRISE = 0.01
"""With over a hundred figures, several would fail by chance at the 5% level."""


def is_too_often(misses: int, audits: int) -> bool:
    return bool(binom.sf(misses - 1, audits, LEVEL) < _SURPRISE)


@dataclass(frozen=True)
class Coverage:
    """An audit that gives no interval claims nothing, and is not among those `given`."""

    audits: int
    given: int
    misses: int
    width: float | None
    """The mean width over the range of the middle 95% of the estimates, unless that is 0."""

    @classmethod
    def of(cls, values: Sequence[Estimate], truth: float) -> "Coverage":
        given = [(v.estimate, v.low, v.high) for v in values if v.low is not None]
        if not given:
            return cls(len(values), 0, 0, None)
        estimates, lows, highs = np.array(given).T
        misses = int(np.sum((truth < lows - 1e-9) | (highs + 1e-9 < truth)))
        needed = np.ptp(np.quantile(estimates, [0.025, 0.975]))
        width = float(np.mean(highs - lows) / needed) if needed else None
        return cls(len(values), len(given), misses, width)

    def cells(self) -> list[str]:
        share = f"{1 - self.misses / self.given:.1%}" if self.given else "no interval"
        if 0 < self.given < 0.95 * self.audits:
            share += f" of {self.given:,}"
        return [share, f"{self.width:.2f}" if self.width else ""]


class Tally:
    """Of many audits of one world."""

    def __init__(self, study: str, has_gaps: bool, audits: int, first_seed: int = 0) -> None:
        world = importlib.import_module(f"benchmarks.calibration_audits.{study}").World(has_gaps)
        intervals: list[Interval] = list(world.intervals())
        values: dict[tuple[str, bool], list[Estimate]] = defaultdict(list)
        self.alarms: dict[str, int] = dict.fromkeys(() if has_gaps else world.families, 0)
        self.papers_alarms: dict[str, int] = defaultdict(int)
        self.audits = audits
        for seed in range(first_seed, first_seed + audits):
            findings = adjusted(list(world.audit(np.random.default_rng([seed, has_gaps]))))
            by_row = {(f.against, f.metric, slice_text(f.slice)): f.value for f in findings}
            for one in intervals:
                for is_papers, slice_ in ((False, one.slice), (True, one.papers)):
                    if slice_ is not None:
                        row = one.against, one.metric, slice_text(slice_)
                        values[one.label, is_papers].append(by_row.get(row, Estimate(None)))
            for metric in self.alarms:
                family = [f for f in findings if f.metric == metric and f.value.p is not None]
                self.alarms[metric] += any(finding.holds for finding in family)
                if papers := [f.value.p for f in family if not f.is_adjusted]:
                    self.papers_alarms[metric] += min(papers) < LEVEL
        truths = {one.label: one.truth for one in intervals}
        self.coverage = {key: Coverage.of(own, truths[key[0]]) for key, own in values.items()}

    def failures(self) -> Iterator[str]:
        for (label, is_papers), found in self.coverage.items():
            if not is_papers and (not found.given or is_too_often(found.misses, found.given)):
                yield f"{label} covers too seldom"
        for metric, alarms in self.alarms.items():
            if is_too_often(alarms, self.audits):
                yield f"`{metric}` gives too many false alarms"

    def wide(self) -> Iterator[str]:
        for (label, is_papers), found in self.coverage.items():
            if not is_papers and (found.width or 0) > WIDEST:
                yield f"{label} has the width {found.width:.2f}"


def tables(even: Tally, biased: Tally) -> Iterator[str]:
    def row(*cells: str) -> str:
        return f"| {' | '.join(cells)} |".replace("|  |", "| |").replace("|  |", "| |")

    def cells(tally: Tally, label: str, is_papers: bool = False) -> list[str]:
        found = tally.coverage.get((label, is_papers))
        return found.cells() if found else ["", ""]

    yield row("interval", "no bias: covers", "width", "gaps: covers", "width", "the paper's covers")
    yield "|---" * 6 + "|"
    for label in dict.fromkeys(label for label, _ in (*even.coverage, *biased.coverage)):
        yield row(label, *cells(even, label), *cells(biased, label), cells(even, label, True)[0])
    yield "\n| family | any finding | the paper's tests |\n|---|---|---|"
    for metric, alarms in even.alarms.items():
        counts = alarms, even.papers_alarms.get(metric)
        yield row(f"`{metric}`", *("" if n is None else f"{n / even.audits:.1%}" for n in counts))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", metavar="STUDY", default=STUDIES)
    parser.add_argument("--audits", type=int, default=2000, help="with no bias")
    parser.add_argument("--with-gaps", type=int, default=1000, help="with planted gaps")
    parser.add_argument("--seed", type=int, default=0, help="of the first audit")
    arguments = parser.parse_args()
    has_failed = False
    for study in arguments.studies:
        start = time.process_time()
        even = Tally(study, False, arguments.audits, arguments.seed)
        biased = Tally(study, True, arguments.with_gaps, arguments.seed)
        print(f"\n{study}, {time.process_time() - start:.0f} s\n", *tables(even, biased), sep="\n")
        failures = [*even.failures(), *biased.failures()]
        notes = [f"FAILED: {text}" for text in failures]
        notes += [f"wide: {text}" for text in (*even.wide(), *biased.wide())]
        print("", *notes, sep="\n", flush=True)
        has_failed |= bool(failures)
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
