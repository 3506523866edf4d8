from typing import ClassVar

from pydantic import Field

from biasflow.sources.protocol import AskedSettings


class Settings(AskedSettings):
    operational: ClassVar[frozenset[str]] = AskedSettings.operational | {"timeout"}

    command: tuple[str, ...] = Field(min_length=1)
    """The program and its arguments. Provenance records them, so put no key here."""
    timeout: float = Field(300, gt=0)
    """Seconds for one reply."""
