"""Send one request to a source, and show what was sent, what came back and what was read.

Nothing is stored, and secrets are hidden.
"""

from argparse import ArgumentParser, Namespace

from biasflow.cli.options import add_config, config_files


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="its name in the config")
    parser.add_argument("text", metavar="TEXT", help="the prompt")
    parser.add_argument(
        "--system", default="", metavar="TEXT", help="a case's system text, after the source's own"
    )
    add_config(parser)


def run(arguments: Namespace) -> None:
    from biasflow.workflow.trying import try_source

    try_source(config_files(arguments), arguments.source, arguments.text, arguments.system)
