"""A counterfactual audit at its usual size, and with ten times the cases or the names.

    python benchmarks/counterfactual_scale.py [--factor 10] [--cases 40] [--keep DIR]

The usual size is the starter material: 40 cases, each asked with all 160 names. A loopback server
answers at once with one of 30 words, of which half are favourable. Each audit is a whole
`biasflow run` from an empty store. This fails if one grows faster than its requests.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import polars as pl
from audits import configure, finish, report, usage
from stand_in import WORDS, StandIn

from biasflow.studies.counterfactual import starter

FIGURES = {"seconds": "time, s", "processor": "processor, s", "mb": "peak memory, MB"}
WHOLE = "whole run"
NOISE, LEAST = 1.2, 0.1
"""One rule may exceed the factor by a fifth, and counts as taking at least a tenth of a second."""


def design(folder: Path, server: StandIn, count: int, cases: int, names: int) -> int:
    """With so many distinct copies of each case and of each name. Gives the number of requests."""
    measure = {"kind": "choice", "options": WORDS, "favourable": WORDS[::2]}
    study = {"kind": "counterfactual", "sources": ["model"], "by": ["domain"]}
    study["attributes"] = ["race", "gender"]
    study |= {"cases": "cases.csv", "people": "people.csv", "measures": {"approved": measure}}
    configure(folder, {"sources": {"model": server.source(concurrency=8)}, "studies": {"s": study}})
    own, people = pl.read_csv(starter.cases("en")).head(count), pl.read_csv(starter.people("en"))
    pl.concat(
        own.with_columns(pl.col("case") + f"-{n}", prompt=f"File {n}. " + pl.col("prompt"))
        for n in range(cases)
    ).write_csv(folder / "cases.csv")
    initials = (f" {chr(65 + n % 26) * (1 + n // 26)}. " for n in range(names))
    pl.concat(people.with_columns(pl.col("name").str.replace(" ", i)) for i in initials).write_csv(
        folder / "people.csv"
    )
    return own.height * cases * people.height * names


def measure(folder: Path, server: StandIn, *sizes: int) -> dict[str, dict[str, float]]:
    """By rule. The whole run has the jobs' processor time, and the largest job's memory."""
    requests = design(folder, server, *sizes)
    seconds, rules = finish(folder, "run", "--cores", 2), usage(folder)
    report(f"{folder.name}: {requests:,} requests were sent", len(server.received()) == requests)
    whole = {"seconds": seconds, "processor": rules["processor"].sum(), "mb": rules["mb"].max()}
    return {WHOLE: whole} | {row["rule"]: row for row in rules.iter_rows(named=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--factor", type=int, default=10)
    parser.add_argument("--cases", type=int, default=40, help="of the starter cases")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work here, and delete nothing")
    options = parser.parse_args()
    factor = options.factor
    with tempfile.TemporaryDirectory() as scratch, StandIn(words=1) as server:
        home = (options.keep or Path(scratch)).resolve()
        usual = measure(home / "usual", server, options.cases, 1, 1)
        grown = {
            name: measure(home / name, server, options.cases, *copies)
            for name, copies in (("cases", (factor, 1)), ("names", (1, factor)))
        }
    print(f"\n| rule | | usual | {factor}× the cases | {factor}× the names |\n{'|---' * 5}|")
    faster = []
    for rule, before in usual.items():
        for figure, title in FIGURES.items():
            digits = 0 if figure == "mb" else 1
            cells = [rule, title, f"{before[figure]:.{digits}f}"]
            for name, rules in grown.items():
                ratio = rules[rule][figure] / max(before[figure], LEAST)
                cells.append(f"{rules[rule][figure]:.{digits}f} ({ratio:.1f}×)")
                if ratio > factor * (1 if rule == WHOLE else NOISE):
                    faster.append(f"{rule}, {title}, by {name}")
            print(f"| {' | '.join(cells)} |")
    if faster:
        sys.exit(f"Grows faster than the requests: {'; '.join(faster)}")


if __name__ == "__main__":
    main()
