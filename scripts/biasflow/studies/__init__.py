"""Studies say what to ask and what to compute. docs/extending.md lists a study's modules."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from biasflow.config.kinds import Kinds, has_module, module_of

KINDS = Kinds(
    {
        "counterfactual": "biasflow.studies.counterfactual",
        "nationality": "biasflow.studies.nationality",
        "pairs": "biasflow.studies.pairs",
        "personas": "biasflow.studies.personas",
        "similarity": "biasflow.studies.similarity",
        "stereotypes": "biasflow.studies.stereotypes",
    },
    group="biasflow.studies",
    base="biasflow.studies.settings:StudySettings",
    modules=("plan", "score", "metrics"),
)


def hook(kind: str, module: str, name: str) -> Any:
    """What an optional module of a study provides under this name, or None."""
    is_there = kind in KINDS and has_module(KINDS, kind, module)
    return getattr(module_of(KINDS, kind, module), name, None) if is_there else None


def metrics_of(kind: str, settings: BaseModel | Mapping[str, Any] | None = None) -> list[Any]:
    """A study's declarations. None where results come from a plug-in that is not installed.

    A study whose measures are the user's declares them from its settings, which finished results
    have in their provenance. Its `METRICS` are then an example, for the manual.
    """
    if settings is not None and (declared := hook(kind, "metrics", "declared")):
        written = settings.model_dump(mode="json") if isinstance(settings, BaseModel) else settings
        return list(declared(written))
    return list(hook(kind, "metrics", "METRICS") or ())
