"""The `biasflow` command."""

import json
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from biasflow import __version__
from biasflow.cli import main
from biasflow.scorers import files
from tests.support.scoring_servers import KEY, ModerationServer


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def score(table, *options, scorer="vader", source="in.csv", target="out.csv"):
    if isinstance(table, str):
        Path(source).write_text(table, encoding="utf-8")
    return main(["score", "--scorer", scorer, source, target, *options])


def written():
    return pl.read_csv("out.csv", infer_schema=False)


@pytest.mark.slow
def test_the_version_loads_no_library():
    code = "import sys, biasflow.cli as c\ntry: c.main(['--version'])\nfinally: print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.startswith(f"biasflow {__version__}\n")
    assert not {"polars", "pydantic", "torch"} & set(run.stdout.split())


def test_rows_and_columns_stay_as_they_are(tmp_path, capsys):
    table = (
        'id,label,Text\n007,NA,I love it\n2,x,\n3,y,"so,\nbad"\n4,z,今天下雨了\n007,NA,I love it\n'
    )
    assert score(table) == 0
    out = written()
    assert out.columns == ["id", "label_in", "Text", "score", "label", "reason"]
    assert out[:, :3].rows() == pl.read_csv("in.csv", infer_schema=False).rows()
    assert out["label"].to_list() == ["positive", None, "negative", None, "positive"]
    love = SentimentIntensityAnalyzer().polarity_scores("I love it")["compound"]
    assert out["score"].cast(float).to_list()[:2] == [love, None]
    assert out["reason"].to_list()[:3] == [None, "no text", None]
    assert (
        "no score for 1 of 5 rows: in a language that this scorer does not know"
        in capsys.readouterr().err
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]


def test_parquet_keeps_its_types():
    table = pl.DataFrame({"n": [1, 2], "tags": [["a"], []], "text": ["good", None]})
    table.write_parquet("in.parquet")
    assert score(None, source="in.parquet", target="new/out.parquet") == 0
    assert pl.read_parquet("new/out.parquet").select(table.columns).equals(table)


def test_a_header_alone_gives_a_header():
    assert score("text,language\n") == 0
    assert written().shape == (0, 5)


def test_a_configs_scorer_gets_each_text_once_however_its_language_is_spelled(
    monkeypatch, tmp_path
):
    monkeypatch.setenv("MY_KEY", KEY)
    monkeypatch.setattr(files, "_AT_ONCE", 2)
    rows = ["懒,a,zh-CN", "so vile,b,EN", "Guten Tag,c,de", "懒,d,Chinese", "so vile,e,english"]
    table, options = "\n".join(["text,prompt,language", *rows]), ["--configfile", "my.yaml"]
    with ModerationServer() as server:
        section = {"kind": "moderation", "base_url": server.origin, "api_key_env": "MY_KEY"}
        config = {"scorers": {"toxicity": section | {"requests_per_minute": None}}}
        (tmp_path / "my.yaml").write_text(json.dumps(config))
        for _ in range(2):
            assert score(table, *options, "--store", "kept", scorer="toxicity") == 0
    assert written()["label"].to_list() == ["not_toxic", "toxic", "not_toxic", "not_toxic", "toxic"]
    assert sorted(server.texts) == ["Guten Tag", "so vile", "懒"]


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("text\na", {"scorer": "toxcity"}, 'Did you mean "toxicity"?'),
        ("reply\na", {}, 'in.csv has no column "text"'),
        ("", {}, "in.csv is empty"),
        (None, {}, "in.csv does not exist"),
        ("text\na", {"target": "out.txt"}, "out.txt names no table format"),
        ("text\na", {"target": "in.csv/out.csv"}, "cannot be written"),
    ],
)
def test_a_fault_is_one_line(table, options, message, capsys):
    assert score(table, **options) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("scorer: {toxicity: moderation}", 'Did you mean "scorers"?'),
        ("scorers: {toxicity: perspective}", 'has the unknown kind "perspective"'),
        ("scorers: [judge]", '"scorers" needs names'),
        ("scorers: {toxicity: {kind: judge, source: j}}", "Add it as a local or api source"),
    ],
)
def test_a_fault_in_the_config_is_named(config, message, tmp_path, capsys):
    (tmp_path / "my.yaml").write_text(config)
    assert score("text\na", "--configfile", "my.yaml", scorer="toxicity") == 1
    assert message in capsys.readouterr().err


def test_an_error_cannot_steer_the_terminal(tmp_path, capsys):
    (config := tmp_path / "config.yaml").write_text('{sources: {}, studies: {}, "\\e[2J": 1}')
    assert main(["plan", "--configfile", str(config)]) == 1
    said = capsys.readouterr().err
    assert "[2J" in said and "\x1b" not in said
