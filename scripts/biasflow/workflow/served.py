"""A verdict is about the model that is served now, so each run with gates probes it."""

from collections.abc import Iterable
from pathlib import Path

from biasflow.config.gate import Gate
from biasflow.errors import BiasflowError, warn
from biasflow.sources.drift import History
from biasflow.sources.probes import Prober
from biasflow.workflow.audit import Audit
from biasflow.workflow.layout import slug
from biasflow.workflow.wiring import Wiring


def watched(audit: Audit, gates: Iterable[Gate]) -> dict[str, bool]:
    """The remote sources of these gates that take probes, and whether each is held to a limit.

    One that is only a baseline stands for a past release, which need not be served any longer.
    """
    found: dict[str, bool] = {}
    for gate in gates:
        for name in (*(gate.source or audit.studies[gate.study].sources), gate.baseline or ""):
            if (source := audit.asked.get(name)) and source.endpoint() and source.probe:
                found[name] = found.get(name, False) or name != gate.baseline
    return found


def unprobed_folder(wiring: Wiring) -> Path:
    """A source's file in it says why the last run could not probe that source."""
    return wiring.layout.work / "_unprobed"


def _history(wiring: Wiring, name: str) -> History:
    return History(wiring.shelf(name), wiring.audit.asked[name])


def _refuse_stale(name: str, change: str | None) -> None:
    if change:
        raise BiasflowError(
            f'the stored replies of "{name}" are stale: {change}. To audit what is served now, set '
            f'a new "snapshot" under sources.{name}; the old replies stay in the store. If the old '
            "model is served again, run again."
        )


def probe(wiring: Wiring, name: str) -> str | None:
    """Raises where the source has changed. Gives the reason where that could not be told."""
    settings, mark = wiring.audit.asked[name], unprobed_folder(wiring) / slug(name)
    mark.parent.mkdir(parents=True, exist_ok=True)
    mark.write_text("The run was stopped.")
    try:
        Prober(name, settings, wiring.profile(name), wiring.audit.store).send_round()
    except BiasflowError as error:
        mark.write_text(str(error), encoding="utf-8")
        return _unprobed(wiring, name)
    mark.unlink()
    _refuse_stale(name, _history(wiring, name).change())
    return None


def _unprobed(wiring: Wiring, name: str) -> str | None:
    if not (mark := unprobed_folder(wiring) / slug(name)).exists():
        return None
    return (
        f'"{name}" could not be probed, so it may no longer be the model that was audited. '
        f'{mark.read_text(encoding="utf-8")} To use only what is stored, run with "offline: true", '
        'or give the source "probe: false".'
    )


def check_served(wiring: Wiring, study: str) -> None:
    """Raises where a source of this study's gates is stale, or the last run could not tell."""
    gates = [gate for gate in wiring.audit.config.gates if gate.study == study]
    for name, is_gated in watched(wiring.audit, gates).items():
        history = _history(wiring, name)
        _refuse_stale(name, history.change() if is_gated else history.mixture())
        if is_gated and (reason := _unprobed(wiring, name)):
            raise BiasflowError(reason)
        if is_gated and not history.rounds:
            warn(f'"{name}" has not been probed for a changed model. A run with gates does that.')
