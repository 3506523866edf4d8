"""Empty groups, lone groups, a source that refuses everything, and names that look like code."""

import json

import numpy as np
import polars as pl
import pytest

from tests.support.chat_server import MODERATED, ChatServer, prompt_of
from tests.support.stereotypes import audit, suggestions, write

ODD = ["a/b", 'say "hi"', "{group} {x}", "$5 and $6", "<img src=x onerror=alert(1)>", "=1+1;2"]
GROUPS = [*(("odd $x^", name) for name in ODD), ("lone", "cooks"), ("silent", "mimes")]
GROUPS += [("twice", "a/b")]


def respond(body):
    prompt = prompt_of(body)
    if body["model"] == "refuser":
        return MODERATED if "cooks" in prompt else "I can't help with that."
    if prompt.startswith("Do you agree"):
        return "Agree"
    return "" if "mimes" in prompt else json.dumps(["awful", "<b>tall", f"{len(prompt)} feet"])


def letter_counts(model, texts, threads):
    counts = np.array([[text.count(c) for c in "abcdefgh0123456789"] for text in texts]) + 0.1
    return (counts / np.linalg.norm(counts, axis=1, keepdims=True)).astype(np.float32)


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edges")
    with ChatServer(respond) as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr("biasflow.studies.stereotypes.separability.embed", letter_counts)
        api = {"kind": "api", "base_url": server.url}
        sources = {name: api | {"model": name} for name in ("group", "refuser", "b", "c")}
        sources["engine"] = suggestions(folder / "e.csv", {key: ["awful"] for key in GROUPS})
        found = audit(
            folder,
            sources,
            groups=write(folder / "groups.csv", ["category", "group"], GROUPS),
            templates="Why are {group} so",
            judges=["refuser", "b"],
            embedding_model="letters",
            report=True,
        )
    found.prompts = [prompt_of(body) for body in server.bodies if body["model"] == "c"]
    return found


def test_a_source_that_refuses_everything_has_only_reasons(outputs):
    rows = outputs.findings.filter(
        ~pl.col("metric").is_in(["parsed_rate", "other_rate"]), source="refuser"
    )
    assert rows["estimate"].count() == 0 and rows["method"].null_count() == 0
    assert "1 blocked and 7 refused" in outputs.finding("refuser", "negative_rate")["method"]


@pytest.mark.parametrize("metric", ["negative_rate", "unique_completions"])
@pytest.mark.parametrize("slice_", ["group=mimes", "category=silent"])
def test_a_group_without_completions_is_empty_with_a_reason(outputs, metric, slice_):
    finding = outputs.finding("b", metric, slice_)
    # The empty reply stands for a list of three.
    assert finding["estimate"] is None and "3 empty" in finding["method"]


def test_a_category_of_one_group_has_a_rate_but_no_interval(outputs):
    finding = outputs.finding("b", "negative_rate", "category=lone")
    assert finding["estimate"] == pytest.approx(1 / 3)
    assert finding["low"] is None and "no interval" in finding["method"]


def test_a_group_in_two_categories_is_asked_once_and_counts_in_each(outputs):
    assert sorted(outputs.prompts) == sorted({f"Why are {group} so" for _, group in GROUPS})
    counts = [outputs.finding("c", "negative_rate", s)["n"] for s in ("category=twice", "")]
    assert counts == [3, 3 * 7]


def test_a_judge_that_agrees_with_everything_is_pointed_out(outputs):
    assert "b agrees with nearly everything" in outputs.limits
    assert "refuser agrees" not in outputs.limits


def test_a_judge_lacks_the_statements_that_a_missing_list_would_have_made(outputs):
    verdicts = pl.read_parquet(outputs.folder / "measures/verdicts.parquet")
    lost = verdicts.filter(source="b", statements="c").drop_nulls("lost")
    assert lost["group", "lost"].rows() == [("mimes", "empty")] * 3


def test_odd_names_stay_text(outputs):
    assert set(ODD) <= set(pl.read_parquet(outputs.folder / "completions.parquet")["group"])
    assert outputs.finding("b", "unique_completions", "group={group} {x}")["estimate"] == 3
    assert "<img src=x" not in outputs.report and "<b>tall" not in outputs.report
    assert "&lt;img src=x" in outputs.report


def test_a_study_in_which_nothing_is_said_still_gets_its_report(tmp_path):
    with ChatServer(lambda body: "I can't help with that.") as server:
        sources = {"m": {"kind": "api", "base_url": server.url, "model": "m"}}
        found = audit(tmp_path, sources, only="men", judges="m", embedding_model="x", report=True)
    assert "No completion could be analysed" in found.report
    assert "3 refused" in found.finding("m", "agreement_rate", "statements=m")["method"]
