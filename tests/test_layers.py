"""Imports follow the table of layers in docs/architecture.md."""

import ast
import re

from tests.support.paths import ROOT

PACKAGE = ROOT / "scripts/biasflow"


def layers():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = page.partition("| layer | packages |")[2].partition("\n\n")[0].splitlines()[2:]
    return {name: -row for row, text in enumerate(rows) for name in re.findall(r"`(\w+)`", text)}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def modules():
    """Each one's place, and the places in biasflow that it imports."""
    for path in PACKAGE.rglob("*.py"):
        if path != PACKAGE / "__init__.py":  # It hands out the Python API.
            own = path.relative_to(PACKAGE).with_suffix("").parts
            yield own, [names[1:] for names in imports(path) if names[0] == "biasflow"]


def test_no_import_points_to_a_higher_layer():
    height = layers()
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(height)
    ground = min(height.values())
    assert [
        (own, other)
        for own, imported in modules()
        for other in imported
        if height.get(other[0], ground) > height.get(own[0], ground)
    ] == []


def test_no_study_imports_another_or_speaks_http():
    kinds = {path.parent.name for path in PACKAGE.glob("studies/*/__init__.py")}
    assert len(kinds) == 4
    for own, imported in modules():
        if own[0] == "studies":
            assert {other[1] for other in imported if other[0] == "studies"} & kinds <= {own[1]}
            assert "remote" not in {other[0] for other in imported}
