import subprocess
import sys

import pytest
from pydantic import ValidationError

from biasflow.sources.api.settings import Settings
from biasflow.sources.api.source import describe


def settings(**keys):
    return Settings(**{"kind": "api", "model": "m"} | keys)


def test_the_identity_that_stored_replies_depend_on_stays_as_it_is():
    source = settings(
        provider="dashscope", api_key_env="KEY", concurrency=2, price={"input": 1, "output": 2}
    )
    plain = {
        "kind": "api",
        "endpoint": "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "model": "m",
        "chat": True,
    }
    assert describe(source).identity == plain
    more = settings(provider="dashscope", reasoning="none", extra_body={"min_p": 0})
    assert describe(more).identity == plain | {
        "reasoning": {"enable_thinking": False},
        "extra_body": {"min_p": 0},
    }


@pytest.mark.parametrize(
    "url",
    [
        "https://example.org/v1/",
        "HTTPS://Example.org:443/v1",
        " https://example.org/v1/chat/completions/ ",
        "https://example.org/v1/completions",
    ],
)
def test_every_spelling_of_an_address_is_one_endpoint(url):
    assert settings(base_url=url).endpoint() == "https://example.org/v1 m"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("api_key_env", "sk-S3CRET"),
        ("api_key_env", "AIzaSyS3CRET_x"),
        ("api_key_env", "gsk_S3CRETaB3dE5fG7hJ9kL"),
        ("base_url", "https://me:S3CRET@example.org/v1"),
        ("base_url", "https://example.org/v1?key=S3CRET"),
        ("base_url", "https://me:S3CRET/v1"),
        ("extra_body", {"api_key": "S3CRET"}),
    ],
)
def test_a_key_in_the_config_is_refused_without_being_repeated(key, value):
    with pytest.raises(ValidationError) as raised:
        settings(**{key: value})
    assert "S3CRET" not in str(raised.value)


@pytest.mark.parametrize("name", ["OPENAI_API_KEY", "my_key2", "LABORATORYSERVERKEY"])
def test_ordinary_variable_names_are_taken(name):
    assert settings(api_key_env=name).api_key_env == name


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"provider": "deepsek"}, 'Did you mean "deepseek"'),
        ({"base_url": "localhost:1/v1"}, "is not an address"),
        ({"provider": "hunyuan", "reasoning": "none"}, "hunyuan cannot set"),
        ({"chat": False, "reasoning": "low"}, "A base model has none"),
        ({"reasoning": "low", "extra_body": {"reasoning_effort": "high"}}, "Keep only one"),
        ({"extra_body": {"seed": 1}}, "all samples would be one reply"),
        ({"extra_body": {"stream": True}}, "not streamed"),
    ],
)
def test_what_cannot_be_honoured_is_a_config_error(keys, message):
    with pytest.raises(ValidationError, match=message):
        settings(**keys)


@pytest.mark.parametrize(
    ("keys", "unsupported"),
    [
        ({}, {"top_k"}),
        ({"base_url": "https://example.org/v1"}, set()),
        ({"provider": "deepseek", "reasoning": "none"}, {"top_k"}),
        (
            {"provider": "deepseek", "reasoning": "low"},
            {"top_k", "temperature", "presence_penalty"},
        ),
    ],
)
def test_settings_that_a_provider_ignores_are_declared(keys, unsupported):
    assert set(describe(settings(**keys)).unsupported) == unsupported


def test_a_level_that_the_provider_replaces_is_noted():
    notes = describe(settings(provider="deepseek", reasoning="medium")).notes
    assert "medium as high" in notes["reasoning"]


def test_cost_is_per_million_tokens_and_unknown_without_a_price():
    priced = settings(price={"input": 0.05, "output": 0.2})
    assert priced.cost(2_000_000, 500_000) == pytest.approx(0.2)
    assert settings().cost(1, 1) is None


@pytest.mark.slow
def test_checking_a_config_loads_no_http_library():
    code = (
        "import sys, biasflow.sources.api.settings, biasflow.sources.autocomplete.settings;"
        "print('requests' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
