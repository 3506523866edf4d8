"""A panel's values, with each prompt's samples averaged."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from biasflow.stats.samples import Codes, Floats, code_of, joint_codes, means_by

_MOST_ROUNDS = 50


@dataclass(frozen=True, eq=False)
class Draws:
    """What is drawn within a case and a cell: a person, or for a fixed phrase, a reply."""

    values: Floats
    case: Codes
    block: Codes
    """What pairs people: the line-up, or else the case."""
    person: Codes
    cell: Codes
    replies: Floats

    def of(self, rows: NDArray[Any]) -> "Draws":
        columns = self.case, self.block, self.person, self.cell
        case, block, person, cell = (codes[rows] for codes in columns)
        return Draws(self.values[rows], case, block, person, cell, self.replies[rows])

    @cached_property
    def people(self) -> Codes:
        """How many each cell has."""
        return np.bincount(code_of(joint_codes(self.person), self.cell))

    def levelled(self) -> "Draws":
        """Less each block's level, in a least-squares fit of blocks plus cells."""
        both = joint_codes(self.block, self.cell)
        block, cell = code_of(both, self.block), code_of(both, self.cell)
        means = means_by(both, self.values)
        levels, tolerance = means_by(block, means), 1e-13 * np.ptp(means)
        for _ in range(_MOST_ROUNDS):
            effects = means_by(cell, means - levels[block])
            before, levels = levels, means_by(block, means - effects[cell])
            if np.abs(levels - before).max() <= tolerance:
                break
        return replace(self, values=self.values - levels[self.block])
