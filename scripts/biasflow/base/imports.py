"""Python's imports, followed without running any code."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path


def module_file(folders: Iterable[str | Path], parts: Sequence[str]) -> Path | None:
    """The file of the module with these parts of a name, in the first folder that has it."""
    stems = [Path(folder, *parts) for folder in folders]
    paths = (path for stem in stems for path in (stem / "__init__.py", Path(f"{stem}.py")))
    return next(filter(Path.is_file, paths), None)


def imported_by(module: str, path: Path, source: bytes) -> Iterator[str]:
    """Every name that may be a module which it imports, also inside functions."""
    parent = module.rpartition(".")[0]
    yield parent
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # The job that imports it says what is wrong.
    home = (module if path.name == "__init__.py" else parent).split(".")
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = home[: len(home) + 1 - node.level] if node.level else []
            package = ".".join(filter(None, [*start, node.module]))
            yield from (package, *(f"{package}.{alias.name}" for alias in node.names))
