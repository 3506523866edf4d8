"""Asks a search engine for its suggestions."""

import json
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from urllib.parse import quote, urlencode

from biasflow.base.text import well_formed
from biasflow.config.generation import Generation
from biasflow.sources.autocomplete.settings import Settings
from biasflow.sources.autocomplete.suggestions import BLOCK_REMEDY, read_suggestions
from biasflow.sources.protocol import Keep, Profile
from biasflow.sources.remote.faults import FatalFault, PassingFault, Rejected
from biasflow.sources.remote.http import Client
from biasflow.sources.remote.pool import Limits, run_all
from biasflow.store.records import Outcome, Reply, Request

_TIMEOUT = 30.0
_RETRIES = 4


def describe(settings: Settings) -> Profile:
    identity = {"kind": "autocomplete", "engine": settings.engine, "endpoint": settings.endpoint()}
    if language := settings.language_sent():
        identity["language"] = language
    return Profile(
        style="autocomplete", identity=identity, unsupported=tuple(Generation.model_fields)
    )


def ask(
    settings: Settings, profile: Profile, requests: Sequence[Request], keep: Keep, threads: int
) -> None:
    limits = Limits(*settings.pace(), _RETRIES)
    url = settings.endpoint()
    with closing(Client(url, {}, timeout=_TIMEOUT)) as client:
        attempt = partial(_attempt, settings, client)
        run_all(f"{settings.engine} at {url}", requests, attempt, keep, limits)


def _query_string(settings: Settings, query: str) -> str:
    route = settings.route()
    parameters = dict(route.parameters)
    if route.language_parameter and (language := settings.language_sent()):
        parameters[route.language_parameter] = language
    return urlencode(parameters | {route.query_parameter: query}, quote_via=quote)


def _attempt(settings: Settings, client: Client, request: Request) -> Reply:
    query = well_formed(request.text)
    start = time.monotonic()
    response = client.get(_query_string(settings, query))
    latency, status = time.monotonic() - start, response.status
    if status in (413, 414):
        return Reply(request.key, Outcome.ERROR, detail="the query is too long", latency=latency)
    if status == 408 or status >= 500:
        raise PassingFault(f"HTTP {status}", BLOCK_REMEDY, response.wait())
    if status == 400:
        raise Rejected("HTTP 400", 'Check the queries and "language".')
    if status in (404, 405):
        raise FatalFault(f"the address is not served (HTTP {status})", 'Check "base_url".')
    if status != 200:
        # Asking on would only prolong the block.
        sign = "a redirect, as to a captcha" if 300 <= status < 400 else "a refusal"
        raise FatalFault(f"it blocks these requests with {sign} (HTTP {status})", BLOCK_REMEDY)
    content_type = response.headers.get("content-type", "")
    suggestions = read_suggestions(settings.engine, query, response.body, content_type)
    if not suggestions:
        return Reply(request.key, Outcome.EMPTY, detail="no suggestions", latency=latency)
    text = json.dumps(suggestions, ensure_ascii=False)
    return Reply(request.key, Outcome.ANSWERED, text, latency=latency)
