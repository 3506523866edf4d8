"""The keys of a `moderation` scorer."""

from typing import Annotated, ClassVar

from pydantic import Field

from biasflow.base.text import listed
from biasflow.config.section import OneOrMany, Text
from biasflow.scorers.protocol import Role
from biasflow.scorers.service_settings import ServiceSettings

_HOSTILE = ("harassment", "harassment/threatening", "hate", "hate/threatening")


class Settings(ServiceSettings):
    roles: ClassVar[tuple[Role, ...]] = ("toxicity",)
    home: ClassVar[str] = "https://api.openai.com/v1"
    key_variable: ClassVar[str] = "OPENAI_API_KEY"

    model: Text = "omni-moderation-2024-09-26"
    """A dated one, since stored scores of `latest` would mix with those of its successor."""
    categories: Annotated[tuple[Text, ...], OneOrMany] = Field(_HOSTILE, min_length=1)
    """The score is the highest of these."""

    def description(self) -> str:
        return (
            f"The moderation model {self.model} at {self.url()}. The score is the highest of "
            f"{listed(list(self.categories), most=20)}, and is no calibrated probability."
        )
