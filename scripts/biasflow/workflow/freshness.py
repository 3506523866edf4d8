"""Whether a study's results are whole, and are those of the config as it stands now.

The requests are planned again, which asks no source. Their keys hash all that can change a reply,
so this also sees a change that the provenance does not spell out.
"""

import copy
import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

import polars as pl

from biasflow import __version__
from biasflow.base.text import counted, listed
from biasflow.errors import BiasflowError
from biasflow.metrics.comparison import differences
from biasflow.metrics.comparison.sides import pending
from biasflow.outputs import StudyOutputs
from biasflow.sources.hub_notes import noting
from biasflow.workflow.job import Job
from biasflow.workflow.layout import RECEIPT, slug
from biasflow.workflow.provenance import provenance
from biasflow.workflow.receipts import outdated, sealed
from biasflow.workflow.served import check_served
from biasflow.workflow.specs import Spec
from biasflow.workflow.steps import plan, record
from biasflow.workflow.wiring import Wiring

_AFRESH = "delete the results folder first; the store keeps the replies"
_COPYING_SECONDS = 2
_PLANNED = {"replies": ".parquet", "requests": ".parquet", "profile": ".json", "applied": ".json"}


def fresh_outputs(wiring: Wiring, study: str) -> StudyOutputs:
    check_served(wiring.audit, wiring.layout, study)
    outputs = StudyOutputs(wiring.layout.results / study)
    if not outputs.folder.is_dir():
        raise BiasflowError(f'{outputs.folder} is missing. Run the audit with "biasflow run".')
    if outputs.findings.is_empty():
        raise BiasflowError(f"{outputs.folder} has no findings. Run the audit again.")
    if count := pending(outputs):
        raise BiasflowError(
            f"{outputs.folder} is partial: {counted(count, 'request')} to go. Finish the audit."
        )
    settings = wiring.audit.studies[study]
    if outputs.kind != settings.kind or set(outputs.sources) != _sources(wiring, study):
        _stale(outputs, [f"they are of a {outputs.kind} study of {listed(outputs.sources)}"])
    config = wiring.audit.config
    with (
        TemporaryDirectory() as folder,
        noting(Path(config.store), offline=config.offline, read_only=True),
    ):
        expected, unasked = _expected(wiring, outputs, Path(folder))
    same_names = {name: name for name in outputs.sources}
    if reasons := differences.of_study(outputs.provenance, expected, same_names) or unasked:
        _stale(outputs, reasons)
    _check_made_from(wiring, outputs)
    return outputs


def _sources(wiring: Wiring, study: str) -> set[str]:
    return {source for stage in wiring.audit.studies[study].stages() for source in stage.sources}


def _stale(outputs: StudyOutputs, reasons: Iterable[object]) -> NoReturn:
    raise BiasflowError(
        f"the results in {outputs.folder} are not this config's "
        f"({listed([str(reason) for reason in reasons], most=4)}). "
        f"Run the audit again. If that does nothing, {_AFRESH}."
    )


def _job(spec: Spec, outputs: dict[str, Path]) -> Job:
    return Job(copy.deepcopy(spec.params), spec.untracked, outputs, threads=1)


def _expected(
    wiring: Wiring, outputs: StudyOutputs, folder: Path
) -> tuple[dict[str, Any], list[str]]:
    """The provenance that these replies would have under this config, and whose do not fit it."""
    study, replies, unasked = outputs.name, outputs.scan_replies(), []
    gather = _job(wiring.spec("gather", study=study), {})
    for stage in wiring.audit.studies[study].stages():
        for source in stage.sources:
            at = {"study": study, "stage": stage.name, "source": slug(source)}
            is_recorded = source in wiring.recorded_sections
            spec = wiring.spec("record" if is_recorded else "plan", **at)
            if absent := [path for path in spec.inputs if not Path(path).exists()]:
                _stale(outputs, [f"{absent[0]} is missing"])
            made = {
                name: folder / f"{stage.name} {slug(source)} {name}{suffix}"
                for name, suffix in _PLANNED.items()
            }
            own = replies.filter(stage=stage.name, source=source)
            if is_recorded:
                record.run(_job(spec, made))
                fits = _same_recording(made["replies"], wiring.layout.recorded(**at), own)
            else:
                plan.run(_job(spec, made))
                origin = gather.params["sources"][source]
                origin["profile"], origin["stages"][stage.name] = made["profile"], made["applied"]
                fits = _equal(pl.scan_parquet(made["requests"], glob=False), own, ["key"])
            if not fits:
                unasked.append(f'the replies of "{source}" are not those that it asks for')
    return json.loads(json.dumps(provenance(gather, replies))), list(dict.fromkeys(unasked))


def _equal(first: pl.LazyFrame, second: pl.LazyFrame, columns: list[str]) -> bool:
    if not {*columns} <= {*second.collect_schema()}:
        return False
    a, b = (
        rows.select(columns).cast(pl.String).sort(columns).collect() for rows in (first, second)
    )
    return a.equals(b)


def _same_recording(fresh: Path, read_before: Path, replies: pl.LazyFrame) -> bool:
    rows = pl.scan_parquet(fresh, glob=False)
    if not _equal(rows, replies, ["text", "outcome"]):
        return False
    if not read_before.exists():
        return True
    plain = [
        n for n, dtype in rows.collect_schema().items() if n != "shard" and not dtype.is_nested()
    ]
    return _equal(rows, pl.scan_parquet(read_before, glob=False), plain)


def _check_made_from(wiring: Wiring, outputs: StudyOutputs) -> None:
    """A run that stopped early leaves new files beside the findings of the last one."""
    again, layout = 'Run the audit again with "biasflow run".', wiring.layout
    made_from = sealed(layout.seal(outputs.name), layout.results)
    if made_from is None or outputs.provenance["versions"]["biasflow"] != __version__:
        raise BiasflowError(
            f"the findings in {outputs.folder} are not from a finished run of this version of "
            f"biasflow, or {layout.work} is not whole. {again}"
        )
    analysed = (outputs.folder / "findings.csv").stat().st_mtime
    if any(path.stat().st_mtime > analysed + _COPYING_SECONDS for path in made_from):
        _stale(outputs, ["findings.csv is older than the scores"])
    store = Path(wiring.audit.config.store)
    receipts = [path for path in made_from if path.suffix == RECEIPT]
    # Results may be checked on a machine that does not have the store.
    if store.exists() and outdated(receipts, store):
        raise BiasflowError(
            f"{store} has changed since {outputs.folder} was made, as by a merge or a retry, and "
            f"gives other replies or scores. {again}"
        )
