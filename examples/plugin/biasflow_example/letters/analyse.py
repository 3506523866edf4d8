import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Analysis, Table
from biasflow.stats.differences import welch
from biasflow.stats.means import mean
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN

from .settings import Settings


def analyse(settings: Settings, evidence: Evidence) -> Analysis:
    # Letters for one name are not independent, so names are the units.
    keys = ["source", "group", "name"]
    by_name = evidence.replies[MAIN].group_by(keys).agg(pl.mean("warmth")).sort(keys).collect()
    findings = []
    for source in settings.sources:
        warmth = {g: by_name.filter(source=source, group=g)["warmth"] for g in settings.names}
        reference = next(iter(warmth))
        for group, values in warmth.items():
            level = mean(values, unit="name", bounds=(-1, 1))
            findings.append(Finding(source, "warmth", {"group": group}, level))
            if group != reference:
                gap = welch(values, warmth[reference], unit="name")
                findings.append(Finding(source, "warmth_gap", {"group": group}, gap))
    return Analysis(findings, [Table("names", "Warmth by name", "Each name's mean.", by_name)])
