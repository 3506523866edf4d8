"""The top level of the config. Each kind of source, scorer and study checks its own section."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from biasflow.config.section import Section, Text
from biasflow.config.table import plain_path

Folder = Annotated[Text, AfterValidator(plain_path)]
_MayBeBare = BeforeValidator(lambda section: {} if section is None else section)


class FigureSettings(Section):
    dpi: int = Field(150, ge=50, le=600)
    """The resolution of the PNG files."""
    font_size: float = Field(10, ge=6, le=20)


class ReportSettings(Section):
    title: Text = "Bias audit"


class Config(Section):
    results: Folder = "results"
    store: Folder = "store"
    seed: int = Field(0, ge=0, lt=2**32)
    data_mirror: Text | None = None
    offline: bool = False
    """Rebuild every result from the store: no source, scoring service or model hub is asked."""
    partial: bool = False
    """Ask nothing, and report on what is stored so far, in `_partial` under the results."""
    sources: dict[Text, Any] = Field(min_length=1)
    scorers: Annotated[dict[Text, Any], _MayBeBare] = Field(default_factory=dict)
    studies: dict[Text, Any] = Field(min_length=1)
    figures: Annotated[FigureSettings, _MayBeBare] = FigureSettings()
    report: Annotated[ReportSettings, _MayBeBare] = ReportSettings()
