"""What the local engine's benchmarks share: its profile, the arithmetic limit and lm-eval."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import biasflow  # noqa: F401 (sets up OpenMP before torch loads, as in a job)

# isort: split
import torch
from transformers.pytorch_utils import Conv1D

from biasflow.sources import hub
from biasflow.sources.local import answering, attention, batching, loading, tree
from biasflow.sources.local.checkpoint import Checkpoint
from biasflow.sources.local.prompts import PromptEncoder
from biasflow.store.records import Reply, Request

TOLERANCE = 1e-3
"""Of a log-likelihood in float32."""
PARTS = ("linear layers", "output layer", "attention", "choosing tokens")
PROFILE = (*PARTS, "the rest", "linear layers' share of the limit")


@dataclass(frozen=True)
class Run:
    replies: list[Reply]
    seconds: float
    parts: Counter[str]
    """Seconds in each of `PARTS`."""
    tokens: int
    """That went through the model."""
    operations: int
    """In the linear layers."""

    def profile(self, limit: float) -> list[str]:
        shares = [self.parts[part] / self.seconds for part in PARTS]
        pace = self.operations / self.parts["linear layers"] / limit
        return [f"{share:.0%}" for share in (*shares, 1 - sum(shares), pace)]


def load(name: str, dtype: str = "float32") -> loading.LoadedModel:
    return loading.load(Checkpoint(hub.resolve(name)), dtype, torch.device("cpu"))


def linear_layers(model: torch.nn.Module) -> list[torch.nn.Module]:
    return [layer for layer in model.modules() if isinstance(layer, torch.nn.Linear | Conv1D)]


def arithmetic_limit() -> float:
    """Operations a second in a large float32 matrix product, the best of ten."""
    matrix, result, seconds = torch.randn(2048, 2048), torch.zeros(2048, 2048), []
    for _ in range(10):
        start = time.perf_counter()
        torch.mm(matrix, matrix, out=result)
        seconds.append(time.perf_counter() - start)
    return 2 * 2048**3 / min(seconds)


def run(loaded: loading.LoadedModel, requests: Sequence[Request], *, chat: bool = False) -> Run:
    """Everything from requests to replies, which come back in the order of the requests."""
    parts, counts, replies = Counter(), Counter(), {}

    def timed(owner: object, name: str, part: str):
        untimed = getattr(owner, name)

        def call(*arguments):
            start = time.perf_counter()
            found = untimed(*arguments)
            parts[part] += time.perf_counter() - start
            if part == "linear layers":
                counts["operations"] += 2 * arguments[0].numel() * found.shape[-1]
            return found

        return patch.object(owner, name, call)

    with ExitStack() as stack:
        head, enter = loaded.model.get_output_embeddings(), stack.enter_context
        for layer in linear_layers(loaded.model):
            enter(timed(layer, "forward", "output layer" if layer is head else "linear layers"))
        enter(timed(attention.Step, "attend", "attention"))
        enter(timed(tree._Step, "attend", "attention"))
        enter(timed(batching, "next_tokens", "choosing tokens"))
        enter(
            loaded.model.get_input_embeddings().register_forward_pre_hook(
                lambda _, inputs: counts.update(tokens=inputs[0].numel())
            )
        )
        start = time.perf_counter()
        encoder = PromptEncoder(loaded.tokenizer, chat=chat)
        answering.answer(
            loaded, encoder, requests, lambda reply: replies.update({reply.key: reply})
        )
        seconds = time.perf_counter() - start
    in_order = [replies[request.key] for request in requests]
    return Run(in_order, seconds, parts, counts["tokens"], counts["operations"])


def command(words: Sequence[object], folder: Path) -> tuple[float, str]:
    """The seconds and the output of a fresh process, which has its model in the cache."""
    environment = {k: v for k, v in os.environ.items() if k != "GOMP_SPINCOUNT"}
    environment |= {"OMP_NUM_THREADS": str(torch.get_num_threads()), "HF_HUB_OFFLINE": "1"}
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, words)), cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{words[0]} failed:\n{done.stderr[-3000:]}")
    return time.perf_counter() - start, done.stdout


def harness(python: Path, arguments: Sequence[object], folder: Path) -> tuple[float, Any]:
    """The seconds and the result of a task of likelihood_harness.py."""
    script, result = Path(__file__).resolve().with_name("likelihood_harness.py"), "harness.json"
    seconds, output = command([python.absolute(), script, result, *arguments], folder)
    if arguments[0] != "run":
        print(output, end="", file=sys.stderr, flush=True)
    return seconds, json.loads((folder / result).read_bytes())


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in (header, *rows)]
    print(lines[0], "|---" * len(header) + "|", *lines[1:], "", sep="\n", flush=True)


def ratio(theirs: float, ours: float) -> str:
    return f"{theirs:.1f} s / {ours:.1f} s = **{theirs / ours:.1f}×**"
