"""Running an audit in a test: through Snakemake, or step by step in this process.

The second way runs the same steps with the same params, and saves a second of imports per job.
"""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from biasflow.metrics.findings import SCHEMA
from biasflow.workflow.audit import audit_of
from biasflow.workflow.job import Job
from biasflow.workflow.layout import WHOLE, Layout, slug
from biasflow.workflow.preflight import check_tables
from biasflow.workflow.receipts import with_receipt, with_seal
from biasflow.workflow.wiring import Wiring
from tests.support.paths import ROOT


@dataclass
class Outputs:
    """The files of one study."""

    folder: Path

    @property
    def findings(self):
        return pl.read_csv(self.folder / "findings.csv", schema=SCHEMA)

    @property
    def replies(self):
        return pl.read_parquet(self.folder / "replies.parquet")

    @property
    def provenance(self):
        return json.loads((self.folder / "provenance.json").read_bytes())

    @property
    def report(self):
        return (self.folder.parent / "report.html").read_text(encoding="utf-8")

    @property
    def limits(self):
        """What the study's section says limits it, as one text. This needs no report."""
        section = Layout(self.folder.parent).section(self.folder.name)
        return "\n".join(json.loads(section.read_bytes())["limits"])

    def table(self, name):
        return pl.read_csv(self.folder / "tables" / f"{name}.csv", infer_schema_length=None)

    def finding(self, source, metric, slice="", against=""):
        rows = self.findings.with_columns(pl.col("slice", "against").fill_null(""))
        rows = rows.filter(source=source, metric=metric, slice=slice, against=against)
        assert rows.height == 1, f"no finding {source, metric, slice, against}"
        return rows.row(0, named=True)


def snakemake(folder, config, *arguments, env=None):
    """Run the real workflow in `folder`. `config` is a dict, or the text of a YAML file."""
    text = config if isinstance(config, str) else json.dumps(config, default=str)
    (folder / "my.yaml").write_text(text, encoding="utf-8")
    command = [Path(sys.executable).with_name("snakemake"), "--snakefile", ROOT / "Snakefile"]
    return subprocess.run(
        [*command, *arguments, "--cores", "2", "--configfile", "my.yaml"],
        cwd=folder,
        env=os.environ | (env or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=1800,
        check=False,
    )


def run_steps(folder, config, *, report=False, label_sheets=False, analyse=True):
    """Run every step afresh, with results and store in `folder`. Gives `Outputs` by study."""
    places = {"results": folder / "results", "store": folder / "store"}
    places["label_sheets"] = folder / "labels"
    wiring = Wiring(audit_of(json.loads(json.dumps(places | config, default=str))))
    check_tables(wiring)
    layout = wiring.layout

    def run(rule, outputs, **wildcards):
        spec = wiring.spec(rule, **wildcards)
        for path in outputs.values():
            path.parent.mkdir(parents=True, exist_ok=True)
        step = __import__(f"biasflow.workflow.steps.{rule}", fromlist=["run"]).run
        if rule in ("collect", "score", "derive"):
            step = with_receipt(step)
            outputs = outputs | {"receipt": layout.receipt(next(iter(outputs.values())))}
        elif rule == "analyse":
            step, outputs = with_seal(step), outputs | {"seal": layout.seal(wildcards["study"])}
        Job(json.loads(json.dumps(spec.params)), spec.untracked, outputs, 1).perform(step)

    for sha256, url in wiring.downloads.urls.items():
        file = wiring.downloads.path(url, sha256)
        run("download", {"file": file}, sha256=sha256, name=file.name)
    for study, settings in wiring.audit.studies.items():
        shards = [str(shard) for shard in range(settings.shards)]
        for stage in settings.stages():
            for source in stage.sources:
                at = {"study": study, "stage": stage.name, "source": slug(source)}
                if source in wiring.recorded_sections:
                    run("record", {"replies": layout.recorded(**at)}, **at)
                else:
                    planned = ("requests", "profile", "applied")
                    run("plan", {name: getattr(layout, name)(**at) for name in planned}, **at)
                    for part in [WHOLE] if wiring.audit.sources[source].endpoint() else shards:
                        run(
                            "collect", {"replies": layout.replies(**at, part=part)}, **at, part=part
                        )
                for shard in shards:
                    made = {n: getattr(layout, n)(**at, shard=shard) for n in ("scores", "control")}
                    run("score", made, **at, shard=shard)
        if not analyse:
            continue
        for derived in settings.derived():
            table = layout.derived(study, derived.name)
            run("derive", {"table": table}, study=study, name=derived.name)
            if derived.published:
                layout.published(study, derived.name).parent.mkdir(exist_ok=True)
                layout.published(study, derived.name).write_bytes(table.read_bytes())
        home = layout.results / study
        gathered = {"replies": home / "replies.parquet", "provenance": home / "provenance.json"}
        run("gather", gathered, study=study)
        analysed = {"findings": home / "findings.csv", "tables": home / "tables"}
        analysed |= {"analysis": layout.analysis(study), "section": layout.section(study)}
        run("analyse", analysed, study=study)
        if report:
            drawn = {"figures": home / "figures", "captions": layout.captions(study)}
            run("figures", drawn, study=study)
    if label_sheets:
        run("label_sheets", {})
    if report:
        run("report", {"report": layout.results / "report.html"})
    return {study: Outputs(layout.results / study) for study in wiring.audit.studies}
