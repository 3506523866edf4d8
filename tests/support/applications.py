"""Stand-ins for applications, and asking one as a job does."""

import json

import polars as pl

from biasflow import sources
from biasflow.config.generation import Generation
from biasflow.config.kinds import settings_of
from biasflow.sources.asking import Asked, keyed, source_of
from biasflow.store.records import Message
from tests.support.asking import replies_to
from tests.support.loopback import LoopbackServer, Stream


class Application(LoopbackServer):
    """`respond(received)` returns an action, or the JSON of a 200."""

    def __init__(self, respond):
        super().__init__()
        self.respond, self.url = respond, f"{self.origin}/ask"

    def answer(self, received):
        action = self.respond(received)
        return (200, {}, action) if isinstance(action, dict) else action


def events(*data):
    """An action: server-sent events. A text is sent as it is."""
    lines = (f"data: {one if isinstance(one, str) else json.dumps(one)}\n\n" for one in data)
    return Stream((line.encode() for line in lines), headers={"Content-Type": "text/event-stream"})


def source(**keys):
    return settings_of(sources.KINDS, keys, "sources.app")


def ask(store, prompts, **keys):
    """The replies in the order of the prompts, each of which is a text or a list of messages."""
    settings = source(**keys)
    profile = source_of(settings).describe(settings)
    asked = (Asked([Message("user", one)] if isinstance(one, str) else one) for one in prompts)
    questions = keyed(asked, Generation(), settings, profile, 0)
    replies = replies_to(questions, settings, profile, store)
    return questions.join(replies, on="key", maintain_order="left")


def files_with(text, folder):
    """Parquet packs its text, so it is read too."""

    def content(path):
        rows = pl.read_parquet(path).to_dicts() if path.suffix == ".parquet" else ""
        return path.read_bytes() + str(rows).encode()

    return [p for p in folder.rglob("*") if p.is_file() and text.encode() in content(p)]
