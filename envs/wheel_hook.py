"""Puts the workflow into the wheel, under biasflow/_home and laid out as in a checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_WORKFLOW = ("Snakefile", "config.yaml", "envs/biasflow.yaml", "rules/*.smk", "scripts/step.py")
_INPUTS = ("presets", "profiles", "resources")
_CHECKOUT_ONLY = "rules/training.smk"


class WorkflowHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It uses the checkout itself.
            return
        root = Path(self.root)
        for path in (path for pattern in (*_WORKFLOW, *_INPUTS) for path in root.glob(pattern)):
            if (place := path.relative_to(root).as_posix()) != _CHECKOUT_ONLY:
                build_data["force_include"][str(path)] = f"biasflow/_home/{place}"
