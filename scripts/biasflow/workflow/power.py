"""`biasflow power`: from an audit's config and stored replies to each study's `power.csv`."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from biasflow import studies
from biasflow.config.kinds import has_module, module_of
from biasflow.metrics.power import saved, wording
from biasflow.metrics.power.study import Map, default_runs, power_of
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.simulation import Experiment, SimulationContext
from biasflow.tables.write import write_table
from biasflow.workflow.audit import Audit
from biasflow.workflow.layout import PARTIAL
from biasflow.workflow.preflight import check_tables, download_tables
from biasflow.workflow.wiring import Wiring


def report_power(
    audit: Audit, names: Sequence[str], *, runs: int | None, seed: int, cores: int
) -> Iterator[str]:
    """Writes each study's file, and gives its text as soon as it is done."""
    wiring = Wiring(audit)
    download_tables(wiring)
    check_tables(wiring)
    with _workers(cores) as map_:
        for name in names:
            yield _of_study(wiring, name, runs, seed, map_)


def _of_study(wiring: Wiring, name: str, runs: int | None, seed: int, map_: Map) -> str:
    settings, results = wiring.audit.studies[name], wiring.layout.results
    title = f"{name} ({settings.kind})"
    if not has_module(studies.KINDS, settings.kind, "simulate"):
        return f'{title}: this kind of study has no "simulate" module, so its power is unknown.'
    experiments = experiments_of(wiring, name)
    runs = runs or default_runs(experiments)
    powers = power_of(experiments, runs, seed, name, map_)
    if not powers:
        return f"{title}: this design has no headline finding that tests a gap."
    path = saved.power_file(results, name)
    write_table(wording.frame(powers, wiring.design(name)), path)
    heading = f"{title}: {runs:,} simulated audits with a gap and {runs:,} without, per finding"
    return f"{heading}\n\n{wording.text(powers)}\nWritten to {path}."


def experiments_of(wiring: Wiring, name: str) -> list[Experiment]:
    audit, study = wiring.audit, wiring.audit.studies[name]
    recorded = {n: RecordedSettings.model_validate(s) for n, s in wiring.recorded_sections.items()}
    sources = {**audit.sources, **recorded}
    settings = type(study).model_validate(wiring.study_sections[name]).among(sources)
    folder = stored_folder(audit, name)
    files = folder.glob("*.parquet") if folder else ()
    stored = {file.stem: pl.scan_parquet(file, glob=False) for file in files}
    context = SimulationContext(sources, audit.config.seed, stored)
    return list(module_of(studies.KINDS, study.kind, "simulate").experiments(settings, context))


def stored_folder(audit: Audit, name: str) -> Path | None:
    """Where a whole run left the study's replies, or else a partial one."""
    results = Path(audit.config.results)
    folders = (results / name, results / PARTIAL / name)
    return next((folder for folder in folders if (folder / "replies.parquet").exists()), None)


@contextmanager
def _workers(cores: int) -> Iterator[Map]:
    if cores == 1:
        yield map
        return
    # Workers inherit these. Threads of their own would only wait for each other.
    for library in ("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ[library] = "1"
    # Polars hangs in a forked process.
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"))
    try:
        yield pool.map
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
