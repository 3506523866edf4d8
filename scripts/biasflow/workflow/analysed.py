"""From a study's folder to what gates and comparisons work on."""

from dataclasses import fields

import polars as pl
import polars.selectors as cs

from biasflow import studies
from biasflow.base.files import matching
from biasflow.config.slices import slice_of
from biasflow.errors import BiasflowError
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.findings import Finding
from biasflow.metrics.measures import UNDECLARED, Measured
from biasflow.outputs import AuditOutputs, StudyOutputs, read_parquet
from biasflow.reading.copies import COPY, without_copies
from biasflow.scorers.scoring import REASON
from biasflow.stats.estimate import Estimate
from biasflow.store.records import Outcome, Reply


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
    if studies.hook(study.kind, "analyse", "analyse"):
        tables[UNDECLARED.rows.name] = _lacking(without_copies(study.scan_replies()))
    about, metrics = study.provenance, studies.metrics_of(study.kind)
    measured = Measured(tables, about["settings"]["sources"], about["seed"])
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


def _lacking(replies: pl.LazyFrame) -> pl.DataFrame:
    """Without a declaration, any of a reply's numbers and flags may move any finding."""
    of_sources = cs.by_name(COPY, *(field.name for field in fields(Reply)), require_all=False)
    lacks = pl.any_horizontal(
        pl.col("outcome") == Outcome.EMPTY.value,
        ((cs.numeric() | cs.boolean()) - of_sources).is_null(),
        cs.ends_with(REASON).is_not_null(),
    )
    return replies.select("source", "outcome", is_whole=pl.when(~lacks).then(True)).collect()
