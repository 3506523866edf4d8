"""The social groups that a study asks about: their keys, and their table."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import model_validator

from biasflow.config.section import Section
from biasflow.config.table import Table
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.resources import RESOURCES
from biasflow.studies.settings import Names
from biasflow.tables.columns import Column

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

    from biasflow.tables.names import fold, folded, one_spelling
    from biasflow.tables.read import read_table

    table = read_table(settings.groups or (), FACTORS, unique=["category", "group"])
    table = table.with_columns(one_spelling(pl.col(name)) for name in table.columns)
    if not settings.only:
        return table
    known = {fold(name): name for column in table for name in column}
    for name in settings.only:
        if fold(name) not in known:
            raise BiasflowError(
                f'"only": "{name}" is no group or category in the table of groups. '
                + did_you_mean(name, known.values())
            )
    wanted = [fold(name) for name in settings.only]
    return table.filter(pl.any_horizontal(folded(pl.col(c)).is_in(wanted) for c in table.columns))
