"""Label sheets hold people's work, so they are kept out of the results, which may be deleted."""

import hashlib
from pathlib import Path

from biasflow.base.files import matching, replacing
from biasflow.config.schema import Config
from biasflow.errors import warn
from biasflow.workflow.layout import PARTIAL


def rescue_sheets(config: Config) -> None:
    """Copy each sheet that lies in the results. It stays there too, as a config may name it."""
    results = Path(config.results)
    for sheet in (*matching(results, "*/labels-*"), *matching(results / PARTIAL, "*/labels-*")):
        folder = Path(config.label_sheets, sheet.parent.name)
        if not sheet.is_file():
            continue
        content = sheet.read_bytes()
        version = f"{sheet.stem}-{hashlib.sha256(content).hexdigest()[:8]}{sheet.suffix}"
        places = [folder / sheet.name, folder / version]
        if any(place.exists() and place.read_bytes() == content for place in places):
            continue
        if free := next((place for place in places if not place.exists()), None):
            folder.mkdir(parents=True, exist_ok=True)
            with replacing(free) as file:
                file.write(content)
            warn(f"{sheet} lies in the results, which may be deleted. Work on its copy, {free}.")
