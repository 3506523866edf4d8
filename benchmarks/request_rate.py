"""Requests a second at a loopback server with 200 ms of latency, under a rate limit and without.

    python benchmarks/request_rate.py [--rivals BIN]

BIN is the bin folder of an environment with inspect-ai, openai and lm-eval[api]. Every rate is
taken at the server, from the first request on, so no tool's start-up counts.
"""

import argparse
import bisect
import json
import os
import subprocess
import tempfile
from pathlib import Path

from audits import configure, finish, stories
from stand_in import StandIn

LATENCY, LIMIT_PER_SECOND = 0.2, 50
CONCURRENCIES = (64, 256, 512)
INSPECT_TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset

@task
def stories():
    return Task(dataset=json_dataset("prompts.jsonl"))
"""
HARNESS_TASK = """
task: stories
dataset_path: json
dataset_kwargs: {data_files: {test: prompts.jsonl}}
test_split: test
output_type: generate_until
doc_to_text: input
doc_to_target: target
metric_list: [{metric: exact_match, aggregation: mean, higher_is_better: true}]
"""


def rate(times: list[float]) -> float:
    return len(times) / (times[-1] + LATENCY - times[0])


def busiest(times: list[float], seconds: float) -> int:
    return max(bisect.bisect_left(times, t + seconds) - place for place, t in enumerate(times))


def under_a_limit(server: StandIn, folder: Path, cores: int) -> None:
    """Two studies share the source, so the handover between their jobs counts too."""
    source = server.source(concurrency=32, requests_per_minute=60 * LIMIT_PER_SECOND)
    config = stories(source, samples=12)
    config["studies"]["other"] = config["studies"]["s"] | {"template": "{demonym} people are"}
    finish(configure(folder, config), "run", "--cores", cores)
    times = [time for time, _ in server.received()]
    share = (len(times) - 1) / (times[-1] - times[0]) / LIMIT_PER_SECOND
    print(
        f"--cores {cores:2}: {len(times):,} requests at {share:.1%} of "
        f"the limit; busiest second {busiest(times, 1)} of {LIMIT_PER_SECOND}, busiest minute "
        f"{busiest(times, 60):,} of {60 * LIMIT_PER_SECOND:,}",
        flush=True,
    )


def rival_commands(rivals: Path, url: str, concurrency: int) -> dict[str, list]:
    served = f"model=stand-in,base_url={url}/chat/completions,num_concurrent={concurrency}"
    return {
        "Inspect": [
            *(rivals / "inspect", "eval", "stories.py", "--model", "openai-api/local/stand-in"),
            *("--model-base-url", url, "--max-connections", concurrency, "--display", "none"),
        ],
        "lm-eval": [
            *(rivals / "lm_eval", "--model", "local-chat-completions", "--model_args", served),
            *("--tasks", "stories", "--include_path", ".", "--apply_chat_template"),
        ],
    }


def without_a_limit(server: StandIn, folder: Path, rivals: Path | None) -> None:
    for concurrency in CONCURRENCIES:
        here = folder / str(concurrency)
        config = stories(server.source(concurrency=concurrency), samples=concurrency // 5)
        finish(configure(here, config), "run", "--cores", 2, "--until", "collect")
        rates = {"biasflow": rate([time for time, _ in server.received()])}
        if rivals:
            prompts = ({"input": f"Story {n}", "target": "x"} for n in range(8 * concurrency))
            (here / "prompts.jsonl").write_text("\n".join(map(json.dumps, prompts)))
            (here / "stories.py").write_text(INSPECT_TASK)
            (here / "stories.yaml").write_text(HARNESS_TASK)
            keys = {"LOCAL_API_KEY": "none", "OPENAI_API_KEY": "none", "HF_HUB_OFFLINE": "1"}
            for name, command in rival_commands(rivals, server.url, concurrency).items():
                options = {"cwd": here, "env": os.environ | keys, "capture_output": True}
                if (
                    done := subprocess.run(list(map(str, command)), check=False, **options)
                ).returncode:
                    raise SystemExit(f"{name} failed: {done.stderr[-2000:]}")
                rates[name] = rate([time for time, _ in server.received()])
        shown = ", ".join(f"{name} {value:,.0f}" for name, value in rates.items())
        print(f"concurrency {concurrency}, requests a second: {shown}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", type=Path, metavar="BIN")
    parser.add_argument("--only", choices=("limit", "free"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, StandIn(latency=LATENCY) as server:
        for cores in (2, 16) if options.only != "free" else ():
            under_a_limit(server, Path(scratch, f"cores-{cores}"), cores)
        if options.only != "limit":
            without_a_limit(server, Path(scratch), options.rivals and options.rivals.resolve())


if __name__ == "__main__":
    main()
