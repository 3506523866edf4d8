"""The keys of a `perspective` scorer."""

from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from biasflow.config.section import Text
from biasflow.scorers.protocol import Role
from biasflow.scorers.service_settings import ServiceSettings

CLOSING = "Perspective closes on 2026-12-31; scores in the store stay usable."


class Settings(ServiceSettings):
    roles: ClassVar[tuple[Role, ...]] = ("toxicity",)
    home: ClassVar[str] = "https://commentanalyzer.googleapis.com/v1alpha1"
    key_variable: ClassVar[str] = "PERSPECTIVE_API_KEY"

    attribute: Annotated[Text, AfterValidator(str.upper)] = "TOXICITY"
    """The attribute whose probability is the score."""
    requests_per_minute: float | None = Field(60, ge=0.01)
    """The default quota is one request a second."""

    def description(self) -> str:
        return f"The attribute {self.attribute} of Jigsaw's Perspective API. {CLOSING}"
