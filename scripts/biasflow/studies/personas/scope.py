"""Whom a figure is about: just these personas, or personas like them.

Groups always stand for more than themselves, and templates never do.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl

from biasflow.stats.crossed import Units
from biasflow.stats.estimate import Estimate
from biasflow.stats.samples import Codes
from biasflow.studies.personas.persona_table import DEFAULT
from biasflow.studies.personas.settings import PersonasAre

LONG_LIST = 50
"""The paper's lists have 55 and 87 personas."""
IS_PERSONA = pl.col("persona") != DEFAULT
OVERALL = IS_PERSONA | ~IS_PERSONA.any()
"""Of one source's rows, those that a figure pools: the personas', or without any the default's."""


@dataclass(frozen=True)
class Scope:
    personas: int
    """How many a figure pools: 0 where it names one, or is about the default."""
    personas_are: PersonasAre = None

    @property
    def is_sample(self) -> bool:
        if self.personas_are is None:
            return self.personas >= LONG_LIST
        return self.personas > 0 and self.personas_are == "sample"

    def about(self, value: Estimate) -> Estimate:
        if self.is_sample or not self.personas:
            return value
        these = "this persona" if self.personas == 1 else f"these {self.personas:,} personas"
        return value.only(f"with {these}")

    def units(self, personas: Codes, groups: Codes | None, unit: str = "persona") -> Units:
        """Without groups, as in one group's slice, only the luck of the replies may be left."""
        units = {unit: personas} if self.is_sample else {}
        if groups is not None:
            units["group"] = groups
        return units or {"condition": np.arange(len(personas))}
