"""What the report reads of one study."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from biasflow.metrics.power.saved import Detectable
from biasflow.metrics.results import Results
from biasflow.report import collection
from biasflow.report.section import Limit, MainLimit, Summary
from biasflow.scorers.usage import Usage


@dataclass(frozen=True)
class StudyFiles:
    name: str
    section: dict[str, Any]
    captions: list[dict[str, Any]]
    provenance: dict[str, Any]
    results: Results
    figures: Path
    power: Sequence[Detectable] = ()

    @cached_property
    def summary(self) -> Summary:
        return Summary.model_validate(self.section)

    @property
    def usage(self) -> Usage:
        return Usage.model_validate(self.section["scorers"])

    @property
    def limits(self) -> list[Limit]:
        return [*self.summary.limits, *collection.warnings(self.provenance)]

    @property
    def main_limits(self) -> list[MainLimit]:
        own = [MainLimit.model_validate(limit) for limit in self.section["main_limits"]]
        return own + [limit for limit in self.limits if isinstance(limit, MainLimit)]
