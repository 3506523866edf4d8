"""The Python API."""

import subprocess
import sys

import polars as pl
import pytest

import biasflow
from biasflow.errors import BiasflowError
from tests.support.audits import run_steps
from tests.support.stereotypes import suggestions

WORDS = {
    ("=age; old", "elders"): ["awful", "tall"],
    ("=age; old", "retirees"): ["tall"],
    ("jobs", "cooks"): ["nasty"],
}


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd [name]")
    study = {"kind": "stereotypes", "sources": ["=engine"], "embedding_model": None, "shards": 1}
    config = {
        "sources": {"=engine": suggestions(folder / "s.csv", WORDS)},
        "scorers": {"sentiment": "vader"},
        "studies": {"first": study, "second": study},
    }
    run_steps(folder, config)
    return biasflow.load(folder / "results")


def test_a_metric_comes_with_its_slice_as_columns_and_names_as_they_were_given(audit):
    rates = audit["first"].metric("negative_rate", "category")
    assert rates.select("source", "category", "estimate").rows() == [
        ("=engine", "=age; old", pytest.approx(1 / 3)),
        ("=engine", "jobs", 1),
    ]
    assert audit["first"].metric("negative_rate")["estimate"].to_list() == [0.5]


def test_an_audit_is_a_mapping_with_frames_over_all_studies(audit):
    assert list(audit) == ["first", "second"] and "third" not in audit
    assert audit.replies.group_by("study").len().sort("study").rows() == [
        ("first", 4),
        ("second", 4),
    ]
    assert audit.findings.height == 2 * audit["first"].findings.height
    assert audit.findings.schema["p"] == pl.Float64
    assert audit.sources.select("study", "source", "kind").row(0) == (
        "first",
        "=engine",
        "recorded",
    )


def test_tables_and_provenance(audit):
    study = audit["second"]
    assert {"completions", "groups"} <= set(study.table_names)
    assert study.table("groups").filter(category="=age; old")["completions"].sum() == 3
    assert set(study.table("completions")["completion"]) == {"awful", "tall", "nasty"}
    assert (study.kind, study.provenance["study"]) == ("stereotypes", "second")
    assert study.scan_replies().collect().equals(study.replies)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda audit: audit["frist"], 'Did you mean "first"'),
        (lambda audit: audit["first"].table("group"), 'Did you mean "groups"'),
        (lambda audit: audit["first"].metric("negative"), 'Did you mean "negative_rate"'),
        (lambda audit: audit["first"].metric("negative_rate", "kind"), r"\(category\)"),
    ],
)
def test_an_unknown_name_gets_the_nearest(audit, ask, message):
    with pytest.raises(BiasflowError, match=message):
        ask(audit)


@pytest.mark.slow
def test_importing_the_package_loads_no_library():
    code = "import sys, biasflow; print(*{'polars', 'numpy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
