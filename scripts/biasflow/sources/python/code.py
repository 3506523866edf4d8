"""Where an application's code lies. Finding it runs none of it."""

from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from biasflow.base.hashing import digest, file_sha256
from biasflow.base.imports import imported_by, module_file
from biasflow.errors import BiasflowError


@dataclass(frozen=True)
class Code:
    root: Path
    """The folder that its imports start at."""
    module: str
    file: Path
    is_installed: bool = False

    @classmethod
    def at(cls, place: str) -> Self:
        """`place` is a file, or a module in the working directory or in the environment."""
        if place.endswith(".py"):
            if not (file := Path(place)).is_file():
                raise BiasflowError(
                    f'"function" names {place}, which is no file. Correct the path; a relative '
                    "one starts at the working directory."
                )
            return cls(file.parent, file.stem, file)
        parts = place.split(".")
        if found := module_file([Path()], parts):
            return cls(Path(), place, found)
        if spec := find_spec(parts[0]):
            for home in spec.submodule_search_locations or [spec.origin or ""]:
                if found := module_file([Path(home).parent], parts):
                    return cls(Path(home).parent, place, found, is_installed=True)
        raise BiasflowError(
            f'"function" names the module {place}, which is neither in the working directory nor '
            "installed beside biasflow. Install it, or name its file, as in bot.py:answer."
        )

    @cached_property
    def files(self) -> dict[str, Path]:
        """Its own, and those of the application that it imports. Libraries are not followed."""
        found, waiting = {self.module: self.file}, [self.module]
        while waiting:
            module = waiting.pop()
            for name in imported_by(module, found[module], found[module].read_bytes()):
                parts = name.split(".")
                is_library = self.is_installed and parts[0] != self.module.split(".")[0]
                is_new = name and name not in found and not is_library
                if is_new and (file := module_file([self.root], parts)):
                    found[name] = file
                    waiting.append(name)
        return found

    def checksum(self) -> str:
        return digest({module: file_sha256(file) for module, file in self.files.items()})
