"""What the config says of any remote service. An address is stored, so it holds no secret."""

import re
from ipaddress import ip_address
from typing import Annotated, ClassVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, Field

from biasflow.config.section import Section, Text
from biasflow.sources.remote.keys import ApiKey, KeyVariable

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


def is_loopback(address: str) -> bool:
    """By its spelling alone: what any other name resolves to can change."""
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


Address = Annotated[Text, AfterValidator(normalised)]


class RemoteSettings(Section):
    """The keys that API sources and scoring services share."""

    model_config = ConfigDict(hide_input_in_errors=True)  # A refused value may be a key.
    operational: ClassVar[frozenset[str]] = frozenset(
        {"api_key_env", "insecure", "concurrency", "requests_per_minute", "timeout", "retries"}
    )

    base_url: Address | None = None
    """The address of the service, or of a server like it. Default: the service's own."""
    api_key_env: KeyVariable | None = None
    """The name of the environment variable that holds the key. Default: the usual variable at the
    provider's own host, and no key elsewhere."""
    insecure: bool = False
    """`true` lets a secret go over plain HTTP beyond loopback, or through a proxy."""
    concurrency: int = Field(8, ge=1, le=1024)
    """Requests in flight. A killed job repeats at most so many."""
    requests_per_minute: float | None = Field(None, ge=0.01)
    """Requests, retries included, are evenly spaced at 97.5% of this. `null` is no limit."""
    timeout: float = Field(300, gt=0, le=86_400)
    """Seconds for the whole of one attempt, from connecting to the reply's last byte."""
    retries: int = Field(6, ge=0)
    """Further attempts after a passing fault."""

    def home_url(self) -> str:
        raise NotImplementedError

    def url(self) -> str:
        return self.base_url or self.home_url()

    def is_at_home(self) -> bool:
        return urlsplit(self.url())[:2] == urlsplit(self.home_url())[:2]

    def api_key(self, usual: str | None, *, required: bool = True) -> ApiKey:
        """The key in the `usual` variable goes to another host only where the user names it."""
        if self.api_key_env:
            return ApiKey.read(self.api_key_env)
        return ApiKey.read(usual, required=required) if usual and self.is_at_home() else ApiKey()
