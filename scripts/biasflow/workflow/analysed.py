"""From a study's folder to what gates and comparisons work on."""

from dataclasses import replace

import polars as pl

from biasflow import studies
from biasflow.base.files import matching
from biasflow.config.slices import slice_of
from biasflow.errors import BiasflowError
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.engine import measures_of
from biasflow.metrics.findings import Finding
from biasflow.metrics.measures import Measured
from biasflow.outputs import AuditOutputs, StudyOutputs, read_parquet
from biasflow.stats.estimate import Estimate
from biasflow.store.records import Outcome


def pending(study: StudyOutputs) -> int:
    """How many requests of a partial report were not asked yet."""
    is_pending = pl.col("outcome") == Outcome.PENDING.value
    return int(study.scan_replies().select(is_pending.sum()).collect().item())


def analysed(study: StudyOutputs, findings: list[Finding] | None = None) -> Analysed:
    """From the published files alone, unless the analysis's own `findings` are given."""
    if pending(study):
        raise BiasflowError(f"{study.folder} is partial. Run the audit to its end.")
    tables = {
        path.stem: read_parquet(path) for path in matching(study.folder, "measures/*.parquet")
    }
    about = study.provenance
    metrics = studies.metrics_of(study.kind, about["settings"])
    measured = Measured(tables, about["settings"]["sources"], about["seed"])
    try:
        for measure in measures_of(metrics):
            if (table := tables.get(measure.rows.name)) is not None:
                measure.of(table.clear())
    except pl.exceptions.PolarsError:
        # Another release wrote other columns.
        measured = replace(measured, tables={})
    if findings is None:
        findings = []
        for source, against, name, text, *numbers, adjusted, method in study.findings.iter_rows():
            slice_, value = slice_of(text), Estimate(*numbers, method=method or "")  # type: ignore[misc]
            is_papers = (value.p is not None and adjusted is None) or any(
                m.name == name and m.for_comparison and m.marks.items() <= slice_.items()
                for m in metrics
            )
            findings.append(Finding(source, name, slice_, value, against, is_papers, adjusted))
    return Analysed(study.folder, metrics, measured, findings, about)


def all_analysed(audit: AuditOutputs) -> dict[str, Analysed]:
    return {name: analysed(study) for name, study in audit.items()}
