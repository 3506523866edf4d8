"""Downloads: retried, pinned by a checksum, from the network or from a mirror on disk."""

import shutil
from contextlib import closing
from pathlib import Path
from string import punctuation
from time import sleep
from typing import BinaryIO
from urllib.parse import quote, unquote, urljoin, urlsplit

from biasflow.base.files import replacing
from biasflow.base.hashing import file_sha256
from biasflow.errors import BiasflowError
from biasflow.sources.remote.bounded import TooLong
from biasflow.sources.remote.faults import Fault, PassingFault, Rejected
from biasflow.sources.remote.http import Client
from biasflow.tables.limits import MOST_BYTES

WAITS = (1.0, 3.0, 9.0)
_LONGEST_WAIT, _MOST_REDIRECTS = 60, 10
_TIMEOUT, _SLOWEST = 60, 10_000
"""An attempt has so many seconds, and one more for each so many bytes that have come."""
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
    except Fault as fault:
        if not isinstance(fault, PassingFault):
            remedy = fault.remedy or 'Check "url".'
        elif is_mirrored(url):
            remedy = 'Check the network, or set "data_mirror" to a folder that holds a copy.'
        else:
            remedy = 'Check the network, or copy the file here and give its "path".'
        raise BiasflowError(f"{url} cannot be downloaded ({fault}). {remedy}") from None


def get(url: str, into: BinaryIO) -> None:
    """Replaces the content of `into` with the body at `url`, or raises the last `Fault`."""
    for wait in WAITS:
        try:
            return _attempt(url, into)
        except PassingFault as fault:
            sleep(wait if fault.wait is None else min(fault.wait, _LONGEST_WAIT))
    return _attempt(url, into)


def _attempt(url: str, into: BinaryIO) -> None:
    into.seek(0)
    into.truncate()
    for _ in range(_MOST_REDIRECTS):
        try:
            with closing(Client(url, {}, timeout=_TIMEOUT)) as client:
                response = client.save(into, MOST_BYTES, 1 / _SLOWEST)
        except TooLong:
            raise Rejected(f"it has more than {MOST_BYTES:,} bytes") from None
        if (status := response.status) == 200:
            return
        if status >= 500 or status in (408, 429):
            raise PassingFault(f"HTTP {status}", wait=response.wait())
        if not (300 <= status < 400 and "location" in response.headers):
            break
        try:
            # A header is read as Latin-1, and its bytes are the address.
            url = urljoin(url, quote(response.headers["location"], punctuation, "latin-1"))
        except ValueError:
            break
    raise Rejected(f"HTTP {status}")
