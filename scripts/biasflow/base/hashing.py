"""Hashes that are equal in every process, on every machine and in every release."""

import hashlib
import json
from json.encoder import encode_basestring_ascii
from pathlib import Path

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=True)


def canonical(value: object) -> str:
    """The one JSON spelling of a value. Stored keys depend on it, so it never changes."""
    return _ENCODER.encode(value)


def digest(value: object) -> str:
    """128 bits of the SHA-256 of a JSON value, in hex."""
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:32]


def digest_of_texts(*texts: str | None) -> str:
    """The `digest` of their list, in a third of the time: an audit has millions of keys."""
    items = ",".join(["null" if text is None else encode_basestring_ascii(text) for text in texts])
    return hashlib.sha256(f"[{items}]".encode()).hexdigest()[:32]


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
