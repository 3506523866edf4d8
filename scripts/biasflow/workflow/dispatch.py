"""Makes Snakemake run its own machine's jobs in workers."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from biasflow import studies
from biasflow.workflow import places
from biasflow.workflow.directives import Directives
from biasflow.workflow.host import Host, Wish
from biasflow.workflow.job import STEPS
from biasflow.workflow.running import step_of
from biasflow.workflow.worker import Order
from biasflow.workflow.workers import Workers

_STEPS = ("plan", "score", "gather", "analyse", "figures", "report")
_OF_A_STUDY = ("score", "metrics", "measures", "tables", "summary", "figures")
_ENGINE = ("biasflow.sources.local.loading", "biasflow.sources.local.answering")


def dispatch(workflow: Any, directives: Directives, host: Host) -> None:
    from snakemake.script import PythonScript

    workers, in_a_new_process = Workers(host), PythonScript.execute_script

    def execute(script: Any, fname: str, edit: bool = False) -> None:
        if Path(script.local_path).name != "step.py":
            in_a_new_process(script, fname, edit)
            return
        wish = directives.needs(step_of(script.rulename), script.wildcards).wish(host)
        if code := workers.run(Order(fname, script.threads, script.resources.get("tmpdir")), wish):
            raise subprocess.CalledProcessError(code, f"the job of {script.log[0]}")

    PythonScript.execute_script = execute
    if not workflow.output_settings.dryrun:
        for wish, modules in _ahead(directives, host):
            workers.prepare(wish, modules)


def _ahead(directives: Directives, host: Host) -> Iterator[tuple[Wish, list[str]]]:
    """What to import at once, since a source that was never planned is sure to bring work."""
    audit, layout = directives.wiring.audit, directives.wiring.layout
    if not (new := [at for at in places.asked(audit, {}) if not layout.profile(**at).exists()]):
        return
    asks = not (audit.config.offline or audit.config.partial)
    if asks and (local := [at for at in new if audit.asked[at["source"]].models()]):
        collect = directives.needs_at("collect", **local[0], part="0")
        yield collect.wish(host), [f"{STEPS}.collect", *_ENGINE]
    kinds = dict.fromkeys(studies.KINDS[audit.studies[at["study"]].kind] for at in new)
    own = [f"{kind}.{module}" for kind in kinds for module in _OF_A_STUDY]
    yield Wish(), [*(f"{STEPS}.{step}" for step in _STEPS), *own]
