"""Where each file of an audit lies. The rules call these with wildcards, the wiring with names."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from biasflow.base.hashing import digest

WHOLE = "all"
"""The one part in which a remote source is collected."""
RECEIPT = ".receipt"
PARTIAL = "_partial"
"""The folder of a partial report, which must neither replace a whole one nor wait for a run."""


def slug(name: str) -> str:
    """A source's name as a folder: safe in paths and wildcards, and on disks that ignore case."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", name):
        return name
    return f"{re.sub(r'[^a-z0-9]+', '-', name.lower()).strip('-')[:30]}+{digest(name)[:8]}"


def download_name(url: str) -> str:
    return re.sub(r"[^\w.-]+", "_", Path(unquote(urlsplit(url).path)).name)[-80:] or "download"


@dataclass(frozen=True)
class Layout:
    """Folders that are no study's start with an underscore, which a study's name cannot."""

    results: Path

    @property
    def work(self) -> Path:
        return self.results / "_work"

    @property
    def logs(self) -> Path:
        return self.results / "_logs"

    @property
    def signs(self) -> Path:
        """Where running jobs show themselves."""
        return self.logs / "_running"

    @property
    def started(self) -> Path:
        """Touched when a run starts."""
        return self.logs / "_started"

    @property
    def downloads(self) -> Path:
        return self.results / "_downloads"

    def download(self, sha256: str, name: str) -> Path:
        return self.downloads / sha256 / name

    def _pass(self, study: str, stage: str, source: str) -> Path:
        return self.work / study / "stages" / stage / source

    def requests(self, study: str, stage: str, source: str) -> Path:
        return self._pass(study, stage, source) / "requests.parquet"

    def profile(self, study: str, stage: str, source: str) -> Path:
        return self._pass(study, stage, source) / "profile.json"

    def applied(self, study: str, stage: str, source: str) -> Path:
        return self._pass(study, stage, source) / "applied.json"

    def replies(self, study: str, stage: str, source: str, part: str) -> Path:
        return self._pass(study, stage, source) / "replies" / f"{part}.parquet"

    def recorded(self, study: str, stage: str, source: str) -> Path:
        return self._pass(study, stage, source) / "recorded.parquet"

    def scores(self, study: str, stage: str, source: str, shard: str) -> Path:
        return self._pass(study, stage, source) / "scores" / f"{shard}.parquet"

    def control(self, study: str, stage: str, source: str, shard: str) -> Path:
        return self._pass(study, stage, source) / "control" / f"{shard}.parquet"

    def derived(self, study: str, name: str) -> Path:
        return self.work / study / "derived" / f"{name}.parquet"

    @staticmethod
    def receipt(output: Path) -> Path:
        """What the job of this output took from the store."""
        return output.with_suffix(RECEIPT)

    @property
    def receipts_checked(self) -> Path:
        return self.work / "_receipts_checked"

    def unprobed(self, source: str) -> Path:
        """Says why the last run could not probe this source."""
        return self.work / "_unprobed" / source

    def seal(self, study: str) -> Path:
        return self.work / study / "seal.json"

    def published(self, study: str, name: str) -> Path:
        return self.results / study / f"{name}.parquet"

    def analysis(self, study: str) -> Path:
        return self.work / study / "analysis"

    def section(self, study: str) -> Path:
        return self.work / study / "section.json"

    def captions(self, study: str) -> Path:
        return self.work / study / "captions.json"
