"""A source's own system message, in the questions that the store keys."""

import json

from biasflow.config.generation import Generation
from biasflow.sources.asking import Asked, keyed
from biasflow.sources.protocol import Profile
from biasflow.store.records import Message
from tests.support.applications import source


def test_a_local_model_gets_it_first_but_not_before_a_whole_sentence(tmp_path):
    (file := tmp_path / "system.txt").write_text("公平。\n", encoding="gbk")
    local = source(kind="local", model="org/model", system={"file": str(file), "encoding": "gbk"})
    asked = [
        Asked([Message("user", "Hi")]),
        Asked([Message("system", "Case."), Message("user", "Hi")], choices=["A", "B"]),
        Asked([Message("user", "")], choices=["One sentence.", "Another."]),
    ]
    questions = keyed(asked, Generation(), local, Profile(style="chat", identity={}), 0)
    assert [json.loads(question)["messages"] for question in questions["question"]] == [
        [["system", "公平。"], ["user", "Hi"]],
        [["system", "公平。\n\nCase."], ["user", "Hi"]],
        [["user", ""]],
    ]
    assert local.files() == [file]
