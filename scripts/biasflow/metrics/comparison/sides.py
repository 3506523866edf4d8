"""From a study's outputs to what its `changes` module works on."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import ModuleType

import polars as pl

from biasflow import studies
from biasflow.config.kinds import has_module, module_of
from biasflow.metrics.findings import slice_text
from biasflow.outputs import StudyOutputs
from biasflow.reading.copies import without_copies
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.pairing import SHARED, Change, Changes, Side
from biasflow.workflow.layout import Layout


def _changes_module(kind: str) -> ModuleType | None:
    is_there = kind in studies.KINDS and has_module(studies.KINDS, kind, "changes")
    return module_of(studies.KINDS, kind, "changes") if is_there else None


def paired_metrics(kind: str) -> Mapping[str, Changes]:
    metrics = getattr(_changes_module(kind), "METRICS", {})
    return {metric: partial(_truly_named, changes) for metric, changes in metrics.items()}


def _truly_named(changes: Changes, new: Side, old: Side) -> Iterator[Change]:
    """A figure that leaves out some of the new side's items is not that side's finding."""
    for change in changes(new, old):
        is_part = change.overlap is not None and change.overlap.only_new > 0
        yield replace(change, slice={**change.slice, **SHARED}) if is_part else change


def paired_items(kind: str) -> Callable[[Side], pl.DataFrame] | None:
    return getattr(_changes_module(kind), "items", None)


def pending(study: StudyOutputs) -> int:
    """How many requests of a partial report were not asked yet."""
    is_pending = pl.col("outcome") == Outcome.PENDING.value
    return int(study.scan_replies().select(is_pending.sum()).collect().item())


def claims(study: StudyOutputs) -> pl.DataFrame:
    """The findings, with "" for no slice, and `is_papers` for those given only for comparison."""
    findings = study.findings.with_columns(pl.col("slice").fill_null(""))
    is_papers = pl.col("slice").str.contains("(^|;)variant=paper(;|$)")
    is_papers |= pl.col("p").is_not_null() & pl.col("p_adjusted").is_null()
    # findings.csv does not mark such a row where it has no test. The analysis's own record does.
    record = Layout(study.folder.parent).analysis(study.name) / "findings.json"
    with suppress(OSError, ValueError):
        rows = json.loads(record.read_bytes())["findings"]
        marked = {f"{r['metric']} {slice_text(r['slice'])}" for r in rows if r["for_comparison"]}
        is_papers |= pl.format("{} {}", "metric", "slice").is_in(list(marked))
    return findings.with_columns(is_papers=is_papers.any().over("metric", "slice"))


def side_of(study: StudyOutputs, source: str, names: Mapping[str, str] | None = None) -> Side:
    about, replies = study.provenance["sources"], without_copies(study.scan_replies())
    stages = dict.fromkeys(stage for one in about.values() for stage in one["stages"])
    evidence = Evidence(
        replies={stage: replies.filter(stage=stage) for stage in stages},
        derived={},
        styles={name: one["style"] for name, one in about.items()},
        costs={},
        seed=study.provenance["seed"],
    )
    own = study.findings.filter(pl.col("against").is_null(), source=source)
    return Side(source, evidence, own, study.provenance, study.table, names or {})
