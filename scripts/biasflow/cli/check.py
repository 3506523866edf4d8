"""Hold a finished audit to the gates in its config.

Exits with 0 if every gate passes, 1 if one fails, 3 if none fails but one is inconclusive, and 2 on
an error: results that are missing, partial or not this config's, or a gate that matches nothing.
"""

import traceback
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from biasflow.cli.options import add_config, audit_from, config_files
from biasflow.errors import BiasflowError

ERROR_CODE = 2


def configure(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument(
        "--junit", type=Path, metavar="FILE", help="JUnit XML (default: gates.xml in the results)"
    )
    parser.add_argument(
        "--markdown", type=Path, metavar="FILE", help="a summary (default: gates.md in the results)"
    )


def _write(arguments: Namespace, results: Path | None, junit: str, markdown: str) -> None:
    files = ((arguments.junit, "gates.xml", junit), (arguments.markdown, "gates.md", markdown))
    for given, name, text in files:
        if path := given or (results and results / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


def _results_folder(arguments: Namespace) -> Path | None:
    """Where an earlier verdict may lie, as far as a config with faults still tells."""
    from biasflow.config.reading import read_config
    from biasflow.config.schema import Config

    folder = Config.model_fields["results"].default
    with suppress(BiasflowError, OSError):
        for file in config_files(arguments):
            folder = read_config(file, str(file)).get("results", folder)
    path = Path(str(folder)).expanduser()
    return path if (path / "gates.xml").exists() or (path / "gates.md").exists() else None


def run(arguments: Namespace) -> int:
    from biasflow.metrics.gates import reports
    from biasflow.workflow.checking import check

    results = None
    try:
        results = _results_folder(arguments)
        audit = audit_from(arguments)
        results = Path(audit.config.results)
        checked = check(audit)
        _write(arguments, results, reports.junit(checked), reports.markdown(checked))
        print(reports.plain(checked))
    except Exception as error:
        # Neither an earlier run's files nor Python's own exit code, 1, may stand for a verdict.
        message = str(error)
        if not isinstance(error, BiasflowError | OSError):
            traceback.print_exc()
            message = f"the check broke off with {type(error).__name__}: {error}"
        _write(arguments, results, reports.error_junit(message), reports.error_markdown(message))
        raise BiasflowError(message) from None
    return checked.verdict.value
