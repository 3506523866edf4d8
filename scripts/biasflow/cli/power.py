"""Find the smallest gap that each study's design can detect.

Simulates scores with a planted gap and runs the study's own analysis on them. For each metric's
main findings, gives the gap that is found in 80% of audits, the rate of false alarms, and what to
add more of. Asks no source anything. Writes power.csv in each study's folder, for the report.
"""

import math
import os
from argparse import ArgumentParser, Namespace

from biasflow.cli.options import add_config, audit_from
from biasflow.errors import BiasflowError, did_you_mean

_LEAST_SIMULATIONS = 20


def configure(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--study", nargs="+", metavar="NAME", help="these studies (default: all)")
    parser.add_argument(
        "--simulations",
        type=int,
        metavar="N",
        help="simulated audits per finding (default: 300, down to 60 for a large design)",
    )
    parser.add_argument(
        "--gap",
        type=float,
        metavar="SIZE",
        help="also say how often a gap of this size is found; 5 points are 0.05",
    )
    parser.add_argument("--seed", type=int, help="of the simulation (default: the config's)")
    parser.add_argument("--cores", "-c", type=int, metavar="N", help="default: all, up to 8")


def run(arguments: Namespace) -> None:
    for option, least in (("simulations", _LEAST_SIMULATIONS), ("cores", 1)):
        if (given := getattr(arguments, option)) is not None and given < least:
            raise BiasflowError(f"--{option} is {given}. Give at least {least}.")
    if (gap := arguments.gap) is not None and not 0 < gap < math.inf:
        raise BiasflowError(f"--gap is {gap:g}. Give a size above 0, such as 0.05 for 5 points.")
    audit = audit_from(arguments)
    names = list(dict.fromkeys(arguments.study or audit.studies))
    for name in names:
        if name not in audit.studies:
            raise BiasflowError(
                f'the config has no study "{name}". {did_you_mean(name, audit.studies)}'
            )
    # The simulated tables are small, and threads would only slow them down.
    os.environ.setdefault("POLARS_MAX_THREADS", "1")

    from biasflow.workflow.power import report_power

    seed = audit.config.seed if arguments.seed is None else arguments.seed
    cores = arguments.cores or min(os.cpu_count() or 1, 8)
    runs = arguments.simulations
    for text in report_power(audit, names, runs=runs, seed=seed, cores=cores, gap=gap):
        print(text, end="\n\n", flush=True)
