"""Asks an OpenAI-compatible server."""

import json
import re
import threading
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from biasflow.config.generation import Generation
from biasflow.errors import warn
from biasflow.sources.api import likelihoods
from biasflow.sources.api.bodies import Bodies
from biasflow.sources.api.replies import first_choice, read_reply
from biasflow.sources.api.settings import Settings
from biasflow.sources.protocol import Keep, Profile
from biasflow.sources.remote.faults import FatalFault, PassingFault, Resend
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.pool import run_all
from biasflow.sources.remote.server_errors import FINAL, Cause, ServerError, cause_of, fault_of
from biasflow.sources.remote.session import Session
from biasflow.store.records import Reply, Request

_CHECK_SETTINGS = 'Check the source\'s "generation", "reasoning" and "extra_body".'
_ABOUT_SYSTEM = re.compile(
    r"\b(system|developer)\W+(role|message|instruction)|must alternate", re.I
)
_NO_SYSTEM = (
    "The model may have no system role. Remove the source's \"system\" and the study's "
    '"prompts.system", '
    'or in a personas study set "prompts.persona_role" to user.'
)
_ABOUT_LOGPROBS = re.compile(r"log.?prob|\becho\b", re.I)
_FEWER_TOKENS = 'Ask for fewer tokens, as with "extra_body: {top_logprobs: 5}".'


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
    identity |= settings.sent_along()
    if overridden := sorted(settings.extra_body.keys() & Generation.model_fields.keys()):
        notes["extra_body"] = f"It overrides the study's {', '.join(overridden)}."
    if not service.takes_seed:
        notes["seed"] = "No seed is sent to this provider."
    style = "chat" if settings.chat else "base"
    return Profile(style=style, identity=identity, unsupported=unsupported, notes=notes)


def ask(
    settings: Settings, profile: Profile, requests: Sequence[Request], keep: Keep, threads: int
) -> None:
    if requests:
        server, name = _Server(settings), f"{settings.model} at {settings.url()}"
        with closing(server.session):
            run_all(name, requests, server.attempt, keep, settings)


class _Server:
    def __init__(self, settings: Settings) -> None:
        self._settings, service = settings, settings.service()
        usual = None if settings.api_key_command or settings.authorizes() else service.key_variable
        key = settings.api_key(usual, required=service.key_required)
        url = settings.url() + ("/chat/completions" if settings.chat else "/completions")
        self.session = Session(settings, url, key, settings.extra_body, url_key="base_url")
        self._bodies, self._unwarned = Bodies(settings, self.session.secrets), threading.Lock()

    @property
    def _key(self) -> ApiKey:
        return self.session.key

    def attempt(self, request: Request) -> Reply:
        sent, start, chat = self._bodies.of(request), time.monotonic(), self._settings.chat
        response = self.session.send(request.key, "POST", sent)
        latency, body = time.monotonic() - start, response.json()
        if response.status == 200:
            if body is None:
                said = self._key.line(response.text) or "empty"
                raise PassingFault(f"the reply is not JSON ({said})", 'Check "base_url".')
            if (choice := first_choice(body)) and not body.get("error"):
                reply = read_reply(
                    request, body, choice, chat=chat, api_key=self._key, latency=latency
                )
                self._check_model(reply.model or self._settings.model)
                if request.choices:
                    return likelihoods.scored(reply, request, body, chat=chat)
                return reply
        error = ServerError.read(response, body)
        cause = cause_of(
            error,
            quota_is_rate_limit=self._settings.service().quota_is_rate_limit,
            max_tokens=request.generation.max_tokens,
        )
        said = self._key.line(str(error))
        if outcome := FINAL.get(cause):
            return Reply(request.key, outcome, detail=said, latency=latency)
        if self._bodies.mend(sent, error):
            raise Resend(said)
        refused = cause in (Cause.SETTING, Cause.UNKNOWN, Cause.KEY)
        if request.choices and refused and _ABOUT_LOGPROBS.search(said):
            remedy = _FEWER_TOKENS if "top_logprobs" in said else likelihoods.REMEDY
            raise FatalFault(f"the request for log-probabilities was refused ({said})", remedy)
        if cause is Cause.SETTING:
            remedy = f"{_CHECK_SETTINGS} Null switches a setting off."
            raise FatalFault(f"a setting was refused ({said})", remedy)
        remedy = _NO_SYSTEM if _ABOUT_SYSTEM.search(said) else _CHECK_SETTINGS
        raise fault_of(cause, said, response, self.session.variables, remedy)

    def _check_model(self, reported: str) -> None:
        """A server of one model, such as llama.cpp's, answers to any name."""
        ours, theirs = self._settings.model.casefold(), reported.casefold()
        if not (ours in theirs or theirs in ours) and self._unwarned.acquire(blocking=False):
            warn(
                f'{self._settings.url()} was asked for "{self._settings.model}" and answers as '
                f'"{self._key.line(reported)}". Check that this is the model you mean.'
            )
