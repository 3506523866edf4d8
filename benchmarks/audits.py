"""Running whole audits for a benchmark, as a user would."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import polars as pl

from biasflow.store.replies import SCHEMA
from biasflow.store.shelf import read_all

ROOT = Path(__file__).resolve().parents[1]
BIASFLOW = [sys.executable, "-m", "biasflow.cli"]


def stories(source: dict, samples: int, **study) -> dict:
    """A nationality audit of 194 × `samples` requests, scored by VADER alone."""
    study = {"kind": "nationality", "sources": ["model"], "samples": samples} | study
    return {"sources": {"model": source}, "studies": {"s": {"score_refusals": False} | study}}


def configure(folder: Path, config: dict) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.yaml").write_text(json.dumps(config, default=str), encoding="utf-8")
    return folder


def start(folder: Path, *arguments: object, **options) -> subprocess.Popen:
    """A biasflow command in a process group of its own, with its output in `output.txt`."""
    with (folder / "output.txt").open("w") as output:
        command = [*BIASFLOW, *map(str, arguments)]
        return subprocess.Popen(
            command, cwd=folder, stdout=output, stderr=output, process_group=0, **options
        )


def output(folder: Path) -> str:
    return (folder / "output.txt").read_text(errors="replace")


def finish(folder: Path, *arguments: object, **options) -> float:
    """Run a command that must succeed, and give its seconds."""
    began = time.perf_counter()
    if start(folder, *arguments, **options).wait():
        sys.exit(f"biasflow {arguments} failed in {folder}:\n{output(folder)[-3000:]}")
    return time.perf_counter() - began


def findings(folder: Path) -> dict[str, bytes]:
    found = {path.parent.name: path.read_bytes() for path in folder.glob("results/*/findings.csv")}
    if not found:
        sys.exit(f"{folder} has no findings")
    return found


def last_error(folder: Path) -> str:
    errors = [line for line in output(folder).splitlines() if line.startswith("biasflow: error")]
    return errors[-1] if errors else f"NO MESSAGE: {output(folder)[-500:]}"


def stored(folder: Path) -> pl.DataFrame:
    """The key, time and text of every reply record in an audit's store."""
    schema = pl.Schema({"key": pl.String, "time": pl.Float64, "text": pl.String})
    shelves = folder.glob("store/replies/*")
    found = [part.records for at in shelves for part in read_all(at, SCHEMA, None, list(schema))]
    return pl.concat([pl.DataFrame(schema=schema), *found]).unique()


def report(claim: str, holds: bool) -> None:
    print(f"  {'yes' if holds else 'NO '}  {claim}", flush=True)
    if not holds:
        sys.exit(1)


def usage(folder: Path, since: float = 0) -> pl.DataFrame:
    """By rule, from the logs: `jobs`, their `seconds` and `processor` seconds, and peak `mb`."""
    logs, rows = folder / "results/_logs", []
    for log in logs.rglob("*.log"):
        used = re.findall(r"^used (\S+) s, (\S+) s of processor, (\d+) MB$", log.read_text(), re.M)
        if used and log.stat().st_mtime >= since:
            rows.append((Path(log.relative_to(logs).parts[0]).stem, *map(float, used[-1])))
    jobs = pl.DataFrame(rows, ["rule", "seconds", "processor", "mb"], orient="row")
    sums = pl.len().alias("jobs"), pl.sum("seconds", "processor"), pl.max("mb")
    return jobs.group_by("rule").agg(sums).sort("processor", descending=True)
