"""The options that several subcommands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from biasflow.errors import BiasflowError

if TYPE_CHECKING:
    from biasflow.workflow.audit import Audit


def add_config(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--configfile",
        "--configfiles",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="the audit's config, or several laid over each other (default: config.yaml)",
    )


def default_config() -> Path:
    if not (default := Path("config.yaml")).exists():
        raise BiasflowError(
            'this folder has no config.yaml. Name a config with --configfile, or run "biasflow '
            'init ." to write one.'
        )
    return default


def config_files(arguments: Namespace) -> list[Path]:
    return arguments.configfile or [default_config()]


def audit_from(arguments: Namespace) -> "Audit":
    from biasflow.workflow.audit import load_audit

    return load_audit(config_files(arguments), {})
