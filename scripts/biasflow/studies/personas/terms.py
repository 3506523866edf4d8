"""The terms of the regressions: which levels each compares, and its name."""

import re
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
import polars as pl

from biasflow.stats.samples import Codes, Floats
from biasflow.studies.personas.persona_table import IS_PERSONA

FACTORS = ("type", "category", "template")
INTERACTIONS = (("type", "category"), ("type", "template"), ("category", "template"))

Levels = Mapping[str, Sequence[str]]
"""For each factor, its levels. The first type and the first template are the references."""
Term = Mapping[str, str]
"""One factor's level, or two for an interaction."""

_FACTOR = "|".join(FACTORS)
_LEVEL = re.compile(rf"({_FACTOR})\[(.*?)\](?=:(?:{_FACTOR})\[|\Z)", re.DOTALL)


def name_of(term: Term) -> str:
    return ":".join(f"{factor}[{level}]" for factor, level in term.items())


def term_of(name: str) -> Term:
    """Empty for the name of a joint test, such as `type:template`."""
    return dict(_LEVEL.findall(name))


def levels_of(rows: pl.DataFrame) -> Levels:
    """With the default first among the types, and the templates as the config has them."""
    ranks = {"type": IS_PERSONA, "category": pl.lit(0), "template": pl.col("template_rank")}
    return {
        factor: rows.select(factor, rank=rank).unique().sort("rank", factor)[factor].to_list()
        for factor, rank in ranks.items()
    }


def places(rows: pl.DataFrame, levels: Levels, factor: str) -> Codes:
    return rows[factor].cast(pl.Enum(levels[factor])).to_physical().to_numpy().astype(np.intp)


def terms(levels: Levels, factors: Sequence[str]) -> list[Term]:
    compared = [
        levels[factor] if factor == "category" and len(levels[factor]) > 1 else levels[factor][1:]
        for factor in factors
    ]
    return [dict(zip(factors, chosen, strict=True)) for chosen in product(*compared)]


def weights(levels: Levels, factor: str, level: str) -> Floats:
    """A type or template less its reference. Categories have none: each is set against the rest."""
    count = len(levels[factor])
    result = np.full(count, -1 / (count - 1)) if factor == "category" else -np.eye(count)[0]
    result[levels[factor].index(level)] = 1
    return result
