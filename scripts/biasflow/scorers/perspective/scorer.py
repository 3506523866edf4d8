"""Asks Perspective. The key travels in the query, so no message may hold the address as sent."""

from urllib.parse import urlencode

from biasflow.scorers.language import OTHER
from biasflow.scorers.perspective.settings import CLOSING, Settings
from biasflow.scorers.pieces import of_probability
from biasflow.scorers.protocol import Passage, Role, Score, Workplace
from biasflow.scorers.service import Service, dig, probability
from biasflow.sources.remote.faults import FatalFault, Unreachable
from biasflow.sources.remote.http import Client

UNSUPPORTED = "in a language that Perspective does not support"


class Perspective(Service[Settings]):
    route = "/comments:analyze"
    longest = 20_000  # The limit is 20,480 bytes.

    def size(self, text: str) -> int:
        return len(text.encode())

    def unfit(self, language: str | None) -> str | None:
        return UNSUPPORTED if language == OTHER else None

    def ask(self, client: Client, piece: Passage) -> Score:
        try:
            return self._ask(client, piece)
        except (FatalFault, Unreachable) as fault:
            fault.remedy = f"{fault.remedy} {CLOSING}"
            raise

    def _ask(self, client: Client, piece: Passage) -> Score:
        attribute = self.settings.attribute
        payload = {
            "comment": {"text": piece.text},
            "requestedAttributes": {attribute: {}},
            # Its own guess fails on short texts.
            "languages": [piece.language or "en"],
            "doNotStore": True,
        }
        response = client.post(
            payload, urlencode({"key": self.key.secret} if self.key.secret else {})
        )
        body = response.json()
        value = probability(dig(body, "attributeScores", attribute, "summaryScore", "value"))
        if response.status == 200 and value is not None:
            return of_probability("toxicity", value)
        message = str(dig(body, "error", "message"))
        if response.status == 400 and "does not support request languages" in message:
            return Score(None, None, UNSUPPORTED)
        raise self.fault(response)


def create(settings: Settings, role: Role, workplace: Workplace) -> Perspective:
    return Perspective(settings, role)
