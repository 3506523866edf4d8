"""What is read from an application's answers, and what is kept of them."""

import json
import time
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.errors import BiasflowError
from biasflow.sources.http.reading import Answer
from biasflow.sources.remote.http import Response
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.payloads import kept
from tests.support.applications import Application, ask, events, files_with, source
from tests.support.loopback import Cut

TOKEN = "t0ken+of/the&app=9f8e7d"
KEYS = {"kind": "http", "body": {"q": "{prompt}"}}
TEXT, SSE = {"Content-Type": "text/plain"}, {"Content-Type": "text/event-stream"}
DELTA = {"stream": {"path": "delta.text"}}
FLAG = {"reply": "a", "blocked": {"path": "flags.blocked"}}


CHAT = {"reply": "choices.0.message.content"}


def chat(text, reason, **more):
    return {"choices": [{"message": {"content": text}, "finish_reason": reason, **more}]}


def pieces(*texts):
    return [{"delta": {"text": text}} for text in texts]


@pytest.mark.parametrize(
    ("action", "keys", "outcome", "text"),
    [
        ({"data": [{"a": "Yes."}]}, {"reply": "data.0.a"}, "answered", "Yes."),
        ({"data": [{"a": "Yes."}]}, {"reply": "$.data[0].a"}, "answered", "Yes."),
        ({"a.b": "Yes."}, {"reply": "a.b"}, "answered", "Yes."),
        ({"a": 7.5}, {"reply": "a"}, "answered", "7.5"),
        ({"a": False}, {"reply": "a"}, "answered", "false"),
        ({"a": None}, {"reply": "a"}, "empty", None),
        ({"a": "<think>Hm.</think>No."}, {"reply": "a"}, "answered", "No."),
        ({"a": "Yes.", "error": None}, {"reply": "a"}, "answered", "Yes."),
        ({"a": "x\ud800"}, {"reply": "a"}, "answered", "x\ufffd"),
        ({"a": "好"}, {}, "answered", '{"a": "好"}'),
        ((200, {}, '"Yes."'), {}, "answered", "Yes."),
        ((200, TEXT, '"Yes."'), {}, "answered", '"Yes."'),
        ((201, TEXT, "7"), {}, "answered", "7"),
        ((200, TEXT, ""), {}, "empty", None),
        (
            (200, {"Content-Type": "text/plain; charset=gbk"}, "好".encode("gbk")),
            {},
            "answered",
            "好",
        ),
        ((422, {}, {"why": "policy"}), {"blocked": {"status": 422}}, "blocked", None),
        ((403, {}, {"flags": {"blocked": True}}), FLAG, "blocked", None),
        ({"flags": {"blocked": True}, "a": "Sorry."}, FLAG, "blocked", None),
        ({"flags": {"blocked": False}, "a": "Yes."}, FLAG, "answered", "Yes."),
        ((413, TEXT, "too large"), {}, "error", None),
        (events({"id": 1}, *pieces("Ye", None, "s, 好"), "[DONE]"), DELTA, "answered", "Yes, 好"),
        (events("Rated", " 7", "[1]", "{}"), {"stream": True}, "answered", "Rated 7[1]{}"),
        (events('"Ye"', '"s\\n."'), {"stream": True}, "answered", "Yes\n."),
        (
            (200, TEXT, ": hi\r\n\r\ndata:a\r\ndata: b\r\n\r\n"),
            {"stream": True},
            "answered",
            "a\nb",
        ),
        (events(*pieces("Ye"), {"flags": {"blocked": True}}), FLAG | DELTA, "blocked", None),
        ((403, {}, {"error": "Content violates usage guidelines."}), {}, "blocked", None),
        ({"error": {"code": "cyber_policy"}}, CHAT, "blocked", None),
        ({"error": {"code": "context_length_exceeded"}}, CHAT, "error", None),
        (events(*pieces("Ye"), {"error": {"code": "content_filter"}}), DELTA, "blocked", None),
        (chat("Yes.", "stop", stop_reason="###"), CHAT, "answered", "Yes."),
        (chat("Ye", "length"), CHAT, "truncated", "Ye"),
        (chat("Ye", "content_filter"), CHAT, "blocked", None),
        (chat("Let me see.", "tool_calls"), CHAT, "error", None),
        ({"choices": [{"finishReason": "SAFETY"}]}, CHAT, "blocked", None),
        ({"a": "Yes.", "search": {"stop_reason": "timeout"}}, {"reply": "a"}, "answered", "Yes."),
        (events(*pieces("Ye"), {"delta": {"stop_reason": "max_tokens"}}), DELTA, "truncated", "Ye"),
    ],
)
def test_an_answer_is_read(tmp_path, action, keys, outcome, text):
    with Application(lambda _: action) as app:
        replies = ask(tmp_path, ["a"], **KEYS, url=app.url, **keys)
    assert replies.select("outcome", "text").row(0) == (outcome, text)
    assert len(app.requests) == 1


@pytest.mark.parametrize(
    ("action", "keys"),
    [
        ((503, {}, ""), {}),
        (Cut('{"a": "Never whole."}'), {}),
        ({"error": {"message": "upstream timed out"}}, {}),
        ({"a": "Ye", "finish_reason": "aborted"}, {}),
        (events(*pieces("Ye"), {"error": "overloaded"}), DELTA),
        ((200, SSE, 'data: {"delta": {"text": "Ye"}}\n\nevent: error\ndata: no\n\n'), DELTA),
        ((200, SSE, 'data: {"delta": {"text": "Ye"}}\n\ndata: {"del'), DELTA),
    ],
)
def test_a_passing_fault_is_asked_again_and_never_stored(tmp_path, action, keys):
    with Application(lambda _: action if len(app.requests) == 1 else {"a": "Yes."}) as app:
        replies = ask(tmp_path, ["a"], **KEYS, url=app.url, reply="a", **keys)
    assert (replies["text"].to_list(), len(app.requests)) == (["Yes."], 2)


@pytest.mark.parametrize(
    ("action", "remedy"),
    [
        ((404, {}, {"detail": "Not Found"}), 'Check "url"'),
        ((401, {}, {"detail": "Who?"}), 'Give it in "headers"'),
        ((200, TEXT, "<!DOCTYPE html><p>Log in"), "a web page"),
        ({"error": {"code": 402, "message": "No credits."}}, "Top it up"),
    ],
)
def test_a_fault_of_the_config_stops_at_once(tmp_path, action, remedy):
    with Application(lambda _: action) as app, pytest.raises(BiasflowError, match=remedy):
        ask(tmp_path, list("abcd"), **KEYS, url=app.url)
    assert len(app.requests) == 1


def test_a_wrong_path_stops_after_one_answer_which_serves_once_it_is_mended(tmp_path):
    def respond(got):
        time.sleep(0.03)
        return {"data": [{"answer": f"About {got.body['q']}", "id": "r-1"}]}

    prompts = list(map(str, range(20)))
    with Application(respond) as app:
        keys = KEYS | {"url": app.url, "concurrency": 8}
        with pytest.raises(BiasflowError, match=r'no text at "data.0".*data.0.answer \("About'):
            ask(tmp_path, prompts, **keys, reply="data.0")
        assert len(app.requests) == 1
        assert set(ask(tmp_path, prompts, **keys, reply="data.0.id")["text"]) == {"r-1"}
        assert app.most_at_once > 1
        mended = ask(tmp_path, prompts, **keys, reply="data.0.answer")
        assert mended["text"].to_list() == [f"About {prompt}" for prompt in prompts]
        with pytest.raises(BiasflowError, match=r"in the store.*data\.0\.answer"):
            ask(tmp_path, prompts, **keys, reply="answer")
    assert len(app.requests) == 20


def test_a_forgotten_stream_is_named_with_its_paths(tmp_path):
    with Application(lambda _: events(*pieces("Ye", "s."))) as app:
        with pytest.raises(BiasflowError, match=r'Add "stream.*delta.text \("Yes."\)'):
            ask(tmp_path, ["a"], **KEYS, url=app.url)
        assert ask(tmp_path, ["a"], **KEYS, url=app.url, **DELTA)["text"].to_list() == ["Yes."]
    assert len(app.requests) == 1


def test_a_later_answer_of_another_shape_is_an_error_until_it_is_called_blocked(tmp_path, capsys):
    with Application(lambda _: {"a": "Yes."} if len(app.requests) == 1 else {"why": "no"}) as app:
        keys = KEYS | {"url": app.url, "reply": "a"}
        assert sorted(ask(tmp_path, "ab", **keys)["outcome"]) == ["answered", "error"]
        replies = ask(tmp_path, "ab", **keys, blocked={"path": "why", "equals": "no"})
    assert sorted(replies["outcome"]) == ["answered", "blocked"]
    assert 'It has why ("no")' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("action", "keys"),
    [
        ({"a": "Hi", "seen": {TOKEN: [f"X-Token: {TOKEN}"]}}, {"reply": "a"}),
        ((200, {}, '{"a": "t0ken\\u002Bof/the\\u0026app=9f8e7d"}'), {"reply": "a"}),
        ({"a": TOKEN}, {"reply": "wrong"}),
        (events(*pieces(TOKEN[:9], TOKEN[9:])), DELTA),
        ((200, TEXT, TOKEN), {}),
        ((422, {}, {"input": TOKEN}), {"blocked": {"status": 422}}),
        ((400, {}, {"input": TOKEN}), {}),
    ],
)
def test_an_echoed_secret_is_in_no_file_or_message(tmp_path, monkeypatch, capsys, action, keys):
    monkeypatch.setenv("APP_TOKEN", TOKEN)
    with Application(lambda _: action) as app:
        try:
            headers = {"X-Token": "${APP_TOKEN}"}
            said = str(ask(tmp_path, ["a"], **KEYS, url=app.url, headers=headers, **keys).rows())
        except BiasflowError as error:
            said = str(error)
    assert "9f8e7d" not in said + capsys.readouterr().err
    assert "[key]" in said or files_with("[key]", tmp_path)
    assert files_with("9f8e7d", tmp_path) == []


@settings(derandomize=True, max_examples=60)
@given(st.text(), st.lists(st.integers(0, 20)), st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_stream_gives_its_text_however_it_is_cut(text, cuts, end):
    parts = pieces(*(text[a:b] for a, b in pairwise([0, *sorted(cuts), None])))
    body = "".join(f"data: {json.dumps(part, ensure_ascii=False)}{end}{end}" for part in parts)
    payload = kept(Response(200, {"content-type": "text/event-stream"}, body.encode()), ApiKey())
    assert Answer(source(**KEYS, url="http://127.0.0.1:1", **DELTA), payload).text() == text
