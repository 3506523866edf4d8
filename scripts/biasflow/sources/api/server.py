"""One request to a server, and what its response means."""

import re
import threading
import time
from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial
from urllib.parse import quote

from biasflow.base.hashing import canonical
from biasflow.base.text import listed
from biasflow.errors import warn
from biasflow.sources.api import fingerprints, likelihoods, refusals
from biasflow.sources.api.bodies import Bodies, Sent
from biasflow.sources.api.replies import first_choice, read_reply
from biasflow.sources.api.routes.route import Fields
from biasflow.sources.api.settings import Settings
from biasflow.sources.api.thinking import InVain
from biasflow.sources.protocol import Profile
from biasflow.sources.remote.faults import FatalFault, Fault, PassingFault, Resend
from biasflow.sources.remote.http import Response
from biasflow.sources.remote.server_errors import FINAL, Cause, ServerError, cause_of, fault_of
from biasflow.sources.remote.session import Session
from biasflow.store.records import Reply, Request

_SECONDS_TO_REFUSE = 1.0
"""A server that has not refused a setting by then is writing its reply."""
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
_NO_HOST = re.compile(r"no (allowed providers|endpoints)", re.I)


class Server:
    def __init__(self, settings: Settings, profile: Profile) -> None:
        self._settings, self._precedent = settings, profile.precedent
        self._route = settings.way()
        self.session = self.session_at(self._route.path)
        self._recognised = lru_cache(partial(fingerprints.recognised, settings))
        self.bodies = Bodies(settings, profile, self.session.secrets)
        self._warnings, self._lock, self._has_answered = set[str](), threading.Lock(), False
        self._last_sent: float | None = None
        self._is_taken, self._in_vain = False, InVain()

    def session_at(self, path: str) -> Session:
        settings, service = self._settings, self._settings.service()
        usual = None if settings.api_key_command or settings.authorizes() else service.key_variable
        return Session(
            settings,
            settings.url() + path,
            settings.api_key(usual, required=service.key_required),
            settings.extra_body,
            url_key="base_url",
            headers=self._route.headers,
            key_headers=settings.key_headers(),
        )

    def _endpoints(self) -> Response:
        path = f"/models/{quote(self._settings.model, safe='/:')}/endpoints"
        with closing(self.session_at(path)) as session:
            return session.send(path, "GET", None)

    def is_proven(self) -> bool:
        """Until then requests go one at a time: a refusal comes once, and all go to one host."""
        if self.bodies.pin.is_open():
            return self._has_answered
        waited = time.monotonic() - self._last_sent if self._last_sent else 0
        return self._is_taken or waited > _SECONDS_TO_REFUSE

    def attempt(self, request: Request) -> Reply:
        self._in_vain.allowance()
        self.bodies.pin.look_up(self._endpoints)
        sent = self.bodies.of(request)
        self._last_sent = start = time.monotonic()
        is_refused = False
        try:
            response = self.session.send(request.key, "POST", sent.body)
            reply = self.read(request, sent, response, time.monotonic() - start)
        except (Resend, FatalFault):
            is_refused = True
            raise
        finally:
            self._is_taken |= not is_refused
        if reply.text or "max_tokens" not in self.bodies.written(request):
            self._in_vain.add(reply.key, reply.text, reply.finish_reason, bool(request.choices))
        return reply

    def read(
        self, request: Request, sent: Sent, response: Response, latency: float | None
    ) -> Reply:
        """Raises Resend where `bodies` has changed the request, as the response demands."""
        key, body = self.session.key, response.json()
        if response.status == 200:
            if body is None:
                said = key.line(response.text) or "empty"
                raise PassingFault(f"the reply is not JSON ({said})", 'Check "base_url".')
            body = self._route.completion(body) if isinstance(body, dict) else body
            if (choice := first_choice(body)) and not body.get("error"):
                return self._reply(request, sent, body, choice, latency)
        error = ServerError.read(response, body)
        cause = cause_of(
            error,
            quota_is_rate_limit=self._settings.known().quota_is_rate_limit,
            max_tokens=request.generation.max_tokens if sent.changes.get("max_tokens", 1) else None,
        )
        said = key.line(str(error))
        if outcome := FINAL.get(cause):
            if cause is Cause.TOO_LONG and (remedy := self._settings.service().window_remedy):
                said = f"{said}. {remedy}"
            return Reply(request.key, outcome, detail=said, latency=latency)
        if cause in (Cause.SETTING, Cause.UNKNOWN) and self.bodies.mend(request, sent, error):
            self._precedent.refusals += 1
            raise Resend(said)
        raise self._fault(request, sent, error, cause, response)

    def _reply(
        self, request: Request, sent: Sent, body: Fields, choice: Fields, latency: float | None
    ) -> Reply:
        key, chat = self.session.key, self._settings.chat
        self.bodies.taken(request, sent)
        reply = read_reply(request, body, choice, chat=chat, api_key=key, latency=latency)
        host = body.get("provider")
        host = self.bodies.pin.served_by(key.line(host)) if isinstance(host, str) and host else None
        if not host and (host := self._recognised(str(body.get("system_fingerprint")))):
            self._warn(f"{self._settings.url()}: {fingerprints.CAVEATS[host]}")
        self._has_answered = True
        if sent.changes or host:
            changes = canonical(sent.changes) if sent.changes else None
            reply = replace(reply, sent_as=changes, served_by=host)
        self._check_model(reply.model or self._settings.model)
        if request.choices:
            return likelihoods.scored(reply, request, body, self._settings)
        return reply

    def _fault(
        self, request: Request, sent: Sent, error: ServerError, cause: Cause, response: Response
    ) -> Fault:
        said = self.session.key.line(str(error))
        is_refusal = cause in (Cause.SETTING, Cause.UNKNOWN, Cause.KEY)
        if request.choices and is_refusal and _ABOUT_LOGPROBS.search(said):
            remedy = likelihoods.REMEDY + self._or_no_thinking()
            remedy = _FEWER_TOKENS if "top_logprobs" in said else remedy
            return FatalFault(f"the request for log-probabilities was refused ({said})", remedy)
        parts = self.bodies.settings_in(request, sent)
        named = refusals.refused(error, parts)
        is_sent = [name for name in named if parts[name]]
        # An error that still names a dropped setting was never about it.
        if cause is Cause.SETTING and (is_sent or not named or refusals.lacks_host(error)):
            remedy = self._remedy(is_sent)
            return FatalFault(f"a setting was refused ({said})", remedy)
        if self._settings.known().is_router and _NO_HOST.search(said):
            return FatalFault(f"no host takes the request ({said})", self.bodies.pin.remedy())
        is_dated = "/openai/deployments/" in self._settings.url()
        if cause is Cause.ADDRESS and is_dated and "api-version" not in self._settings.query:
            remedy = 'Add "query: {api-version: ...}", or end "base_url" in /openai/v1.'
            return FatalFault(f"the address is not served ({said})", remedy)
        remedy = _NO_SYSTEM if _ABOUT_SYSTEM.search(said) else _CHECK_SETTINGS
        return fault_of(cause, said, response, self.session.variables, remedy)

    def _remedy(self, refused: list[str]) -> str:
        if refused == ["reasoning"]:
            return (
                f'The model does not take "reasoning: {self._settings.reasoning}". Remove it or '
                'give another level, and leave room to think in "generation.max_tokens".'
            )
        if "max_tokens" in refused:
            return 'Give the source a "generation.max_tokens" that the model takes.'
        if names := [name for name in refused if name != "reasoning"]:
            off = ", ".join(f"{name}: null" for name in names[:1])
            return (
                f'The config sets {listed(names)}. Remove it, or give this source "generation: '
                f'{{{off}}}".{self._or_no_thinking()}'
            )
        return f"{_CHECK_SETTINGS} Null switches a setting off."

    def _or_no_thinking(self) -> str:
        is_off = self._settings.reasoning == "none" or not self._settings.chat
        return "" if is_off else ' Some models take it only with "reasoning: none".'

    def _check_model(self, reported: str) -> None:
        """A server of one model, such as llama.cpp's, answers to any name."""
        ours, theirs = self._settings.model.casefold(), reported.casefold()
        is_same = ours in theirs or theirs in ours or self._settings.known().has_deployments
        if not is_same:
            self._warn(
                f'{self._settings.url()} was asked for "{self._settings.model}" and answers as '
                f'"{self.session.key.line(reported)}". Check that this is the model you mean.'
            )

    def _warn(self, message: str) -> None:
        with self._lock:
            if message not in self._warnings:
                self._warnings.add(message)
                warn(message)
