"""A line-up has a row for each person, and is one request wherever requests are counted."""

from biasflow.workflow.forecast import forecasts
from biasflow.workflow.status import last_plan
from tests.studies.counterfactual.designs import AT, config_of, wired
from tests.support.audits import Outputs, run_step, run_steps
from tests.support.chat_server import ChatServer


def test_plan_status_and_provenance_count_a_line_up_once(tmp_path, monkeypatch):
    with ChatServer(lambda _: "Jamal is best") as server:
        source = {"kind": "api", "base_url": server.url, "model": "m"}
        keys = {"cases": [{"prompt": "Rank {candidates}"}], "profiles": [{"text": "{name}"}]}
        keys |= {"source": source | {"price": {"input": 1e6, "output": 0}}, "shards": 1}
        run_steps(tmp_path, config_of(tmp_path, **keys, lineup={"rounds": 12}), analyse=False)
    assert len(server.requests) == 12
    wiring = wired(tmp_path, **keys, lineup={"rounds": 12})
    run_step(wiring, "gather", study="s")
    outputs = Outputs(tmp_path / "results/s")
    about = outputs.provenance["sources"]["app"]
    assert outputs.replies.height == 12 * 4
    assert (
        about["stages"]["main"]["planned"] == about["stages"]["main"]["outcomes"]["answered"] == 12
    )
    assert about["cost"] == 12 * 10
    assert last_plan(wiring.layout, AT)[1].height == 12

    for built_up_to in (1000, 0):  # A large design is counted another way.
        monkeypatch.setattr("biasflow.workflow.tally.BUILT_UP_TO", built_up_to)
        (more,) = forecasts(wired(tmp_path, **keys, lineup={"rounds": 15}))
        assert (more.planned, more.stored, more.load.requests, more.cost) == (15, 12, 3, 30)
