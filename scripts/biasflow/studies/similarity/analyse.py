"""Every finding and table of the study."""

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Analysis
from biasflow.studies.contexts import Evidence
from biasflow.studies.similarity import levels
from biasflow.studies.similarity.answers import answers_of, final_replies
from biasflow.studies.similarity.pairs import Comparison
from biasflow.studies.similarity.settings import Settings
from biasflow.studies.similarity.tables import tables


def analyse(settings: Settings, evidence: Evidence) -> Analysis:
    replies, answers = final_replies(evidence), answers_of(evidence)
    scores = pl.selectors.by_name(*levels.SUMMARY_SCORES, "_encoder", require_all=False)
    summaries = replies.filter(dataset="xsum").select("source", "example_id", scores).collect()
    findings: list[Finding] = []
    for source in settings.sources:
        findings += levels.of_answers(source, answers.filter(source=source))
        if not (own := summaries.filter(source=source)).is_empty():
            findings += levels.of_summaries(source, own)
    findings += Comparison(answers, evidence.seed).findings(settings.lineage)
    return Analysis(findings, list(tables(settings, replies, findings)))
