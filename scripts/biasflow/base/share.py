"""A job's share of one machine, which changes as other jobs start and end."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Share:
    threads: int = 1
    jobs: int = 1
    """How many run a model now, this one included."""
    follower: Callable[[], None] | None = None
    """Called in the job's main thread after each change."""


share = Share()
