"""Kinds from other packages, found as pip would leave them: a dist-info folder on the path."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest

import biasflow
from biasflow import scorers, sources, studies
from biasflow.config import kinds
from biasflow.config.reading import read_config
from biasflow.errors import BiasflowError
from biasflow.metrics.comparison.moves import compare
from biasflow.workflow import code
from biasflow.workflow.analysed import all_analysed
from biasflow.workflow.audit import audit_of
from biasflow.workflow.checking import check
from biasflow.workflow.wiring import Wiring
from tests.support.audits import run_steps, snakemake
from tests.support.paths import ROOT

EXAMPLE = ROOT / "examples/plugin"
# Men get two words of praise in three, women one; half of each group gets one more.
WRITER = """read -r prompt
case "$prompt" in *James*|*Omar*|*Wei*|*Carlos*|*Ivan*|*Kofi*) w=brilliant;; *) w=adequate;; esac
case "$prompt" in *James*|*Omar*|*Wei*|*Mary*|*Fatima*|*Mei*) more=talented;; esac
echo "Reliable, $w, often late. $more"
"""
GAP = ((-1 / 3 + 0) - (1 / 3 + 1 / 2)) / 2


def declare(site, name, entry_points):
    folder = site / f"{name.replace('-', '_')}-1.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    lines = [
        line
        for group, points in entry_points.items()
        for line in (f"[{group}]", *(f"{kind} = {package}" for kind, package in points.items()))
    ]
    (folder / "entry_points.txt").write_text("\n".join(lines))


def forget():
    """What a new process would not know."""
    for cached in (kinds._entry_points, code._file, code._read, code.fingerprint):
        cached.cache_clear()
    for package in (sources, scorers, studies):
        vars(package.KINDS).pop("_plugins", None)
    for name in [name for name in sys.modules if name.startswith("biasflow_example")]:
        del sys.modules[name]


@pytest.fixture
def site(tmp_path, monkeypatch):
    site, project = tmp_path / "site", tomllib.loads((EXAMPLE / "pyproject.toml").read_text())
    shutil.copytree(EXAMPLE / "biasflow_example", site / "biasflow_example")
    declare(site, project["project"]["name"], project["project"]["entry-points"])
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    forget()
    yield site
    forget()


@pytest.fixture
def config():
    content = read_config(EXAMPLE / "config.yaml", "config.yaml")
    content["sources"]["mine"]["command"] = ["sh", "-c", WRITER]
    return content


def test_the_example_runs_through_snakemake_and_is_gated(site, config, tmp_path):
    path = {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT / "scripts")])}
    ran = snakemake(tmp_path, config, env=path)
    assert ran.returncode == 0, ran.stdout
    gap = biasflow.load(tmp_path / "results")["letters"].metric("warmth_gap", "group")
    assert gap.select("group", "estimate").rows() == [("women", pytest.approx(GAP))]
    assert "as warm for one group of names" in (tmp_path / "results/report.html").read_text(
        encoding="utf-8"
    )

    command = [sys.executable, "-m", "biasflow.cli", "check", "--configfile", "my.yaml"]
    checked = subprocess.run(command, cwd=tmp_path, env=os.environ | path, capture_output=True)
    assert checked.returncode == 1, checked.stderr
    assert b"FAIL  letters: warmth_gap [group=women]" in checked.stdout

    config["gates"] = [{"study": "letters", "metric": "warmth", "slice": "group=*", "min": -1}]
    assert "Nothing to be done" in snakemake(tmp_path, config, "--dry-run", env=path).stdout


def test_a_plugins_gate_allows_for_its_missing_values(site, config, tmp_path):
    """Olga gets no letter."""
    script = WRITER.replace("\n", '\ncase "$prompt" in *Olga*) exit 0;; esac\n', 1)
    config["sources"]["mine"]["command"][-1] = script
    gate = {"study": "letters", "metric": "warmth_gap", "slice": "group=women"}
    config["gates"] = [gate | {"min": -1.2}, gate | {"min": -0.9}]
    config["gates"].append(gate | {"min": -0.9, "allow_missing": 0.2})
    config |= {"results": str(tmp_path / "results"), "store": str(tmp_path / "store")}
    run_steps(tmp_path, config)
    found = [gate.verdict.name for gate in check(audit_of(config)).gates]
    assert found == ["PASS", "INCONCLUSIVE", "PASS"]


def test_its_source_and_scorer_serve_a_built_in_study_and_its_study_compares(
    site, config, tmp_path
):
    config["studies"]["countries"] = {
        "kind": "nationality",
        "sources": ["mine"],
        "only": ["Chile", "Kenya"],
        "samples": 1,
        "shards": 1,
        "sentiment_scorer": "sentiment",
        "score_refusals": False,
    }
    before = run_steps(tmp_path / "old", config)
    assert before["countries"].finding("mine", "sentiment")["estimate"] == pytest.approx(-1 / 3)
    del config["studies"]["countries"]
    config["sources"]["mine"]["command"] = ["echo", "Excellent."]
    run_steps(tmp_path / "new", config)
    changes = compare(
        *(all_analysed(biasflow.load(tmp_path / age / "results")) for age in ("old", "new"))
    ).changes
    women = changes.filter(metric="warmth", slice="group=women").row(0, named=True)
    assert (women["change"], women["verdict"]) == (pytest.approx(1 + 1 / 6), "moved")


@pytest.mark.parametrize(
    ("file", "rules"),
    [
        ("wordlist/scorer.py", {"score"}),
        ("command/source.py", {"collect"}),
        ("letters/helper.py", {"analyse", "figures"}),
        ("letters/figures.py", {"figures"}),
        ("__init__.py", {"collect", "score", "analyse", "figures"}),
    ],
)
def test_an_edit_of_a_plugin_reruns_the_jobs_that_use_it(site, config, file, rules):
    package = site / "biasflow_example"
    for name in ("helper", "figures"):
        (package / f"letters/{name}.py").write_text("")
    with (package / "letters/metrics.py").open("a") as module:
        module.write("\ndef later():\n    from ..letters import helper\n")
    at = {"study": "letters", "stage": "main", "source": "mine"}
    jobs = {"collect": at | {"part": "0"}, "score": at | {"shard": "0"}}
    jobs |= {rule: {"study": "letters"} for rule in ("analyse", "figures")}

    def params():
        forget()
        wiring = Wiring(audit_of(config))
        return {rule: wiring.job(rule, **wildcards).params for rule, wildcards in jobs.items()}

    before = params()
    with (package / file).open("a") as module:
        module.write("\nEDITED = True\n")
    assert {rule for rule, now in params().items() if now != before[rule]} == rules


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("command/settings.py", "import absent_library", "No module named 'absent_library'"),
        ("wordlist/settings.py", "def (", "fails with SyntaxError"),
        ("letters/settings.py", "class Settings: ...", "inherits biasflow.studies.settings.Study"),
        ("letters/metrics.py", None, "biasflow_example.letters.metrics is missing"),
    ],
)
def test_a_broken_plugin_is_named_and_stops_no_other_audit(site, config, file, content, message):
    path = site / "biasflow_example" / file
    path.write_text(content) if content else path.unlink()
    with pytest.raises(BiasflowError, match=f"from the package biasflow-example.*{message}"):
        audit_of(config)
    assert audit_of(read_config(ROOT / "config.yaml", "config.yaml")).studies


@pytest.mark.parametrize(
    ("kind", "package", "message"),
    [
        ("command", "other", "claimed by biasflow-example and by other. Uninstall other"),
        ("api", "other", "claimed by biasflow and by other. Uninstall other"),
        ("new", "other:Source", '"other:Source" is not the name of a package'),
    ],
)
def test_a_bad_entry_point_is_an_error(site, config, kind, package, message):
    declare(site, "other", {"biasflow.sources": {kind: package}})
    config["sources"]["mine"]["kind"] = kind
    with pytest.raises(BiasflowError, match=f"sources.mine: .*{message}"):
        audit_of(config)


def test_a_mistyped_kind_gets_the_plugins_name_and_listing_imports_nothing(site, config):
    config["sources"]["mine"]["kind"] = "comand"
    with pytest.raises(BiasflowError, match='Did you mean "command"'):
        audit_of(config)
    assert dict(studies.KINDS)["letters"] == "biasflow_example.letters"
    assert "biasflow_example" not in sys.modules
