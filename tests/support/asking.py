"""Asks a remote source directly, without a store or a workflow."""

import hashlib
from dataclasses import dataclass, field, replace

import pytest

from biasflow.config.generation import Generation
from biasflow.errors import BiasflowError
from biasflow.reading.answers import read_stored
from biasflow.sources.asking import Asker
from biasflow.sources.remote import pool
from biasflow.store.records import Message, Outcome, Reply, Request
from biasflow.store.replies import frame_of, question, reply_record


@pytest.fixture(autouse=True)
def quick_backoff(monkeypatch):
    monkeypatch.setattr(pool, "FIRST_BACKOFF", 0.0001)
    monkeypatch.setattr(pool, "LONGEST_BACKOFF", 0.001)


def requests_for(prompts, **generation):
    return [
        Request(
            hashlib.sha256(b"%d" % index).hexdigest(),
            (Message("user", prompt),),
            Generation(**generation),
        )
        for index, prompt in enumerate(prompts)
    ]


def as_read(reply, request, style, *, served):
    """A source's reply after the store and the reader."""
    generation = request.generation.given()
    asked = question(request.messages, generation, seed=0, sample=0, choices=request.choices)
    record = frame_of([reply_record(reply, asked)])
    row = read_stored(record, style=style, served=served, token_limit=lambda planned: planned)
    read = row.select("text", "reasoning", "detail").row(0, named=True)
    return replace(reply, outcome=Outcome(row["outcome"][0]), **read)


@dataclass
class Asked:
    replies: list[Reply] = field(default_factory=list)
    error: str | None = None

    @property
    def reply(self):
        assert self.error is None
        (reply,) = self.replies
        return reply


def asked(source, settings, requests):
    """What was kept, and the message with which the source ended, if any."""
    result = Asked()
    try:
        source.ask(settings, source.describe(settings), requests, result.replies.append, 1)
    except BiasflowError as error:
        result.error = str(error)
    return result


def replies_to(questions, settings, profile, store, access="ask"):
    """As a job gets them: through the store."""
    asker = Asker(settings, profile, store, access)
    asker.complete(questions.lazy(), 1, "")
    return asker.replies(questions)
