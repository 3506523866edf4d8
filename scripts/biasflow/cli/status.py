"""Show an audit's progress, errors and spending, also while it runs."""

from argparse import ArgumentParser, Namespace

from biasflow.cli.options import add_config, audit_from


def configure(parser: ArgumentParser) -> None:
    add_config(parser)


def run(arguments: Namespace) -> None:
    from biasflow.workflow.accounts import status_lines
    from biasflow.workflow.specs import SharedParts

    print(*status_lines(SharedParts(audit_from(arguments))), sep="\n")
