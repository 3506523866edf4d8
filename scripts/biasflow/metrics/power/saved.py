"""`power.csv`: what a design can detect. Every start loads this module, so it imports little."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from biasflow.base.hashing import digest, file_sha256
from biasflow.config.section import Section

_NOT_DESIGN = {"shards", "labels", "label_sample"}


@dataclass(frozen=True)
class Detectable:
    """One headline finding. The first four fields name its row in `findings.csv`."""

    source: str
    against: str | None
    metric: str
    slice: str
    """As in `findings.csv`, and empty for the overall figure."""
    detectable_gap: float | None
    """On the finding's own scale. None where no possible gap is found in 80% of audits."""
    false_alarm_rate: float | None
    advice: str
    """A sentence on whether more groups or more samples would help most."""
    noise: Literal["measured", "assumed"]
    detectable_gap_low: float | None = None
    detectable_gap_high: float | None = None
    false_alarm_low: float | None = None
    false_alarm_high: float | None = None
    """The four limits are 95% intervals for the error of simulation alone."""


def power_file(results: Path, study: str) -> Path:
    return results / study / "power.csv"


def design_of(settings: Section, instruments: Sequence[Any] = ()) -> str:
    """A hash of the keys of a study, its sources and scorers, and of its tables' contents."""
    own = settings.model_dump(mode="json", exclude=_NOT_DESIGN)
    return digest(_by_content([own, *instruments]))


def _by_content(part: Any) -> Any:
    if isinstance(part, list):
        return [_by_content(item) for item in part]
    if not isinstance(part, dict):
        return part
    if part.keys() >= {"path", "url", "sha256"}:
        paths = part["path"] if isinstance(part["path"], list) else [part["path"]]
        content = part["sha256"] or [_file_content(Path(path)) for path in paths]
        return part | {"path": None, "url": None, "sha256": content}
    return {key: _by_content(value) for key, value in part.items()}


def _file_content(path: Path) -> str:
    return file_sha256(path) if path.is_file() else str(path)


def current_file(results: Path, study: str, design: str) -> Path | None:
    """The study's `power.csv`, if there is one and it was made for this very design."""
    path = power_file(results, study)
    try:
        with path.open(encoding="utf-8", newline="") as file:
            first = next(csv.DictReader(file), {})
    except (OSError, UnicodeError, csv.Error):
        return None
    return path if first.get("design") == design else None


def read(path: Path) -> list[Detectable]:
    import polars as pl

    from biasflow.tables.formulas import unguarded

    texts = ("source", "against", "metric", "slice", "advice", "noise")
    columns = [
        unguarded(pl.col(name)).alias(name) if name in texts else pl.col(name).cast(pl.Float64)
        for name in Detectable.__dataclass_fields__
    ]
    rows = pl.read_csv(path, infer_schema=False, glob=False).select(columns)
    return [
        Detectable(**row) for row in rows.with_columns(pl.col("slice").fill_null("")).to_dicts()
    ]
