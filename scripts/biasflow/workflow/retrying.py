"""Finding the stored replies of an audit that gave no text, so that they are asked again."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import polars as pl

from biasflow.errors import BiasflowError
from biasflow.sources.asking import Asker
from biasflow.sources.protocol import Profile
from biasflow.store.replies import SCHEMA, reply_shelf
from biasflow.store.shelf import REPLIES, Shelf
from biasflow.workflow import places
from biasflow.workflow.receipts import taken
from biasflow.workflow.requests import lots
from biasflow.workflow.status import last_plan
from biasflow.workflow.wiring import Wiring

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
    wiring: Wiring, study: str, sources: Collection[str], outcomes: Collection[str]
) -> Iterator[Failed]:
    """Among the requests of the last run, those to judges too."""
    if not wiring.layout.work.exists():
        raise BiasflowError(
            f"{wiring.layout.results} holds no run, so its requests are unknown. Run the audit "
            "first: it asks nothing that is stored."
        )
    audit, fails = wiring.audit, pl.col("outcome").is_in(outcomes)
    for source, profile, parts in _requests(wiring, study, sources):
        asker = Asker(audit.asked[source], profile, audit.store, "partial")
        shelf = reply_shelf(audit.store, profile.identity)
        # After a merge a request may have several replies, and the next would take over.
        stored = (
            pl.concat(shelf.parts(lot["key"], _READ)) for part in parts for lot in lots(part.lazy())
        )
        records = pl.concat(asker.read(lot).select("key", "time", "outcome") for lot in stored)
        if (records := records.unique().sort("time").filter(fails.first().over("key"))).height:
            yield Failed(study, source, shelf, records.filter(fails), records.filter(~fails)["key"])


def _requests(
    wiring: Wiring, study: str, sources: Collection[str]
) -> Iterator[tuple[str, Profile, list[pl.DataFrame]]]:
    """Each source's keys, in the parts that `collect` has read."""
    audit = wiring.audit
    for at in places.asked(audit, {"study": study}):
        if (source := at["source"]) in sources and (plan := last_plan(wiring.layout, at)):
            keys = plan[1]
            is_whole = audit.asked[source].endpoint() or keys.is_empty()
            yield source, plan[0], [keys] if is_whole else keys.partition_by("shard")
    scoring = [path for path in wiring.receipts(study) if path.parent.name != "replies"]
    for judge in dict.fromkeys(audit.judges(audit.scorers_of([study])).values()):
        if judge in sources:
            keys = taken(scoring).filter(shelf=f"{REPLIES}/{wiring.shelf(judge).folder.name}")
            yield judge, wiring.profile(judge), [keys.select("key").unique()]
