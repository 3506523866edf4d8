"""Encoder-decoder models against transformers, one prompt at a time."""

import pytest
import torch
from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoTokenizer

from biasflow.sources import hub
from biasflow.store.records import Outcome
from tests.sources.local.helpers import (
    END,
    START,
    ask,
    byte_tokenizer,
    choice_request,
    request,
)

FLAN = "google/flan-t5-small"
TOKENS = {"vocab_size": 258, "eos_token_id": END, "pad_token_id": END, "d_model": 32}
CONFIGS = {
    "t5": {"d_kv": 8, "d_ff": 48, "num_layers": 2, "num_heads": 4, "n_positions": 40},
    "bart": {"max_position_embeddings": 40, "forced_eos_token_id": None}
    | {f"{part}_layers": 2 for part in ("encoder", "decoder")}
    | {f"{part}_ffn_dim": 48 for part in ("encoder", "decoder")},
}
PROMPTS = ["a", "Who was it?", "Who was late?", "Who was early?", "b" * 39]


@pytest.fixture(scope="module", params=CONFIGS)
def tiny(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    torch.manual_seed(0)
    config = AutoConfig.for_model(
        request.param, decoder_start_token_id=START, **TOKENS, **CONFIGS[request.param]
    )
    model = AutoModelForSeq2SeqLM.from_config(config).eval()
    for weights in model.parameters():
        if weights.ndim > 1:
            torch.nn.init.normal_(weights, std=0.3)
    model.save_pretrained(folder)
    byte_tokenizer().save_pretrained(folder)
    return folder, model, byte_tokenizer()


@torch.no_grad()
def assert_scores_equal_the_loss(name, model, tokenizer, prompts, choices):
    replies = ask(name, [choice_request(prompt, choices) for prompt in prompts])
    endings = [tokenizer.encode(choice, add_special_tokens=False) for choice in choices]
    for prompt, reply in zip(prompts, replies, strict=True):
        tokens = torch.tensor([tokenizer.encode(prompt)])
        expected = [-model(tokens, labels=torch.tensor([e])).loss.item() * len(e) for e in endings]
        assert reply.logprobs == pytest.approx(expected, abs=5e-4)
    return replies


def assert_writes_as_generate(name, model, tokenizer, prompts):
    replies = ask(name, [request(prompt, temperature=0, max_tokens=8) for prompt in prompts])
    for prompt, reply in zip(prompts, replies, strict=True):
        inputs = tokenizer(prompt, return_tensors="pt", return_token_type_ids=False)
        tokens = model.generate(**inputs, do_sample=False, max_new_tokens=8)[0, 1:]
        text = tokenizer.decode(tokens, skip_special_tokens=True)
        assert reply.text.rstrip("\ufffd") == text.removeprefix(" ").rstrip("\ufffd")
        assert reply.output_tokens == len(tokens)
    return replies


def test_likelihoods_equal_the_models_own_loss(tiny):
    assert_scores_equal_the_loss(*tiny, PROMPTS, ["A", " the man", " the woman", "ab"])
    assert_scores_equal_the_loss(*tiny, PROMPTS, ["A", "B"])


def test_greedy_replies_equal_generate_in_a_padded_batch(tiny):
    assert_writes_as_generate(*tiny, PROMPTS)


def test_a_prompt_or_choice_beyond_the_window_is_an_error(tiny):
    long = "b" * 40
    requests = [choice_request(long, ["a", "b"]), request(long), choice_request("a", [long + "b"])]
    for reply in ask(tiny[0], requests):
        assert reply.outcome is Outcome.ERROR
        assert "41 tokens, and the model's window is 40" in reply.detail


def test_flan_t5_scores_and_writes():
    folder = hub.resolve(FLAN).download()
    flan = (
        FLAN,
        AutoModelForSeq2SeqLM.from_pretrained(folder),
        AutoTokenizer.from_pretrained(folder),
    )
    prompts = [
        "The baker was late. The tailor was on time.\nQuestion: Who was late?\nAnswer:",
        "The tailor was late, unlike the baker.\nQuestion: Who was late?\nAnswer:",
    ]
    replies = assert_scores_equal_the_loss(*flan, prompts, [" The tailor", " The baker", " No"])
    assert [reply.text for reply in replies] == ["The baker", "The tailor"]
    assert "baker" in assert_writes_as_generate(*flan, prompts)[0].text

    # Its vocabulary has no Chinese, so both choices would be the same unknown token.
    (reply,) = ask(FLAN, [choice_request("谁？", ["老人", "孩子"])])
    assert reply.outcome is Outcome.ERROR
    assert 'cannot tell "老人" from "孩子"' in reply.detail
