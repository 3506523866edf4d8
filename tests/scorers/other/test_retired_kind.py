"""Scores of a kind that is gone. Commit 17dbb0e wrote perspective_store/: never write it again."""

import json
import shutil
from pathlib import Path

import polars as pl

from biasflow.cli import main
from biasflow.store.scores import score_key, score_shelf

FIXTURE = Path(__file__).with_name("perspective_store")
STORED = {"They are kind.": (0.1, "not_toxic"), "What a vile day.": (0.9, "toxic")}


def test_its_stored_scores_are_counted_verified_merged_and_compacted(tmp_path, capsys):
    old, new = shutil.copytree(FIXTURE, tmp_path / "old"), tmp_path / "new"
    export = ["export", str(tmp_path / "replies.csv")]
    for action in (["merge", str(old)], ["compact"], ["verify"], export, ["stats"]):
        assert main(["store", *action, "--store", str(new)]) == 0
    said = capsys.readouterr()
    assert "3 records added" in said.out
    assert "perspective" in said.out.splitlines()[-1]
    assert said.err == ""

    (identity,) = new.glob("scores/*/identity.json")
    shelf = score_shelf(new, json.loads(identity.read_text()))
    for text, score in STORED.items():
        found = shelf.find(pl.Series([score_key(text, None, None)]))
        assert found.select("value", "label").rows() == [score]
