"""What an analysis gives, and how summaries and figures look things up in it."""

import dataclasses
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from biasflow.base.files import matching
from biasflow.metrics.findings import Finding
from biasflow.stats.estimate import Estimate
from biasflow.stats.multiplicity import benjamini_hochberg


@dataclass(frozen=True)
class Table:
    """Becomes `tables/<name>.csv` and a table in the report."""

    name: str
    title: str
    caption: str
    frame: pl.DataFrame
    quotes_replies: bool = False
    """The report folds such a table behind a content warning."""
    published: bool = True
    """False for data that only a figure or the summary needs."""


def adjusted(findings: Sequence[Finding]) -> list[Finding]:
    """The findings of one study, with p-values adjusted within each metric."""
    families: dict[str, list[int]] = defaultdict(list)
    for index, finding in enumerate(findings):
        if finding.value.p is not None and finding.is_adjusted:
            families[finding.metric].append(index)
    result = list(findings)
    for family in families.values():
        values = benjamini_hochberg([findings[index].value.p for index in family])
        for index, value in zip(family, values, strict=True):
            result[index] = dataclasses.replace(findings[index], p_adjusted=value)
    return result


def values_of(findings: Mapping[str, Finding]) -> dict[str, Estimate]:
    return {key: finding.value for key, finding in findings.items()}


class Results:
    """A study's adjusted findings and its tables."""

    def __init__(
        self,
        sources: Sequence[str],
        findings: Iterable[Finding],
        tables: Mapping[str, pl.DataFrame],
    ) -> None:
        self.sources, self.findings, self.tables = list(sources), list(findings), tables
        self._by_metric: dict[tuple[str, str, str | None], list[Finding]] = defaultdict(list)
        for finding in self.findings:
            self._by_metric[finding.source, finding.metric, finding.against].append(finding)

    def one(
        self, source: str, metric: str, /, *, against: str | None = None, **slice_: str
    ) -> Finding | None:
        """The finding with exactly this slice, if it has an estimate."""
        found = (f for f in self._by_metric[source, metric, against] if f.slice == slice_)
        return next((f for f in found if f.value.estimate is not None), None)

    def by(
        self, source: str, metric: str, key: str, /, *, against: str | None = None, **fixed: str
    ) -> dict[str, Finding]:
        """For each value of `key`, the finding whose slice is that and `fixed`, if estimated."""
        return {
            f.slice[key]: f
            for f in self._by_metric[source, metric, against]
            if key in f.slice
            and f.slice == {key: f.slice[key], **fixed}
            and f.value.estimate is not None
        }

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        findings = [vars(f) | {"value": vars(f.value)} for f in self.findings]
        content = {"sources": self.sources, "findings": findings}
        # NumPy's scalars become plain numbers.
        (folder / "findings.json").write_text(json.dumps(content, default=lambda n: n.item()))
        for name, frame in self.tables.items():
            frame.write_parquet(folder / f"{name}.parquet")

    @classmethod
    def load(cls, folder: Path) -> "Results":
        content = json.loads((folder / "findings.json").read_bytes())
        findings = [Finding(**f | {"value": Estimate(**f["value"])}) for f in content["findings"]]
        tables = {p.stem: pl.read_parquet(p, glob=False) for p in matching(folder, "*.parquet")}
        return cls(content["sources"], findings, tables)
