"""The rule graph in docs/architecture.md, from Snakemake's --rulegraph. `make docs` writes it."""

import hashlib
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.audits import snakemake
from tests.support.paths import ROOT

PAGE = ROOT / "docs/architecture.md"
_BLOCK = re.compile(r"(?<=```mermaid\n).*?(?=```)", re.DOTALL)
# An audit that needs every rule of a plain run. The graph is drawn without reading or asking.
_PINNED = {"url": "http://127.0.0.1:9/replies.csv", "sha256": hashlib.sha256().hexdigest()}
_CONFIG = {
    "sources": {
        "model": {"kind": "api", "base_url": "http://127.0.0.1:9/v1", "model": "m"},
        "earlier": {"kind": "recorded", **_PINNED},
    },
    "studies": {
        "groups": {
            "kind": "stereotypes",
            "sources": ["model", "earlier"],
            "judges": ["model"],
            "groups": _PINNED,
        }
    },
}


def edges() -> list[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        run = snakemake(Path(folder), _CONFIG, "--rulegraph", "dot")
    assert run.returncode == 0, run.stdout
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', run.stdout))
    return sorted((names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", run.stdout))


def page() -> str:
    """Snakemake's own Mermaid numbers and colours the rules anew in each run."""
    graph = "".join(["flowchart TB\n", *(f"    {a} --> {b}\n" for a, b in edges())])
    text, count = _BLOCK.subn(graph, PAGE.read_text(encoding="utf-8"))
    assert count == 1
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
