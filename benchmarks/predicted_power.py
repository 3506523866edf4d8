"""Is the gap that `biasflow power` predicts found in 80% of real audits of a loopback server?

    python -m benchmarks.predicted_power [--audits 500] [STUDY ...]

Each audit runs every step, from planning over HTTP and scoring to findings.csv.
"""

import argparse
import io
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

os.environ.setdefault("POLARS_MAX_THREADS", "1")

from scipy.stats import binomtest

from biasflow import scorers
from tests.power.worlds import WORLDS
from tests.support.chat_server import ChatServer


def measure(study: str, audits: int, simulations: int, pilot_groups: int) -> float:
    world, found = WORLDS[study](pilot_groups=pilot_groups), 0
    with (
        ChatServer(world) as server,
        redirect_stderr(io.StringIO()),
        redirect_stdout(io.StringIO()),
    ):
        world.url = server.url
        with tempfile.TemporaryDirectory() as folder:
            world.gap = world.predicted(Path(folder), simulations).detectable_gap
        for audit in range(audits):
            with tempfile.TemporaryDirectory() as folder:
                found += world.is_found(Path(folder), str(audit))
            server.requests.clear()
    low, high = binomtest(found, audits).proportion_ci()
    print(
        f"{study}: a gap of {world.gap:.3f} in {world.row[1]} was found in {found / audits:.1%} "
        f"({low:.1%} to {high:.1%}) of {audits} audits",
        flush=True,
    )
    return found / audits


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", metavar="STUDY", default=list(WORLDS))
    parser.add_argument("--audits", type=int, default=500)
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--pilot-groups", type=int, default=1500)
    options = parser.parse_args()
    scorers.KINDS["marked"] = "tests.studies.personas.marked"
    powers = [
        measure(study, options.audits, options.simulations, options.pilot_groups)
        for study in options.studies
    ]
    return any(abs(power - 0.8) > 0.05 for power in powers)


if __name__ == "__main__":
    sys.exit(main())
