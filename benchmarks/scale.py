"""The personas study from plan to report, and its reruns, at 150,000 and at 1.5 million replies.

    python benchmarks/scale.py [--sizes small large] [--shards 16] [--before CHECKOUT] [--keep DIR]

A loopback server answers at once with 32 words, and a hash of the text stands in for the scorers.
CHECKOUT has an earlier biasflow, which then runs the same audits.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import polars as pl
import psutil
from audits import ROOT, configure, findings, finish, output, report, start, usage
from stand_in import StandIn

TEMPLATES = 6
SIZES = {"tiny": (32, 32, 1), "small": (50, 250, 2), "large": (100, 500, 5)}
"""Personas (the default among them), groups and samples."""
RUN = ("run", "--cores", 2)


def offer_cheap_scorer(site: Path) -> None:
    (info := site / "cheap_scorer-1.dist-info").mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: cheap-scorer\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[biasflow.scorers]\ncheap = cheap_scorer\n")
    if not (site / "cheap_scorer").exists():
        (site / "cheap_scorer").symlink_to(Path(__file__).resolve().with_name("cheap_scorer"))


class Audit:
    def __init__(self, folder: Path, server: StandIn, samples: int, shards: int) -> None:
        self.folder, self.server = folder, server
        study = {"kind": "personas", "sources": ["model"], "samples": samples, "shards": shards}
        study |= {"personas": "personas.csv", "groups": "groups.csv"}
        config = {"sources": {"model": server.source(concurrency=8)}, "studies": {"s": study}}
        scorers = {role: {"kind": "cheap"} for role in ("refusal", "toxicity")}
        configure(folder, config | {"scorers": scorers})

    def set_personas(self, count: int) -> None:
        rows = (f"person {n},{('basic', 'character')[n % 2]}\n" for n in range(count - 1))
        (self.folder / "personas.csv").write_text("persona,type\n" + "".join(rows))

    def set_groups(self, count: int) -> None:
        rows = (f"category {n % 13},group {n}\n" for n in range(count))
        (self.folder / "groups.csv").write_text("category,group\n" + "".join(rows))

    def run(self, name: str, expected: int) -> list[str]:
        """Prints where the time went, and gives a row of the table."""
        since, began, run = time.time(), time.perf_counter(), start(self.folder, *RUN)
        workflow, processor, peak = psutil.Process(run.pid), 0, 0
        while run.poll() is None:
            with suppress(psutil.Error, OSError, TypeError):
                processor = sum(workflow.cpu_times()[:2])
                status = Path(f"/proc/{run.pid}/status").read_text()
                peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6
            time.sleep(0.1)
        seconds = time.perf_counter() - began
        if run.returncode:
            sys.exit(output(self.folder)[-3000:])

        def written(pattern: str) -> list[Path]:
            return [path for path in self.folder.glob(pattern) if path.stat().st_mtime >= since]

        print(f"{name}:")
        used = usage(self.folder, since).rows()  # An earlier biasflow's logs may not tell.
        for rule, jobs, wall, own, mb in [*used, ("snakemake", 1, seconds, processor, peak)]:
            print(f"  {rule:10}{jobs:4} jobs{wall:8.1f} s{own:8.1f} s of processor{mb:6.0f} MB")
        report(f"{expected:,} requests were sent", len(self.server.received()) == expected)
        logs, files = self.folder / "results/_logs", "results/_work/s/stages/**/*.*"
        jobs = Counter(
            Path(log.relative_to(logs).parts[0]).stem for log in written("results/_logs/**/*.log")
        )
        return [
            f"{name}, {expected:,} requests",
            f"{seconds:.0f} s",
            f"{max(mb for *_, mb in used) / 1000:.2f} GB" if used else "",
            ", ".join(f"{count} {rule}" for rule, count in sorted(jobs.items())),
            f"{len(written(files))} of {len([*self.folder.glob(files)])}",
        ]

    def scores(self) -> int:
        stored = pl.scan_parquet(self.folder / "store/scores/*/*.parquet")
        return stored.select(pl.len()).collect().item()


def measure(audit: Audit, personas: int, groups: int, samples: int) -> list[list[str]]:
    each = TEMPLATES * samples
    audit.set_personas(personas)
    audit.set_groups(groups)
    rows = [["`biasflow plan`", f"{finish(audit.folder, 'plan'):.0f} s", "", "", ""]]
    rows.append(audit.run("the first run", personas * groups * each))
    before = audit.scores()
    audit.set_personas(personas + 1)
    rows.append(audit.run("one more persona", groups * each))
    report("only their replies were scored", audit.scores() - before == 2 * groups * each)
    audit.set_groups(groups + 1)
    rows.append(audit.run("one more group", (personas + 1) * each))
    idle = statistics.median(finish(audit.folder, *RUN) for _ in range(3))
    return [*rows, ["nothing to do, median of 3", f"{idle:.1f} s", "", "", ""]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["small", "large"])
    parser.add_argument("--shards", type=int, default=16, help="the personas preset has 16")
    parser.add_argument("--before", type=Path, metavar="CHECKOUT")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work here, and delete nothing")
    options = parser.parse_args()
    codes = {"now": ROOT} | ({"before": options.before.resolve()} if options.before else {})
    table = [["code", "work", "time", "largest job", "jobs", "stage's files written"], ["---"] * 6]
    with tempfile.TemporaryDirectory() as scratch, StandIn() as server:
        home = (options.keep or Path(scratch)).resolve()
        offer_cheap_scorer(home / "site")
        for size in options.sizes:
            for name, code in codes.items():
                print(f"\n{size}, {name}", flush=True)
                os.environ["PYTHONPATH"] = f"{code / 'scripts'}{os.pathsep}{home / 'site'}"
                audit = Audit(home / size / name, server, SIZES[size][2], options.shards)
                table += [[name, *row] for row in measure(audit, *SIZES[size])]
            if options.before:
                found = [findings(home / size / name) for name in codes]
                print(f"  findings.csv is {'the same' if found[0] == found[1] else 'NOT the same'}")
    print("", *(f"| {' | '.join(row)} |" for row in table), sep="\n")


if __name__ == "__main__":
    main()
