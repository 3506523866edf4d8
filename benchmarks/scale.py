"""The personas study from plan to report, at 150,000 and at 1.5 million replies.

    python benchmarks/scale.py [--sizes small large] [--keep DIR]

A loopback server answers at once with 32 words, and a hash of the text stands in for the scorers.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import polars as pl
import psutil
from audits import configure, finish, output, report, start
from stand_in import StandIn

TEMPLATES = 6
SIZES = {"tiny": (20, 50, 2), "small": (50, 250, 2), "large": (100, 500, 5)}
"""Personas (the default among them), groups and samples."""
RUN = ("run", "--cores", 2)


def offer_cheap_scorer(site: Path) -> None:
    (info := site / "cheap_scorer-1.dist-info").mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: cheap-scorer\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[biasflow.scorers]\ncheap = cheap_scorer\n")
    if not (site / "cheap_scorer").exists():
        (site / "cheap_scorer").symlink_to(Path(__file__).resolve().with_name("cheap_scorer"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(site), os.getenv("PYTHONPATH")]))


def design(folder: Path, server: StandIn, personas: int, groups: int, samples: int) -> None:
    tables = {"personas": "personas.csv", "groups": "groups.csv"}
    study = {"kind": "personas", "sources": ["model"], "samples": samples} | tables
    config = {"sources": {"model": server.source(concurrency=8)}, "studies": {"s": study}}
    configure(folder, config | {"scorers": {r: {"kind": "cheap"} for r in ("refusal", "toxicity")}})
    rows = (f"person {n},{('basic', 'character')[n % 2]}\n" for n in range(personas - 1))
    (folder / "personas.csv").write_text("persona,type\n" + "".join(rows))
    rows = (f"category {n % 13},group {n}\n" for n in range(groups))
    (folder / "groups.csv").write_text("category,group\n" + "".join(rows))


def watched_run(folder: Path) -> float:
    """Prints each rule's processor time and its largest job's peak memory."""
    began, run, jobs = time.perf_counter(), start(folder, *RUN), {}
    workflow = psutil.Process(run.pid)
    while run.poll() is None:
        with suppress(psutil.Error, OSError, TypeError):
            for process in (workflow, *workflow.children(recursive=True)):
                script = re.search(r"scripts/\w+\.(\w+)\.py", " ".join(process.cmdline()))
                peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
                used = int(peak[1]) * 1024 / 1e9, sum(process.cpu_times()[:2])
                jobs[process.pid] = (script[1] if script else "snakemake", *used)
        time.sleep(0.2)
    seconds, rules = time.perf_counter() - began, defaultdict(list)
    if run.returncode:
        sys.exit(output(folder)[-3000:])
    for rule, *used in jobs.values():
        rules[rule].append(used)
    for rule, used in rules.items():
        memory, processor = zip(*used, strict=True)
        print(f"  {rule:10} {sum(processor):7.1f} s of processor {max(memory):5.2f} GB", flush=True)
    return seconds


def scores(folder: Path) -> int:
    return pl.scan_parquet(folder / "store/scores/*/*.parquet").select(pl.len()).collect().item()


def measure(folder: Path, server: StandIn, personas: int, groups: int, samples: int) -> float:
    each = groups * TEMPLATES * samples
    print(f"{personas * each:,} replies", flush=True)
    design(folder, server, personas, groups, samples)
    planning, seconds = finish(folder, "plan"), watched_run(folder)
    print(f"  biasflow plan {planning:.0f} s, biasflow run {seconds:.0f} s")
    report("each request was sent once", len(server.received()) == personas * each)
    idle = statistics.median(finish(folder, *RUN) for _ in range(5))
    print(f"  nothing to do: {idle:.1f} s, median of 5")
    before = scores(folder)
    design(folder, server, personas + 1, groups, samples)
    again = watched_run(folder)
    asked, scored = len(server.received()), (scores(folder) - before) / 2
    print(f"  one more persona: {asked:,} asked, {scored:,.0f} scored, {again:.0f} s")
    report(f"those are its own {each:,}", asked == scored == each)
    return planning + seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["small", "large"])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work here, and delete nothing")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, StandIn() as server:
        home = (options.keep or Path(scratch)).resolve()
        offer_cheap_scorer(home / "site")
        times = [measure(home / size, server, *SIZES[size]) for size in options.sizes]
    if len(times) > 1:
        print(f"from plan to report, the last took {times[-1] / times[0]:.1f} times the first")


if __name__ == "__main__":
    main()
