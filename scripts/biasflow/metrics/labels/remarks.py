"""What a check adds to a study's results."""

from dataclasses import dataclass, field

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Table
from biasflow.report.section import Headline, Limit, Summary


@dataclass
class Remarks:
    findings: list[Finding] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    headlines: list[Headline] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    metrics: dict[str, str] = field(default_factory=dict)
    methods: dict[str, str] = field(default_factory=dict)

    def add_to(self, summary: Summary) -> None:
        summary.headlines += self.headlines
        summary.limits += self.limits
        summary.metrics = summary.metrics | self.metrics
        summary.methods = summary.methods | self.methods
