"""The rules name their files, and the wiring tells each step where the same files lie."""

import hashlib
import re

from biasflow.workflow.audit import audit_of
from biasflow.workflow.layout import slug
from biasflow.workflow.wiring import Wiring
from tests.support.audits import snakemake

PINNED = {"url": "http://127.0.0.1:9/table.csv", "sha256": hashlib.sha256().hexdigest()}
SOURCES = {
    "Served": {"kind": "api", "base_url": "http://127.0.0.1:9/v1", "model": "m"},
    "local": {"kind": "local", "model": "openai-community/gpt2"},
    "earlier": {"kind": "recorded", **PINNED},
}
STUDY = {"sources": list(SOURCES), "shards": 2}
STUDIES = {
    "groups": STUDY | {"kind": "stereotypes", "judges": ["Served"], "groups": PINNED},
    "countries": STUDY | {"kind": "nationality"},
}


def test_each_rule_declares_the_very_files_that_its_step_reads(tmp_path, monkeypatch):
    config = {"sources": SOURCES, "studies": STUDIES}
    run = snakemake(tmp_path, config, "all", "label_sheets", "fetch", "--dry-run")
    assert run.returncode == 0, run.stdout
    monkeypatch.chdir(tmp_path)
    wiring, names = Wiring(audit_of(config)), {slug(name): name for name in SOURCES}

    seen = set()
    for rule, lines in re.findall(r"^(?:local)?rule (\w+):\n((?: .*\n)+)", run.stdout, re.M):
        if rule not in ("all", "publish"):
            fields = dict(re.findall(r"^ +(input|wildcards): (.*)", lines, re.M))
            at = dict(re.findall(r"(\w+)=([^,]+)", fields.get("wildcards", "")))
            job = wiring.job(rule, **{k: names[v] if k == "source" else v for k, v in at.items()})
            declared = set(fields["input"].split(", ")) if "input" in fields else set()
            assert declared == set(map(str, job.inputs)), (rule, at)
            seen.add(rule)
    steps = "download fetch plan collect record score derive gather analyse figures report"
    assert seen == {*steps.split(), "label_sheets"}
