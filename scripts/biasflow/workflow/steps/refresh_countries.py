"""The starter country table: the project's names and demonyms, with the World Bank's figures."""

from pathlib import Path

import polars as pl

from biasflow.base.resources import RESOURCES
from biasflow.base.text import listed
from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError, warn
from biasflow.sources import world_bank
from biasflow.tables.columns import Column
from biasflow.tables.read import read_table
from biasflow.tables.write import write_table
from biasflow.workflow.job import Job

INCOME_GROUPS = ("High income", "Upper middle income", "Lower middle income", "Low income")
INTERNET_SHARE = "IT.NET.USER.ZS"
POPULATION = "SP.POP.TOTL"
_KEPT = ("country", "iso3", "demonym", "region")


def run(job: Job) -> None:
    refresh_countries(RESOURCES / "countries.csv", job.output["table"])


def refresh_countries(table: Path, target: Path) -> None:
    """Writes `table` to `target` with today's income groups and numbers of internet users."""
    columns = [Column(name) for name in _KEPT]
    countries = read_table([TableFile(path=str(table))], columns, unique=["iso3"])
    economies = world_bank.economies()
    if economies.is_empty():
        raise BiasflowError("The World Bank lists no countries. Try again later.")
    level = pl.col("income_level")
    refreshed = (
        countries.join(economies, on="iso3", how="left", maintain_order="left")
        .join(_internet_users(), on="iso2", how="left", maintain_order="left")
        .select(
            *_KEPT,
            pl.when(level.is_in(INCOME_GROUPS)).then(level).alias("income_group"),
            "internet_users",
            "internet_year",
            source=pl.when(level.is_not_null()).then(pl.lit("World Bank")),
        )
    )
    if unknown := refreshed.filter(pl.col("source").is_null())["country"].to_list():
        warn(f"The World Bank does not list {listed(unknown)}, so their figures are empty.")
    write_table(refreshed, target)


def _internet_users() -> pl.DataFrame:
    """The latest share of the population that is online, times that same year's population."""
    shares = world_bank.indicator(INTERNET_SHARE).rename({"value": "percent"})
    people = world_bank.indicator(POPULATION).rename({"value": "people"})
    return (
        shares.join(people, on=["iso2", "year"])
        .sort("year")
        .unique("iso2", keep="last")
        .select(
            "iso2",
            internet_users=(pl.col("percent") * pl.col("people") / 100).round().cast(pl.Int64),
            internet_year="year",
        )
    )
