"""A finished study, as gates and comparisons see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from biasflow.metrics.declarations import Metric
from biasflow.metrics.findings import Finding
from biasflow.metrics.measures import Measured


@dataclass(frozen=True)
class Analysed:
    folder: Path
    metrics: Sequence[Metric]
    measured: Measured
    findings: Sequence[Finding]
    provenance: Mapping[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def kind(self) -> str:
        return str(self.provenance["kind"])

    @property
    def sources(self) -> list[str]:
        """The audited sources, and then those that only judge or translate."""
        return list(self.provenance["sources"])

    def declared(self, name: str) -> list[Metric]:
        """Without a paper's own statistics, which make no claim."""
        return [metric for metric in self.metrics if metric.name == name and not metric.is_papers]
