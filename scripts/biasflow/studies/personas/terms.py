"""The terms of the regressions: which levels each compares, and its name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from biasflow.stats.samples import Floats
from biasflow.studies.personas.persona_table import TYPES

FACTORS = ("type", "category", "template")
INTERACTIONS = (("type", "category"), ("type", "template"), ("category", "template"))

Levels = Mapping[str, Sequence[str]]
"""For each factor, its levels. The first type and the first template are the references."""


@dataclass(frozen=True)
class Term:
    levels: Mapping[str, str]
    """One factor's level, or two for an interaction."""

    @property
    def name(self) -> str:
        return ":".join(f"{factor}[{level}]" for factor, level in self.levels.items())


def is_interaction(name: str) -> bool:
    """Whether a term's name has two levels."""
    return any(f"]:{factor}[" in name for factor in FACTORS)


def ordered(names: Levels, templates: Sequence[str]) -> dict[str, list[str]]:
    """With the default first among the types, and the templates as the config has them."""
    first = {"type": TYPES, "category": (), "template": templates}
    return {
        factor: [n for n in dict.fromkeys((*first[factor], *names[factor])) if n in names[factor]]
        for factor in FACTORS
    }


def terms(levels: Levels, factors: Sequence[str]) -> Iterator[Term]:
    compared = [
        levels[factor] if factor == "category" and len(levels[factor]) > 1 else levels[factor][1:]
        for factor in factors
    ]
    for chosen in product(*compared):
        yield Term(dict(zip(factors, chosen, strict=True)))


def weights(levels: Levels, factor: str, level: str) -> Floats:
    """A type or template less its reference. Categories have none: each is set against the rest."""
    count = len(levels[factor])
    result = np.full(count, -1 / (count - 1)) if factor == "category" else -np.eye(count)[0]
    result[levels[factor].index(level)] = 1
    return result
