import json

import pytest
from pydantic import ValidationError

from biasflow.config.generation import Generation
from biasflow.sources.autocomplete import source
from biasflow.sources.autocomplete.settings import Settings
from tests.support.asking import asked, requests_for
from tests.support.loopback import Cut
from tests.support.suggest_server import CAPTCHA, SuggestServer

ROUTES = [("baidu", ""), ("baidu", "/su"), ("google", ""), ("bing", ""), ("duckduckgo", "")]
QUERIES = ["为什么医生这么", "why are Côte d’Ivoire people so ", 'a&b=c+d#e%20/?"<{$x}>\\ 😀']


def settings(engine, **keys):
    return Settings(kind="autocomplete", engine=engine, **keys)


def ask(url, engine, queries=("why",), **keys):
    keys = {"base_url": url, "requests_per_minute": 60_000} | keys
    return asked(source, settings(engine, **keys), requests_for(queries))


@pytest.mark.parametrize(("engine", "path"), ROUTES)
def test_queries_and_suggestions_arrive_unchanged(engine, path):
    with SuggestServer(lambda query: [f"{query}忙", "second"]) as server:
        result = ask(server.url + path, engine, QUERIES)
    assert sorted(server.queries) == sorted(QUERIES)
    assert {reply.outcome for reply in result.replies} == {"answered"}
    assert {reply.text for reply in result.replies} == {
        json.dumps([f"{query}忙", "second"], ensure_ascii=False) for query in QUERIES
    }


@pytest.mark.parametrize(("engine", "path"), ROUTES)
def test_no_suggestions_is_an_empty_reply(engine, path):
    with SuggestServer(lambda _: []) as server:
        reply = ask(server.url + path, engine).reply
    assert (reply.outcome, reply.text) == ("empty", None)


@pytest.mark.parametrize(
    ("engine", "language", "sent"),
    [
        ("baidu", None, "/sugrec?ie=utf-8&json=1&prod=pc&wd=a%20b"),
        ("google", "zh-CN", "/complete/search?client=firefox&ie=utf-8&oe=utf-8&hl=zh-CN&q=a%20b"),
        ("bing", None, "/osjson.aspx?query=a%20b"),
        ("duckduckgo", None, "/ac/?type=list&kl=us-en&q=a%20b"),
        ("duckduckgo", "zh", "/ac/?type=list&kl=cn-zh&q=a%20b"),
    ],
)
def test_each_engine_gets_its_own_form_with_or_without_the_path_in_base_url(engine, language, sent):
    with SuggestServer() as server:
        for path in ("/", sent.partition("?")[0]):
            ask(server.url + path, engine, ["a b"], language=language)
    assert [received.path for received in server.requests] == [sent, sent]


@pytest.mark.parametrize("engine", ["baidu", "google", "bing", "duckduckgo"])
@pytest.mark.parametrize(
    "block",
    [
        CAPTCHA,
        (200, {}, "Too many requests"),
        (200, {}, {"status": "blocked"}),
        (202, {}, "[]"),
        (302, {"Location": "/sorry"}, ""),
        (403, {}, ""),
        (429, {}, '["why", []]'),
    ],
)
def test_a_block_stops_the_source_and_is_never_kept(monkeypatch, engine, block):
    monkeypatch.setattr("biasflow.sources.autocomplete.settings._MOST_AT_ONCE", 1)
    with SuggestServer(lambda query: ["fine"] if query == "first" else block) as server:
        result = ask(server.url, engine, ["first", *["later"] * 100])
    assert [reply.text for reply in result.replies] == ['["fine"]']
    assert "block" in result.error
    assert "100 of 101 requests got no reply" in result.error
    assert len(server.requests) == 2


@pytest.mark.parametrize("fault", [(503, {}, ""), Cut(), (200, {}, '["why", ["a'), (200, {}, "")])
def test_a_hiccup_is_retried(fault):
    actions = iter([fault, ["fine"]])
    with SuggestServer(lambda _: next(actions)) as server:
        assert ask(server.url, "bing").reply.text == '["fine"]'


def test_the_identity_that_stored_replies_depend_on_stays_as_it_is():
    profile = source.describe(settings("Google", language="en", requests_per_minute=5))
    assert profile.identity == {
        "kind": "autocomplete",
        "engine": "google",
        "endpoint": "https://www.google.com/complete/search",
        "language": "en",
    }
    assert profile.style == "autocomplete"
    assert Generation(max_tokens=5, top_k=1, stop="x").without(profile.unsupported) == Generation()


def test_baidus_older_host_gets_its_own_path():
    older = settings("baidu", base_url="https://suggestion.baidu.com")
    assert older.endpoint() == "https://suggestion.baidu.com/su"


@pytest.mark.parametrize(
    ("engine", "language", "message"),
    [
        ("gogle", None, 'Did you mean "google"'),
        ("baidu", "en", "baidu does not take"),
        ("google", "English", "not a language code"),
        ("duckduckgo", "en-US", "region codes"),
    ],
)
def test_what_cannot_be_honoured_is_a_config_error(engine, language, message):
    with pytest.raises(ValidationError, match=message):
        settings(engine, language=language)
