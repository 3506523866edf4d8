"""Asks an OpenAI-compatible server."""

import json
import re
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from biasflow.base.text import listed
from biasflow.config.generation import Generation
from biasflow.errors import warn
from biasflow.sources.api import likelihoods
from biasflow.sources.api.bodies import Bodies
from biasflow.sources.api.error_kinds import Cause, Complaint, cause_of
from biasflow.sources.api.replies import first_choice, read_reply
from biasflow.sources.api.settings import Settings
from biasflow.sources.protocol import Keep, Profile
from biasflow.sources.remote.faults import (
    FatalFault,
    Fault,
    PassingFault,
    Rejected,
    Resend,
    TooFast,
)
from biasflow.sources.remote.http import Client, Response
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.pool import Limits, run_all
from biasflow.sources.remote.variables import required, variables_in
from biasflow.store.records import Outcome, Reply, Request

_FINAL = {Cause.MODERATION: Outcome.BLOCKED, Cause.TOO_LONG: Outcome.ERROR}
_CHECK_SETTINGS = 'Check the source\'s "generation", "reasoning" and "extra_body".'
_ABOUT_SYSTEM = re.compile(
    r"\b(system|developer)\W+(role|message|instruction)|must alternate", re.I
)
_NO_SYSTEM = (
    'The model may have no system role. Remove the study\'s "prompts.system", '
    'or in a personas study set "prompts.persona_role" to user.'
)
_ABOUT_LOGPROBS = re.compile(r"log.?prob|\becho\b", re.I)
_FEWER_TOKENS = 'Ask for fewer tokens, as with "extra_body: {top_logprobs: 5}".'
_FATAL = {
    Cause.BALANCE: ("the account has no balance", "Top it up."),
    Cause.MODEL: ("the model is unknown", 'Check "model", and that your key may use it.'),
    Cause.ADDRESS: (
        "the address is not served",
        'Check "base_url" (most end in /v1), "model" and "chat".',
    ),
    Cause.SETTING: ("a setting was refused", f"{_CHECK_SETTINGS} Null switches a setting off."),
}


def describe(settings: Settings) -> Profile:
    service, reasoning = settings.service(), settings.reasoning_fields()
    identity: dict[str, Any] = {
        "kind": "api",
        "endpoint": settings.url(),
        "model": settings.model,
        "chat": settings.chat,
    }
    notes = {"provider": settings.provider, **service.notes}
    unsupported = service.unsupported
    if reasoning:
        identity["reasoning"] = reasoning
        sent = f"{settings.reasoning} is sent as {json.dumps(reasoning)}."
        notes["reasoning"] = f"{sent} {service.reasoning_caveat}".strip()
        if settings.reasoning != "none":
            unsupported += service.unsupported_while_thinking
    if settings.extra_body:
        identity["extra_body"] = settings.extra_body
    if overridden := sorted(settings.extra_body.keys() & Generation.model_fields.keys()):
        notes["extra_body"] = f"It overrides the study's {', '.join(overridden)}."
    if not service.takes_seed:
        notes["seed"] = "No seed is sent to this provider."
    style = "chat" if settings.chat else "base"
    return Profile(style=style, identity=identity, unsupported=unsupported, notes=notes)


def ask(
    settings: Settings, profile: Profile, requests: Sequence[Request], keep: Keep, threads: int
) -> None:
    if not requests:
        return
    secrets = {variable: required(variable) for variable in variables_in(settings.extra_body)}
    api_key = _read_key(settings).hiding(secrets.values())
    client = Client(
        settings.url() + ("/chat/completions" if settings.chat else "/completions"),
        api_key.bearer(),
        timeout=settings.timeout,
        connections=settings.concurrency,
        confidential=bool(api_key.secrets) and not settings.insecure,
    )
    limits = Limits(*settings.pace(), settings.retries)
    with closing(client):
        attempt = _Asker(settings, Bodies(settings, secrets), api_key, client).attempt
        keep = _warning_of_other_models(settings, api_key, keep)
        run_all(f"{settings.model} at {settings.url()}", requests, attempt, keep, limits)


def _warning_of_other_models(settings: Settings, api_key: ApiKey, keep: Keep) -> Keep:
    """A server of one model, such as llama.cpp's, answers to any name."""
    asked, warned = settings.model.casefold(), False

    def check_and_keep(reply: Reply) -> None:
        nonlocal warned
        reported = (reply.model or asked).casefold()
        if not (warned or asked in reported or reported in asked):
            warned = True
            warn(
                f'{settings.url()} was asked for "{settings.model}" and answers as '
                f'"{api_key.line(reply.model or "")}". Check that this is the model you mean.'
            )
        keep(reply)

    return check_and_keep


def _read_key(settings: Settings) -> ApiKey:
    if settings.api_key_env:
        return ApiKey.read(settings.api_key_env)
    service = settings.service()
    # A provider's key goes to another host only where the user names it.
    if service.key_variable and settings.at_providers_host():
        return ApiKey.read(service.key_variable, required=service.key_required)
    return ApiKey()


class _Asker:
    def __init__(self, settings: Settings, bodies: Bodies, api_key: ApiKey, client: Client) -> None:
        self._chat, self._service = settings.chat, settings.service()
        self._bodies, self._api_key, self._client = bodies, api_key, client
        self._variables = [*filter(None, [api_key.variable]), *variables_in(settings.extra_body)]

    def attempt(self, request: Request) -> Reply:
        sent = self._bodies.of(request)
        start = time.monotonic()
        response = self._client.post(sent)
        latency = time.monotonic() - start
        body = response.json()
        if response.status == 200:
            if body is None:
                raise PassingFault(
                    f"the reply is not JSON ({self._api_key.line(response.text) or 'empty'})",
                    'Check "base_url".',
                )
            if (choice := first_choice(body)) and not body.get("error"):
                reply = read_reply(
                    request, body, choice, chat=self._chat, api_key=self._api_key, latency=latency
                )
                if request.choices:
                    return likelihoods.scored(reply, request, body, chat=self._chat)
                return reply
        complaint = Complaint.read(response, body)
        cause = cause_of(
            complaint,
            quota_is_rate_limit=self._service.quota_is_rate_limit,
            max_tokens=request.generation.max_tokens,
        )
        said = self._api_key.line(str(complaint))
        if outcome := _FINAL.get(cause):
            return Reply(request.key, outcome, detail=said, latency=latency)
        if self._bodies.mend(sent, complaint):
            raise Resend(said)
        refused = cause in (Cause.SETTING, Cause.UNKNOWN, Cause.KEY)
        if request.choices and refused and _ABOUT_LOGPROBS.search(said):
            remedy = _FEWER_TOKENS if "top_logprobs" in said else likelihoods.REMEDY
            raise FatalFault(f"the request for log-probabilities was refused ({said})", remedy)
        raise self._fault(cause, said, response)

    def _fault(self, cause: Cause, said: str, response: Response) -> Fault:
        if cause is Cause.TOO_FAST:
            remedy = 'Lower "requests_per_minute" or "concurrency".'
            return TooFast(said, remedy, response.wait())
        if cause is Cause.PASSING:
            what = f"the reply has no choices ({said})" if response.status == 200 else said
            return PassingFault(what, wait=response.wait())
        if cause is Cause.UNKNOWN:
            return Rejected(said, _NO_SYSTEM if _ABOUT_SYSTEM.search(said) else _CHECK_SETTINGS)
        if cause is not Cause.KEY:
            what, remedy = _FATAL[cause]
        elif self._variables:
            what, remedy = "the API key was refused", f"Check the key in {listed(self._variables)}."
        else:
            what = "the server wants an API key"
            remedy = 'Export it, and give the variable\'s name as "api_key_env".'
        return FatalFault(f"{what} ({said})", remedy)
