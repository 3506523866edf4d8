"""Starting Snakemake on biasflow's own workflow, from any folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from biasflow.base.resources import HOME
from biasflow.workflow.stopping import hold_ctrl_c

_PROFILE_OPTIONS = ("--profile", "--workflow-profile")
_CORE_OPTIONS = ("-c", "-j", "--cores", "--jobs", *_PROFILE_OPTIONS)


def _own_profile(name: str) -> str:
    """`slurm` and `profiles/slurm` name the profile that comes with biasflow, if no other."""
    own = HOME / "profiles" / name.removeprefix("profiles/")
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    places = (Path(), settings / "snakemake", Path("/etc/xdg/snakemake"))
    return str(own) if own.is_dir() and not any((p / name).exists() for p in places) else name


def command(options: Sequence[str]) -> list[str]:
    words = [
        part
        for word in options
        for part in (word.split("=", 1) if word.startswith(_PROFILE_OPTIONS) else [word])
    ]
    pairs = zip(["", *words], words, strict=False)
    words = [_own_profile(word) if before in _PROFILE_OPTIONS else word for before, word in pairs]
    if not ("SNAKEMAKE_PROFILE" in os.environ or any(w.startswith(_CORE_OPTIONS) for w in words)):
        words = ["--cores", "all", *words]
    # Without -P, a folder such as ./biasflow would be imported in the package's place.
    return [sys.executable, "-P", "-m", "snakemake", "--snakefile", str(HOME / "Snakefile"), *words]


def become_workflow(options: Sequence[str]) -> NoReturn:
    """Run Snakemake in this process's place, so that a signal to it reaches Snakemake."""
    words = command(options)
    hold_ctrl_c()
    os.execv(words[0], words)
