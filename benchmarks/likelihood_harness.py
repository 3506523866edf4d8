"""The side of a benchmark that runs in lm-evaluation-harness's own environment.

likelihood_harness.py OUT sweep MODEL DTYPE FILE      the fastest batch size
likelihood_harness.py OUT ask MODEL DTYPE FILE...     timed answers, at the first file's batch size
likelihood_harness.py OUT run ARGUMENTS...            its command line, with scoring timed

A file has a line for each `prompt`, with its `choices` or its `max_tokens`.
"""

import json
import sys
from pathlib import Path
from time import perf_counter as clock

from lm_eval.__main__ import cli_evaluate
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM

BATCH_SIZES = (1, 2, 4, 8, 16, 32, 64)
LEAST_TOKENS = 800


def sweep(harness: HFLM, questions: list[dict]) -> int:
    """On sequences of the median length: it sorts by length, so a long run has little padding.

    The sweep ends where a large batch is slower than a smaller one.
    """
    pairs = [
        harness._encode_pair(q["prompt"], choice) for q in questions for choice in q["choices"]
    ]
    distinct = {(*context, *ending[:-1]): (None, context, ending) for context, ending in pairs}
    lengths = sorted(map(len, distinct))
    typical = sorted(distinct, key=lambda read: abs(len(read) - lengths[len(lengths) // 2]))
    harness._loglikelihood_tokens([distinct[typical[0]]], disable_tqdm=True)
    least, rates = max(2, LEAST_TOKENS // len(typical[0])), {}
    for size in BATCH_SIZES:
        sample = typical[: max(size, least)]
        harness.batch_size_per_gpu = size
        start = clock()
        harness._loglikelihood_tokens([distinct[read] for read in sample], disable_tqdm=True)
        rates[size] = sum(map(len, sample)) / (clock() - start)
        if size >= len(typical) or (size > 2 * least and rates[size] < max(rates.values())):
            break
    listed = "; ".join(f"{size}: {rate:.0f}" for size, rate in rates.items())
    print(f"lm-eval's tokens/s by batch size: {listed}")
    return max(rates, key=rates.get)


def ask(harness: HFLM, questions: list[dict], size: int) -> dict:
    """Replies are written greedily, all in one batch."""
    if questions[0]["choices"]:
        kind = "loglikelihood"
        asked = [(q["prompt"], choice) for q in questions for choice in q["choices"]]
    else:
        kind, size = "generate_until", len(questions)
        asked = [(q["prompt"], {"until": [], "max_gen_toks": q["max_tokens"]}) for q in questions]
    harness.batch_size_per_gpu = size
    start = clock()
    answers = getattr(harness, kind)([Instance(kind, {}, each, 0) for each in asked])
    return {"seconds": clock() - start, "batch_size": size, "answers": answers}


def run(arguments: list[str]) -> dict:
    found = {"seconds": 0.0, "logprobs": []}
    untimed = HFLM.loglikelihood

    def timed(harness, requests, *more, **options):
        start = clock()
        results = untimed(harness, requests, *more, **options)
        found["seconds"] += clock() - start
        found["logprobs"] += [(*r.args, v) for r, (v, _) in zip(requests, results, strict=True)]
        return results

    HFLM.loglikelihood = timed
    sys.argv = ["lm_eval", *arguments]
    cli_evaluate()
    return found


if __name__ == "__main__":
    output, task, *rest = sys.argv[1:]
    if task == "run":
        result = run(rest)
    else:
        model, dtype, *files = rest
        harness = HFLM(model, dtype=dtype, device="cpu")
        lines = (Path(file).read_text().splitlines() for file in files)
        asked = [list(map(json.loads, each)) for each in lines]
        size = sweep(harness, asked[0])
        result = [ask(harness, each, size) for each in asked] if task == "ask" else size
    Path(output).write_text(json.dumps(result))
