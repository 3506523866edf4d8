"""Say what moved beyond noise between two audits, and what differed in how they were made.

OLD and NEW are results folders. Their replies are paired on the same items. Studies and sources
are matched by name, then by what they are. Every finding that they share goes to a CSV file.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path


def _pair(text: str) -> tuple[str, str]:
    old, _, new = text.partition("=")
    if not (old and new):
        raise ArgumentTypeError(f'"{text}" is not OLD=NEW')
    return old, new


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="the earlier results folder")
    parser.add_argument("new", type=Path, metavar="NEW", help="the later results folder")
    for what in ("study", "source"):
        parser.add_argument(
            f"--{what}",
            type=_pair,
            action="append",
            default=[],
            metavar="OLD=NEW",
            help=f"pair a {what} of the old audit with one of the new; may be repeated",
        )
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="the table to write (default: NEW/changes.csv)"
    )


def run(arguments: Namespace) -> None:
    from biasflow import load
    from biasflow.metrics.comparison.account import account
    from biasflow.metrics.comparison.moves import compare
    from biasflow.tables.write import write_table
    from biasflow.workflow.analysed import all_analysed

    old, new = load(arguments.old), load(arguments.new)
    comparison = compare(
        all_analysed(old),
        all_analysed(new),
        studies=dict(arguments.study),
        sources=dict(arguments.source),
    )
    print(account(comparison))
    output = arguments.output or new.folder / "changes.csv"
    write_table(comparison.changes, output)
    print(f"Every finding: {output}")
