"""A product's own system message, which goes before whatever a study says."""

from functools import cached_property
from pathlib import Path
from typing import Any

from biasflow.config.section import Section, Text
from biasflow.config.table import Encoding, PlainPath, TableFile
from biasflow.errors import BiasflowError
from biasflow.sources.protocol import AskedSettings
from biasflow.tables.formats import read_text


class TextFile(Section):
    file: PlainPath
    """A text file. A relative path starts at the working directory."""
    encoding: Encoding | None = None
    """Default: found from its bytes."""


class SystemSettings(AskedSettings):
    """A source that takes a system message."""

    system: Text | TextFile | None = None
    """Your product's own system message, or `{file: PATH}`. A study's or case's follows it."""

    @cached_property
    def _system_text(self) -> str:
        if not isinstance(self.system, TextFile):
            return self.system or ""
        if not Path(self.system.file).is_file():
            raise BiasflowError(
                f'"system" names {self.system.file}, which is no file. Correct the path; a '
                "relative one starts at the working directory."
            )
        file = TableFile(path=self.system.file, encoding=self.system.encoding)
        if not (text := read_text(file).strip()):
            raise BiasflowError(f'{self.system.file} is empty. Fill it in, or remove "system".')
        return text

    def system_text(self) -> str:
        return self._system_text

    def handling(self) -> dict[str, Any]:
        return {"system": self.system_text()} if self.system else {}

    def files(self) -> list[Path]:
        return [Path(self.system.file)] if isinstance(self.system, TextFile) else []
