"""The keys that every remote scoring service has."""

from typing import ClassVar

from pydantic import ConfigDict, Field

from biasflow.scorers.protocol import ScorerSettings
from biasflow.sources.remote.address import Address
from biasflow.sources.remote.keys import KeyVariable


class ServiceSettings(ScorerSettings):
    # A refused value may be a key.
    model_config = ConfigDict(hide_input_in_errors=True)
    operational: ClassVar[frozenset[str]] = frozenset(
        {"api_key_env", "insecure", "concurrency", "requests_per_minute", "timeout", "retries"}
    )
    home: ClassVar[str]
    key_variable: ClassVar[str]
    """Where the key is looked for, unless `api_key_env` is given."""

    base_url: Address | None = None
    """The address of the service, or of a server like it. Default: the service's own."""
    api_key_env: KeyVariable | None = None
    """The name of the environment variable that holds the key. Default: the service's usual one."""
    insecure: bool = False
    """`true` lets a secret go over plain HTTP beyond loopback, or through a proxy."""
    concurrency: int = Field(4, ge=1, le=1024)
    """Requests in flight."""
    requests_per_minute: float | None = Field(None, ge=0.01)
    """Requests, retries included, are evenly spaced just under this."""
    timeout: float = Field(60, gt=0, le=86_400)
    """Seconds for the whole of one attempt, from connecting to the reply's last byte."""
    retries: int = Field(6, ge=0)
    """Further attempts after a passing fault."""

    def url(self) -> str:
        return self.base_url or self.home

    def endpoint(self) -> str:
        return f"{self.url()} {self.kind}"
