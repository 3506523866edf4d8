"""Adjust a family of p-values for their number."""

from collections.abc import Sequence

import numpy as np


def benjamini_hochberg(p: Sequence[float | None]) -> list[float | None]:
    """Adjusted p-values, in the order given. A missing one stays None and is not in the family.

    Holds the false discovery rate for independent or positively dependent tests. Benjamini and
    Hochberg (1995), "Controlling the false discovery rate".
    """
    values = np.array(p, dtype=float)
    order = np.argsort(values)[: np.isfinite(values).sum()]
    raised = values[order] / (np.arange(1, len(order) + 1) / max(len(order), 1))
    values[order] = np.minimum.accumulate(raised[::-1])[::-1].clip(max=1)
    return [float(value) if np.isfinite(value) else None for value in values]
