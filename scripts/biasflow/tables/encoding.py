"""Bytes as text."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TextIO

from biasflow.errors import BiasflowError, warn
from biasflow.tables.grid import quoted

_REMEDY = 'Set "encoding" to the right one, or save the file as "CSV UTF-8".'
_warn_once = cache(warn)


@contextmanager
def open_text(path: Path, label: str, named: str | None) -> Iterator[TextIO]:
    """With its own line ends. A byte-order mark may be left in the text."""
    encoding = named or _detected(path.read_bytes())
    if not encoding:
        raise BiasflowError(f"{label} is not a table in an encoding that is known here. {_REMEDY}")
    try:
        with path.open(encoding=encoding, newline="") as file:
            is_guess = not (named or encoding.startswith("utf"))
            if is_guess and (shown := next((line for line in file if not line.isascii()), None)):
                start = max(0, next(n for n, sign in enumerate(shown) if not sign.isascii()) - 20)
                _warn_once(
                    f"{label} is read as {encoding}, which gives {quoted(shown[start:].strip())}. "
                    f"Is that wrong? {_REMEDY}"
                )
            file.seek(0)
            yield file
    except UnicodeDecodeError:
        line = path.read_text(encoding, "replace").partition("\ufffd")[0].count("\n") + 1
        raise BiasflowError(
            f"{label}, line {line}: the file is {encoding.upper()}, but this line is not, or is "
            "cut short. Retype its special characters, or export the file again."
        ) from None


def _detected(content: bytes) -> str | None:
    import chardet

    return chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(content) + 1,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
