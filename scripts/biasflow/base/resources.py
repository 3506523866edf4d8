"""Where the workflow, its starter inputs and the scorers' weights lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

HOME = _PACKAGE / "_home" if (_PACKAGE / "_home").is_dir() else _PACKAGE.parents[1]
"""The folder of the Snakefile: a checkout, or the copy of one that a wheel carries."""
RESOURCES = HOME / "resources"
