"""Listing a folder without what file managers and file servers leave in it."""

from pathlib import Path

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
