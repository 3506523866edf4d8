"""Run the audit in this folder.

Every other option and target goes to Snakemake, such as --cores 4, --configfile my.yaml,
--profile slurm, --dry-run or fetch. A run that was killed goes on where it stopped.
"""

from argparse import ArgumentParser, Namespace

from biasflow.cli.options import default_config, read_named_configs

PASSES_ON_OPTIONS = True
_NAME_A_CONFIG = ("--configfile", "--directory", "-d", "--profile")


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [--partial | --offline] [SNAKEMAKE OPTION ...]"
    parser.allow_abbrev = False
    parser.add_argument(
        "--partial",
        action="store_true",
        help="ask nothing, and report on what is stored so far, in _partial under the results",
    )
    parser.add_argument(
        "--offline", action="store_true", help="rebuild the results from the store alone"
    )


def run(arguments: Namespace) -> None:
    from biasflow.workflow.launch import become_workflow

    options: list[str] = arguments.passed_on
    if not any(option.startswith(_NAME_A_CONFIG) for option in options):
        default_config()
    read_named_configs(options)
    if keys := [f"{key}=true" for key in ("partial", "offline") if getattr(arguments, key)]:
        # Snakemake reads only the last --config, and what follows "--" as targets.
        given = [place for place, option in enumerate(options) if option in ("--config", "-C")]
        end = options.index("--") if "--" in options else len(options)
        place, words = (given[-1] + 1, keys) if given else (end, ["--config", *keys])
        options[place:place] = words
    become_workflow(options)
