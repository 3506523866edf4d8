"""One GET, tried again while its fault may pass."""

from http.client import HTTPException, IncompleteRead
from time import sleep
from typing import Any, BinaryIO
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import HTTPHandler, HTTPSHandler, Request, build_opener

from biasflow.sources.remote.bounded import TooLong, bounded, within
from biasflow.tables.limits import MOST_BYTES

WAITS = (1.0, 3.0, 9.0)
_TIMEOUT, _SLOWEST = 60, 10_000
"""An attempt has so many seconds, and one more for each so many bytes that have come."""
_LONGEST_WAIT = 60


class Unreachable(Exception):
    """The address gave no file. The message is the reason, for the caller to put in context."""

    def __init__(self, reason: str, *, lasting: bool) -> None:
        super().__init__(reason)
        self.lasting = lasting


def get(url: str, into: BinaryIO) -> None:
    """Replaces the content of `into` with the body at `url`."""
    for wait in (*WAITS, None):
        into.seek(0)
        into.truncate()
        asked = ""
        try:
            _copy(url, into)
            return
        except HTTPError as error:
            error.close()
            lasting = error.code < 500 and error.code not in (408, 429)
            fault = Unreachable(f"HTTP {error.code}", lasting=lasting)
            asked = error.headers.get("Retry-After", "")
        except TooLong:
            fault = Unreachable(f"it has more than {MOST_BYTES:,} bytes", lasting=True)
        except ValueError as error:
            fault = Unreachable(str(error), lasting=True)
        except IncompleteRead:
            fault = Unreachable("the transfer was cut short", lasting=False)
        except (OSError, HTTPException) as error:
            fault = Unreachable(str(getattr(error, "reason", error)).strip(), lasting=False)
        if fault.lasting or wait is None:
            raise fault
        sleep(min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else wait)


class _Bounded(HTTPHandler, HTTPSHandler):
    def do_open(self, http_class: Any, req: Request, **options: Any) -> Any:
        return super().do_open(bounded(http_class), req, **options)


def _copy(url: str, into: BinaryIO) -> None:
    # People paste addresses with spaces and Chinese file names in them.
    address = quote(url, safe="%/:?#[]@!$&'()*+,;=")
    request = Request(address, headers={"User-Agent": "biasflow"})
    with (
        within(_TIMEOUT, MOST_BYTES, seconds_per_byte=1 / _SLOWEST),
        build_opener(_Bounded).open(request, timeout=_TIMEOUT) as response,
    ):
        while block := response.read(1 << 20):
            into.write(block)
        if response.length:
            raise IncompleteRead(b"", response.length)
