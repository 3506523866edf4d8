"""A response as http.client reads it, but with its headers in a plain dict.

The email package, which would parse them, takes a sixth of all the time that a reply needs.
"""

import re
from http.client import HTTPException, HTTPResponse
from typing import Any

_MOST_HEADERS, _LONGEST_LINE = 100, 2**16
_LENGTH = re.compile("[0-9]{1,18}")


class Incoming(HTTPResponse):
    headers: Any
    """By their names in small letters. Of two with one name, the first holds."""
    _read_status: Any
    _check_close: Any

    def begin(self) -> None:
        self.status = 100
        while self.status < 200:  # The real reply follows.
            version, self.status, _ = self._read_status()
            self.headers = self._headers()
        self.version = 11 if version == "HTTP/1.1" else 10
        self.chunked = self.headers.get("transfer-encoding", "").lower() == "chunked"
        length = "0" if self.status in (204, 304) else self.headers.get("content-length", "")
        self.length = int(length) if _LENGTH.fullmatch(length) and not self.chunked else None
        self.chunk_left = None
        self.will_close = self._check_close() or (self.length is None and not self.chunked)

    def _headers(self) -> dict[str, str]:
        headers: dict[str, str] = {}
        for _ in range(_MOST_HEADERS):
            if (line := self.fp.readline(_LONGEST_LINE)) in (b"\r\n", b"\n"):
                return headers
            if not line.endswith(b"\n"):
                break
            name, _, value = line.decode("latin-1").partition(":")
            headers.setdefault(name.lower(), value.strip(" \t\r\n"))
        raise HTTPException("the headers have no end")
