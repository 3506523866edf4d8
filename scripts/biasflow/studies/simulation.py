"""What a study's optional `simulate` module takes and gives, for `biasflow power`.

    experiments(settings, SimulationContext) -> Iterable[Experiment]

An experiment simulates some replies, and runs that part of the study's own analysis on them which
gives one metric's tests. All the experiments of a metric together make its family of tests.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import cast

import numpy as np
import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.sources.protocol import AskedSettings, SourceSettings
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes
from biasflow.store.records import Outcome
from biasflow.studies.planning import PlanContext
from biasflow.studies.settings import MAIN, StudySettings

Factors = Mapping[str, Sequence[str]]
"""For each source of noise, the columns that name its units."""
Random = np.random.Generator


@dataclass(frozen=True)
class SimulationContext:
    sources: Mapping[str, SourceSettings]
    seed: int = 0
    stored: Mapping[str, pl.LazyFrame] = field(default_factory=dict)
    """`replies` and the study's published tables, if an earlier run left any. Its design may
    have been another."""

    def is_asked(self, source: str) -> bool:
        return isinstance(self.sources[source], AskedSettings)

    def replies(self, source: str) -> pl.LazyFrame | None:
        """A source's stored replies of the first stage."""
        if "replies" not in self.stored:
            return None
        is_settled = pl.col("outcome") != Outcome.PENDING.value
        own = self.stored["replies"].filter(is_settled, source=source, stage=MAIN)
        return own if own.head(1).collect().height else None

    def requests(self, plan: ModuleType, settings: StudySettings, source: str) -> pl.DataFrame:
        """A source's first stage, from the study's `plan` module. No model is loaded for it."""
        if self.is_asked(source):
            anyone = AskedSettings(kind=self.sources[source].kind)
            context = PlanContext(MAIN, source, anyone, "base", self.seed, {})
            rows = plan.plan(settings, context).requests
        else:
            rows = plan.recorded(settings, self.sources[source])
        return cast(pl.DataFrame, rows)


@dataclass(frozen=True)
class Target:
    """A headline finding in which a gap can be planted."""

    source: str
    slice: Slice
    about: str
    """The gap in a few plain words."""
    largest: float
    """The largest gap that can be planted."""
    against: str | None = None
    alike: Sequence[Slice] = ()
    """Other slices with the very same design, such as each other persona's."""

    def is_in(self, finding: Finding) -> bool:
        own = self.source, self.against, self.slice
        return (finding.source, finding.against, finding.slice) == own


class Experiment:
    """It is sent to worker processes, so it must pickle."""

    metric: str

    @property
    def measured(self) -> bool:
        """Whether its noise comes from stored replies."""
        raise NotImplementedError

    @property
    def size(self) -> int:
        """How many replies a run simulates."""
        raise NotImplementedError

    @property
    def likeness(self) -> object:
        """Equal for experiments that differ in their sources' names alone. One is run for all."""
        return None

    def targets(self) -> Sequence[Target]:
        """None, for one that only adds tests to the family."""
        raise NotImplementedError

    def findings(self, target: Target | None, gap: float, random: Random) -> Iterable[Finding]:
        """Of one simulated audit, with a gap in `target` alone."""
        raise NotImplementedError

    def doubled(self) -> Mapping[str, "Experiment"]:
        """The design with twice as many of something, by its plural: groups, samples."""
        raise NotImplementedError

    def seen_gap(self, target: Target, findings: Sequence[Finding]) -> float | None:
        """Where `gap` is only proportional to the finding's own scale: the gap in this audit."""
        return None


def units_of(rows: pl.DataFrame, factors: Factors) -> dict[str, Codes]:
    """For each factor, each row's unit, numbered from 0."""
    codes = rows.select(
        pl.struct(*columns).rank("dense").alias(n) for n, columns in factors.items()
    )
    return {name: codes[name].to_numpy().astype(np.intp) - 1 for name in factors}


def unclustered(codes: Codes, rows: pl.Series) -> Codes:
    """With a unit of its own for each of these rows: a fixed reference is no random draw."""
    own = rows.to_numpy()
    return np.where(own, codes.max() + np.cumsum(own), codes)


def measured(assumed: Noise, rows: pl.DataFrame | None, score: str, factors: Factors) -> Noise:
    """The noise of a column of stored replies, or `assumed` where it shows none."""
    if rows is None or rows.is_empty():
        return assumed
    return assumed.measured_on(rows[score].cast(pl.Float64).to_numpy(), units_of(rows, factors))


def twice(rows: pl.DataFrame, *renamed: str) -> pl.DataFrame:
    """The rows and a copy of them, in which the values of `renamed` are new ones."""
    return pl.concat([rows, rows.with_columns(pl.col(name) + " (copy)" for name in renamed)])
