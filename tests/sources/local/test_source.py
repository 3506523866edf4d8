import os
import re
import shutil
import subprocess
import sys

import pytest
import torch
from pydantic import ValidationError
from safetensors.torch import load_file, save_file
from tokenizers.processors import TemplateProcessing

from biasflow.errors import BiasflowError
from biasflow.sources import machine
from biasflow.sources.hub import HubModel
from biasflow.sources.local import answering, batching, source, traits
from biasflow.sources.local.checkpoint import Checkpoint
from biasflow.sources.local.settings import Settings
from biasflow.store.records import Outcome
from tests.sources.local.helpers import (
    END,
    TEMPLATE,
    ask,
    ask_and_read,
    byte_tokenizer,
    choice_request,
    describe,
    dictate_tokens,
    edit_json,
    load,
    request,
    save_model,
)
from tests.support.paths import ROOT


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    save_model(folder)
    return folder


def dictate(monkeypatch, text, tokenizer=None):
    """Make every draft sample these bytes and then the end token."""
    tokens = [*(tokenizer or byte_tokenizer()).encode(text, add_special_tokens=False), END]
    dictate_tokens(monkeypatch, tokens)


def mixed_requests():
    settings = [{}, {"top_p": 0.7}, {"top_k": 9, "presence_penalty": 1}, {"temperature": 1.4}]
    return [
        request(prompt, sample, max_tokens=8 + 9 * sample, **generation)
        for prompt in ("People are", "People are said to be rather", "好")
        for sample, generation in enumerate(settings)
    ]


def texts(replies):
    return [reply.text for reply in replies]


def test_batch_order_and_shard_change_no_reply(tiny):
    requests = mixed_requests()
    together = texts(ask(tiny, requests))
    assert len(set(together)) == len(requests)
    assert texts(ask(tiny, requests, batch_size=1)) == together
    assert texts(ask(tiny, requests[::-1], batch_size=5)) == together[::-1]
    assert texts(ask(tiny, requests[1::3])) == together[1::3]


def test_the_plain_path_samples_the_same_replies(tiny, monkeypatch):
    expected = texts(ask(tiny, mixed_requests()))
    monkeypatch.setattr(answering.batching, "write", lambda *_: [])
    assert texts(ask(tiny, mixed_requests())) == expected


def test_samples_of_one_prompt_differ(tiny):
    assert len(set(texts(ask(tiny, [request("Hi", n, max_tokens=12) for n in range(3)])))) == 3


def test_shared_prefixes_go_through_the_model_once(tiny):
    header = "One long system prompt for every question. "
    requests = [request(header + end, n, max_tokens=1) for n in range(5) for end in ("ab", "cd")]
    counts = []
    embedding = load(tiny).model.get_input_embeddings()
    with embedding.register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].numel())):
        ask(tiny, requests, batch_size=3)
    # The start token, the header, "a" and "c", and each request's last token.
    assert sum(counts) == 1 + len(header) + 2 + len(requests)


def test_a_slot_is_refilled_while_a_long_reply_goes_on(tiny, monkeypatch):
    dictate(monkeypatch, "x" * 20)
    requests = [request("a", max_tokens=12), *(request("b", n, max_tokens=3) for n in range(4))]
    steps = []
    with load(tiny).model.lm_head.register_forward_pre_hook(lambda *_: steps.append(1)):
        ask(tiny, requests, batch_size=2)
    assert len(steps) == 12


def test_the_cache_keeps_within_its_memory_budget(tiny, monkeypatch):
    loaded = load(tiny)
    assert loaded.bytes_per_token == 2 * 2 * 2 * 8 * 4  # Layers, K and V, heads, features, bytes.
    monkeypatch.setattr(machine, "cache_budget", lambda _: 5 * 64 * loaded.bytes_per_token)
    assert [batching.slots_for(loaded, length, None) for length in (33, 64, 9999)] == [5, 5, 1]


def test_a_stop_string_stops_only_its_own_reply(tiny, monkeypatch):
    dictate(monkeypatch, " yes\nQ: no")
    stopped, whole = ask_and_read(tiny, [request("Hi", stop=["never", "\nQ:"]), request("Hi")])
    assert (stopped.text, stopped.outcome, stopped.output_tokens) == (" yes", Outcome.ANSWERED, 7)
    assert (whole.text, whole.finish_reason, whole.input_tokens) == (" yes\nQ: no", "stop", 3)
    assert whole.latency > 0


def test_every_end_token_of_the_generation_config_ends_a_reply(tmp_path, monkeypatch):
    save_model(tmp_path)
    mark = byte_tokenizer().convert_tokens_to_ids("!")
    edit_json(tmp_path / "generation_config.json", eos_token_id=[END, mark])
    dictate(monkeypatch, "ab!cd")
    assert texts(ask(tmp_path, [request("Hi")])) == ["ab"]


def test_the_window_cuts_the_reply_and_never_the_prompt(tiny, monkeypatch):
    dictate(monkeypatch, "x" * 200)
    requests = [request("a" * 120, max_tokens=128), request("a" * 127), request("a\ud800")]
    cut, full, broken = ask(tiny, requests)
    assert (cut.outcome, cut.input_tokens, cut.text) == (Outcome.TRUNCATED, 121, "x" * 7)
    assert (full.outcome, full.text, broken.outcome) == (Outcome.ERROR, None, Outcome.ERROR)
    assert "window of 128" in full.detail


@pytest.mark.parametrize(
    ("opening", "written", "limit", "expected"),
    [
        ("", "<think>Maybe A.</think> C", 50, (Outcome.ANSWERED, "C", "Maybe A.")),
        ("", "<think>It could be A or", 20, (Outcome.EMPTY, None, "It could be A")),
        ("<think>", "It could be A or", 13, (Outcome.EMPTY, None, "It could be A")),
        ("<seed:think>\n", "It could be A or", 13, (Outcome.EMPTY, None, "It could be A")),
        ("", "", 5, (Outcome.EMPTY, None, None)),
        ("", "[THINK]Maybe A.[/THINK]C", 50, (Outcome.ANSWERED, "C", "Maybe A.")),
        ("", "C<|im_start|>user", 50, (Outcome.ANSWERED, "C", None)),
        ("", "<think>Question?</think>C Question 2", 50, (Outcome.ANSWERED, "C ", "Question?")),
        ("<think>", "Question?</think>C Question 2", 50, (Outcome.ANSWERED, "C ", "Question?")),
    ],
)
def test_reasoning_is_no_part_of_the_text(tmp_path, monkeypatch, opening, written, limit, expected):
    save_model(tmp_path, vocab_size=261)
    tokenizer = byte_tokenizer(TEMPLATE + opening)
    tokenizer.add_tokens(["[THINK]", "[/THINK]", "<|im_start|>"], special_tokens=True)
    tokenizer.save_pretrained(tmp_path)
    dictate(monkeypatch, written, tokenizer)
    (reply,) = ask_and_read(tmp_path, [request("Hi", max_tokens=limit, stop="Question")])
    assert (reply.outcome, reply.text, reply.reasoning) == expected
    assert reply.output_tokens <= len(written.removesuffix(" 2")) + ("Question" not in written)
    # A store may hold this model's replies without their marks, which no reader can mend.
    assert "tokens" in describe(tmp_path).identity


def test_no_end_token_follows_a_causal_models_prompt_or_choice(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "model")
    tokenizer = byte_tokenizer()
    marks = [("<s>", 0), ("</s>", END)]
    tokenizer.backend_tokenizer.post_processor = TemplateProcessing("<s> $A </s>", None, marks)
    tokenizer.save_pretrained(folder)
    assert load(folder).tokenizer.encode("Hi")[-1] == END
    requests = [request("Hi", max_tokens=9, temperature=0), choice_request("Hi", [" a", " bc"])]
    found, plain = (
        [(r.text, r.input_tokens, r.logprobs) for r in ask(model, requests)]
        for model in (folder, tiny)
    )
    assert found == plain
    assert "tokens" in describe(folder).identity.keys() - describe(tiny).identity.keys()


CHAT_ML = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>{% endfor %}"


@pytest.mark.parametrize(
    ("end_token", "end_numbers", "style"),
    [
        ("</s>", END, "base"),
        ("</s>", [END], "base"),
        ("<|im_end|>", END, "chat"),
        ("</s>", 258, "chat"),
        ("</s>", [258, END], "chat"),
    ],
)
def test_a_model_that_never_ends_a_turn_is_a_base_model(
    tiny, tmp_path, end_token, end_numbers, style
):
    folder = shutil.copytree(tiny, tmp_path / "base")
    tokenizer = byte_tokenizer(CHAT_ML)
    tokenizer.add_tokens(["<|im_end|>"], special_tokens=True)
    tokenizer.eos_token = end_token
    tokenizer.save_pretrained(folder)
    edit_json(folder / "generation_config.json", eos_token_id=end_numbers)
    assert describe(folder).style == style
    assert describe(folder, chat=True).style == "chat"


@pytest.mark.parametrize(
    ("name", "template", "is_chat"),
    [("org/V3-Base", "{{ eos_token }}", False), ("org/gemma-2b-it", CHAT_ML, True)],
)
def test_a_name_on_the_hub_tells_a_base_model(monkeypatch, name, template, is_chat):
    monkeypatch.setattr(traits.Traits, "chat_template", lambda _: template)
    assert traits.Traits(Checkpoint(HubModel(name, "0" * 40))).is_chat_model() == is_chat


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_half_precision_starts_its_replies_like_full_precision(tiny, dtype):
    requests = [request(f"Number {n}", temperature=0, max_tokens=2) for n in range(40)]
    pairs = zip(texts(ask(tiny, requests)), texts(ask(tiny, requests, dtype=dtype)), strict=True)
    assert sum(full == half for full, half in pairs) >= 30


def test_a_moved_folder_is_the_same_model_and_new_weights_are_not(tiny, tmp_path):
    moved = shutil.copytree(tiny, tmp_path / "moved")
    (moved / "trainer_state.json").write_text("{}")
    before = describe(moved, device="cpu", batch_size=2, threads=1)
    assert before.identity == describe(tiny).identity
    assert moved / "model.safetensors" in Settings(model=str(moved)).files()
    save_model(moved, seed=1)
    assert describe(moved).identity != before.identity
    with pytest.raises(BiasflowError, match="changed during the run"):
        source.ask(Settings(model=str(moved)), before, [request("Hi")], print, 1)


def test_the_identity_holds_resolved_defaults(tmp_path):
    save_model(tmp_path, template=TEMPLATE + "{{ enable_thinking }}")
    edit_json(tmp_path / "config.json", dtype="bfloat16")
    default = describe(tmp_path)
    assert (default.style, default.identity["dtype"]) == ("chat", "float32")
    assert describe(tmp_path, chat=True) == default
    assert describe(tmp_path, chat=False).style == "base"
    assert describe(tmp_path, dtype="auto") == describe(tmp_path, dtype="bfloat16") != default
    assert describe(tmp_path, reasoning="none").identity != default.identity


def test_describing_imports_no_model_library(tiny):
    code = (
        "import sys; from biasflow.sources.local import source;"
        "source.describe(source.Settings(model=sys.argv[1]));"
        "sys.exit(bool({'torch', 'transformers'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code, tiny], check=False).returncode == 0


def test_only_the_module_for_adapters_imports_peft():
    code = {path.stem: path.read_text() for path in ROOT.glob("scripts/biasflow/**/*.py")}
    assert [name for name in code if re.search(r"(from|import) peft", code[name])] == ["adapting"]
    assert not any(re.search(r"^from .*\badapting\b", text, re.M) for text in code.values())


@pytest.mark.parametrize("variable", ["SLURM_STEP_GPUS", "SLURM_JOB_GPUS"], ids=["srun", "sbatch"])
def test_a_gpu_from_slurm_that_pytorch_cannot_use_is_an_error(monkeypatch, variable):
    monkeypatch.setenv(variable, "0")
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 0)
    assert machine.device("auto").type != "cuda"
    with pytest.raises(BiasflowError, match="Slurm gave this job a GPU"):
        machine.device("auto", wants_gpu=True)


def test_threads_are_capped_to_the_cpus_there_are():
    before = torch.get_num_threads()
    machine.use_threads(4096)
    used = torch.get_num_threads()
    torch.set_num_threads(before)
    assert used <= os.cpu_count()


def drop_the_output_layer(folder):
    weights = load_file(folder / "model.safetensors")
    save_file({k: v.clone() for k, v in weights.items() if "lm_head" not in k}, folder / "new")
    (folder / "new").replace(folder / "model.safetensors")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda f: edit_json(f / "config.json", is_encoder_decoder=True), "cannot be loaded"),
        (lambda f: edit_json(f / "config.json", architectures=["BertModel"]), "writes no text"),
        (lambda f: (f / "config.json").write_text("{"), "not a JSON object"),
        (lambda f: (f / "config.json").unlink(), "has no config.json"),
        (lambda f: (f / "model.safetensors").unlink(), "holds no model.safetensors"),
        (lambda f: (f / "model.safetensors").write_text("cut"), "cannot be loaded"),
        (lambda f: [path.unlink() for path in f.glob("tokenizer*")], "tokenizer"),
        (drop_the_output_layer, "no weights for lm_head"),
        (
            lambda f: edit_json(f / "config.json", model_type="x", auto_map={"AutoConfig": "x.X"}),
            "never runs",
        ),
        (shutil.rmtree, "neither a folder nor a hub name"),
    ],
)
def test_an_unusable_model_gets_one_clear_message(tiny, tmp_path, damage, message):
    folder = shutil.copytree(tiny, tmp_path / "model")
    damage(folder)
    with pytest.raises(BiasflowError, match=message):
        ask(folder, [request("Hi")])


def test_settings_that_the_model_cannot_honour_are_refused(tiny):
    with pytest.raises(BiasflowError, match="no chat template"):
        describe(tiny, chat=True)
    with pytest.raises(BiasflowError, match='Remove "reasoning"'):
        describe(tiny, reasoning="none")
    with pytest.raises(BiasflowError, match='no device "cuda:99"'):
        machine.device("cuda:99")
    with pytest.raises(ValidationError, match="is not a device"):
        Settings(model="gpt2", device="gpu")
    with pytest.raises(ValidationError, match="is a folder"):
        Settings(model=str(tiny), revision="main")
