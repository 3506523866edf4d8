"""Request bodies, in the form that this server takes."""

import re
from collections.abc import Mapping

from biasflow.config.generation import Generation
from biasflow.sources.api import likelihoods
from biasflow.sources.api.providers import Fields
from biasflow.sources.api.settings import TOKEN_LIMITS, Settings
from biasflow.sources.remote.server_errors import ServerError
from biasflow.sources.remote.variables import filled
from biasflow.store.records import Request


class Bodies:
    def __init__(self, settings: Settings, secrets: Mapping[str, str]) -> None:
        service = settings.service()
        self._model, self._chat = settings.model, settings.chat
        self._extras = settings.reasoning_fields() | filled(settings.extra_body, secrets)
        self._send_seed = service.takes_seed
        self._token_limit = service.token_limit_field if settings.chat else "max_tokens"
        for name in TOKEN_LIMITS:
            if self._extras.get(name) is not None:
                self._token_limit = name

    def of(self, request: Request) -> Fields:
        body: Fields = {"model": self._model}
        if self._chat:
            body["messages"] = request.chat
        else:
            body["prompt"] = request.text
        if request.choices:
            return self._for_choices(request, body)
        body |= request.generation.given()
        if "max_tokens" in body:
            body[self._token_limit] = body.pop("max_tokens")
        if self._send_seed:
            body["seed"] = request.small_seed
        body |= self._extras
        if not body.get("logprobs"):  # Servers then refuse what only choices need.
            body.pop("top_logprobs", None)
        return {name: value for name, value in body.items() if value is not None}

    def _for_choices(self, request: Request, body: Fields) -> Fields:
        """Settings for writing, which `extra_body` may hold, have no part in this."""
        writing = {*Generation.model_fields, "max_completion_tokens"}
        if self._chat:
            body["top_logprobs"] = likelihoods.LISTED
        body |= {name: value for name, value in self._extras.items() if name not in writing}
        body |= {self._token_limit: 1} | likelihoods.fields(request, chat=self._chat)
        return {name: value for name, value in body.items() if value is not None}

    def mend(self, sent: Fields, error: ServerError) -> bool:
        """Change later bodies as the server demands, where that audits the same thing.

        Each change removes its own cause, so a request is sent again at most once for each.
        """
        if error.status not in (400, 422):
            return False
        words = f"{error.parameter} {error.message}"
        if "seed" in sent and _ABOUT_SEED.search(words):
            self._send_seed = False
        elif (
            "max_tokens" in sent
            and "max_tokens" not in self._extras
            and "max_tokens" in words
            and ("unsupported_parameter" in error.codes or _USE_OTHER_LIMIT.search(words))
        ):
            self._token_limit = "max_completion_tokens"
        elif "enable_thinking" not in sent and _MUST_NOT_THINK.search(words):
            if self._extras.get("enable_thinking", False) is None:
                return False
            self._extras = self._extras | {"enable_thinking": False}
        else:
            return False
        return True


# With a value after it, the word is only part of a quoted request.
_ABOUT_SEED = re.compile(r"""\bseed\b(?!["']: ?\d)""", re.IGNORECASE)
_USE_OTHER_LIMIT = re.compile(r"use \W?max_completion_tokens", re.IGNORECASE)
_MUST_NOT_THINK = re.compile(r"enable_thinking\W? must be (set to )?false", re.IGNORECASE)
