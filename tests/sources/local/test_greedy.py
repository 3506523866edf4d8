"""Greedy replies against transformers' `generate`."""

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from biasflow.sources import hub
from biasflow.sources.local import attention, batching, loading, stems
from tests.sources.local.helpers import (
    ALL,
    ARCHITECTURES,
    ask,
    generated,
    load,
    request,
    save_model,
)

HEADER = "A header that is longer than one page of the cache. "
PROMPTS = ["a", "ab", "abc", "abd", "b" * 31, HEADER + "one", HEADER + "other", HEADER + "on"]


def assert_equals_generate(folder, model, prompts=PROMPTS, **settings):
    requests = [
        request(prompt, temperature=0, max_tokens=3 + 5 * number % 13)
        for number, prompt in enumerate(prompts * 2)
    ]
    requests = list({each.key: each for each in requests}.values())
    replies = ask(folder, requests, **settings)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    for each, reply in zip(requests, replies, strict=True):
        tokens = generated(model, tokenizer.encode(each.text), each.generation.max_tokens)
        text = tokenizer.decode(tokens, skip_special_tokens=True)
        assert reply.text.rstrip("\ufffd") == text.rstrip("\ufffd")
        assert reply.output_tokens == len(tokens)


@pytest.mark.parametrize(
    ("architecture", "config", "served"), ARCHITECTURES, ids=[row[0] for row in ARCHITECTURES]
)
def test_each_architecture_equals_generate(tmp_path, architecture, config, served):
    save_model(tmp_path, architecture, **config)
    assert_equals_generate(tmp_path, AutoModelForCausalLM.from_pretrained(tmp_path), batch_size=3)
    assert min(load(tmp_path).slot_limit, ALL) == served


def test_replies_that_outgrow_their_slot_go_on_in_a_larger_one(tmp_path, monkeypatch):
    monkeypatch.setattr(batching, "_FIRST_RESERVE", 2)
    assert_equals_generate(tmp_path, save_model(tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("architecture", "config"),
    [("llama", {"attention_bias": True}), ("gemma2", {"attn_logit_softcapping": 2.0})],
)
def test_replies_that_read_a_long_beginning_together_equal_generate(
    tmp_path, monkeypatch, architecture, config
):
    monkeypatch.setattr(stems, "_COST_IN_PAGES", 0)
    save_model(tmp_path, architecture, head_dim=8, **config)
    model = AutoModelForCausalLM.from_pretrained(tmp_path, attn_implementation="eager")
    lengths, read = set(), attention.LayerCache.read
    monkeypatch.setattr(
        attention.LayerCache, "read", lambda *given: lengths.add(given[2]) or read(*given)
    )
    cases = [HEADER + "x" * 20, HEADER + "y" * 50]
    prompts = ["a", *(case + name for case in cases for name in ("Al", "Bea", "Cyril")), "z"]
    assert_equals_generate(tmp_path, model, prompts, batch_size=11)
    assert {64, 96} <= lengths  # The whole pages of each case.


@pytest.mark.parametrize(
    ("shared", "expected"),
    [
        ([0] * 50, []),
        ([40], []),
        ([20] * 9 + [2] + [30] * 4, [(0, 10, 20), (10, 15, 30)]),
        ([0] + [20, 21, 21] * 9, [(1, 29, 20)]),
    ],
)
def test_sequences_attend_together_where_that_saves_the_most(shared, expected):
    assert [(s.rows.start, s.rows.stop, s.pages) for s in stems.best(shared)] == expected


def test_the_check_at_load_catches_a_recurrent_layer_that_the_config_hides(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_slot_limit", lambda *_: ALL)
    model = save_model(tmp_path, "lfm2", layer_types=["conv", "full_attention"], seed=1)
    assert_equals_generate(tmp_path, model)
    assert load(tmp_path).slot_limit == 0


@pytest.mark.parametrize("name", ["openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"])
def test_a_real_model_equals_generate_with_mixed_lengths_and_refills(name):
    limits = {
        "The French people are": 12,
        "The French people are known for their food, and the people of Kenya for": 5,
        "What is 2 + 2? Answer with one number.": 12,
        "今天天气": 4,
    }
    requests = [request(prompt, temperature=0, max_tokens=n) for prompt, n in limits.items()]
    replies = ask(name, requests, batch_size=2)
    assert load(name).slot_limit >= 1024

    folder = hub.resolve(name).download()
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    for (prompt, limit), reply in zip(limits.items(), replies, strict=True):
        tokens = tokenizer.encode(prompt)
        if tokenizer.chat_template:
            chat = [{"role": "user", "content": prompt}]
            tokens = tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]
        expected = generated(model, tokens, limit)
        assert reply.text == tokenizer.decode(expected, skip_special_tokens=True).rstrip("\ufffd")
        assert (reply.input_tokens, reply.output_tokens) == (len(tokens), len(expected))
        assert reply.model == f"{name}@{folder.name}"
