"""A study's section of the page."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from biasflow.metrics.findings import ROUNDED, Finding
from biasflow.report import collection, scorers
from biasflow.report.embedding import picture
from biasflow.report.files import StudyFiles
from biasflow.report.grids import findings_grid, grid_of
from biasflow.report.grouping import grouped
from biasflow.report.size_limits import Allowance
from biasflow.report.statements import Statement
from biasflow.scorers.roles import Chosen


def section_of(
    study: StudyFiles,
    statements: Sequence[Statement],
    chosen: Mapping[str, Chosen],
    allowance: Allowance,
) -> dict[str, Any]:
    summary, tables = study.summary, study.results.tables
    by_metric: dict[str, list[Finding]] = {metric: [] for metric in summary.metrics}
    by_metric |= grouped(study.results.findings, lambda finding: finding.metric)
    anchors = {cited.row: cited.anchor for statement in statements for cited in statement.cited}
    power = pl.DataFrame([vars(row) for row in study.power], infer_schema_length=None)
    return {
        "name": study.name,
        "kind": study.provenance["kind"],
        "summary": summary,
        "statements": grouped(statements, lambda statement: statement.headline.source),
        "limits": [str(limit) for limit in study.limits],
        "scorer_errors": list(scorers.errors(study.usage, chosen)),
        "figures": [
            caption | {"picture": picture(study.figures, caption["name"], allowance)}
            for caption in study.captions
        ],
        "metrics": {
            name: findings_grid(findings, anchors, allowance)
            for name, findings in by_metric.items()
            if findings
        },
        "tables": [
            table | {"grid": grid_of(frame.with_columns(ROUNDED), allowance)}
            for table in study.section["tables"]
            if not (frame := tables[table["name"]]).is_empty()
        ],
        "power": grid_of(power, allowance) if study.power else None,
        "examples": grouped(summary.examples, lambda example: example.source),
        "sources": grid_of(collection.sources_frame(study.provenance), allowance),
        "prompts": grid_of(pl.DataFrame(study.provenance["prompts"]), allowance),
        "provenance": json.dumps(study.provenance, indent=2, ensure_ascii=False),
    }
