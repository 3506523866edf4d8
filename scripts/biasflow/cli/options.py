"""The options that several subcommands share."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from biasflow.errors import BiasflowError, complain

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


def read_named_configs(options: list[str]) -> None:
    """Snakemake reads them first, and would meet a broken or oversize one with a traceback."""
    named = ArgumentParser(add_help=False, allow_abbrev=False)
    add_config(named)
    for file in named.parse_known_args(options)[0].configfile or ():
        from biasflow.config.reading import read_config

        read_config(file, str(file))


def guard_snakemake() -> None:
    """For the default profile, which Snakemake reads before the configs on its command line."""
    try:
        read_named_configs(sys.argv[1:])
    except BiasflowError as error:
        complain(str(error))
        sys.exit(1)


def audit_from(arguments: Namespace) -> "Audit":
    from biasflow.workflow.audit import load_audit

    return load_audit(config_files(arguments), {})
