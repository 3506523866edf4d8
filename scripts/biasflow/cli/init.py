"""Start an audit in a folder, with the default audit's config or a paper's full design."""

import re
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from biasflow.base.resources import HOME
from biasflow.errors import BiasflowError

_PRESETS = HOME / "presets"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR")
    parser.add_argument(
        "--preset",
        choices=sorted(path.stem for path in _PRESETS.glob("*.yaml")),
        metavar="NAME",
        help="one of: %(choices)s",
    )


def run(arguments: Namespace) -> None:
    origin = _PRESETS / f"{arguments.preset}.yaml" if arguments.preset else HOME / "config.yaml"
    text = origin.read_text(encoding="utf-8")
    text = re.sub(
        r"\.venv/bin/snakemake (--cores \d+)( --configfile presets/\S+)?", _in_folder, text
    )
    files = {Path("config.yaml"): text.encode()}
    for name in re.findall(r"\bpresets/[\w.-]+\.csv", text):
        files[Path(name)] = (HOME / name).read_bytes()
    files = {arguments.folder / name: content for name, content in files.items()}
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            raise BiasflowError(f"{path} is there already. Name another folder, or remove it.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    move = "" if arguments.folder == Path() else f"  cd {shlex.quote(str(arguments.folder))}\n"
    print(
        f"Wrote {arguments.folder / 'config.yaml'}. Name your models in it, or try it as it is:\n"
        f"{move}  biasflow plan    # what it would ask, and cost\n  biasflow run"
    )


def _in_folder(command: re.Match[str]) -> str:
    return f"biasflow run {command[1]}"
