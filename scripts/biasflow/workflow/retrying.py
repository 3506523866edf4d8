"""Finding the stored replies of an audit that gave no text, so that they are asked again."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from biasflow.base.hashing import digest
from biasflow.errors import BiasflowError
from biasflow.sources.asking import Asker, source_of
from biasflow.sources.protocol import AskedSettings, Profile
from biasflow.store.replies import SCHEMA, reply_shelf
from biasflow.store.shelf import REPLIES, Shelf
from biasflow.workflow.receipts import taken
from biasflow.workflow.status import last_plan
from biasflow.workflow.wiring import Wiring

_ROWS_AT_ONCE = 250_000
_READ = [name for name in SCHEMA if name != "logprobs"]


@dataclass(frozen=True)
class Failed:
    study: str
    source: str
    shelf: Shelf
    records: pl.DataFrame
    """`key`, `time`, and the `outcome` as read. A key's earliest comes first."""
    replaced: pl.Series
    """The keys that have another reply in the store, and so are not asked again."""


def failed(
    wiring: Wiring, studies: Collection[str], sources: Collection[str], outcomes: Collection[str]
) -> Iterator[Failed]:
    """Among the requests of the last run, those to judges too."""
    if not wiring.layout.work.exists():
        raise BiasflowError(
            f"{wiring.layout.results} holds no run, so its requests are unknown. Run the audit "
            "first: it asks nothing that is stored."
        )
    store = Path(wiring.audit.config.store)
    for study in studies:
        for source, profile, keys in _requests(wiring, study, sources):
            settings = wiring.audit.sources[source]
            assert isinstance(settings, AskedSettings)
            asker = Asker(settings, profile, store, "partial")
            shelf = reply_shelf(store, profile.identity)
            count = -(-keys.height // _ROWS_AT_ONCE) or 1
            lots = (keys["key"].gather_every(count, offset) for offset in range(count))
            # After a merge a request may have several replies, and the next would take over.
            read = (asker.read(pl.concat(shelf.parts(lot, _READ))) for lot in lots)
            records = pl.concat(part.select("key", "time", "outcome") for part in read)
            fails = pl.col("outcome").is_in(outcomes)
            if (records := records.sort("time").filter(fails.first().over("key"))).height:
                replaced = records.filter(~fails)["key"]
                yield Failed(study, source, shelf, records.filter(fails), replaced)


def _requests(
    wiring: Wiring, study: str, sources: Collection[str]
) -> Iterator[tuple[str, Profile, pl.DataFrame]]:
    for stage in wiring.audit.studies[study].stages():
        for source in stage.sources:
            if source in sources and (plan := last_plan(wiring.layout, study, stage.name, source)):
                yield source, plan[0], plan[1].unique()
    scorers = (wiring.audit.scorers[name].settings for name in wiring.scorers_of([study]))
    for judge in dict.fromkeys(scorer.source_name() for scorer in scorers):
        settings = wiring.audit.sources.get(judge or "")
        if judge and judge in sources and isinstance(settings, AskedSettings):
            profile = source_of(settings).describe(settings)
            scoring = [path for path in wiring.receipts(study) if path.parent.name != "replies"]
            keys = taken(scoring).filter(shelf=f"{REPLIES}/{digest(profile.identity)}")
            yield judge, profile, keys.select("key").unique()
