"""A study's findings as they would be with other values in place of the missing ones."""

from dataclasses import replace
from functools import cached_property

import polars as pl

from biasflow import studies
from biasflow.config.kinds import module_of
from biasflow.metrics.findings import Finding, findings_frame
from biasflow.metrics.gates.accounts import key_of
from biasflow.metrics.results import adjusted
from biasflow.outputs import StudyOutputs
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import HIGH, Values
from biasflow.studies.settings import StudySettings
from biasflow.workflow import unpack
from biasflow.workflow.audit import Audit
from biasflow.workflow.evidence import evidence_of
from biasflow.workflow.wiring import Wiring


def evidence_behind(audit: Audit, study: StudyOutputs) -> tuple[StudySettings, Evidence]:
    """What the study's analysis was given, in as many shards as there were then."""
    shards = {"shards": study.provenance["settings"]["shards"]}
    as_run = {**audit.studies, study.name: audit.studies[study.name].model_copy(update=shards)}
    job = Wiring(replace(audit, studies=as_run)).job("analyse", study=study.name)
    return unpack.study_settings(job).among(audit.sources), evidence_of(job)


def filled(evidence: Evidence, values: Values, lost: pl.DataFrame, high: pl.Series) -> Evidence:
    """`high` says of each row in `lost` whether it gets the highest value. Null leaves it out."""
    key, flag = key_of(values), HIGH.meta.output_name()
    choices = lost.select(key).with_columns(high.alias(flag), _is_lost=True).lazy()
    rows = values.rows.join(choices, on=key, how="left", maintain_order="left")
    known = {name: pl.when(HIGH.is_not_null()).then(value) for name, value in values.fill.items()}
    fill = {"outcome": pl.lit(Outcome.ANSWERED.value), **known}
    rows = rows.with_columns(
        pl.when("_is_lost").then(value).otherwise(name).alias(name) for name, value in fill.items()
    )
    return values.put(evidence, rows.drop(flag, "_is_lost"))


class Reanalysed(StudyOutputs):
    """The outputs that the study would have written from this evidence."""

    def __init__(self, study: StudyOutputs, settings: StudySettings, evidence: Evidence) -> None:
        super().__init__(study.folder)
        self.provenance, self._settings, self._evidence = study.provenance, settings, evidence

    @cached_property
    def analysed(self) -> list[Finding]:
        analyse = module_of(studies.KINDS, self.kind, "analyse").analyse
        return list(adjusted(analyse(self._settings, self._evidence).findings))

    @cached_property
    def findings(self) -> pl.DataFrame:
        return findings_frame(self.analysed)

    def scan_replies(self) -> pl.LazyFrame:
        return pl.concat(self._evidence.replies.values(), how="diagonal_relaxed")

    def table(self, name: str) -> pl.DataFrame:
        derived = self._evidence.derived
        return derived[name] if name in derived else super().table(name)
