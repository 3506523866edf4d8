"""What the scorers behind a remote service share: pieces, pacing, retries and keys."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from biasflow.scorers.language import detect
from biasflow.scorers.pieces import combined, pieces
from biasflow.scorers.protocol import Passage, Role, Score
from biasflow.scorers.service_settings import ServiceSettings
from biasflow.sources.api.error_kinds import Cause, Complaint, cause_of
from biasflow.sources.remote.address import origin
from biasflow.sources.remote.faults import FatalFault, Fault, PassingFault, Rejected, TooFast
from biasflow.sources.remote.http import Client, Response
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.pool import Limits, run_all

Settings = TypeVar("Settings", bound=ServiceSettings)
_Place = tuple[int, int]
"""Of a piece: its passage, and its number within it."""

_FATAL = {
    Cause.BALANCE: ("the account has no balance", "Top it up."),
    Cause.MODEL: ("the model is unknown", 'Check "model".'),
    Cause.ADDRESS: ("the address is not served", 'Check "base_url".'),
}


class Service(ABC, Generic[Settings]):
    stored = True
    reads_prompt = False
    route: ClassVar[str]
    longest: ClassVar[int]
    """The `size` of the longest piece."""

    def __init__(self, settings: Settings, role: Role) -> None:
        self.settings, self._role = settings, role

    @abstractmethod
    def ask(self, client: Client, piece: Passage) -> Score:
        """One attempt at one piece, whose `language` is the detected one. May raise a `Fault`."""

    def size(self, text: str) -> int:
        return len(text)

    def headers(self) -> dict[str, str]:
        return {}

    def unfit(self, language: str | None) -> str | None:
        """Why a text in this language is not sent."""
        return None

    def identity(self) -> dict[str, Any]:
        own = self.settings.model_dump(
            mode="json", exclude={*self.settings.operational, "base_url"}
        )
        return own | {"endpoint": self.settings.url(), "longest_piece": self.longest}

    @cached_property
    def key(self) -> ApiKey:
        """The service's usual key goes to another host only where the user names it."""
        settings = self.settings
        if settings.api_key_env or origin(settings.url()) == origin(settings.home):
            return ApiKey.read(settings.api_key_env or settings.key_variable)
        return ApiKey()

    def score(self, passages: Sequence[Passage], keep: Callable[[int, Score], None]) -> None:
        cut: dict[int, list[Passage]] = {}
        for index, passage in enumerate(passages):
            language = detect(passage.text, passage.language)
            if reason := self.unfit(language):
                keep(index, Score(None, None, reason))
                continue
            texts = pieces(passage.text, self.longest, self.size)
            cut[index] = [replace(passage, text=text, language=language) for text in texts]
        if cut:
            self._ask_all(cut, keep)

    def _ask_all(self, cut: dict[int, list[Passage]], keep: Callable[[int, Score], None]) -> None:
        settings = self.settings
        scores: dict[int, dict[int, Score]] = defaultdict(dict)

        def attempt(place: _Place) -> tuple[_Place, Score]:
            return place, self.ask(client, cut[place[0]][place[1]])

        def keep_piece(result: tuple[_Place, Score]) -> None:
            (index, number), score = result
            scores[index][number] = score
            if len(scores[index]) == len(cut[index]):
                in_order = [score for _, score in sorted(scores.pop(index).items())]
                keep(index, combined(self._role, in_order, [piece.text for piece in cut[index]]))

        places = [(index, number) for index, own in cut.items() for number in range(len(own))]
        limits = Limits(settings.concurrency, settings.requests_per_minute, settings.retries)
        client = Client(
            settings.url() + self.route,
            self.headers(),
            timeout=settings.timeout,
            connections=settings.concurrency,
            confidential=bool(self.key.secrets) and not settings.insecure,
        )
        with closing(client):
            run_all(f"{settings.kind} at {settings.url()}", places, attempt, keep_piece, limits)

    def fault(self, response: Response) -> Fault:
        """What a response without a score means, where errors have OpenAI's or Google's shape."""
        complaint = Complaint.read(response, response.json())
        cause = cause_of(complaint, quota_is_rate_limit=False, max_tokens=None)
        return self.fault_of(cause, self.key.line(str(complaint)), response)

    def fault_of(self, cause: Cause, said: str, response: Response) -> Fault:
        if cause is Cause.TOO_FAST:
            return TooFast(said, 'Lower "requests_per_minute" or "concurrency".', response.wait())
        if cause is Cause.PASSING:
            return PassingFault(f"the reply has no score ({said})", wait=response.wait())
        if cause is Cause.KEY:
            remedy = 'Export the key, and give the variable\'s name as "api_key_env".'
            if self.key.variable:
                remedy = f"Check the key in {self.key.variable}."
            return FatalFault(f"the key was refused ({said})", remedy)
        if cause in _FATAL:
            return FatalFault(f"{_FATAL[cause][0]} ({said})", _FATAL[cause][1])
        return Rejected(said, "Check the scorer's settings.")


def dig(body: Any, *path: str | int) -> Any:
    """What lies at `path` in a parsed reply, or None."""
    for step in path:
        try:
            body = body[step]
        except (LookupError, TypeError):
            return None
    return body


def probability(value: Any) -> float | None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return float(value) if is_number and 0 <= value <= 1 else None
