"""Where the default scorers find their weights."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from biasflow.base.resources import RESOURCES
from biasflow.config.section import Text
from biasflow.scorers.protocol import Role, ScorerSettings
from biasflow.scorers.trained.encoders import ENCODERS
from biasflow.sources.hub import HubName

SHIPPED = RESOURCES / "scorers"


def weight_files(folder: Path, role: str) -> dict[str, Path]:
    return {language: folder / f"{role}.{language}.npz" for language in ENCODERS}


def _holds_weights(folder: str) -> str:
    if not any(Path(folder).expanduser().glob("*.npz")):
        raise ValueError(
            'is no folder of weights. Run "snakemake --cores 2 train_scorers" without this key, '
            "then name a copy of the folder that it writes."
        )
    return folder


class Settings(ScorerSettings):
    weights: Annotated[Text, AfterValidator(_holds_weights)] | None = None
    """A folder that `train_scorers` wrote. Default: the weights that come with biasflow."""

    @property
    def folder(self) -> Path:
        """Holds the weights and their cards."""
        return Path(self.weights).expanduser() if self.weights else SHIPPED

    def knows(self, declared: str | None) -> list[str]:
        return list(ENCODERS)

    def models(self) -> list[HubName]:
        return [HubName(encoder.model, encoder.revision) for encoder in ENCODERS.values()]

    def files(self, role: Role) -> list[Path]:
        return list(weight_files(self.folder, role).values())
