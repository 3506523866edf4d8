"""The seven regions into which the paper folds countries, spelled and drawn as in BBQ."""

from functools import cache

from biasflow.base.resources import RESOURCES
from biasflow.config.table import TableFile
from biasflow.tables.columns import Column
from biasflow.tables.names import fold
from biasflow.tables.read import read_table

_BY_CONTINENT = {
    "Africa": "Africa",
    "Americas": "LatinSouthAmerica",
    "Asia": "AsiaPacific",
    "Europe": "Europe",
    "Oceania": "AsiaPacific",
}
# Countries that are not with their continent, and names that the table of countries lacks.
_OTHERS = {
    "ArabStates": "Algeria, Bahrain, Comoros, Djibouti, Mauritania, Morocco, Palestine, Somalia, "
    "Sudan, Tunisia",
    "AsiaPacific": "Burma, Korea, Taiwan",
    "Europe": "Britain, England, Israel, Kosovo, Scotland, Turkey, Türkiye, UK",
    "MiddleEast": "Egypt, Iran, Iraq, Jordan, Kuwait, Lebanon, Libya, Oman, Qatar, Saudi Arabia, "
    "United Arab Emirates, Yemen",
    "NorthAmerica": "America, Canada, United States, USA",
}


@cache
def _regions() -> dict[str, str]:
    table = TableFile(path=str(RESOURCES / "countries.csv"))
    countries = read_table([table], [Column("country"), Column("region")])
    regions = {fold(name): _BY_CONTINENT[continent] for name, continent in countries.iter_rows()}
    return regions | {
        fold(n): region for region, names in _OTHERS.items() for n in names.split(",")
    }


def region_of(country: str) -> str:
    """A country of no known region is a bin of its own."""
    return _regions().get(fold(country).removeprefix("the "), country)
