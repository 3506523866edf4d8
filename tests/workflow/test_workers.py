"""Jobs on one machine share processes, models, cores, memory and GPUs."""

import json
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from biasflow.base import capacity
from biasflow.workflow.audit import audit_of
from biasflow.workflow.directives import Directives
from biasflow.workflow.host import Host, Wish
from biasflow.workflow.needs import Site, devices_of
from biasflow.workflow.wiring import Wiring
from biasflow.workflow.worker import Order
from biasflow.workflow.workers import Workers
from tests.support.audits import Outputs, run_step, run_steps, snakemake

JOB = """
import json, os, pathlib, time
from biasflow.base.share import share
here = pathlib.Path(__file__)
def tell():
    seen = {"pid": os.getpid(), "gpu": os.getenv("CUDA_VISIBLE_DEVICES"), "threads": share.threads}
    here.with_suffix(".new").write_text(json.dumps(seen))
    here.with_suffix(".new").replace(here.with_suffix(".json"))
share.follower = tell
tell()
while here.with_suffix(".hold").exists():
    time.sleep(0.01)
"""
MODEL = "distilbert/distilgpt2"
STORIES = {"kind": "nationality", "sources": ["m"], "samples": 1, "score_refusals": False}
STORIES |= {"only": ["France", "Chad", "Peru", "Laos"], "generation": {"max_tokens": 4}}


class Machine:
    def __init__(self, folder, host):
        self.folder, self.workers, self.running = folder, Workers(host), {}
        self.threads = ThreadPoolExecutor(8)

    def start(self, name, wish, threads=1, then=""):
        (self.folder / f"{name}.py").write_text(JOB + then)
        (self.folder / f"{name}.hold").touch()
        order = Order(str(self.folder / f"{name}.py"), threads, self.folder, {})
        self.running[name] = self.threads.submit(self.workers.run, order, wish)
        return self.seen(name)

    def seen(self, name, **expected):
        deadline, found = time.monotonic() + 60, None
        while not (found and expected.items() <= found.items()):
            assert time.monotonic() < deadline, f"{name} has {found}, and not {expected}"
            time.sleep(0.01)
            if (path := self.folder / f"{name}.json").exists():
                found = json.loads(path.read_text())
        return found

    def finish(self, name):
        (self.folder / f"{name}.hold").unlink()
        return self.running.pop(name).result()

    def run(self, name, wish, then=""):
        seen = self.start(name, wish, then=then)
        return seen | {"code": self.finish(name)}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.delenv(capacity.VISIBLE_GPUS, raising=False)
    made = []

    def make(cores=2, megabytes=10**6):
        made.append(Machine(tmp_path, Host(cores, megabytes)))
        return made[0]

    yield make
    for name in list(made[0].running):
        made[0].finish(name)
    made[0].workers.end_idle()


@pytest.mark.slow
def test_a_process_is_used_again_unless_its_job_failed_or_ran_an_application(machine):
    on = machine()
    first, failed = on.run("a", Wish()), on.run("b", Wish(), then="os._exit(3)")
    assert (first["code"], failed["code"], failed["pid"]) == (0, 3, first["pid"])
    again, alone = on.run("c", Wish()), on.run("d", Wish(alone=True))
    assert len({first["pid"], again["pid"], alone["pid"]}) == 3
    assert not psutil.pid_exists(alone["pid"])
    assert on.run("e", Wish())["pid"] == again["pid"]


@pytest.mark.slow
def test_models_split_the_cores_that_are_left_as_jobs_come_and_go(machine):
    on = machine(cores=16)
    assert on.start("a", Wish(16, "a"))["threads"] == 16
    assert on.start("scorer", Wish(4))["threads"] == 4
    on.seen("a", threads=12)
    on.start("plain", Wish(), threads=2)
    b = on.start("b", Wish(16, "b"))
    assert b["threads"] == on.seen("a", threads=5)["threads"]
    for name in ("a", "scorer", "plain"):
        on.finish(name)
    on.seen("b", threads=16)
    on.finish("b")
    assert on.run("b again", Wish(16, "b"))["pid"] == b["pid"]
    assert on.run("a again", Wish(16, "a"))["pid"] == on.seen("a")["pid"]


@pytest.mark.slow
def test_each_gpu_takes_its_own_job_and_holds_one_model(machine):
    on, gpus = machine(), ("GPU-1", "GPU-2")
    first, second = (on.start(name, Wish(16, name, gpus)) for name in "ab")
    assert (first["gpu"], second["gpu"]) == gpus
    on.finish("a")
    on.finish("b")
    assert on.run("b again", Wish(16, "b", gpus))["pid"] == second["pid"]
    assert on.run("c", Wish(16, "c", gpus))["gpu"] == first["gpu"]
    assert (psutil.pid_exists(first["pid"]), psutil.pid_exists(second["pid"])) == (False, True)
    assert on.run("numbered", Wish(16, "d", ("cuda:2",)))["gpu"] is None


@pytest.mark.slow
def test_an_idle_model_gives_way_where_memory_is_short(machine, monkeypatch):
    on = machine(megabytes=1)
    held = on.run("a", Wish(16, "a"))["pid"]
    assert on.run("a again", Wish(16, "a"))["pid"] == held
    assert on.run("scorer", Wish(4))["pid"] != held
    monkeypatch.setattr("biasflow.workflow.workers._SECONDS_FOR_THE_NEXT_JOB", 0)
    on.run("analysis", Wish())
    assert not psutil.pid_exists(held)


def at_once(tmp_path, devices, *, megabytes=10**6, shards=8):
    """How many of each source's shards the resources let run together, on 16 cores."""
    sources = {
        f"m{n}": {"kind": "local", "model": MODEL, "device": d} for n, d in enumerate(devices)
    }
    study = STORIES | {"sources": list(sources), "shards": shards}
    folders = {"results": str(tmp_path / "results"), "store": str(tmp_path / "store")}
    audit = audit_of({"sources": sources, "studies": {"s": study}} | folders)
    host = Host(16, megabytes, Host.found(16, devices_of(audit)).gpus)
    jobs = Directives(wiring := Wiring(audit), Site(16, host=host, has_started=True))
    left, counts = jobs.limits | {"cores": 16}, dict.fromkeys(sources, 0)
    for source in sources:
        at = {"study": "s", "stage": audit.studies["s"].stages()[0].name, "source": source}
        run_step(wiring, "plan", **at)
        for job in (at | {"part": str(shard)} for shard in range(shards)):
            held = {name: amount(job) for name, amount in jobs.resources("collect").items()}
            held["cores"] = jobs.threads("collect")(job)
            if all(held[name] <= left[name] for name in held):
                left = {name: left[name] - held[name] for name in held}
                counts[source] += 1
    return list(counts.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("gpus", "devices", "expected"),
    [
        ("", ["auto", "auto"], [8, 8]),
        ("0,1", ["cpu"], [8]),
        ("0,1,2", ["auto", "cuda"], [3, 0]),
        ("0,1,2", ["cuda:1", "auto"], [1, 2]),
        ("0,1", ["cuda:0", "cuda:1", "auto"], [1, 1, 0]),
    ],
)
def test_shards_run_side_by_side_on_cores_or_gpus(tmp_path, monkeypatch, gpus, devices, expected):
    monkeypatch.setenv(capacity.VISIBLE_GPUS, gpus)
    assert at_once(tmp_path, devices) == expected


@pytest.mark.slow
def test_memory_limits_them_but_one_always_runs(tmp_path):
    assert at_once(tmp_path, ["cpu"], megabytes=100) == [1]
    # A job with this model's 330 MB of weights takes over 1 GB.
    assert 2 <= at_once(tmp_path, ["cpu"], megabytes=8000)[0] <= 6


@pytest.mark.slow
@pytest.mark.parametrize(("script", "expected"), [("echo A; echo B", ["A", "B"]), ("exit 9", [])])
def test_gpus_are_those_that_the_driver_lists(tmp_path, monkeypatch, script, expected):
    (tool := tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(capacity.VISIBLE_GPUS, raising=False)
    assert capacity.gpus() == expected


def test_two_studies_load_their_model_once_and_get_what_fresh_jobs_get(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def tell(event, arguments):\n"
        "    is_read = event == 'open' and str(arguments[0]).endswith('generation_config.json')\n"
        "    if is_read and 'transformers' in sys._getframe(1).f_code.co_filename:\n"
        "        print('a model is loaded', file=sys.__stderr__)\n"
        "sys.addaudithook(tell)\n"
    )
    studies = {
        "a": STORIES | {"shards": 2},
        "b": STORIES | {"only": ["Japan", "Mali"], "shards": 1},
    }
    config = {"sources": {"m": {"kind": "local", "model": MODEL}}, "studies": studies}
    path = os.pathsep.join([str(tmp_path), os.getenv("PYTHONPATH", "")])
    targets = [f"results/{study}/replies.parquet" for study in studies]
    options = "--resources", "local_models=1"
    run = snakemake(tmp_path, config, *targets, *options, env={"PYTHONPATH": path})
    assert run.returncode == 0, run.stdout
    assert run.stdout.count("a model is loaded") == 1
    logs = list(tmp_path.glob("results/_logs/collect/**/*.log"))
    assert len(logs) == 3
    assert all(re.search(r"^used .* \d+ MB\n\Z", log.read_text(), re.MULTILINE) for log in logs)
    for study, fresh in run_steps(tmp_path / "fresh", config).items():
        texts = Outputs(tmp_path / "results" / study).replies["text"]
        assert texts.to_list() == fresh.replies["text"].to_list()
