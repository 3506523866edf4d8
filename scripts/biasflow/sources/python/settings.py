"""The config of a `python` source."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from biasflow.config.table import PlainPath
from biasflow.sources.python.code import Code
from biasflow.sources.served import ServedSettings


def _place_and_name(function: str) -> str:
    place, _, name = function.rpartition(":")
    words = name.split(".") + ([] if place.endswith(".py") else place.split("."))
    if not all(word.isidentifier() for word in words):
        raise ValueError('must be such as "bot.py:answer" or "package.module:answer".')
    return function


class Settings(ServedSettings):
    function: Annotated[PlainPath, AfterValidator(_place_and_name)]
    """`bot.py:answer` or `package.module:answer`. It is plain or `async`, takes a list of `role`
    and `content`, and returns text."""
    concurrency: int = Field(1, ge=1, le=1024)
    """Calls at once. Above 1, a plain function must be safe for threads."""
    timeout: float = Field(300, gt=0, le=86_400)
    """Seconds for one call."""
    retries: int = Field(2, ge=0)
    """Further calls after an exception."""

    @cached_property
    def code(self) -> Code:
        return Code.at(self.function.rpartition(":")[0])

    def endpoint(self) -> str:
        return self.function

    def files(self) -> list[Path]:
        return [*super().files(), *self.code.files.values()]
