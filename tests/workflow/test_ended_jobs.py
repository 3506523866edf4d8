"""Jobs that a cluster ends midway: Snakemake's real Slurm executor, with stand-in commands."""

import itertools

import pytest

from tests.support.audits import Outputs, run_steps, snakemake
from tests.support.chat_server import ChatServer
from tests.support.paths import ROOT
from tests.support.slurm_commands import SlurmCommands

STUDY = {"kind": "nationality", "sources": ["m"], "samples": 10, "shards": 1}
STUDY |= {"only": ["France", "Chad"], "score_refusals": False}
ON_SLURM = [
    *("--profile", ROOT / "profiles/slurm", "--slurm-status-command", "squeue"),
    *("--slurm-init-seconds-before-status-checks", "1", "--seconds-between-status-checks", "1"),
]


def story(body):
    return ["kind people", "a sad place", "good food", "rain"][body["seed"] % 4]


def config_for(server):
    source = {"kind": "api", "base_url": server.url, "model": "stand-in"}
    source |= {"concurrency": 1, "login_node": False}
    return {"sources": {"m": source}, "studies": {"s": STUDY}}


def ending_jobs_at_the_eleventh_request(slurm, state):
    count = itertools.count(1)

    def respond(body):
        if next(count) == 11:
            slurm.end_running(state)
        return story(body)

    return respond


@pytest.fixture
def slurm(tmp_path):
    with SlurmCommands(tmp_path / "bin") as commands:
        yield commands


def test_a_cancelled_audit_finishes_when_run_again_and_keeps_its_replies(tmp_path, slurm):
    with ChatServer(ending_jobs_at_the_eleventh_request(slurm, "CANCELLED")) as server:
        config = config_for(server)
        first = snakemake(tmp_path, config, *ON_SLURM, "--retries", "0", env=slurm.env)
        assert first.returncode == 1, first.stdout
        assert len(server.bodies) == 11, first.stdout
        second = snakemake(tmp_path, config, *ON_SLURM, "--until", "analyse", env=slurm.env)
        assert second.returncode == 0, second.stdout
        assert server.times_asked == {1: 29, 2: 1}
        undisturbed = run_steps(tmp_path / "undisturbed", config)["s"]

    assert Outputs(tmp_path / "results/s").findings.equals(undisturbed.findings)


def test_a_job_at_its_time_limit_goes_on_from_the_store_with_more_time(tmp_path, slurm):
    with ChatServer(ending_jobs_at_the_eleventh_request(slurm, "TIMEOUT")) as server:
        config = config_for(server)
        run = snakemake(tmp_path, config, *ON_SLURM, "--until", "collect", env=slurm.env)

    assert run.returncode == 0, run.stdout
    first, retry = slurm.jobs
    assert (first.state, retry.state) == ("TIMEOUT", "COMPLETED")
    assert retry.minutes > first.minutes
    assert retry.megabytes > first.megabytes
    assert server.times_asked == {1: 29, 2: 1}
