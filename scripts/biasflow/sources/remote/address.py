"""Server addresses in the config. They reach keys, logs and reports, so they hold no secret."""

import re
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator

from biasflow.config.section import Text

_DEFAULT_PORTS = {"http": 80, "https": 443}


def normalised(address: str) -> str:
    """One spelling for each address. A message never repeats it, in case it holds a key."""
    try:
        parts = urlsplit(address)
        host, port = parts.hostname, parts.port
    except ValueError:
        raise ValueError("is not a valid address. Check its host and port.") from None
    if "@" in parts.netloc:
        raise ValueError(
            "holds a user name or password, which would be written to logs. Remove it."
        )
    if parts.scheme not in _DEFAULT_PORTS or not host or re.search(r"\s", address):
        raise ValueError(
            "is not an address. Give one such as http://127.0.0.1:8000, with no spaces."
        )
    if parts.query or parts.fragment:
        raise ValueError('has a part after "?" or "#". Remove that part.')
    place = f"[{host}]" if ":" in host else host
    if port is not None and port != _DEFAULT_PORTS[parts.scheme]:
        place += f":{port}"
    return f"{parts.scheme}://{place}{parts.path.rstrip('/')}"


def origin(address: str) -> str:
    """The scheme, host and port of a normalised address."""
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}"


def is_loopback(address: str) -> bool:
    """By its spelling alone: what any other name resolves to can change."""
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


Address = Annotated[Text, AfterValidator(normalised)]
