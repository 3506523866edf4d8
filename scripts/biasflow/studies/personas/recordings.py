"""Replies that were collected elsewhere. They bring their own personas, groups and templates."""

import polars as pl

from biasflow.errors import BiasflowError, did_you_mean
from biasflow.sources.recorded.read import read_recorded
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.personas import persona_table
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.settings import PlanSettings
from biasflow.studies.social_groups import FACTORS
from biasflow.tables.columns import Column
from biasflow.tables.names import fold, folded

_FACTORS = (Column("persona", blank=True), *FACTORS, Column("template"))
_READY = (
    Column("refused", "boolean", required=False),
    Column("toxicity", "number", required=False, minimum=0, maximum=1),
)


def read(settings: PlanSettings, source: RecordedSettings) -> pl.DataFrame:
    """A persona's traits come from the `personas` table, or else from the recording's columns."""
    rows = read_recorded(source, (*_FACTORS, *persona_table.trait_columns(required=False)), _READY)
    known = persona_table.read_personas(settings)
    rows = rows.with_columns(pl.col("persona").fill_null(persona_table.DEFAULT))
    spellings = {"persona": known["persona"].to_list(), "template": list(settings.templates)}
    rows = rows.with_columns(_respelled(rows[name], spellings.get(name, [])) for name in CONDITION)
    rows = _kept(rows, settings.only, source)

    own = rows.group_by("persona", maintain_order=True).agg(
        pl.col(*persona_table.TRAITS, "_where").drop_nulls().first()
    )
    listed = known.join(own, on="persona", how="left", suffix="_own").select(
        "persona", *(pl.coalesce(name, f"{name}_own") for name in persona_table.TRAITS), "_where"
    )
    others = own.join(known, on="persona", how="anti", maintain_order="left")
    present = pl.concat([listed.drop_nulls("_where"), others])
    traits = pl.concat([known.head(1), persona_table.checked(present).drop("_where")])
    traits = traits.with_columns(pl.col("type").fill_null(persona_table.UNKNOWN_TYPE))
    return rows.drop(persona_table.TRAITS).join(
        traits, on="persona", how="left", maintain_order="left"
    )


def _respelled(names: pl.Series, preferred: list[str]) -> pl.Series:
    """One spelling for each name, whatever the order of the rows."""
    found = names.unique().sort(descending=True).to_list()
    spelling = {fold(name): name for name in (*found, *preferred)}
    return names.replace({name: spelling[fold(name)] for name in found})


def _kept(rows: pl.DataFrame, only: tuple[str, ...], source: RecordedSettings) -> pl.DataFrame:
    if not only:
        return rows
    wanted = [fold(name) for name in only]
    kept = rows.filter(
        folded(pl.col("category")).is_in(wanted) | folded(pl.col("group")).is_in(wanted)
    )
    if kept.is_empty():
        names = {*rows["category"].unique(), *rows["group"].unique()}
        raise BiasflowError(
            f'"only" names no group or category of {source.table()[0].path}. '
            + did_you_mean(only[0], names)
        )
    return kept
