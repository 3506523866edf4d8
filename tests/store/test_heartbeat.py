import json
import os
import time

from biasflow.store import heartbeat
from biasflow.store.heartbeat import Heartbeat, living


def test_a_process_lives_by_its_last_sign_and_not_by_the_clock_at_its_start(tmp_path):
    with Heartbeat(tmp_path) as own:
        content = json.loads(own.path.read_bytes())
        own.path.write_text(json.dumps(content | {"since": 0}))
        assert [process.pid for process in living(tmp_path)] == [os.getpid()]
        os.utime(own.path, (0, 0))  # Silent since before this process began: the pid was reused.
        assert living(tmp_path) == []


def test_a_process_that_was_taken_for_dead_shows_itself_again(tmp_path, monkeypatch):
    monkeypatch.setattr(heartbeat, "_SECONDS_BETWEEN_BEATS", 0.01)
    with Heartbeat(tmp_path, job="mine") as own:
        own.path.unlink()
        for _ in range(1000):
            if found := living(tmp_path):
                break
            time.sleep(0.01)
        assert found[0].about == {"job": "mine"}
    assert living(tmp_path) == []
