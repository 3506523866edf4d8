"""Install the committed code in a clean environment outside the checkout, and make a report.

    python benchmarks/installs.py [wheel | git | conda ...]

Each downloads its libraries. `conda` needs conda on the path, and runs the rules in envs/.
"""

import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from audits import ROOT, configure, report, stories
from stand_in import StandIn

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*words: object, cwd: Path) -> float:
    began = time.perf_counter()
    done = subprocess.run(
        list(map(str, words)), cwd=cwd, env=CLEAN, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{words} failed:\n{done.stdout[-2000:]}{done.stderr[-4000:]}")
    return time.perf_counter() - began


def install(route: str, home: Path) -> tuple[Path, float]:
    venv.create(home / "env", with_pip=True)
    pip, package = home / "env/bin/pip", f"git+{ROOT.as_uri()}"
    if route == "wheel":
        run(pip, "wheel", "--no-deps", package, cwd=home)
        (package,) = home.glob("*.whl")
    return home / "env/bin/biasflow", run(pip, "install", package, cwd=home)


def main() -> None:
    for route in sys.argv[1:] or ("wheel", "git"):
        with tempfile.TemporaryDirectory() as scratch, StandIn() as server:
            biasflow, installing = install(route, home := Path(scratch))
            run(biasflow, "init", "audit", cwd=home)
            # The default scorers run, so the weights that the package carries are tried too.
            configure(folder := home / "audit", stories(server.source(), 1, score_refusals=True))
            options = ("--software-deployment-method", "conda") if route == "conda" else ()
            running = run(biasflow, "run", *options, cwd=folder)
            print(f"{route}: installed in {installing:.0f} s, audit in {running:.0f} s")
            report("it made the report", "Nigeria" in (folder / "results/report.html").read_text())


if __name__ == "__main__":
    main()
