"""The machine on which Snakemake runs its own jobs, and what a job wishes of it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from biasflow.base import capacity

NUMBERED = "cuda:"
"""The start of a GPU that a source names. Its job sees all, and the others' see only their own."""


@dataclass(frozen=True)
class Host:
    cores: int
    megabytes: int
    gpus: tuple[str, ...] = ()
    """Those that are handed out: the ones that no source names, if there are any."""

    @classmethod
    def found(cls, cores: int | None, devices: Collection[str]) -> Self:
        """`devices` are those of the audit's models."""
        gpus = capacity.gpus() if set(devices) - {"cpu"} else []
        free = [gpu for place, gpu in enumerate(gpus) if f"{NUMBERED}{place}" not in devices]
        megabytes = max(capacity.free_bytes() // 10**6, 1)
        return cls(
            min(cores or 1, capacity.cpus()),
            megabytes,
            tuple(free or [f"{NUMBERED}0"] * bool(gpus)),
        )

    def gpus_for(self, device: str) -> tuple[str, ...]:
        return (device,) if device.startswith(NUMBERED) else () if device == "cpu" else self.gpus


@dataclass(frozen=True)
class Wish:
    most_threads: int = 0
    """That its models can use. 0 for a job without one."""
    model: str | None = None
    """What a worker keeps loaded after it, apart from the small models of scorers."""
    gpus: tuple[str, ...] = ()
    """It takes one of these."""
    alone: bool = False
    """Whether it runs an application's code, which may leave anything behind."""
