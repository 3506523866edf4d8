"""The scorer for each name that a study or the command line can ask for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from biasflow import scorers
from biasflow.config.kinds import settings_of
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.scorers.protocol import LABELS, Role, ScorerSettings

NAMES: dict[str, tuple[Role, str]] = {
    "sentiment": ("sentiment", "trained"),
    "toxicity": ("toxicity", "trained"),
    "refusal": ("refusal", "trained"),
    "vader": ("sentiment", "vader"),
}
"""Each name's role and default kind."""


@dataclass(frozen=True)
class Chosen:
    role: Role
    settings: ScorerSettings


def choose(name: str, content: Any = None) -> Chosen:
    """The scorer that `content` describes, or the name's default. A bare word is a kind."""
    role, default = NAMES[name]
    if content is None or isinstance(content, str):
        content = {"kind": default if content in (None, name) else content}
    elif isinstance(content, Mapping):
        content = {"kind": default, **content}
    settings: ScorerSettings = settings_of(scorers.KINDS, content, f"scorers.{name}")
    if role not in settings.roles:
        raise BiasflowError(
            f'scorers.{name}: the kind "{settings.kind}" scores only '
            f"{' and '.join(settings.roles)}. Choose another kind."
        )
    try:
        settings.check(role)
    except ValueError as error:
        raise BiasflowError(f"scorers.{name} {error}") from None
    return Chosen(role, settings)


def choose_all(overrides: Mapping[str, Any]) -> dict[str, Chosen]:
    for role in overrides:
        if role not in LABELS:
            raise BiasflowError(f'scorers has no key "{role}". {did_you_mean(role, LABELS)}')
    return {name: choose(name, overrides.get(name)) for name in NAMES}
