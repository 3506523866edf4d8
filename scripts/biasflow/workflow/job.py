"""A job, as the wiring makes it and a step sees it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

STEPS = "biasflow.workflow.steps"


@dataclass
class Job:
    params: dict[str, Any] = field(default_factory=dict)
    """The job's own slice of the config, and where its inputs lie."""
    untracked: dict[str, Any] = field(default_factory=dict)
    """Settings that cannot change the output, such as `concurrency`."""
    output: dict[str, Path] = field(default_factory=dict)
    threads: int = 1
    files: list[Path] = field(default_factory=list)
    """What its slice names: tables, a model on disk, a scorer's weights."""
    made: list[Path] = field(default_factory=list)
    """What it reads of other jobs' outputs."""
    modules: list[str] = field(default_factory=list)
    """The code of its kinds, which its step imports by name."""

    @property
    def inputs(self) -> list[Path]:
        return [*self.files, *self.made]

    def reads(self, path: Path) -> str:
        self.made.append(path)
        return str(path)

    def reads_all(self, paths: Iterable[Path]) -> list[str]:
        return [self.reads(path) for path in paths]
