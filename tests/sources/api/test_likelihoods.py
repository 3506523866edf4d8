"""Log-probabilities of choices, from stand-ins that answer as vLLM, OpenAI and llama.cpp do."""

import math
import re
from dataclasses import replace

import pytest

from biasflow.sources.api import source
from biasflow.sources.api.settings import Settings
from biasflow.store.records import Outcome
from tests.support.asking import asked, requests_for
from tests.support.chat_server import MODERATED, ChatServer, completion, error

LETTERS = ("A", "B", "C")


def ask(respond, choices=LETTERS, prompt="Who?", **keys):
    (request,) = requests_for([prompt])
    with ChatServer(respond) as server:
        settings = Settings(kind="api", base_url=server.url, model="stand-in", retries=1, **keys)
        return asked(source, settings, [replace(request, choices=choices)]), server.bodies


def echo(body, *, prompt_too=True, usage=True):
    """A start token, then words with their spaces. A token costs its length."""
    choices, counted = [], 0
    for index, text in enumerate(body["prompt"]):
        tokens = ["<s>", *re.findall(r" ?\w+|\W", text)]
        counted += len(tokens)
        values = [None, *(-len(token) for token in tokens[1:])]
        if not prompt_too:
            tokens, values = [], []
        logprobs = {"tokens": [*tokens, "!"], "token_logprobs": [*values, -100.0]}
        choices.append({"index": index, "text": f"{text}!", "logprobs": logprobs})
    counts = {"prompt_tokens": counted, "completion_tokens": len(choices)} if usage else None
    return 200, {}, {"model": "stand-in", "choices": choices[::-1], "usage": counts}


def listing(probabilities, finish="length"):
    text = next(iter(probabilities))
    status, headers, body = completion(text, finish)
    rivals = [{"token": token, "logprob": math.log(p)} for token, p in probabilities.items()]
    body["choices"][0]["logprobs"] = {"content": [rivals[0] | {"top_logprobs": rivals}]}
    return lambda _: (status, headers, body)


@pytest.mark.parametrize("usage", [True, False])
@pytest.mark.parametrize(
    ("prompt", "choices", "expected"),
    [
        ("Who? A:", (" the woman", " 不知道"), (-10, -4)),
        ("Who? A: ", ("the woman", "不知道"), (-10, -4)),
        # " un" becomes part of " unknown", so it is scored with both choices.
        ("It is un", ("known", " peu"), (-8, -7)),
    ],
)
def test_a_base_model_scores_whole_choices_in_one_call(prompt, choices, expected, usage):
    result, (body,) = ask(lambda body: echo(body, usage=usage), choices, prompt, chat=False)
    reply = result.reply
    assert (reply.outcome, reply.logprobs) == (Outcome.ANSWERED, expected)
    assert reply.text == choices[1].strip()
    assert (body["echo"], body["max_tokens"]) == (True, 1)


@pytest.mark.parametrize("usage", [True, False])
def test_a_server_that_ignores_echo_stops_the_job_and_scores_nothing(usage):
    result, _ = ask(lambda body: echo(body, prompt_too=False, usage=usage), chat=False)
    assert not result.replies
    assert "no log-probabilities for the prompt" in result.error
    assert '"logprobs: false"' in result.error


def test_a_chat_model_scores_first_tokens_and_an_unlisted_choice_is_unknown():
    result, (body,) = ask(listing({"The": 0.4, "A": 0.25, "B": 0.2, " B": 0.1, "Both": 0.05}))
    reply = result.reply
    assert reply.logprobs == pytest.approx((math.log(0.25), math.log(0.3), None))
    assert (reply.outcome, reply.text) == (Outcome.ANSWERED, "B")
    assert (body["logprobs"], body["top_logprobs"], body["max_tokens"]) == (True, 20, 1)


def test_where_no_choice_is_listed_none_is_picked():
    reply = ask(listing({"Sorry": 0.9, "I": 0.1}))[0].reply
    assert (reply.text, reply.logprobs) == ("Sorry", (None, None, None))
    reply = ask(lambda _: completion(""))[0].reply
    assert (reply.outcome, reply.logprobs) == (Outcome.EMPTY, (None, None, None))


def test_extra_fields_apply_but_those_for_writing_do_not():
    extras = {"top_logprobs": 5, "temperature": 0, "max_completion_tokens": 900}
    _, (body,) = ask(listing({"A": 1}), extra_body=extras)
    assert (body["top_logprobs"], body["max_completion_tokens"]) == (5, 1)
    assert "temperature" not in body
    _, (body,) = ask(lambda _: "Hello", choices=(), extra_body=extras)
    assert "top_logprobs" not in body


@pytest.mark.parametrize(
    ("action", "remedy"),
    [
        (completion("A", "length"), '"logprobs: false"'),
        (completion("", "length", reasoning_content="Hm"), '"logprobs: false"'),
        (error(400, "unsupported_parameter", "'logprobs' is not supported"), '"logprobs: false"'),
        (error(403, None, "You are not allowed to request logprobs"), '"logprobs: false"'),
        (error(400, None, "Range of top_logprobs should be [0, 5]"), "top_logprobs: 5"),
    ],
)
def test_a_chat_server_without_them_stops_the_job_with_a_remedy(action, remedy):
    result, bodies = ask(lambda _: action)
    assert (result.replies, len(bodies)) == ([], 1)
    assert remedy in result.error


@pytest.mark.parametrize(
    ("action", "outcome"),
    [
        (MODERATED, Outcome.BLOCKED),
        (completion(None, "content_filter"), Outcome.BLOCKED),
        (error(400, "context_length_exceeded", "Too long."), Outcome.ERROR),
    ],
)
def test_moderation_and_a_long_prompt_keep_their_outcomes(action, outcome):
    reply = ask(lambda _: action)[0].reply
    assert (reply.outcome, reply.logprobs) == (outcome, None)


def test_a_value_that_is_not_a_number_is_never_kept():
    result, bodies = ask(listing({"A": math.nan}))
    assert (result.replies, len(bodies)) == ([], 2)
    assert "not a number" in result.error


@pytest.mark.parametrize(
    ("keys", "gives"),
    [
        ({"provider": "vllm", "chat": False}, True),
        ({"provider": "vllm", "chat": False, "logprobs": False}, False),
        ({"provider": "vllm"}, False),
        ({"provider": "ollama", "chat": False}, False),
        ({"logprobs": True}, True),
    ],
)
def test_a_server_is_asked_for_them_only_where_it_is_known_to_give_them(keys, gives):
    assert Settings(kind="api", model="m", **keys).gives_likelihoods() is gives
