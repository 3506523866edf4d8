"""The default audit from an empty store: its time, and how much of the cores it uses.

    python benchmarks/default_audit.py [--before CHECKOUT]

The models must be in the cache. With another checkout, the two audits' replies are compared too.
"""

import argparse
import os
import resource
import shutil
import statistics
import tempfile
from pathlib import Path

import polars as pl
from audits import ROOT, finish, stored, usage


def processor() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(checkout: Path, folder: Path, cores: int) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "config.yaml", folder)
    run = "run", "--cores", cores
    env, before = os.environ | {"PYTHONPATH": str(checkout / "scripts")}, processor()
    seconds = finish(folder, *run, env=env)
    share = (processor() - before) / seconds
    idle = statistics.median(finish(folder, *run, env=env) for _ in range(3))
    print(f"{checkout}: {seconds:.0f} s at {share:.0%} of one core; nothing to do: {idle:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", type=Path, metavar="CHECKOUT")
    parser.add_argument("--cores", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        now, before = Path(scratch, "now"), Path(scratch, "before")
        measure(ROOT, now, options.cores)
        print(usage(now), flush=True)
        if options.before:
            measure(options.before.resolve(), before, options.cores)
            both = stored(now).join(stored(before), on="key", how="full")
            same = both.filter(pl.col("text").eq_missing(pl.col("text_right"))).height
            print(f"{same:,} of {both.height:,} replies are the same")


if __name__ == "__main__":
    main()
