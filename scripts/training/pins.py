"""The files that training reads. Public ones are pinned to a commit and a checksum."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

_DATA = Path(__file__).parent / "data"
PINS_FILE = _DATA / "data.toml"
NOTES_FILE = _DATA / "notes.toml"
EXAMPLES = _DATA / "examples"


@dataclass(frozen=True)
class Pin:
    path: str
    sha256: str

    @property
    def url(self) -> str:
        return f"https://raw.githubusercontent.com/{quote(self.path)}"


def own_files() -> list[Path]:
    return [NOTES_FILE, *sorted(EXAMPLES.glob("*.yaml"))]


def pins() -> dict[str, Pin]:
    listed = tomllib.loads(PINS_FILE.read_text(encoding="utf-8"))
    return {name: Pin(**fields) for name, fields in listed.items()}
