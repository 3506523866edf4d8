"""biasflow: audits of social bias in language models and search autocomplete."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from biasflow.outputs import AuditOutputs

__version__ = "0.1.0"

# PyTorch's idle threads spin for milliseconds, which on a busy machine starves the thread that they
# wait for. OpenMP reads this once, when torch is imported.
os.environ.setdefault("GOMP_SPINCOUNT", "2000")


def load(results: str | os.PathLike[str] = "results") -> "AuditOutputs":
    """An audit's results folder, as a mapping from each study's name to its outputs."""
    from biasflow.outputs import AuditOutputs

    return AuditOutputs(results)
