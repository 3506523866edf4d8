import polars as pl

from biasflow.config.generation import Generation
from biasflow.studies.placeholders import fill
from biasflow.studies.planning import Plan, PlanContext

from .settings import PlanSettings, Settings


def check(settings: Settings) -> None:
    """A study with tables reads them here, so that a fault shows before any job starts."""


def plan(settings: PlanSettings, context: PlanContext) -> Plan:
    rows = [
        (group, name, sample, fill(settings.template, name=name))
        for group, names in settings.names.items()
        for name in names
        for sample in range(settings.samples)
    ]
    requests = pl.DataFrame(rows, schema=["group", "name", "sample", "prompt"], orient="row")
    return Plan(requests, Generation(max_tokens=300, temperature=1.0), shard_by=("name",))
