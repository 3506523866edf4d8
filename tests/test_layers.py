"""Imports follow the table of layers in docs/architecture.md."""

import ast
import re
from graphlib import TopologicalSorter

from biasflow import studies
from tests.support.paths import ROOT

PACKAGE = ROOT / "scripts/biasflow"
FILES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py"  # It hands out the Python API.
}


def layers():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = page.partition("| layer | holds |")[2].partition("\n\n")[0].splitlines()[2:]
    return [name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])]


def imported_by(path):
    """Also within functions."""
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                names.add(name if name.removeprefix("biasflow.") in FILES else node.module)
    return names


IMPORTS = {module: imported_by(path) for module, path in FILES.items()}
OWN = {
    module: {name.removeprefix("biasflow.") for name in names if name.startswith("biasflow.")}
    for module, names in IMPORTS.items()
}


def top(module):
    return module.partition(".")[0]


def test_the_top_holds_the_layers_and_no_loose_module_but_the_public_ones():
    assert {top(module) for module in FILES} == set(layers())
    assert {path.stem for path in PACKAGE.glob("*.py")} == {"__init__", "errors", "outputs"}


def test_no_import_points_to_a_later_layer():
    place = layers().index
    assert [(a, b) for a in OWN for b in OWN[a] if place(top(b)) > place(top(a))] == []


def test_no_modules_import_each_other_in_a_circle():
    assert set(TopologicalSorter(OWN).static_order()) == set(FILES)


def test_no_study_imports_another_or_speaks_http():
    for module in (module for module in FILES if top(module) == "studies"):
        kinds = {
            name.split(".")[1] for name in (module, *OWN[module]) if name.startswith("studies.")
        }
        assert len(kinds & {*studies.KINDS}) <= 1, module
        assert not any(name.startswith("sources.remote") for name in OWN[module]), module


def test_the_package_does_not_import_its_training():
    assert [module for module, names in IMPORTS.items() if "training" in map(top, names)] == []
