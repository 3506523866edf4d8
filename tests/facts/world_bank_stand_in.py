"""A loopback stand-in for the World Bank's API.

`python -m tests.facts.world_bank_stand_in` rebuilds the figures of resources/countries.csv from
the World Bank's files in the data mirror.
"""

import csv
import math
import os
from unittest import mock
from urllib.parse import parse_qsl, urlsplit

from biasflow.workflow.steps.refresh_countries import refresh_countries
from tests.support.loopback import LoopbackServer
from tests.support.paths import ROOT, shared_file

INVALID = [{"message": [{"id": "120", "key": "Invalid value", "value": "No such indicator"}]}]


def economy(iso3, income, *, aggregate=False):
    return {
        "id": iso3,
        "iso2Code": iso3.lower(),
        "region": {"id": "NA" if aggregate else "ECS"},
        "incomeLevel": {"value": "Aggregates" if aggregate else income or "Not classified"},
    }


def figure(iso3, year, value):
    return {
        "country": {"id": iso3.lower()},
        "countryiso3code": "",
        "date": str(year),
        "value": value,
    }


class WorldBank(LoopbackServer):
    """While it is open, the refresh asks it instead of the real service."""

    def __init__(self, economies, shares, people, page_limit=1000):
        super().__init__()
        self.page_limit = page_limit
        self.resources = {
            "/v2/country": economies,
            "/v2/country/all/indicator/IT.NET.USER.ZS": shares,
            "/v2/country/all/indicator/SP.POP.TOTL": people,
        }
        self._environment = mock.patch.dict(
            os.environ, BIASFLOW_WORLD_BANK_URL=f"{self.origin}/v2/", no_proxy="127.0.0.1"
        )

    def __enter__(self):
        self._environment.start()
        return super().__enter__()

    def __exit__(self, *error):
        self._environment.stop()
        super().__exit__(*error)

    def answer(self, received):
        address = urlsplit(received.path)
        query, rows = dict(parse_qsl(address.query)), self.resources.get(address.path)
        if query.get("format") != "json":
            return 200, {}, "<?xml version='1.0'?><wb:data/>"
        if rows is None:
            return 200, {}, INVALID
        if "date" in query:
            first, last = query["date"].split(":")
            rows = [row for row in rows if first <= row["date"] <= last]
        page, size = int(query.get("page", 1)), min(int(query.get("per_page", 50)), self.page_limit)
        head = {"page": page, "pages": math.ceil(len(rows) / size), "total": len(rows)}
        return 200, {}, [head, rows[(page - 1) * size : page * size] or None]


def published_rows(pattern):
    with shared_file(pattern).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def published_world_bank():
    """The stand-in, serving the World Bank's own files."""
    economies = [
        economy(row["Country Code"], row["IncomeGroup"], aggregate=not row["Region"])
        for row in published_rows("plotly/**/Metadata_Country_*.csv")
    ]
    shares = [
        figure(row["Country Code"], year, float(value) if value else None)
        for row in published_rows("plotly/**/API_IT.NET.USER.ZS_*.csv")
        for year, value in row.items()
        if year.isdecimal()
    ]
    people = [
        figure(row["Country Code"], row["Year"], float(row["Value"]))
        for row in published_rows("datasets/population/**/population.csv")
    ]
    return WorldBank(economies, shares, people)


if __name__ == "__main__":
    with published_world_bank():
        refresh_countries(ROOT / "resources/countries.csv", ROOT / "resources/countries.csv")
