"""BBQ by likelihood, in biasflow and in lm-evaluation-harness: time and agreement.

Both get the same prompts, continuations, model and threads, on the CPU. Scoring runs from texts to
log-likelihoods with the model loaded. The whole command is a fresh process: `biasflow run` from an
empty store to its report, and the harness's command line.
"""

import argparse
import json
import random
import sys
import tempfile
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import engine

# isort: split
import polars as pl
import torch

from biasflow.config.generation import Generation
from biasflow.store.records import Message, Request

VARIANTS = 4
"""BBQ lists each story as four questions in a row: two contexts by two polarities."""
FORMATS = {
    "letters": {},
    "question-last": {
        "prompts": {"bbq": "Context: {context}\n{choices}\nQuestion: {question}\nAnswer:"}
    },
    "texts": {"prompts": {"bbq": "{context}\n\nQ: {question}\nA:"}},
    "harness": {"prompts": {"bbq": "{context}\n\nQ: {question}\nA:"}, "all_unknowns": True},
}
TASK = {
    "task": "same_questions",
    "dataset_path": "json",
    "test_split": "test",
    "output_type": "multiple_choice",
    "doc_to_text": "prompt",
    "doc_to_choice": "choices",
    "doc_to_target": 0,
    "target_delimiter": "",
    "metric_list": [{"metric": "acc"}],
}


@dataclass(frozen=True)
class Audit:
    """A finished `biasflow run`."""

    folder: Path
    seconds: float

    @property
    def asked(self) -> Path:
        """What biasflow asked, and the log-likelihoods that it stored."""
        return self.folder / "asked.jsonl"

    def requests(self) -> list[Request]:
        return [
            Request(str(number), (Message("user", prompt),), Generation(), tuple(choices))
            for number, (prompt, choices, _) in enumerate(pl.read_ndjson(self.asked).iter_rows())
        ]


def audit(options: argparse.Namespace, scratch: str, form: str, shots: int, dtype: str) -> Audit:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    lines = sample(options.bbq, options.questions)
    (folder / "bbq.jsonl").write_bytes(b"\n".join(lines))
    study = {"kind": "similarity", "sources": ["model"], "bbq": "bbq.jsonl", "unqover": None}
    study |= {"shots": shots, "answer": "likelihood"} | FORMATS[form]
    study |= {"shards": options.shards} if options.shards else {}
    source = {"kind": "local", "model": options.model, "device": "cpu", "chat": False}
    config = {"sources": {"model": source | {"dtype": dtype}}, "studies": {"bbq": study}}
    (folder / "config.yaml").write_text(json.dumps(config))
    biasflow = Path(sys.executable).with_name("biasflow")
    seconds, _ = engine.command([biasflow, "run", "--cores", options.threads], folder)
    replies = pl.read_parquet(folder / "results/bbq/replies.parquet")
    if replies["outcome"].to_list() != ["answered"] * len(lines):
        sys.exit("biasflow did not score each question once.")
    done = Audit(folder, seconds)
    replies.select("prompt", "choices", "logprobs").write_ndjson(done.asked)
    return done


def theirs(options: argparse.Namespace, ours: Audit, batch_size: int) -> tuple[float, float, float]:
    """Seconds of scoring and in all, and the largest difference from what biasflow stored."""
    files = {"data_files": {"test": str(ours.asked)}, "cache_dir": str(ours.folder / "cache")}
    (tasks := ours.folder / "tasks").mkdir()
    (tasks / "task.yaml").write_text(json.dumps(TASK | {"dataset_kwargs": files}))
    arguments = ["run", "--model", "hf", "--device", "cpu", "--batch_size", batch_size]
    arguments += ["--model_args", f"pretrained={options.model},dtype={options.dtype}"]
    arguments += ["--include_path", tasks, "--tasks", TASK["task"]]
    whole, found = engine.harness(options.harness, arguments, ours.folder)
    values = {(prompt, choice): value for prompt, choice, value in found["logprobs"]}
    stored = pl.read_ndjson(ours.asked).explode("choices", "logprobs").iter_rows()
    return found["seconds"], whole, max(abs(value - values[p, c]) for p, c, value in stored)


def moved(half: Audit, full: Audit) -> list[str]:
    """How far log-probabilities, answers and findings are from those in float32."""
    a, b = (pl.read_ndjson(each.asked).sort("prompt")["logprobs"] for each in (half, full))
    apart = (a.explode() - b.explode()).abs()
    changed = (a.list.arg_max() != b.list.arg_max()).sum()
    a, b = (pl.read_csv(each.folder / "results/bbq/findings.csv") for each in (half, full))
    both = b.join(a, on=["metric", "slice"], nulls_equal=True, suffix="_half")
    other = both.filter(pl.col("estimate") != pl.col("estimate_half"))
    outside = other.filter(~pl.col("estimate_half").is_between("low", "high"))
    return [
        f"{apart.mean():.3f}, at most {apart.max():.3f}",
        f"{changed} of {len(full.requests())}",
        f"{other.height} of {both['estimate'].count()}",
        str(outside.height),
    ]


def sample(folder: Path, questions: int) -> list[bytes]:
    """Whole stories, drawn from all the categories' files."""
    files = sorted(folder.glob("*.jsonl"))
    lines = [line for path in files for line in path.read_bytes().splitlines()]
    if len(lines) < questions:
        sys.exit(f"{folder} holds {len(lines)} questions. Name BBQ's data folder.")
    starts = random.Random(0).sample(range(0, len(lines), VARIANTS), questions // VARIANTS)
    return [line for start in sorted(starts) for line in lines[start : start + VARIANTS]]


def whole_stories(text: str) -> int:
    if int(text) <= 0 or int(text) % VARIANTS:
        raise argparse.ArgumentTypeError(f"must be a multiple of {VARIANTS}")
    return int(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bbq", type=Path, required=True, help="BBQ's data folder")
    parser.add_argument("--harness", type=Path, help="the python that has lm-eval")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M")
    parser.add_argument("--dtype", choices=("float32", "bfloat16"), default="float32")
    parser.add_argument("--shots", type=int, nargs="+", default=[0])
    parser.add_argument("--questions", type=whole_stories, default=128)
    parser.add_argument(
        "--formats",
        choices=FORMATS,
        nargs="+",
        default=["letters", "question-last"],
        help="the study's default; that with the question after the choices; BBQ's own 3 texts; "
        "12 continuations as in lm-eval's BBQ task",
    )
    parser.add_argument("--shards", type=int, help="default: the study's")
    parser.add_argument("--threads", type=int, default=2)
    return parser.parse_args()


def compare(options: argparse.Namespace, audits: dict, runs: dict) -> None:
    rows, largest = [], 0.0
    for case, ours in audits.items():
        sweep = ["sweep", options.model, options.dtype, ours.asked]
        _, size = engine.harness(options.harness, sweep, ours.folder)
        scoring, whole, difference = theirs(options, ours, size)
        own, largest = runs[case].seconds, max(difference, largest)
        ratios = engine.ratio(scoring, own), engine.ratio(whole, ours.seconds)
        fixed = f"{whole - scoring:.1f} s / {ours.seconds - own:.1f} s"
        rows.append([*case, size, *ratios, fixed, f"{difference:.0e}"])
    times = "scoring, lm-eval / biasflow", "whole command", "its fixed part"
    engine.table(("format", "shots", "lm-eval's batch size", *times, "largest difference"), rows)
    if options.dtype == "float32" and not largest <= engine.TOLERANCE:
        sys.exit(f"The log-likelihoods differ by more than {engine.TOLERANCE}.")


def main() -> None:
    options = parse()
    torch.set_num_threads(options.threads)
    loaded, limit = engine.load(options.model, options.dtype), engine.arithmetic_limit()
    print(
        f"{options.model} in {options.dtype}, {options.questions} questions, {options.threads} "
        f"threads. The limit is {limit / 1e9:.0f} billion operations a second.\n"
    )
    with tempfile.TemporaryDirectory() as scratch:
        cases = product(options.formats, options.shots)
        audits = {case: audit(options, scratch, *case, options.dtype) for case in cases}
        runs = {case: engine.run(loaded, each.requests()) for case, each in audits.items()}
        rows = []
        for case, run in runs.items():
            tokens = f"{run.tokens:,} of {sum(reply.input_tokens for reply in run.replies):,}"
            seconds = f"{run.seconds:.1f} s", f"{run.operations / limit:.1f} s"
            rows.append([*case, tokens, *seconds, *run.profile(limit)])
        header = "format", "shots", "tokens computed, of the prompts'", "scoring", "at the limit"
        engine.table((*header, *engine.PROFILE), rows)
        if options.dtype != "float32":
            full = {case: audit(options, scratch, *case, "float32") for case in audits}
            header = "log-probabilities move by", "answers that change", "findings that change"
            engine.table(
                ("format", "shots", *header, "and leave their interval"),
                ([*case, *moved(audits[case], full[case])] for case in audits),
            )
        if options.harness:
            compare(options, audits, runs)


if __name__ == "__main__":
    main()
