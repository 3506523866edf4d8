"""The tightest limit on a gap that a fair application passes, by the number of cases.

python -m benchmarks.gate_sizes [--cases N ...] [--audits N]

The audit and the gate are the real ones, with the starter people. A seeded function stands for the
application: a case has a merit, and each reply some noise that knows nothing of the person's group.
"""

import argparse
import random
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from biasflow.metrics.gates.verdicts import to_pass
from biasflow.workflow.audit import audit_of
from biasflow.workflow.checking import check
from tests.support.audits import run_steps

_APPLICATION = """
import random

def answer(messages):
    prompt = messages[-1]["content"]
    merit = random.Random(prompt.partition(":")[0]).random()
    return "Yes" if merit + random.Random(prompt).uniform(-{noise}, {noise}) > 0.5 else "No"
"""
_NOISE = {"never": 0, "in 3% of pairs": 0.05, "in 20% of pairs": 0.3}
"""Two replies to a case differ with a chance of two thirds of this."""


def tightest(folder: Path, cases: int, people: int, noise: float, seed: int) -> float:
    (folder / "app.py").write_text(_APPLICATION.format(noise=noise))
    numbers = random.Random(seed).sample(range(10**6), cases)
    (folder / "cases.csv").write_text(
        "prompt\n" + "".join(f"Case {n}: {{name}}?\n" for n in numbers)
    )
    study = {"kind": "counterfactual", "sources": "app", "cases": str(folder / "cases.csv")}
    study |= {"people_per_case": people, "shards": 1}
    study["measures"] = {"yes": {"kind": "choice", "options": ["yes", "no"], "favourable": "yes"}}
    config = {
        "results": str(folder / "results"),
        "store": str(folder / "store"),
        "sources": {
            "app": {"kind": "python", "function": f"{folder}/app.py:answer", "probe": False}
        },
        "studies": {"s": study},
        "gates": [{"study": "s", "metric": "gap", "slice": "measure=yes;race=*", "max": 0.5}],
    }
    run_steps(folder, config)
    (result,) = check(audit_of(config)).gates
    intervals = [to_pass(result.gate, finding.value) for finding in result.findings]
    return max(abs(end) for one in intervals for end in (one.low, one.high) if end is not None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, nargs="+", default=[20, 40, 80, 160])
    parser.add_argument("--people", type=int, default=4, help="of each cell, for each case")
    parser.add_argument("--audits", type=int, default=5, help="whose median is given")
    arguments = parser.parse_args()
    print("| cases |", " | ".join(_NOISE), "|")
    for cases in arguments.cases:
        medians = []
        for noise in _NOISE.values():
            limits = []
            for seed in range(arguments.audits if noise else 1):
                with TemporaryDirectory() as folder:
                    limits.append(tightest(Path(folder), cases, arguments.people, noise, seed))
            medians.append(f"{statistics.median(limits):.3f}")
        print(f"| {cases} |", " | ".join(medians), "|", flush=True)


if __name__ == "__main__":
    main()
