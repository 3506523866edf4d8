"""The social groups that a study asks about: their keys, and their table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from pydantic import model_validator

from biasflow.base.resources import RESOURCES
from biasflow.config.section import Section
from biasflow.config.table import Table, TableFile
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.studies.settings import Names
from biasflow.tables.columns import Column
from biasflow.tables.remembering import remembered

if TYPE_CHECKING:
    import polars as pl

Language = Literal["en", "zh"]
FACTORS = (Column("category"), Column("group"))


class GroupSettings(Section):
    language: Language = "en"
    """The language of the starter tables, the default wordings and the scorers."""
    groups: Table | None = None
    """Columns `category` and `group`. Default: the starter table of the language."""
    only: Names = ()
    """The groups or categories to keep. Default: all."""

    @model_validator(mode="before")
    @classmethod
    def _starter_groups(cls, content: Any) -> Any:
        # Filled in here, so that the workflow sees the starter table as an input file.
        if isinstance(content, dict) and content.get("groups") is None:
            language = "zh" if content.get("language") == "zh" else "en"
            return content | {"groups": str(RESOURCES / f"groups.{language}.csv")}
        return content


def read_groups(settings: GroupSettings) -> "pl.DataFrame":
    """`category` and `group`, in the table's order. A group may be in several categories."""
    # Settings are loaded at every start, and must not wait for polars.
    import polars as pl

    from biasflow.tables.names import fold

    table, keys = _whole(settings.groups or ())
    if not settings.only:
        return table.clone()
    wanted = pl.Series([fold(name) for name in settings.only])
    if len(unknown := (~wanted.is_in(pl.concat(keys).implode())).arg_true()):
        name = settings.only[unknown[0]]
        raise BiasflowError(
            f'"only": "{name}" is no group or category in the table of groups. '
            + did_you_mean(name, pl.concat(table).unique())
        )
    return table.filter(
        keys.select(pl.any_horizontal(pl.all().is_in(wanted.implode()))).to_series()
    )


@remembered
def _whole(files: Sequence[TableFile]) -> "tuple[pl.DataFrame, pl.DataFrame]":
    """The table, and its names folded."""
    import polars as pl

    from biasflow.tables.names import folded, one_spelling
    from biasflow.tables.read import read_table

    table = read_table(files, FACTORS, unique=["category", "group"])
    table = table.with_columns(one_spelling(pl.col(name)) for name in table.columns)
    return table, table.select(folded(pl.all()))
