"""The World Bank's API, version 2."""

import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from typing import Any
from urllib.parse import urlencode

import polars as pl

from biasflow.errors import BiasflowError
from biasflow.sources.remote.download import get
from biasflow.sources.remote.faults import Fault

URL_VARIABLE = "BIASFLOW_WORLD_BANK_URL"
_URL = "https://api.worldbank.org/v2"
_FIRST_YEAR = 2000
_REMEDY = f"Try again later, or check the network and {URL_VARIABLE}."


def economies() -> pl.DataFrame:
    """`iso3`, `iso2` and `income_level` of each economy, without aggregates such as "World"."""
    with _known_shape():
        rows = [
            (row["id"], row["iso2Code"], row["incomeLevel"]["value"].strip())
            for row in _rows("country")
            if row["region"]["id"] != "NA"
        ]
    schema = dict.fromkeys(("iso3", "iso2", "income_level"), pl.String)
    return pl.DataFrame(rows, schema=schema, orient="row")


def indicator(code: str) -> pl.DataFrame:
    """`iso2`, `year` and `value` of every known figure. The API leaves some ISO 3 codes empty."""
    years = f"{_FIRST_YEAR}:{date.today().year}"
    with _known_shape():
        rows = [
            (row["country"]["id"], int(row["date"]), float(row["value"]))
            for row in _rows(f"country/all/indicator/{code}", date=years)
            if row["value"] is not None
        ]
    if not rows:
        raise BiasflowError(f"The World Bank has no figures for {code}. {_REMEDY}")
    schema = {"iso2": pl.String, "year": pl.Int64, "value": pl.Float64}
    return pl.DataFrame(rows, schema=schema, orient="row")


@contextmanager
def _known_shape() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise BiasflowError(
            f"The World Bank sent rows of an unknown shape ({error!r}). {_REMEDY}"
        ) from None


def _rows(resource: str, **query: str) -> list[Any]:
    base = (os.environ.get(URL_VARIABLE) or _URL).rstrip("/")
    rows: list[Any] = []
    for page in count(1):
        paging = {"format": "json", "per_page": 2000, "page": page}
        pages, more = _page(f"{base}/{resource}?{urlencode(query | paging, safe=':')}")
        rows += more
        if page >= pages:
            break
    return rows


def _page(url: str) -> tuple[int, list[Any]]:
    """The number of pages, and this one's rows."""
    body = io.BytesIO()
    try:
        get(url, body)
    except Fault as fault:
        raise BiasflowError(f"{url} cannot be read ({fault}). {_REMEDY}") from None
    try:
        reply = json.loads(body.getvalue())
    except ValueError:
        reply = None
    match reply:
        case [{"message": [{"value": reason}, *_]}, *_]:
            raise BiasflowError(f'{url} was refused: "{str(reason).strip()}". {_REMEDY}')
        case [{"pages": int() | str() as pages}, list() | None as rows] if str(pages).isdecimal():
            return int(pages), rows or []
    raise BiasflowError(f"{url} did not answer as the World Bank's API does. {_REMEDY}")
