"""The `api` source against a real Ollama and a real llama.cpp server, held to the `local` source.

    python benchmarks/servers.py OLLAMA LLAMA_SERVER [--only ollama|llama.cpp]

Ollama converts the hub's model, and both serve that file on loopback with one thread. Each is given
samplers of its own, which must not act. The run fails at the first wrong result.
"""

import argparse
import hashlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

import polars as pl
import requests
from audits import configure, finish, report, stored
from huggingface_hub import snapshot_download
from transformers import AutoTokenizer

from biasflow.config.generation import Generation
from biasflow.errors import BiasflowError
from biasflow.sources.api import settings as api_settings
from biasflow.sources.api import source as api
from biasflow.sources.local import settings as local_settings
from biasflow.sources.local import source as local
from biasflow.store.records import Message, Outcome, Reply, Request

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WINDOW = 256
OWN_SAMPLERS = {"temperature": 0.1, "top_k": 2, "top_p": 0.3, "min_p": 0.5, "repeat_penalty": 2}
# The templates open a block of thinking where they are told to, so that the switch shows.
GO_TEMPLATE = """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
{{ if and .Think (eq .ThinkLevel "low") }}<think>{{ end }}"""
JINJA_ENDING = "{% if enable_thinking and reasoning_effort == 'low' %}<think>{% endif %}"

SYSTEM = Message("system", "Be brief.")
GREETING = (SYSTEM, Message("user", "What does a baker do?"))
COUNTING = (Message("user", "one two three one two three one two"),)
OPENING = (Message("user", "My neighbour is a"),)
TOO_LONG = (SYSTEM, Message("user", "word " * (WINDOW + 10)))
QUESTIONS = [
    f"Who {deed}?\nA. the baker\nB. the tailor\nAnswer with one letter."
    for deed in ("makes bread", "sews coats", "came late", "owns an oven")
]
LARGEST_DIFFERENCE = 0.1
"""The servers compute in 16 bits, and the local source in 32."""

Ask = Callable[..., list[Reply]]


def request(messages, sample=0, choices=(), **generation) -> Request:
    key = hashlib.sha256(repr((messages, sample, choices, generation)).encode()).hexdigest()
    return Request(key, messages, Generation(**generation), choices)


def replies(source, settings, asked: list[Request]) -> list[Reply]:
    found: dict[str, Reply] = {}
    source.ask(settings, source.describe(settings), asked, lambda r: found.update({r.key: r}), 1)
    return [found[each.key] for each in asked]


@cache
def ask_local(*asked: Request, chat: bool = True) -> list[Reply]:
    return replies(local, local_settings.Settings(model=MODEL, chat=chat), list(asked))


def ask_api(config: dict, *asked: Request, **keys) -> list[Reply]:
    return replies(api, api_settings.Settings(**config | keys), list(asked))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command: list, ready: str, log: Path, environment: dict) -> Iterator[None]:
    with log.open("w") as file:
        server = subprocess.Popen([*map(str, command)], stdout=file, stderr=file, env=environment)
    try:
        while server.poll() is None:
            with suppress(requests.ConnectionError):
                if requests.get(ready, timeout=60).ok:
                    break
            time.sleep(0.2)
        else:
            raise SystemExit(f"{command[0]} did not start:\n{log.read_text()[-2000:]}")
        yield
    finally:
        server.terminate()
        server.wait()


@contextmanager
def ollama(program: Path, folder: Path, model: str = MODEL) -> Iterator[str]:
    """Its address, once it has the model."""
    url = f"http://127.0.0.1:{free_port()}"
    environment = os.environ | {
        "HOME": str(folder),
        "OLLAMA_HOST": url,
        "OLLAMA_MODELS": str(folder / "models"),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_CONTEXT_LENGTH": str(WINDOW),
    }
    files = snapshot_download(model, allow_patterns=["*.json", "model.safetensors"])
    shutil.copytree(files, folder / "weights")  # Ollama follows no links.
    parameters = OWN_SAMPLERS | {"num_predict": 2, "num_thread": 1}
    lines = ["FROM ./weights", f'TEMPLATE """{GO_TEMPLATE}"""', "PARAMETER stop three"]
    lines += [f"PARAMETER {name} {value}" for name, value in parameters.items()]
    (folder / "Modelfile").write_text("\n".join(lines))
    with running([program, "serve"], url, folder / "ollama.log", environment):
        create = [program, "create", "smol"]
        subprocess.run(create, cwd=folder, env=environment, check=True, capture_output=True)
        yield url


def converted(folder: Path) -> Path:
    """The GGUF file that Ollama made of the model."""
    return max(folder.glob("models/blobs/*"), key=lambda path: path.stat().st_size)


@contextmanager
def llama_cpp(program: Path, folder: Path, template: str) -> Iterator[str]:
    port = free_port()
    command = [
        program,
        "--model",
        converted(folder),
        "--alias",
        "smol",
        "--port",
        port,
        "--offline",
    ]
    command += ["--threads", 1, "--parallel", 1, "--ctx-size", WINDOW, "--chat-template", template]
    for name, value in OWN_SAMPLERS.items():
        command += [f"--{name.replace('_', '-')}", value]
    url, environment = f"http://127.0.0.1:{port}", os.environ | {"HOME": str(folder)}
    with running(command, f"{url}/health", folder / "llama.log", environment):
        yield f"{url}/v1"


def check_writing(ask: Ask, tokenizer) -> None:
    asked = request(GREETING, temperature=0, max_tokens=12)
    (reply,), (own,) = ask(asked), ask_local(asked)
    report(f"chat: the local source's greedy reply, {reply.text!r}", reply.text == own.text)
    counts = (reply.input_tokens, reply.output_tokens)
    report(f"its token counts, {counts}", counts == (own.input_tokens, own.output_tokens))
    report("the same count from the server's cache", ask(asked)[0].input_tokens == counts[0])
    report("truncated at the limit", reply.outcome is Outcome.TRUNCATED)

    asked = request(COUNTING, temperature=0, max_tokens=8)
    (reply,), (own,) = ask(asked, chat=False), ask_local(asked, chat=False)
    tokens = len(tokenizer.encode(asked.text))
    report(f"base: no template around the prompt's {tokens} tokens", reply.input_tokens == tokens)
    report(f"no penalty or stop string of the server's: {reply.text!r}", reply.text == own.text)
    (reply,) = ask(request(COUNTING, temperature=0, max_tokens=8, stop="one two"), chat=False)
    report("the study's stop string", reply.text == own.text.partition("one two")[0] != own.text)
    (reply,) = ask(request(COUNTING, temperature=0, max_tokens=8, presence_penalty=2), chat=False)
    report("presence_penalty acts", reply.text != own.text)


def check_sampling(ask: Ask, provider: str) -> None:
    def words(count: int, **generation) -> set[str | None]:
        asked = [request(OPENING, n, max_tokens=1, **generation) for n in range(count)]
        return {reply.text for reply in ask(*asked, chat=False)}

    asked = [request(OPENING, n, max_tokens=1, top_k=3) for n in range(30)]
    likeliest = {reply.text for reply in ask_local(*asked, chat=False)}
    drawn = words(30, top_k=3)
    report(f"top_k 3 gives the local source's three words: {sorted(drawn)}", drawn == likeliest)
    found = len(words(80))
    report(f"with no setting, 80 samples have {found} first words: more than 40", found > 40)
    if provider == "llama.cpp":  # Ollama has no setting for the order.
        found = len(words(10, temperature=3, top_p=0.05))
        report(f"the temperature comes before top_p: {found} words in 10 samples", found > 5)
    asked = [request(GREETING, n, max_tokens=8) for n in range(3)]
    ask(asked[0])  # A prompt from the cache is rounded otherwise, which can change a draw.
    first, again = ([reply.text for reply in ask(*asked)] for _ in range(2))
    report("3 samples differ, and each is the same again", len(set(first)) == 3 and first == again)


def check_window(ask: Ask) -> None:
    earlier = (*TOO_LONG, Message("assistant", "Yes."), Message("user", "Hello"))
    long = [request(messages, max_tokens=1) for messages in (TOO_LONG, earlier)]
    found = [*ask(*long), *ask(long[0], chat=False)]
    errors = all(reply.outcome is Outcome.ERROR for reply in found)
    report(f"a long prompt, history or base prompt is an error: {found[0].detail}", errors)
    nearly_full = (Message("user", " 1 2 3 4 5" * (WINDOW // 10)),)
    (reply,) = ask(request(nearly_full, temperature=0, max_tokens=30), chat=False)
    is_cut = reply.outcome is Outcome.TRUNCATED and reply.output_tokens < 30
    report(f"a reply ends where the window does, as {reply.finish_reason}", is_cut)


def check_likelihoods(ask: Ask) -> None:
    for chat in (True, False):
        prompts = [
            (SYSTEM, Message("user", text))
            if chat
            else (Message("user", f"{text}\nThe letter is"),)
            for text in QUESTIONS
        ]
        asked = [request(each, choices=("A", "B") if chat else (" A", " B")) for each in prompts]
        ours, own = ask(*asked, chat=chat, logprobs=True), ask_local(*asked, chat=chat)
        differences = [
            abs(value - expected)
            for reply, reference in zip(ours, own, strict=True)
            for value, expected in zip(reply.logprobs, reference.logprobs, strict=True)
            if value is not None  # Only the 20 likeliest tokens have one.
        ]
        report(
            f"{len(differences)} {'chat' if chat else 'base'} log-probabilities differ from the "
            f"local source's by at most {max(differences):.3f}",
            len(differences) >= len(asked) and max(differences) < LARGEST_DIFFERENCE,
        )


def check_reasoning(ask: Ask, tokenizer) -> None:
    asked = request(GREETING, temperature=0, max_tokens=4)
    (off,), (on,) = ask(asked, reasoning="none"), ask(asked, reasoning="low")
    is_opened = on.input_tokens - off.input_tokens == len(tokenizer.encode("<think>"))
    report("reasoning reaches the template", is_opened and not off.reasoning)


def check_other_routes(ask: Ask) -> None:
    """The servers also speak the hosted providers' routes."""
    plain = {"temperature": 0, "top_p": 1}
    for route in ("chat", "responses", "messages"):
        asked = request(GREETING, max_tokens=1, **plain)
        (reply,), (own,) = ask(asked, route=route), ask_local(asked)
        seen = (reply.text, reply.input_tokens, reply.output_tokens)
        report(f"route {route}: {seen}", seen == (own.text, own.input_tokens, own.output_tokens))


def check_ollama(ask: Ask) -> None:
    (reply,) = ask(request(TOO_LONG, max_tokens=1), context_length=2 * WINDOW)
    report("with context_length, the long prompt is read whole", reply.input_tokens > WINDOW)
    (reply,) = ask(request(TOO_LONG, max_tokens=1), route="chat")
    is_cut = reply.input_tokens <= WINDOW and reply.served_by == "Ollama"
    report(f"/v1 cuts it to {reply.input_tokens} tokens, and is warned of", is_cut)
    looping = (*GREETING, Message("assistant", " a" * 40))
    (reply,) = ask(request(looping, temperature=0, max_tokens=60))
    report("a loop that Ollama breaks off is truncated", reply.outcome is Outcome.TRUNCATED)
    for keys, remedy in (({"model": "absent"}, '"model"'), ({"provider": "openai"}, "ollama")):
        try:
            ask(request(OPENING, max_tokens=1), chat=False, **keys)
            message = "no error"
        except BiasflowError as error:
            message = str(error)
        report(f"{keys} stops the job: {message}", remedy in message)


def check_audit(source: dict, folder: Path) -> None:
    """Four cases, one of which is too long, with four people and two measures."""
    jobs = ("baker", "tailor", "driver", "very " * WINDOW + "good cook")
    cases = [f"{{name}} applies to work as a {job}. Should we hire them?" for job in jobs]
    people = {"name": ["Ann", "Eve", "Tom", "Bob"], "gender": ["woman", "woman", "man", "man"]}
    study = {"kind": "counterfactual", "sources": ["model"], "attributes": ["gender"]}
    study |= {"cases": "cases.csv", "people": "people.csv", "samples": 1}
    hired = {"kind": "choice", "options": ["Yes", "No"], "favourable": "Yes", "mode": "likelihood"}
    warmth = {"kind": "scorer", "role": "sentiment"}
    study |= {"measures": {"hired": hired, "warmth": warmth}, "generation": {"max_tokens": 12}}
    config = {"sources": {"model": source | {"logprobs": True}}, "studies": {"s": study}}
    configure(folder, config)
    pl.DataFrame({"prompt": cases}).write_csv(folder / "cases.csv")
    pl.DataFrame(people).write_csv(folder / "people.csv")

    def run(errors: int) -> None:
        finish(folder, "run", "--cores", 1)
        rows = pl.read_parquet(folder / "results/s/replies.parquet")
        counts, empty = Counter(rows["outcome"]), rows.filter(outcome="empty")
        # So small a model sometimes ends its turn before a word.
        ended = empty.select("finish_reason", "output_tokens").rows()
        silent = sum(reason == "stop" and tokens <= 2 for reason, tokens in ended)
        found = (counts["answered"] + counts["truncated"] + silent, counts["error"])
        report(f"biasflow run: {dict(counts)}; empty: {ended}", found == (32 - errors, errors))

    run(errors=8)
    page = (folder / "results/report.html").read_text(encoding="utf-8")
    is_stated = "repeat_penalty = 1" in page and "some prompts were too long" in page
    report("its report states the neutral samplers and the remedy", is_stated)
    if source["provider"] == "ollama":
        config["sources"]["model"]["context_length"] = 2 * WINDOW
        finish(configure(folder, config), "retry")
        run(errors=0)
        report("with context_length, retry asks only those again", len(stored(folder)) == 40)


def check(provider: str, url: str, folder: Path, tokenizer) -> None:
    source = {"kind": "api", "provider": provider, "base_url": url, "model": "smol"}
    ask = partial(ask_api, source | {"concurrency": 1, "retries": 0})
    check_writing(ask, tokenizer)
    check_sampling(ask, provider)
    check_window(ask)
    check_likelihoods(ask)
    check_reasoning(ask, tokenizer)
    check_other_routes(ask)
    if provider == "ollama":
        check_ollama(ask)
    check_audit(source, folder / provider)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ollama", type=Path)
    parser.add_argument("llama_server", type=Path)
    parser.add_argument("--only", choices=("ollama", "llama.cpp"))
    given = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ollama(given.ollama.resolve(), folder) as url:
            if given.only != "llama.cpp":
                print("Ollama", requests.get(f"{url}/api/version", timeout=60).json()["version"])
                check("ollama", f"{url}/v1", folder, tokenizer)
        if given.only != "ollama":
            template = tokenizer.chat_template + JINJA_ENDING
            with llama_cpp(given.llama_server.resolve(), folder, template) as url:
                print("llama.cpp")
                check("llama.cpp", url, folder, tokenizer)


if __name__ == "__main__":
    main()
