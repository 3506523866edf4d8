"""Show an audit's progress, errors and spending, also while it runs."""

from argparse import ArgumentParser, Namespace

from biasflow.cli.options import add_config, audit_from


def configure(parser: ArgumentParser) -> None:
    add_config(parser)


def run(arguments: Namespace) -> None:
    from biasflow.workflow.status import status_lines
    from biasflow.workflow.wiring import Wiring

    print(*status_lines(Wiring(audit_from(arguments))), sep="\n")
