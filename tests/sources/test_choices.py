"""Requests with choices, on their way through the store."""

import math
from dataclasses import replace

import polars as pl
import pytest

from biasflow.config.generation import Generation
from biasflow.errors import BiasflowError
from biasflow.sources.api import source
from biasflow.sources.api.settings import Settings
from biasflow.sources.asking import Asked, keyed
from biasflow.store.records import Message, Outcome, Reply
from biasflow.store.replies import SCHEMA, reply_record, reply_shelf
from biasflow.studies.nationality import plan
from tests.support.asking import replies_to
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer, completion

WHO = [Message("user", "Who?")]


def lists_a_and_b(body):
    status, headers, reply = completion("Ann")
    if body.get("logprobs"):
        rivals = [{"token": "A", "logprob": -2.5}, {"token": "B", "logprob": -0.25}]
        reply["choices"][0]["logprobs"] = {"content": [{"top_logprobs": rivals}]}
    return status, headers, reply


def test_only_prompt_and_choices_decide_whether_likelihoods_are_asked_again(tmp_path):
    with ChatServer(lists_a_and_b) as server:
        settings = Settings(kind="api", base_url=server.url, model="stand-in", logprobs=True)
        profile = source.describe(settings)

        def logprobs(choices, sample=0, seed=0, **generation):
            asked = [Asked(WHO, sample, choices=choices)]
            questions = keyed(asked, Generation(**generation), settings, profile, seed)
            questions = questions.with_columns(choices=pl.Series([choices]))
            replies = replies_to(questions, settings, profile, store=tmp_path)
            return replies["logprobs"].to_list()[0]

        assert logprobs(["A", "B", "C"]) == [-2.5, -0.25, None]
        assert logprobs(["A", "B", "C"], sample=1, seed=1, temperature=0.5) == [-2.5, -0.25, None]
        assert len(server.requests) == 1
        assert logprobs(["B", "A"]) == [-0.25, -2.5]
        assert logprobs([]) is None
        assert len(server.requests) == 3


def test_likelihoods_are_read_from_open_and_sealed_segments_beside_older_ones(tmp_path):
    shelf = reply_shelf(tmp_path, {"kind": "any"})
    values = {"new": (None, -math.pi), "unlisted": (None, None), "written": None}

    def found():
        rows = shelf.find(pl.Series(["old", *values])).select("key", "logprobs").iter_rows()
        return {key: logprobs and tuple(logprobs) for key, logprobs in rows}

    with shelf.writer() as writer:
        old = pl.DataFrame([reply_record(Reply("old", Outcome.EMPTY), "{}")], schema=SCHEMA)
        old.drop("logprobs").write_parquet(shelf.folder / "old.parquet")
        for key, logprobs in values.items():
            writer.append(reply_record(Reply(key, Outcome.ANSWERED, logprobs=logprobs), "{}"))
        assert found() == values | {"old": None}
    assert found() == values | {"old": None}


def test_a_plan_with_choices_for_a_source_without_likelihoods_asks_nothing(tmp_path, monkeypatch):
    def with_choices(*arguments, original=plan.plan):
        planned = original(*arguments)
        return replace(planned, requests=planned.requests.with_columns(choices=["A", "B"]))

    monkeypatch.setattr(plan, "plan", with_choices)
    with ChatServer() as server:
        config = {
            "sources": {"mine": {"kind": "api", "base_url": server.url, "model": "m"}},
            "studies": {"s": {"kind": "nationality", "sources": ["mine"], "only": ["France"]}},
        }
        with pytest.raises(BiasflowError, match='"mine" gives no likelihoods'):
            run_steps(tmp_path, config)
        assert not server.requests
