"""What the Slurm profile would submit. benchmarks/slurm.py runs it on a real Slurm."""

import re

from biasflow.workflow.directives import Directives
from biasflow.workflow.needs import Site
from biasflow.workflow.wiring import Wiring
from tests.support.audits import audit_of, run_steps, snakemake
from tests.support.chat_server import ChatServer
from tests.support.paths import ROOT

STUDY = {"kind": "nationality", "shards": 2, "samples": 1, "score_refusals": False}


def test_servers_are_asked_from_the_login_node_and_models_get_a_job(tmp_path):
    api = {"kind": "api", "provider": "ollama", "model": "m"}
    local = {"kind": "local", "model": "openai-community/gpt2"}
    sources = {"hosted": api, "inside": api | {"login_node": False, "model": "n"}}
    sources |= {"cpu": local, "gpu": local | {"device": "cuda"}}
    config = {"sources": sources, "studies": {"s": STUDY | {"sources": list(sources)}}}
    run = snakemake(tmp_path, config, "--dry-run", "--profile", ROOT / "profiles/slurm")
    assert run.returncode == 0, run.stdout

    jobs = re.findall(
        r"^rule (collect\w*):\n(.*?resources:.*?)$", run.stdout, re.MULTILINE | re.DOTALL
    )
    assert {re.search(r"source=(\w+)", job)[1]: (rule, "gpu=1" in job) for rule, job in jobs} == {
        "hosted": ("collect_on_login_node", False),
        "inside": ("collect", False),
        "cpu": ("collect", False),
        "gpu": ("collect", True),
    }


def test_a_job_asks_for_more_time_with_a_larger_share_and_more_of_both_on_retry(tmp_path):
    def asked(samples):
        with ChatServer() as server:
            source = {"kind": "api", "base_url": server.url, "model": "m", "login_node": False}
            study = STUDY | {"sources": ["m"], "samples": samples, "only": ["Chad", "Peru"]}
            config = {"sources": {"m": source}, "studies": {"s": study}}
            run_steps(tmp_path, config)
        source["requests_per_minute"] = 1
        audit = audit_of(config | {"results": str(tmp_path / "results")})
        amounts = Directives(Wiring(audit), Site(submits=True)).resources("collect")
        job = {"study": "s", "stage": "main", "source": "m", "part": "all"}
        return [[amounts[name](job, 1, n) for n in (1, 2)] for name in ("runtime", "mem_mb")]

    (few, _), (many, memory) = asked(2), asked(20)
    assert few[0] < many[0] < many[1]
    assert many[0] > 60  # Its 60 requests go out at one a minute.
    assert memory[0] < memory[1]
