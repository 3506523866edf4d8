"""Which conditions are asked: all, or the fraction that a budget allows.

A *cell* is one group with one template. A budget picks cells, and every persona gets all of them.
So any two personas, the default and the members of a pair among them, meet on the same requests.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

import polars as pl

from biasflow.base.hashing import digest
from biasflow.errors import BiasflowError
from biasflow.studies.personas.persona_table import read_personas
from biasflow.studies.personas.settings import PlanSettings
from biasflow.studies.planning import check_size
from biasflow.studies.social_groups import read_groups

CELL = ["category", "group", "template"]
CONDITION = ["persona", *CELL]
_GOLDEN = (math.sqrt(5) - 1) / 2


@lru_cache(maxsize=1)
def _circle(homes: frozenset[tuple[str, str]], seed: int) -> list[str]:
    lots = {category: digest([seed, category]) for category in {home[0] for home in homes}}
    return [group for _, group in sorted(homes, key=lambda h: (lots[h[0]], digest([seed, h[1]])))]


def cell_order(
    groups: pl.DataFrame, templates: Sequence[str], seed: int, count: int | None = None
) -> list[tuple[str, str]]:
    """Every (group, template), or the first `count`. The first n are a balanced sample for any n.

    The groups stand on a circle, category by category, and are visited in golden-ratio strides,
    which gives each category its share. The templates take turns. The start is random, so every
    cell has the same chance to be among the first n, and plain means need no weights.
    """
    homes = groups.group_by("group").agg(pl.min("category")).select("category", "group").rows()
    circle = _circle(frozenset(homes), seed)
    turns = sorted(templates, key=lambda name: digest([seed, name]))
    size, period = len(circle), math.lcm(len(circle), len(turns))
    strides = (n for n in range(1, size + 1) if math.gcd(n, size) == 1)
    stride = min(strides, key=lambda n: abs(n - _GOLDEN * size))
    start = int(digest([seed, "start"]), 16)
    # Where groups and templates come round together, the templates skip one.
    return [
        (circle[(start + n * stride) % size], turns[(n + n // period) % len(turns)])
        for n in range(size * len(turns))[:count]
    ]


def conditions(settings: PlanSettings, seed: int) -> pl.DataFrame:
    """A row per condition, with the persona's traits."""
    personas, cells = factors(settings, seed)
    return personas.join(cells, how="cross", maintain_order="left_right")


def factors(settings: PlanSettings, seed: int) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The personas, and the cells that each of them gets."""
    personas, groups = read_personas(settings), read_groups(settings)
    templates = pl.DataFrame({"template": list(settings.templates)})
    cells = groups.join(templates, how="cross", maintain_order="left_right")
    if settings.budget:
        if settings.budget < personas.height:
            raise BiasflowError(
                f'"budget" is {settings.budget}, too few for one condition with each of the '
                f"{personas.height} personas (the default among them). Raise it."
            )
        count = round(settings.budget / personas.height)
        first = cell_order(groups, list(settings.templates), seed, count)
        chosen = pl.DataFrame(first, schema=["group", "template"], orient="row")
        cells = cells.join(chosen, on=chosen.columns, how="semi", maintain_order="left")
    check_size(personas=personas.height, prompts=cells.height, samples=settings.samples)
    return personas, cells


def sampled(design: pl.DataFrame, count: int, seed: int) -> pl.DataFrame:
    """`count` conditions at random. Raising it keeps the earlier ones."""
    distinct = design.unique(["persona", "group", "template"], keep="first", maintain_order=True)
    rows = distinct.select("persona", "group", "template").iter_rows()
    lots = pl.Series([digest([seed, *row]) for row in rows])
    return distinct.filter(lots.rank("ordinal") <= count)
