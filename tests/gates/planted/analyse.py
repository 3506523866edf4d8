"""A study of many independent audits at once, with one metric, so that simulating it is quick."""

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Analysis
from biasflow.stats.differences import welch
from biasflow.stats.rates import bounded_mean


def analyse(settings, evidence):
    findings = []
    replies = evidence.replies["main"].collect()
    for (source, audit), rows in replies.group_by("source", "audit"):
        if settings.metric == "gap":
            means = rows.group_by("side", "group").agg(pl.mean("score")).sort("group")
            value = welch(*(means.filter(side=side)["score"] for side in "ab"), unit="group")
        else:
            value = bounded_mean(rows["score"], rows["group"], unit="group")
        findings.append(Finding(source, settings.metric, {"audit": audit}, value))
    return Analysis(findings)
