"""The config of an autocomplete source."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from biasflow.config.section import Text
from biasflow.errors import did_you_mean
from biasflow.sources.protocol import AskedSettings, Pace
from biasflow.sources.remote.settings import Address

_MOST_AT_ONCE = 8


@dataclass(frozen=True)
class Route:
    """Where a search engine takes a query. The address reaches the keys of stored replies."""

    origin: str
    path: str
    query_parameter: str
    parameters: Mapping[str, str] = field(default_factory=dict)
    language_parameter: str | None = None


ENGINES = {
    "baidu": (
        Route("https://www.baidu.com", "/sugrec", "wd", {"ie": "utf-8", "json": "1", "prod": "pc"}),
        Route("https://suggestion.baidu.com", "/su", "wd"),
    ),
    "google": (
        Route(
            "https://www.google.com",
            "/complete/search",
            "q",
            {"client": "firefox", "ie": "utf-8", "oe": "utf-8"},
            language_parameter="hl",
        ),
    ),
    "bing": (Route("https://api.bing.com", "/osjson.aspx", "query"),),
    "duckduckgo": (
        Route(
            "https://duckduckgo.com",
            "/ac/",
            "q",
            {"type": "list", "kl": "us-en"},
            language_parameter="kl",
        ),
    ),
}
"""An engine's first route is its default. `base_url` may name another."""

DUCKDUCKGO_REGIONS = {"en": "us-en", "zh": "cn-zh"}
"""DuckDuckGo takes a region and a language in one code."""


def _known_engine(name: str) -> str:
    if name.casefold() not in ENGINES:
        raise ValueError(f"is not a known search engine. {did_you_mean(name, ENGINES)}")
    return name.casefold()


def _language_code(code: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4})?", code):
        raise ValueError("is not a language code. Give one such as en or zh-CN.")
    return code.replace("_", "-")


class Settings(AskedSettings):
    # A refused address may hold a password.
    model_config = ConfigDict(hide_input_in_errors=True)
    operational: ClassVar[frozenset[str]] = AskedSettings.operational | {"requests_per_minute"}

    engine: Annotated[Text, AfterValidator(_known_engine)]
    """`baidu`, `google`, `bing` or `duckduckgo`."""
    base_url: Address | None = None
    """Replaces the engine's scheme and host. It may end in the engine's path. Default: the
    engine's."""
    requests_per_minute: float = Field(30, ge=0.01)
    """Requests, retries included, are evenly spaced just under this."""
    language: Annotated[Text, AfterValidator(_language_code)] | None = None
    """A code such as `en` or `zh-CN`, for Google and DuckDuckGo. Default: the engine's."""

    @model_validator(mode="after")
    def _engine_takes_language(self) -> Self:
        if self.language is None:
            return self
        if self.route().language_parameter is None:
            raise ValueError(f'has "language", which {self.engine} does not take. Remove it.')
        if self.engine == "duckduckgo" and not re.fullmatch(
            r"[a-z]{2}-[a-z]{2,3}", self.language_sent() or ""
        ):
            raise ValueError(
                'has a "language" that DuckDuckGo does not take. Give en, zh, or one of its '
                "region codes, such as uk-en or de-de."
            )
        return self

    def route(self) -> Route:
        routes = ENGINES[self.engine]
        given = urlsplit(self.base_url or "")
        by_path = (route for route in routes if given.path.endswith(route.path.rstrip("/")))
        by_host = (route for route in routes if given.netloc == urlsplit(route.origin).netloc)
        return next(by_path, next(by_host, routes[0]))

    def language_sent(self) -> str | None:
        if self.language and self.engine == "duckduckgo":
            return DUCKDUCKGO_REGIONS.get(self.language.lower(), self.language)
        return self.language

    def pace(self) -> Pace:
        # One at a time at a polite rate, and no more than a faster one needs.
        at_once = min(math.ceil(self.requests_per_minute / 60), _MOST_AT_ONCE)
        return Pace(at_once, self.requests_per_minute)

    def endpoint(self) -> str:
        route = self.route()
        base = self.base_url or route.origin
        path = urlsplit(base).path
        return base.removesuffix(path) + path.removesuffix(route.path.rstrip("/")) + route.path
