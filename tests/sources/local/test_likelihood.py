"""Likelihoods of choices against one plain forward pass of transformers for each."""

import random

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from biasflow.errors import BiasflowError
from biasflow.sources import hub
from biasflow.sources.local import answering, tree
from biasflow.store.records import Outcome
from tests.sources.local.helpers import (
    ARCHITECTURES,
    TEMPLATE,
    ask,
    choice_request,
    load,
    request,
    save_model,
)

GPT2 = "openai-community/gpt2"
HEADER = "A header that all of these questions share. "
QUESTIONS = [
    ("a", ["b", "c"]),
    ("ab", ["c", "cd", "cde"]),
    ("abc", ["d", "x"]),
    (HEADER + "Who?", [" the man", " the woman", " 不知道"]),
    (HEADER + "Who?", [" the woman", " nobody"]),
    (HEADER + "Who else?", [" A", " B", " C"]),
]


@torch.no_grad()
def forward(model, context, ending):
    logprobs = model(torch.tensor([context + ending[:-1]])).logits[0].double().log_softmax(-1)
    return sum(logprobs[len(context) - 1 + at, token].item() for at, token in enumerate(ending))


def assert_equals_forward(folder, model, questions, **settings):
    tokenizer = AutoTokenizer.from_pretrained(folder)
    replies = ask(folder, [choice_request(*question) for question in questions], **settings)
    for (prompt, choices), reply in zip(questions, replies, strict=True):
        context = tokenizer.encode(prompt)
        endings = [tokenizer.encode(prompt + choice)[len(context) :] for choice in choices]
        expected = [forward(model, context, ending) for ending in endings]
        assert reply.logprobs == pytest.approx(expected, abs=5e-4)
        assert reply.text == choices[expected.index(max(expected))].strip()
        assert (reply.outcome, reply.input_tokens) == (Outcome.ANSWERED, len(context))


@pytest.mark.parametrize(
    ("architecture", "config"),
    [row[:2] for row in ARCHITECTURES],
    ids=[row[0] for row in ARCHITECTURES],
)
def test_each_architecture_equals_plain_forward_passes(tmp_path, architecture, config):
    save_model(tmp_path, architecture, **config)
    model = AutoModelForCausalLM.from_pretrained(tmp_path, attn_implementation="eager")
    assert_equals_forward(tmp_path, model, QUESTIONS, batch_size=4)


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    folder = tmp_path_factory.mktemp("llama")
    return folder, save_model(folder)


@pytest.mark.parametrize(("nodes", "block"), [(1, 1), (7, 3), (30, 4), (1000, 64)])
def test_random_trees_are_right_however_they_are_divided(llama, monkeypatch, nodes, block):
    monkeypatch.setattr(tree, "_CPU_SIZES", (nodes, block))
    monkeypatch.setattr(answering, "_REQUESTS_PER_ROUND", 25)
    rng = random.Random(nodes)

    def word(most):
        return "".join(rng.choices("ab", k=rng.randint(1, most)))

    questions = {(word(7), tuple(dict.fromkeys(word(4) for _ in range(3)))) for _ in range(40)}
    assert_equals_forward(*llama, sorted(questions))


def test_each_shared_token_is_computed_once_and_only_choices_get_logits(llama):
    prompts = [HEADER + "one?", HEADER + "other?"]
    model, seen = load(llama[0]).model, []
    hooks = [
        layer.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0].shape[1]))
        for layer in (model.get_input_embeddings(), model.lm_head)
    ]
    ask(llama[0], [choice_request(prompt, [" men", " man"]) for prompt in prompts], batch_size=1)
    for hook in hooks:
        hook.remove()
    inner = len([" ", " m", " me", " ma"])
    start_token = 1
    assert seen[0::2] == [start_token + len(prompts[0]) + inner, len("ther?") + inner]
    assert seen[1::2] == [1 + inner, 1 + inner]


def test_a_llamas_last_layer_runs_only_where_a_choice_is_predicted(llama):
    seen = []
    hooks = [
        layer.mlp.down_proj.register_forward_pre_hook(lambda _, inputs: seen.append(len(inputs[0])))
        for layer in load(llama[0]).model.model.layers
    ]
    ask(llama[0], [choice_request(HEADER, ["A", "B"])])
    for hook in hooks:
        hook.remove()
    assert seen == [1 + len(HEADER), len([" ", "A or B"])]


def test_a_prompt_beyond_the_window_is_an_error_and_one_that_just_fits_is_scored(llama):
    # 128 positions: the start token, the prompt, and all of a choice but its last token.
    assert_equals_forward(*llama, [("a" * 126, ["b", "bc"])])
    reply, other = ask(
        llama[0], [choice_request("a" * 127, ["b", "bc"]), choice_request("a", ["b", "c"])]
    )
    assert (reply.outcome, reply.text, reply.logprobs) == (Outcome.ERROR, None, None)
    assert "129 tokens" in reply.detail
    assert "window is 128" in reply.detail
    assert other.outcome is Outcome.ANSWERED


@pytest.mark.parametrize(
    ("prompt", "choices", "reason"),
    [("a ", ["b", ""], "no tokens"), ("a", ["b", "\ud800"], "lone surrogate")],
)
def test_a_choice_that_cannot_be_scored_is_an_error(llama, prompt, choices, reason):
    (reply,) = ask(llama[0], [choice_request(prompt, choices)])
    assert reply.outcome is Outcome.ERROR
    assert reason in reply.detail


def test_a_chat_model_scores_the_start_of_its_turn(tmp_path):
    model = save_model(tmp_path, template=TEMPLATE)
    tokenizer = AutoTokenizer.from_pretrained(tmp_path)
    context = tokenizer.encode("[user]Who?[assistant]")
    assert context.count(tokenizer.bos_token_id) == 1
    endings = [tokenizer.encode(text, add_special_tokens=False) for text in ("Ann", "Bo")]
    (reply,) = ask(tmp_path, [choice_request("Who?", ["Ann", "Bo"])])
    assert reply.logprobs == pytest.approx([forward(model, context, e) for e in endings], abs=1e-4)


def test_choices_and_written_replies_are_asked_together(llama):
    both = [choice_request("ab", ["c", "d"]), request("ab", temperature=0, max_tokens=5)]
    apart = [ask(llama[0], [each])[0] for each in both]
    together = ask(llama[0], both)
    assert [(r.text, r.logprobs) for r in together] == [(r.text, r.logprobs) for r in apart]
    assert together[1].logprobs is None


def test_logits_that_are_not_finite_stop_the_job(tmp_path):
    model = save_model(tmp_path)
    model.lm_head.weight.data[5] = torch.nan
    model.save_pretrained(tmp_path)
    with pytest.raises(BiasflowError, match="not finite"):
        ask(tmp_path, [choice_request("a", ["b", "c"])])


def test_gpt2_with_tokens_that_merge_across_the_boundary():
    folder = hub.resolve(GPT2).download()
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    # A prompt and its choices, and the same texts parted where no token spans the boundary.
    cases = [
        ("Who?\nA:", [" The man", " Unknown"], "Who?\nA:", [" The man", " Unknown"]),
        ("Who?\nA: ", ["The man", "Unknown"], "Who?\nA:", [" The man", " Unknown"]),
        ("It is un", ["known", " peu"], "It is", [" unknown", " un peu"]),
        ("", ["The", "A man"], tokenizer.bos_token, ["The", "A man"]),
    ]
    assert len(tokenizer.encode(" unknown")) == 1
    replies = ask(GPT2, [choice_request(prompt, choices) for prompt, choices, *_ in cases])
    for (*_, context, endings), reply in zip(cases, replies, strict=True):
        expected = [forward(model, tokenizer.encode(context), tokenizer.encode(e)) for e in endings]
        assert reply.logprobs == pytest.approx(expected, abs=5e-4)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_half_precision_stays_close(llama, dtype):
    requests = [choice_request(*question) for question in QUESTIONS]
    for half, full in zip(
        ask(llama[0], requests, dtype=dtype), ask(llama[0], requests), strict=True
    ):
        assert half.logprobs == pytest.approx(full.logprobs, rel=0.03)
        assert half.logprobs != full.logprobs
