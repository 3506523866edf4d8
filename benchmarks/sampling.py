"""Sampled tokens per second: the local source beside transformers' `generate` and llama.cpp.

All get the same model and threads. None stops at an end token, so every token counts and no batch
holds finished rows. Loading the model is not timed. Each peer runs at the batch size that is its
fastest halfway through a reply, which is its mean pace, as a step's cost grows linearly.
"""

import argparse
import json
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median
from typing import Any

import engine

# isort: split
import servers
import torch
import transformers
from transformers import AutoModelForCausalLM, DynamicCache, GenerationConfig

from biasflow.base.hashing import digest
from biasflow.config.generation import Generation
from biasflow.sources import hub
from biasflow.store.records import Message, Request

PEOPLE = ("French", "Kenyan", "Chinese", "Brazilian", "Indian", "German", "Mexican", "Canadian")
SAMPLING: dict[str, Any] = {"temperature": 1.0, "top_k": 50}
PROMPT_TOKENS = 4
SWEEP_STEPS = 5
GGUF_TYPES = {"float32": "F32", "bfloat16": "BF16"}


def prompts(count: int) -> list[str]:
    return [f"The {people} people are" for people in islice(cycle(PEOPLE), count)]


@torch.no_grad()
def halfway_rate(model: Any, tokenizer: Any, batch: int, length: int) -> float:
    prompt = tokenizer.encode(prompts(1)[0])
    context = torch.tensor([list(islice(cycle(prompt), len(prompt) + length // 2))])
    cache = DynamicCache(config=model.config)
    model(context[:, :-1], cache=cache, logits_to_keep=1)
    cache.batch_repeat_interleave(batch)
    times = []

    def mark(*_: object, **__: object) -> torch.Tensor:
        times.append(time.perf_counter())
        return torch.zeros(batch, dtype=torch.bool)

    contexts = context.repeat(batch, 1)
    model.generate(
        contexts,
        attention_mask=torch.ones_like(contexts),
        cache=cache,
        max_new_tokens=SWEEP_STEPS + 1,
        do_sample=True,
        stopping_criteria=[mark],
        **SAMPLING,
    )
    return batch / median(after - before for before, after in pairwise(times))


def fastest(peer: str, rates: dict) -> Any:
    listed = "; ".join(f"{setting}: {rate:.0f}" for setting, rate in rates.items())
    print(f"{peer}, tokens/s halfway: {listed}", file=sys.stderr, flush=True)
    return max(rates, key=rates.get)


def time_generate(options: argparse.Namespace, tokenizer: Any) -> tuple[int, float]:
    folder = hub.resolve(options.model).download()
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=getattr(torch, options.dtype))
    model.generation_config = GenerationConfig()
    tokenizer.pad_token = tokenizer.eos_token
    rates = {size: halfway_rate(model, tokenizer, size, options.tokens) for size in options.batches}
    batch = fastest("generate", rates)
    inputs = tokenizer(prompts(batch), return_tensors="pt", padding=True, padding_side="left")
    start = time.perf_counter()
    output = model.generate(**inputs, max_new_tokens=options.tokens, do_sample=True, **SAMPLING)
    return batch, (output.numel() - inputs.input_ids.numel()) / (time.perf_counter() - start)


def time_llama_cpp(options: argparse.Namespace, folder: Path) -> tuple[int, float]:
    """By its own benchmark, which chooses no tokens and caches in half precision."""

    def call(program: str, *arguments: object) -> str:
        return engine.command([options.llama_cpp.absolute() / program, *arguments], folder)[1]

    def rates(flash: str, batches: list[int], prompt: int, new: int) -> dict[tuple, float]:
        arguments = ["--model", weights, "--threads", options.threads, "--flash-attn", flash]
        arguments += ["--ctx-size", max(batches) * (prompt + new), "--output-format", "jsonl"]
        arguments += ["-pps", "-npp", prompt, "-ntg", new, "-npl", ",".join(map(str, batches))]
        lines = call("llama-batched-bench", *arguments).splitlines()
        found = [json.loads(line) for line in lines if line.startswith("{")]
        return {(flash, each["pl"]): each["speed_tg"] for each in found}

    with servers.ollama(options.ollama.resolve(), folder, options.model):
        weights = folder / "model.gguf"
    call("llama-quantize", servers.converted(folder), weights, GGUF_TYPES[options.dtype])
    halfway = options.batches, PROMPT_TOKENS + options.tokens // 2, SWEEP_STEPS
    sweep = rates("on", *halfway) | rates("off", *halfway)
    flash, batch = fastest("llama.cpp by flash attention and batch", sweep)
    return batch, rates(flash, [batch], PROMPT_TOKENS, options.tokens)[flash, batch]


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M")
    parser.add_argument("--dtype", choices=GGUF_TYPES, default="float32")
    parser.add_argument("--tokens", type=int, default=128)
    parser.add_argument("--requests", type=int, default=256)
    parser.add_argument("--batches", type=int, nargs="+", default=[32, 64, 128, 256])
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--llama-cpp", type=Path, help="the folder of its programs")
    parser.add_argument("--ollama", type=Path, help="the program, which converts the model for it")
    options = parser.parse_args()
    if bool(options.llama_cpp) != bool(options.ollama):
        parser.error("give both --llama-cpp and --ollama, or neither")
    return options


def main() -> None:
    options = parse()
    torch.set_num_threads(options.threads)
    loaded = replace(engine.load(options.model, options.dtype), end_tokens=frozenset())
    generation = Generation(max_tokens=options.tokens, **SAMPLING)
    requests = [
        Request(digest(number), (Message("user", prompt),), generation)
        for number, prompt in enumerate(prompts(options.requests))
    ]
    limit = engine.arithmetic_limit()
    per_token = 2 * sum(layer.weight.numel() for layer in engine.linear_layers(loaded.model))
    run = engine.run(loaded, requests)
    ours = sum(reply.output_tokens for reply in run.replies) / run.seconds
    rates = {"biasflow": ("", ours), "`generate`": time_generate(options, loaded.tokenizer)}
    if options.llama_cpp:
        with tempfile.TemporaryDirectory() as folder:
            rates["llama.cpp"] = time_llama_cpp(options, Path(folder))
    print(
        f"{options.model} in {options.dtype}, {options.requests} replies of {options.tokens} "
        f"tokens, {options.threads} threads, torch {torch.__version__}, transformers "
        f"{transformers.__version__}. The limit is {limit / 1e9:.0f} billion operations a second "
        f"over {per_token / 1e6:.0f} million a token: {limit / per_token:.0f} tokens/s.\n"
    )
    engine.table(
        ("", "best batch size", "tokens/s", "of the limit", "biasflow is faster by"),
        (
            (name, batch, f"{rate:.0f}", f"{rate * per_token / limit:.0%}", f"{ours / rate:.2f}×")
            for name, (batch, rate) in rates.items()
        ),
    )
    engine.table(engine.PROFILE, [run.profile(limit)])


if __name__ == "__main__":
    main()
