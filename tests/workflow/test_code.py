"""Which code a job depends on, and which way imports point."""

import ast

import pytest

from biasflow.workflow.audit import load_audit
from biasflow.workflow.code import reachable
from biasflow.workflow.wiring import Wiring
from tests.support.paths import ROOT

PACKAGE = ROOT / "scripts/biasflow"
LAYERS = [
    {"__init__", "cli", "commands"},
    {"gates"},
    {"comparing"},
    {"workflow", "outputs", "training", "facts"},
    {"report"},
    {"checks", "power"},
    {"studies"},
    {"scorers"},
    {"sources", "figures"},
    {"remote", "stats"},
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path}: a relative import hides code from the fingerprint"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_module_imports_from_a_higher_layer():
    def layer(name):
        return next((i for i, names in enumerate(LAYERS) if name in names), len(LAYERS))

    for path in PACKAGE.rglob("*.py"):
        own = layer(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
        for name in imports(path):
            if name.startswith("biasflow."):
                assert layer(name.split(".")[1]) >= own, f"{path} imports {name}"


@pytest.mark.parametrize(
    ("module", "rules"),
    [
        ("stats.spread", {"analyse"}),
        ("studies.nationality.figures", {"figures"}),
        ("scorers.vader.scorer", {"score"}),
        ("sources.local.sampling", {"collect"}),
    ],
)
def test_an_edit_reruns_the_jobs_that_use_the_module(module, rules):
    wiring = Wiring(load_audit([ROOT / "config.yaml"], {}))
    at = {"study": "countries", "stage": "main", "source": "gpt2"}
    jobs = {
        "collect": at | {"part": "0"},
        "score": at | {"shard": "0"},
        "analyse": {"study": "countries"},
        "figures": {"study": "countries"},
    }

    def uses(rule):
        modules = wiring.spec(rule, **jobs[rule]).modules
        return f"biasflow.{module}" in reachable(f"biasflow.workflow.steps.{rule}", *modules)

    assert set(filter(uses, jobs)) == rules
