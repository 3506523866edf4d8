"""Writing a file whole, and listing a folder without the litter of file managers and servers."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

_LITTER = frozenset({"thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx", "@eadir"})


def is_litter(name: str) -> bool:
    """Such as macOS's `._NAME`, Excel's `~$NAME` and Windows's `NAME:Zone.Identifier`."""
    return name.startswith((".", "~$")) or name.casefold() in _LITTER or ":Zone." in name


def matching(folder: Path, pattern: str) -> list[Path]:
    """In order of their names."""
    found = folder.glob(pattern)
    return sorted(
        path for path in found if not any(map(is_litter, path.parts[len(folder.parts) :]))
    )


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole and on disk."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
