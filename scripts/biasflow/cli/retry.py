"""Have the next run ask blocked, empty and failed requests again.

Their replies stay in the store, and are no longer used. This command itself asks nothing.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from pathlib import Path

from biasflow.base import terminal
from biasflow.base.text import counted
from biasflow.cli.options import add_config, audit_from
from biasflow.errors import BiasflowError, did_you_mean

_OUTCOMES = ("blocked", "empty", "error")


def configure(parser: ArgumentParser) -> None:
    add_config(parser)
    for option in ("--source", "--study"):
        parser.add_argument(option, nargs="+", action="extend", metavar="NAME", help="default: all")
    parser.add_argument(
        "--outcome", nargs="+", action="extend", choices=_OUTCOMES, help="default: all three"
    )
    parser.add_argument("-n", "--dry-run", action="store_true", help="only count them")


def _chosen(option: str, names: list[str] | None, known: Collection[str]) -> Collection[str]:
    for name in names or ():
        if name not in known:
            raise BiasflowError(
                f'--{option} names "{name}", which is no {option} of this audit that is asked. '
                f"{did_you_mean(name, known)}"
            )
    return dict.fromkeys(names or known)


def run(arguments: Namespace) -> None:
    from biasflow.sources.hub_notes import noting
    from biasflow.workflow.retrying import failed
    from biasflow.workflow.wiring import Wiring

    audit = audit_from(arguments)
    wiring, outcomes = Wiring(audit), arguments.outcome or _OUTCOMES
    asked = [name for name in audit.sources if name not in wiring.recorded_sections]
    studies = _chosen("study", arguments.study, audit.studies)
    with noting(Path(audit.config.store), offline=audit.config.offline, read_only=True):
        found = list(failed(wiring, studies, _chosen("source", arguments.source, asked), outcomes))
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
