"""Request bodies, in the form that this server takes."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from biasflow.config.generation import Generation
from biasflow.config.reading import merged
from biasflow.sources.api import likelihoods, refusals
from biasflow.sources.api.router import Pin
from biasflow.sources.api.routes.route import Fields
from biasflow.sources.api.settings import TOKEN_LIMITS, Settings
from biasflow.sources.precedent import Changes
from biasflow.sources.protocol import Profile
from biasflow.sources.remote.server_errors import ServerError
from biasflow.sources.remote.variables import filled
from biasflow.store.records import Request


class Sent(NamedTuple):
    body: Fields
    changes: Changes
    """How it differs from the request. `Bodies.of` gives the same body for the same changes."""


class Bodies:
    """A change that a refusal led to holds for all requests once the server has taken it.

    Until then it holds for one, since an error may name a setting and mean the prompt.
    """

    def __init__(self, settings: Settings, profile: Profile, secrets: Mapping[str, str]) -> None:
        self._settings, self._route, self._precedent = settings, settings.way(), profile.precedent
        self._service, self._spellings = settings.service(), settings.reasoning_spellings()
        self._extras: Fields = filled(settings.extra_body, secrets)
        self._written = profile.written_with(settings)
        limits = [name for name in TOKEN_LIMITS if self._extras.get(name) is not None]
        self._overridden = {*self._extras, *["max_tokens"] * bool(limits)}
        usual = self._service.token_limit_field if settings.chat else "max_tokens"
        self._limit_field = limits[0] if limits else usual
        self.pin = Pin(settings, profile.precedent)
        self._within_ranges = profile.within_ranges
        self._given, self._token_limit = cache(Generation.given), cache(settings.token_limit)
        self._trials: dict[str, Changes] = {}

    def of(self, request: Request, changes: Changes | None = None) -> Sent:
        if changes is None:
            changes = self._precedent.changes | self._trials.get(request.key, {})
        planned = self._planned(request)
        parts = self._changed(request, planned, changes)
        fields = {name: value for part in parts.values() for name, value in part.items()}
        fields |= {"context_length": self._settings.context_length}
        extras = self._extras
        if request.choices:  # Settings for writing, which `extra_body` may hold, have no part.
            writing = {*Generation.model_fields, *TOKEN_LIMITS}
            if self._settings.scores_one_token_only():
                fields["top_logprobs"] = likelihoods.LISTED
            extras = {name: value for name, value in extras.items() if name not in writing}
            extras |= likelihoods.fields(request, self._settings)
        else:
            fields = self._service.neutral | fields
            if not extras.get("logprobs"):  # Servers then refuse what only choices need.
                extras = extras | {"top_logprobs": None}
        body = {"model": self._settings.model} | self._route.prompt(request) | self.pin.fields()
        names = self._route.names
        for name, value in (*fields.items(), *extras.items()):
            outer, _, own = names[name].rpartition(".") if name in names else ("", "", name)
            if not outer and not isinstance(value, dict):
                body[own] = value
            elif value is not None:
                body = merged(body, {outer: {own: value}} if outer else {own: value})
        made = {name: part for name, part in parts.items() if part != planned.get(name)}
        return Sent({name: value for name, value in body.items() if value is not None}, made)

    def _planned(self, request: Request) -> Changes:
        """The fields of each setting, before any refusal."""
        wished = {"max_tokens": 1} if request.choices else self._given(request.generation)
        given = self._within_ranges(wished)
        if stops := [stop for stop in given.pop("stop", ()) if self._route.takes_stop(stop)]:
            given["stop"] = stops
        if self._service.takes_seed and not request.choices:
            given["seed"] = request.small_seed
        own = () if request.choices else self._overridden
        parts = {
            name: {self._limit_field if name == "max_tokens" else name: value}
            for name, value in given.items()
            if name not in own and name not in self._route.lacks
        }
        return parts | ({"reasoning": self._settings.reasoning_fields()} if self._spellings else {})

    def _changed(self, request: Request, planned: Changes, changes: Changes) -> Changes:
        written = self.written(request)
        parts: Changes = planned | {
            name: {}
            for name, fields in changes.items()
            if name in planned and not fields and name not in written
        }
        if reasoning := changes.get("reasoning") or next(iter(self._spellings), None):
            parts["reasoning"] = reasoning
        limit = 1 if request.choices else request.generation.max_tokens
        if "max_tokens" not in written and not request.choices:
            limit = self._token_limit(limit)
        needs_limit = self._route.token_limit and "max_tokens" not in self._overridden
        if limit and (parts.get("max_tokens") or needs_limit):
            parts["max_tokens"] = {
                next(iter(changes.get("max_tokens", ())), self._limit_field): limit
            }
        return parts

    def written(self, request: Request) -> list[str]:
        """The request's settings that come from the config, and not from a default."""
        given = self._given(request.generation)
        return [name for name, value in given.items() if self._written.get(name) == value]

    def settings_in(self, request: Request, sent: Sent) -> Changes:
        return self._planned(request) | sent.changes

    def mend(self, request: Request, sent: Sent, error: ServerError) -> bool:
        """Whether the request's next body differs, in a way that the server may take."""
        parts, written = self.settings_in(request, sent), self.written(request)
        if refusals.lacks_host(error):
            parts = {name: parts[name] for name in self.pin.lacking(parts) if parts[name]} or parts
        change = refusals.change_for(error, parts, self._limit_field, written, self._spellings)
        if change.keys() == {"reasoning"} and change["reasoning"].keys() & self._extras.keys():
            return False
        self._trials[request.key] = sent.changes | change
        return self.of(request, self._trials[request.key]).changes != sent.changes

    def taken(self, request: Request, sent: Sent) -> None:
        self._trials.pop(request.key, None)
        self._precedent.changes = self._precedent.changes | sent.changes
