"""Pinned downloads, from the network or from a mirror on disk."""

import shutil
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote, urlsplit

from biasflow.base.files import replacing
from biasflow.base.hashing import file_sha256
from biasflow.errors import BiasflowError
from biasflow.sources.remote.web import Unreachable, get

_MIRRORED_HOST = "raw.githubusercontent.com"


def fetch(url: str, sha256: str, target: Path, mirror: Path | None) -> None:
    """Puts the file at `target` only once it is whole and has the right checksum."""
    copy = _in_mirror(url, mirror) if mirror else None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as draft:
            if copy:
                with copy.open("rb") as source:
                    shutil.copyfileobj(source, draft)
            else:
                _download(url, draft)
            draft.flush()
            if (found := file_sha256(Path(draft.name))) != sha256.lower():
                raise BiasflowError(
                    f"{copy or url} has the checksum {found}, not {sha256}. Check that it is the "
                    'raw file and the right version, or update "sha256" if the change is meant.'
                )
    except OSError as error:
        raise BiasflowError(
            f"{copy or url} cannot be saved as {target} ({error.strerror or error}). "
            "Check the permissions and the free space."
        ) from None


def is_mirrored(url: str) -> bool:
    return urlsplit(url).hostname == _MIRRORED_HOST


def _in_mirror(url: str, mirror: Path) -> Path | None:
    """The mirror's copy; None for an address that mirrors do not hold."""
    if not is_mirrored(url):
        return None
    parts = [part for part in unquote(urlsplit(url).path).split("/") if part]
    # The check is on the address, so that a mirror may hold symbolic links.
    if len(parts) < 4 or any(part in (".", "..") or set(part) & {"\\", "\0"} for part in parts):
        raise BiasflowError(
            f"{url} names no file of the mirror. "
            f"Write it as https://{_MIRRORED_HOST}/OWNER/REPO/COMMIT/PATH."
        )
    mirror = mirror.expanduser()
    setting = '"data_mirror" or BIASFLOW_DATA_MIRROR'
    if not mirror.is_dir():
        raise BiasflowError(f"The data mirror {mirror} is not a folder. Correct {setting}.")
    copy = mirror.joinpath(*parts)
    if not copy.is_file():
        raise BiasflowError(
            f"The data mirror has no {copy}. Save {url} there, or unset {setting} to download it."
        )
    return copy


def _download(url: str, draft: BinaryIO) -> None:
    try:
        get(url, draft)
    except Unreachable as fault:
        if fault.lasting:
            remedy = 'Check "url".'
        elif is_mirrored(url):
            remedy = 'Check the network, or set "data_mirror" to a folder that holds a copy.'
        else:
            remedy = 'Check the network, or copy the file here and give its "path".'
        raise BiasflowError(f"{url} cannot be downloaded ({fault}). {remedy}") from None
