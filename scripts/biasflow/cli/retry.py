"""Have the next run ask blocked, empty and failed requests again.

Their replies stay in the store, and are no longer used. This command itself asks nothing.
"""

from argparse import ArgumentParser, Namespace

from biasflow.base import terminal
from biasflow.base.text import counted
from biasflow.cli.options import add_config, audit_from

_OUTCOMES = ("blocked", "empty", "error")


def configure(parser: ArgumentParser) -> None:
    add_config(parser)
    for option in ("--source", "--study"):
        parser.add_argument(option, nargs="+", action="extend", metavar="NAME", help="default: all")
    parser.add_argument(
        "--outcome", nargs="+", action="extend", choices=_OUTCOMES, help="default: all three"
    )
    parser.add_argument("-n", "--dry-run", action="store_true", help="only count them")


def run(arguments: Namespace) -> None:
    from biasflow.workflow.audit import check_known
    from biasflow.workflow.retrying import failed
    from biasflow.workflow.wiring import Wiring

    wiring = Wiring(audit := audit_from(arguments))
    studies = dict.fromkeys(arguments.study or audit.studies)
    sources = arguments.source or audit.asked
    for what, names, known in (("study", studies, audit.studies), ("source", sources, audit.asked)):
        for name in names:
            check_known(f"--{what}", name, known, f"{what} of this audit that is asked")
    outcomes = arguments.outcome or _OUTCOMES
    with wiring.reading_only():
        found = [one for study in studies for one in failed(wiring, study, sources, outcomes)]
    if not found:
        print("No stored reply has such an outcome.")
        return
    rows = [
        [one.study, one.source, outcome, f"{count:,}"]
        for one in found
        for outcome, count in sorted(
            one.records.unique("key", keep="first")["outcome"].value_counts().rows()
        )
    ]
    print(terminal.table(("study", "source", "outcome", "requests"), rows, 3))
    replaced = {key for one in found for key in one.replaced}
    total = counted(len({key for one in found for key in one.records["key"]} - replaced), "request")
    if replaced:
        print(f"The store has another reply for {len(replaced):,} of them.")
    if arguments.dry_run:
        print(f"{total} would be asked again.")
        return
    for one in found:
        one.shelf.withdraw(one.records)
    print(f'The next "biasflow run" asks {total} again.')
