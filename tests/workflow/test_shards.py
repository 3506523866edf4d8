"""A change reruns the shards that hold it, and no stale shard passes for a fresh one."""

import json
import random
import re
import shutil

import polars as pl
import pytest

from biasflow.base.hashing import digest
from biasflow.config.generation import Generation
from biasflow.sources.asking import Asked, keyed
from biasflow.store.records import Message
from biasflow.studies.planning import Plan
from biasflow.workflow.audit import audit_of
from biasflow.workflow.requests import Planner
from biasflow.workflow.shards import with_shards
from biasflow.workflow.wiring import Wiring
from tests.support.audits import run_steps, snakemake
from tests.support.chat_server import ChatServer


def shards_of(personas, groups, count):
    rows = pl.DataFrame({"persona": [f"p{n}" for n in range(personas)]})
    rows = rows.join(pl.DataFrame({"group": [f"g{n}" for n in range(groups)]}), how="cross")
    return with_shards(rows, rows.columns, count, rows.columns)


@pytest.mark.parametrize(
    ("personas", "groups", "count", "of_persona", "of_group"),
    [
        (40, 70, 16, 4, 4),
        (17, 68, 4, 2, 2),
        (3, 200, 16, 16, 1),
        (40, 70, 7, 4, 4),
        (3, 9, 2, 2, 2),
    ],
)
def test_few_shards_hold_a_value_and_a_new_one_moves_no_other(
    personas, groups, count, of_persona, of_group
):
    rows = shards_of(personas, groups, count)
    assert set(rows["shard"]) == set(range(count))
    for factor, most in (("persona", of_persona), ("group", of_group)):
        assert rows.group_by(factor).agg(pl.n_unique("shard"))["shard"].max() <= most
    grown = shards_of(personas + 1, groups + 1, count)
    assert rows.join(grown, on=rows.columns, how="anti").is_empty()


def test_equal_requests_share_a_shard_under_two_names():
    rows = pl.DataFrame({"country": [*map(str, range(99)), None], "prompt": [*range(50)] * 2})
    rows = with_shards(rows, ["prompt"], 4, ["country"])
    assert rows.n_unique(["prompt", "shard"]) == 50
    assert with_shards(rows.clear().drop("shard"), ["country"], 4, ["country"]).is_empty()


@pytest.mark.parametrize(
    "own", [{}, {"system": 'Be "?"]].', "snapshot": '["user","?"]],"sample":0'}]
)
def test_a_plan_s_keys_are_those_of_its_requests_one_by_one(own):
    luck, marks = (
        random.Random(0),
        ['"?"]]', '["user",', "\\", "\n", "é😀\x7f", ',"sample":0,"seed"'],
    )

    def text():
        return "".join(luck.choices(marks, k=luck.randrange(3)))

    rows, asked = [], []
    for _ in range(300):
        prompt, system, draw, sample = text(), text(), text(), luck.randrange(12)
        turns = [["user", "?"], ["assistant", text()]] * luck.randrange(2)
        choices = [text()] * luck.randrange(2)
        history = json.dumps(turns) if turns else None
        rows.append((prompt, system or None, draw or None, sample, history, choices or None))
        turns = [*[["system", system]] * bool(system), *turns, ["user", prompt]]
        asked.append(Asked([Message(*turn) for turn in turns], sample, draw, choices))
    source = {"kind": "api", "base_url": "http://127.0.0.1:9/v1", "model": "m"} | own
    config = {"sources": {"m": source}, "studies": {"s": {"kind": "nationality", "sources": ["m"]}}}
    planner = Planner(Wiring(audit_of(config)).job("plan", study="s", stage="main", source="m"))
    columns = ["prompt", "system", "draw", "sample", "history", "choices"]
    plan = Plan(pl.DataFrame(rows, columns, orient="row"), Generation(stop=marks[:2]), ())
    (made,) = planner.keyed(plan, plan.requests)
    expected = keyed(asked, plan.generation, planner.source, planner.profile, planner.context.seed)
    assert made["question"].equals(expected["question"])
    assert next(planner.keyed(plan, plan.requests.clear())).schema == made.schema
    identity = digest(planner.profile.identity)
    assert list(made["key"]) == [digest([identity, question]) for question in made["question"]]


class Audit:
    def __init__(self, folder, source):
        self.folder, self.source = folder, source
        self.stage = folder / "results/_work/s/stages/main/m"

    def config(self, only):
        study = {"kind": "nationality", "sources": ["m"], "samples": 2, "shards": 2}
        study |= {"only": only, "score_refusals": False}
        return {"sources": {"m": self.source}, "studies": {"s": study}}

    def run(self, only, *options):
        """Gives the shards' jobs that ran."""
        logs = self.folder / "results/_logs"
        shutil.rmtree(logs, ignore_errors=True)
        run = snakemake(self.folder, self.config(only), "results/s/replies.parquet", *options)
        assert run.returncode == 0, run.stdout
        self.said = run.stdout
        return {f"{log.parts[-5]} {log.stem}" for log in logs.glob("*/s/main/m/*.log")}

    def times(self, shard):
        return {path: path.stat().st_mtime_ns for path in self.stage.glob(f"*/{shard}.*")}

    def assert_as_if_fresh(self, only):
        fresh = self.config(only) | {"store": self.folder / "store", "offline": True}
        run_steps(self.folder / "fresh", fresh)
        for path in (self.folder / "fresh/results").rglob("*.parquet"):
            own = self.folder / path.relative_to(self.folder / "fresh")
            assert not own.exists() or own.read_bytes() == path.read_bytes(), own


@pytest.mark.slow
def test_a_new_country_reruns_its_own_shard_and_a_stale_one_is_never_spared(tmp_path):
    few, more = ["France", "Peru", "Togo"], ["Chad", "France", "Peru", "Togo"]
    with ChatServer(lambda body: f"Kind people, {body['seed']} of them.") as server:
        audit = Audit(tmp_path, {"kind": "api", "base_url": server.url, "model": "m"})
        assert audit.run(few) == {"collect all", "score 0", "score 1"}
        shutil.copytree(audit.stage / "scores", tmp_path / "old")
        before = [audit.times(0), audit.times(1)]

        ran = audit.run(more)
    requests = pl.read_parquet(audit.stage / "requests.parquet")
    own = requests.filter(country="Chad")["shard"][0]
    assert ran == {"collect all", f"score {own}"}
    assert audit.times(1 - own) == before[1 - own]
    assert re.search(r"(\d) of \1 steps", audit.said)
    audit.assert_as_if_fresh(more)
    assert not audit.run(more, "--dry-run")
    assert "Nothing to be done" in audit.said

    # Snakemake's own records cannot tell that an earlier file has come back.
    shutil.copytree(tmp_path / "old", audit.stage / "scores", dirs_exist_ok=True)
    assert audit.run(more, "--forcerun", "plan") == {f"score {own}"}
    audit.assert_as_if_fresh(more)
