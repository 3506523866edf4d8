"""Where an audit stands, from its store, its plans and its logs. This disturbs no run."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from biasflow.errors import PREFIX
from biasflow.sources.protocol import Profile
from biasflow.store.heartbeat import Sign, living
from biasflow.store.records import Outcome
from biasflow.store.replies import reply_shelf
from biasflow.workflow.job import said_in
from biasflow.workflow.layout import Layout, slug
from biasflow.workflow.specs import SharedParts


@dataclass(frozen=True)
class Standing:
    """One stage of one source. Without a profile, no run has planned it yet."""

    study: str
    stage: str
    source: str
    profile: Profile | None = None
    planned: int = 0
    stored: int = 0
    blocked: int = 0
    errors: int = 0


def standings(parts: SharedParts) -> Iterator[Standing]:
    store = Path(parts.audit.config.store)
    for study, settings in parts.audit.studies.items():
        for stage in settings.stages():
            for source in stage.sources:
                if source not in parts.recorded_sections:
                    yield _standing(parts.layout, store, study, stage.name, source)


def last_plan(
    layout: Layout, study: str, stage: str, source: str
) -> tuple[Profile, pl.DataFrame] | None:
    """The source's profile and each request's `key`, where a run has planned them."""
    at = study, stage, slug(source)
    try:
        profile = Profile.model_validate_json(layout.profile(*at).read_bytes())
        return profile, pl.read_parquet(layout.requests(*at), columns=["key"], glob=False)
    except (FileNotFoundError, ValueError, pl.exceptions.PolarsError):  # Or being written.
        return None


def _standing(layout: Layout, store: Path, study: str, stage: str, source: str) -> Standing:
    if not (plan := last_plan(layout, study, stage, source)):
        return Standing(study, stage, source)
    profile, keys = plan
    stored = pl.concat(reply_shelf(store, profile.identity).parts(keys["key"], ["key", "outcome"]))
    outcomes = keys.join(stored.unique("key"), on="key")["outcome"]
    blocked, errors = (int((outcomes == o.value).sum()) for o in (Outcome.BLOCKED, Outcome.ERROR))
    return Standing(study, stage, source, profile, keys.height, len(outcomes), blocked, errors)


def running_jobs(layout: Layout) -> Iterator[tuple[str, Sign, str]]:
    """Each one's name, sign and last line."""
    for sign in living(layout.signs):
        log, lines = Path(sign.about["log"]), []
        with suppress(OSError):
            lines = log.read_text(errors="replace").splitlines()
        name = log.with_suffix("").as_posix().rpartition(f"{layout.logs.name}/")[2]
        yield name, sign, lines[-1] if lines else ""


def errors(layout: Layout) -> list[str]:
    """Of the jobs that failed in the latest run."""
    since = layout.started.stat().st_mtime if layout.started.exists() else 0
    return [
        line.removeprefix(PREFIX) for line in said_in(layout.logs.rglob("*.log"), PREFIX, since)
    ]
