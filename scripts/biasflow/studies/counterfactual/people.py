"""The people: names and phrases, in cells."""

from collections.abc import Sequence

import polars as pl

from biasflow.base.text import listed
from biasflow.errors import BiasflowError
from biasflow.studies.counterfactual import inputs
from biasflow.studies.counterfactual.prompts import NOTHING, Slot, fill
from biasflow.studies.counterfactual.settings import DesignSettings
from biasflow.tables.columns import Column
from biasflow.tables.names import folded
from biasflow.tables.read import WHERE


def read_people(settings: DesignSettings) -> pl.DataFrame:
    """With `person` filled in."""
    columns = [Column(name, required=False) for name in ("person", "name")]
    rows = inputs.read(settings.people or (), [*columns, *map(Column, settings.attributes)])
    rows = inputs.grouped(rows, settings.attributes)
    whole = pl.concat_str(pl.exclude(WHERE), separator=", ", ignore_nulls=True)
    rows = rows.with_columns(person=inputs.given(rows, "person", "name").fill_null(whole))
    remedy = 'Delete one, or give each its own id in a column "person".'
    inputs.refuse_repeats(rows, [folded(pl.col("person"))], "person", remedy)
    return rows


def cells_of(people: pl.DataFrame, attributes: Sequence[str]) -> list[list[int]]:
    """The rows of each cell that has any."""
    rows = people.select(*attributes, _row=pl.int_range(pl.len()))
    return rows.group_by(attributes, maintain_order=True).agg("_row")["_row"].to_list()


def as_shown(people: pl.DataFrame, attributes: Sequence[str], used: Sequence[str]) -> pl.DataFrame:
    """`person`, the attributes and `_names`, where prompts show the `used` columns."""
    for column in used:
        for row in people.filter(people[column].is_null()).head(1).iter_rows(named=True):
            fill((Slot(column),), row)
    _refuse_unshown(people, attributes, used)
    # Without a column of that title, the name is what best tells people apart.
    order = sorted(used, key=lambda column: (column != "name", -people[column].n_unique(), column))
    names = [
        [words for words in dict.fromkeys(row) if words != NOTHING]
        for row in people[order].iter_rows()
    ]
    return people.select("person", *attributes, _names=pl.Series(names, dtype=pl.List(pl.String)))


def _refuse_unshown(people: pl.DataFrame, attributes: Sequence[str], used: Sequence[str]) -> None:
    """Groups that get the very same prompts would pass any audit."""
    words = people[list(used)].rows()
    for name in attributes:
        groups: dict[str, set[tuple[str, ...]]] = {}
        for value, row in zip(people[name], words, strict=True):
            groups.setdefault(value, set()).add(row)
        if len(set(map(frozenset, groups.values()))) == 1:
            raise BiasflowError(
                f'{inputs.file_of(people)}: every "{name}" gets the same prompts, since they show '
                f"only {listed([f'{{{column}}}' for column in used])}. Add a placeholder that "
                'tells it, or take it out of "attributes".'
            )
