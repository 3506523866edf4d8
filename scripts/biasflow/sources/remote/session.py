"""Sending with a source's headers, address parameters and key, whose secrets stay hidden."""

import json
import re
import subprocess
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote

from biasflow.base.text import well_formed
from biasflow.errors import BiasflowError
from biasflow.sources.remote import payloads
from biasflow.sources.remote.faults import Resend
from biasflow.sources.remote.http import Client, Response
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.pool import onlooker
from biasflow.sources.remote.server_errors import Cause, ServerError, cause_of
from biasflow.sources.remote.settings import HEADER_VALUE, SessionSettings
from biasflow.sources.remote.variables import as_text, filled, required, variables_in

COMMAND_SECONDS = 60
_RENEWALS = 2
"""New keys that one request is tried with."""


class Session:
    """For any thread. `body` is the part of the config whose `${NAME}` the caller fills."""

    def __init__(
        self,
        settings: SessionSettings,
        url: str,
        key: ApiKey,
        body: Any,
        *,
        url_key: str,
        headers: Mapping[str, str] | None = None,
        key_headers: tuple[str, ...] = ("Authorization",),
    ) -> None:
        self._settings, self._url = settings, url
        self._headers, self._key_headers = dict(headers or {}), key_headers
        names = variables_in([settings.headers, settings.query, body])
        self.secrets = {name: required(name) for name in names}
        for name in variables_in(settings.headers):
            if not HEADER_VALUE.fullmatch(self.secrets[name]):
                raise BiasflowError(
                    f"{name} holds a line break or a character outside ASCII, which a header "
                    "cannot carry. Copy its value again."
                )
        self.key = key.hiding(self.secrets.values())
        self.variables = [*filter(None, [key.variable]), *names]
        """Where the secrets come from."""
        if settings.api_key_command:
            self.variables.insert(0, 'the output of "api_key_command"')
            self._renew()
        self._renewing, self._refusals = threading.Lock(), Counter[str]()
        self._client = Client(
            url,
            {},
            timeout=settings.timeout,
            confidential=bool(self.key.secrets) and not settings.insecure,
            url_key=url_key,
        )

    def close(self) -> None:
        self._client.close()

    def send(
        self,
        request: str,
        method: str,
        body: Any,
        fields: Mapping[str, Any] | None = None,
        *,
        path: str = "",
        query: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
        each_line: Callable[[bytes], None] | None = None,
    ) -> Response:
        """One attempt at the request with this key. `fields` fill the source's headers and query.

        `query` and `headers` join those. `path` and `each_line` are as for `Client.send`.
        """
        key, settings = self.key, self._settings
        own = self._filled(settings.headers, fields)
        headers = {**self._headers, **key.headers(self._key_headers), **own, **(headers or {})}
        query = {**self._filled(settings.query, fields), **(query or {})}
        encoded = "&".join(f"{_quoted(name)}={_quoted(value)}" for name, value in query.items())
        if show := onlooker.get():
            lines = [f"{method} {self._url}{'?' * bool(encoded)}{encoded}"]
            lines += [f"{name}: {value}" for name, value in headers.items()]
            lines += [] if body is None else [json.dumps(body, indent=2, ensure_ascii=False)]
            show("Sent", key.hidden("\n".join(lines)))
        response = self._client.send(method, encoded, body, headers, path=path, each_line=each_line)
        if show:
            shown = payloads.kept(response, self.key).shown()
            show("Came back", f"HTTP {response.status}\n{self.key.hidden(shown)}")
        if settings.api_key_command and response.status >= 400:
            self._resend_if_expired(request, key, response)
        return response

    def _filled(self, part: Mapping[str, str], fields: Mapping[str, Any] | None) -> dict[str, str]:
        return {name: as_text(filled(value, self.secrets, fields)) for name, value in part.items()}

    def _resend_if_expired(self, request: str, used: ApiKey, response: Response) -> None:
        if cause_of(ServerError.read(response, response.json())) is not Cause.KEY:
            return
        with self._renewing:
            self._refusals[request] += 1
            if self._refusals[request] > _RENEWALS:
                return
            if self.key is used:  # Otherwise another thread has renewed it.
                self._renew()
            if self.key.secret != used.secret:
                raise Resend("the key has expired")

    def _renew(self) -> None:
        """Earlier keys stay hidden, since a reply in flight may echo one."""
        self.key = ApiKey(None, _printed_key(self._settings.api_key_command), (*self.key.secrets,))


def _quoted(text: str) -> str:
    return quote(well_formed(text), safe="")


def _printed_key(command: tuple[str, ...]) -> str:
    def fault(problem: str) -> BiasflowError:
        return BiasflowError(
            f'"api_key_command" ({command[0]}) {problem}. Run it in a shell: it must print the key '
            "alone, and ask nothing."
        )

    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=COMMAND_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise fault(f"did not end within {COMMAND_SECONDS} s") from None
    except OSError as error:
        raise fault(f"cannot be started ({error.strerror})") from None
    # Its own words are not passed on: they may hold a key.
    if done.returncode:
        raise fault(f"ended with the exit code {done.returncode}")
    if not re.fullmatch(r"[!-~]+", key := done.stdout.strip()):
        raise fault("printed more than one word" if key else "printed nothing")
    return key
