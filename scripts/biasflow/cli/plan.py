"""Show what a run would ask, and its tokens, cost and time. No source is asked anything."""

import json
import os
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from biasflow.cli.options import add_config, audit_from


def configure(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument(
        "--cores", type=int, metavar="N", help="for local models' time (default: this machine's)"
    )
    parser.add_argument("--json", action="store_true", help="print the rows as JSON")


def run(arguments: Namespace) -> None:
    from biasflow.sources.hub_notes import noting
    from biasflow.workflow.accounts import plan_lines
    from biasflow.workflow.forecast import Forecaster
    from biasflow.workflow.preflight import check_tables, download_tables
    from biasflow.workflow.wiring import Wiring

    audit = audit_from(arguments)
    wiring = Wiring(audit)
    download_tables(wiring)
    check_tables(wiring)
    forecaster = Forecaster(wiring, max(arguments.cores or os.cpu_count() or 1, 1))
    with noting(Path(audit.config.store), offline=audit.config.offline, read_only=True):
        forecasts = list(forecaster.forecasts())
    if arguments.json:
        rows = [asdict(forecast) for forecast in forecasts]
        for row in rows:
            load = row.pop("load")
            row |= {"to_ask": load.pop("requests")} | {k: round(v) for k, v in load.items()}
        print(json.dumps(rows, indent=2))
    else:
        print(*plan_lines(audit, forecasts, forecaster.profiles), sep="\n")
