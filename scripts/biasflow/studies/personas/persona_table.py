"""The personas: their table, checked, and the no-persona condition."""

import polars as pl

from biasflow.errors import BiasflowError
from biasflow.studies.personas.settings import PlanSettings
from biasflow.tables.columns import Column
from biasflow.tables.names import folded, one_spelling
from biasflow.tables.read import read_located

DEFAULT = "default"
FEMALE, MALE = "female", "male"
UNKNOWN_TYPE = "unknown"
TRAITS = ("type", "gender", "pair")
TYPES = (DEFAULT, "basic", "character")
IS_PERSONA = pl.col("persona") != DEFAULT
OTHER_GENDER = ~pl.col("gender").is_in([FEMALE, MALE])
"""Null for a persona without a gender."""

_GENDERS = {
    **dict.fromkeys(("f", "woman", "women", "女", "女性", "女士", "女生"), FEMALE),
    **dict.fromkeys(("m", "man", "men", "男", "男性", "男士", "男生"), MALE),
    **dict.fromkeys(("na", "n/a", "none", "-")),
}


def trait_columns(*, required: bool) -> tuple[Column, ...]:
    return (
        Column("type", required=required, choices=TYPES),
        Column("gender", required=False),
        Column("pair", required=False),
    )


def read_personas(settings: PlanSettings) -> pl.DataFrame:
    """`persona`, `type`, `gender` and `pair`, with the default first."""
    columns = (Column("persona"), *trait_columns(required=True))
    table = checked(read_located(settings.personas or (), columns, unique=["persona"]))
    default = pl.DataFrame({"persona": [DEFAULT], "type": [DEFAULT]})
    return pl.concat([default, table.drop("_where")], how="diagonal")


def checked(personas: pl.DataFrame) -> pl.DataFrame:
    """A row per persona, with its traits in one spelling and without a row for the default."""
    absent = [pl.lit(None, pl.String).alias(n) for n in TRAITS if n not in personas.columns]
    personas = personas.with_columns(absent).filter(folded(pl.col("persona")) != DEFAULT)
    personas = personas.with_columns(
        gender=folded(pl.col("gender")).replace(_GENDERS), pair=one_spelling(pl.col("pair"))
    )
    in_pair = pl.col("pair").is_not_null()
    faults = {
        'has the type "default", which only the condition without a persona has. '
        'Write "basic" or "character".': pl.col("type") == DEFAULT,
        'is in a pair, but has no gender. Write "female" or "male", or empty its "pair".': in_pair
        & pl.col("gender").is_null(),
        'is in a pair, but its gender is neither "female" nor "male". '
        'Write one of them, or empty its "pair".': in_pair & OTHER_GENDER,
        "has the same gender as another persona of its pair. "
        "A pair is one female and one male persona: give it a pair of its own.": in_pair
        & ~pl.struct("pair", "gender").is_first_distinct(),
    }
    for fault, is_wrong in faults.items():
        for persona, where in personas.filter(is_wrong).select("persona", "_where").iter_rows():
            raise BiasflowError(f'{where}: "{persona}" {fault}')
    return personas
