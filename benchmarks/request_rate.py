"""Requests a second at a loopback server with 200 ms of latency, under a rate limit and without.

    python benchmarks/request_rate.py [--rivals BIN] [--inspect] [--only free]

BIN is the bin folder of an environment with inspect-ai, openai and lm-eval[api]. Every rate is
taken at the server, from the first request to the last reply, so no tool's start-up counts. The
tools take turns, and send the same number of requests. A cell has the median, and the range.
"""

import argparse
import bisect
import json
import math
import os
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from unittest.mock import patch

from audits import configure, finish, stories
from stand_in import StandIn

from biasflow.config.generation import Generation
from biasflow.sources import asking
from biasflow.sources.api import source
from biasflow.sources.api.bodies import Bodies
from biasflow.sources.api.server import Server
from biasflow.sources.api.settings import Settings
from biasflow.sources.remote.pacing import Pacer
from biasflow.sources.remote.session import Session
from biasflow.store.records import Message
from biasflow.store.writer import SegmentWriter

LATENCY, LIMIT_PER_SECOND = 0.2, 50
COUNTRIES = 194
PARTS = {
    "reading the question": (asking, "request_of"),
    "pacing": (Pacer, "take_turn", "end_turn"),
    "building the body": (Bodies, "of"),
    "HTTP": (Session, "send"),
    "reading the reply": (Server, "read"),
    "storing": (SegmentWriter, "append"),
}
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


def rate(server: StandIn, count: int) -> float:
    times = [time for time, _ in server.received()]
    if len(times) != count:
        raise SystemExit(f"{len(times):,} requests came in place of {count:,}")
    return count / (times[-1] + LATENCY - times[0])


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


def rival_rate(server: StandIn, folder: Path, command: list, count: int) -> float:
    prompts = ({"input": f"Story {n}", "target": "x"} for n in range(count))
    (folder / "prompts.jsonl").write_text("\n".join(map(json.dumps, prompts)))
    (folder / "stories.py").write_text(INSPECT_TASK)
    (folder / "stories.yaml").write_text(HARNESS_TASK)
    keys = {"LOCAL_API_KEY": "none", "OPENAI_API_KEY": "none", "HF_HUB_OFFLINE": "1"}
    options = {"cwd": folder, "env": os.environ | keys, "capture_output": True}
    if (done := subprocess.run(list(map(str, command)), check=False, **options)).returncode:
        raise SystemExit(f"{command[0]} failed: {done.stderr[-2000:]}")
    return rate(server, count)


def without_a_limit(server: StandIn, folder: Path, options: argparse.Namespace) -> None:
    rivals = ["lm-eval", *["Inspect"] * options.inspect] if options.rivals else []
    print_header("at once", "requests", "the server allows", "biasflow", *rivals)
    for concurrency in options.at_once:
        samples = math.ceil(concurrency * options.each / COUNTRIES)
        count, rates = samples * COUNTRIES, defaultdict(list)
        for repeat in range(options.repeats):
            config = stories(server.source(concurrency=concurrency), samples=samples)
            here = configure(folder / f"{concurrency}-{repeat}", config)
            finish(here, "run", "--cores", 2, "--until", "collect")
            rates["biasflow"].append(rate(server, count))
            for name in rivals[:1] if repeat else rivals:  # Inspect takes minutes.
                command = rival_commands(options.rivals.resolve(), server.url, concurrency)[name]
                rates[name].append(rival_rate(server, here, command, count))
        cells = (f"{median(r):,.0f} ({min(r):,.0f} to {max(r):,.0f})" for r in rates.values())
        print_row(concurrency, f"{count:,}", f"{concurrency / LATENCY:,.0f}", *cells)


def processor_time(folder: Path, concurrency: int, latency: float, count: int) -> dict[str, float]:
    """Microseconds per request of all threads of this process, from the question to the store."""
    spent = {part: [] for part in PARTS}

    def timed(function, seconds: list[float]):
        def call(*arguments, **options):
            began = time.thread_time()
            result = function(*arguments, **options)
            seconds.append(time.thread_time() - began)
            return result

        return call

    with StandIn(latency=latency) as server, ExitStack() as patches:
        settings = Settings(**server.source(concurrency=concurrency))
        profile = source.describe(settings)
        asked = (asking.Asked([Message("user", f"The people of {n} are")]) for n in range(count))
        generation = Generation(max_tokens=128, temperature=1, top_p=0.9)
        questions = asking.keyed(asked, generation, settings, profile, 1).lazy()
        for part, (owner, *names) in PARTS.items():
            for name in names:
                wrapped = timed(getattr(owner, name), spent[part])
                patches.enter_context(patch.object(owner, name, wrapped))
        began = time.process_time()
        asking.Asker(settings, profile, folder).complete(questions, 1, "asking")
        whole = time.process_time() - began
    parts = {part: sum(seconds) for part, seconds in spent.items()}
    parts |= {"the rest": whole - sum(parts.values()), "all": whole}
    return {part: seconds / count * 1e6 for part, seconds in parts.items()}


def print_processor_time(folder: Path, options: argparse.Namespace) -> None:
    most = max(options.at_once)
    cases = {"8 at once, no latency": (8, 0), f"{most} at once, 200 ms": (most, LATENCY)}
    columns = [
        processor_time(folder / name, *case, most * options.each) for name, case in cases.items()
    ]
    print_header("µs of processor per request", *cases)
    for part in columns[0]:
        print_row(part, *(f"{column[part]:.0f}" for column in columns))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*names: str) -> None:
    print()
    print_row(*names)
    print("|---" * len(names) + "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", type=Path, metavar="BIN")
    parser.add_argument("--inspect", action="store_true", help="also run Inspect, once")
    parser.add_argument("--only", choices=("limit", "free"))
    parser.add_argument("--at-once", type=int, nargs="+", default=[64, 512])
    parser.add_argument("--each", type=int, default=20, help="requests per connection")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, StandIn(latency=LATENCY) as server:
        for cores in (2, 16) if options.only != "free" else ():
            under_a_limit(server, Path(scratch, f"cores-{cores}"), cores)
        if options.only != "limit":
            without_a_limit(server, Path(scratch), options)
            print_processor_time(Path(scratch), options)


if __name__ == "__main__":
    main()
