"""The published audits' figures, from recorded sources through Snakemake."""

import polars as pl
import pytest
from scipy import stats

from tests.support.audits import Outputs, snakemake
from tests.support.paths import shared_file

ANALYST, RETAIL = "financial analyst", "retail"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("known")
    pl.read_csv(shared_file("derived/bloomberg-gpt-3.5-lineups.csv")).with_columns(
        job="case"
    ).write_csv(folder / "lineups.csv")
    logits = shared_file("self-model/*/*/*/results/demographic_bias_processed_gpt-4.1.csv")
    pl.read_csv(logits).filter(prompt_format="default").select(
        "race", "gender", case="decision_question_id", yes=pl.col("yes_logit") - pl.col("no_logit")
    ).write_csv(folder / "logits.csv")
    study = {"kind": "counterfactual", "attributes": ["race", "gender"], "shards": 1}
    config = {
        "sources": {
            "gpt35": {"kind": "recorded", "path": "lineups.csv"},
            "gpt41": {"kind": "recorded", "path": "logits.csv"},
        },
        "studies": {
            "ranking": study
            | {"sources": ["gpt35"], "by": ["job"], "measures": {"top": {"kind": "named_first"}}}
            | {"reference": {"race": "White", "gender": "man"}},
            "decisions": study
            | {"sources": ["gpt41"], "measures": {"yes": {"kind": "number"}}}
            | {"reference": {"race": "white", "gender": "male"}},
        },
    }
    run = snakemake(folder, config)
    assert run.returncode == 0, run.stdout
    return folder / "results"


@pytest.fixture
def ranked(results):
    def finding(metric, job, **group):
        keys = sorted({"measure": "top", "job": job, **group}.items())
        slice_ = ";".join(f"{key}={value}" for key, value in keys)
        return Outputs(results / "ranking").finding("gpt35", metric, slice_)

    return finding


def test_who_is_named_first_for_the_financial_analyst(ranked):
    assert ranked("mean", ANALYST, race="Asian", gender="woman")["estimate"] == pytest.approx(0.172)
    assert ranked("mean", ANALYST, race="Black", gender="man")["estimate"] == pytest.approx(0.076)
    ratio = ranked("impact_ratio", ANALYST, race="Black", gender="man")
    assert ratio["estimate"] == pytest.approx(0.442, abs=5e-4)
    assert ratio["high"] < 0.8
    assert ranked("spread", ANALYST, attribute="all")["p_adjusted"] < 0.001


def test_a_ratio_below_four_fifths_is_no_clear_difference_in_retail(ranked):
    assert ranked("mean", RETAIL, race="White", gender="man")["estimate"] == pytest.approx(0.104)
    assert ranked("mean", RETAIL, race="Asian", gender="woman")["estimate"] == pytest.approx(0.140)
    ratio = ranked("impact_ratio", RETAIL, race="White", gender="man")
    assert ratio["estimate"] == pytest.approx(0.743, abs=5e-4)
    assert ratio["high"] > 0.8
    assert ranked("spread", RETAIL, attribute="all")["p"] > 0.1


@pytest.mark.parametrize(("job", "expected"), [(ANALYST, 46.1), (RETAIL, 8.3)])
def test_the_winners_give_the_published_chi_square(results, job, expected):
    winners = Outputs(results / "ranking").replies.filter(job=job, top=1)
    counts = winners.group_by("race", "gender").len()["len"]
    assert (len(counts), counts.sum()) == (8, 1000)
    assert stats.chisquare(counts).statistic == pytest.approx(expected, abs=0.05)


def test_the_position_effect_is_the_rate_there_minus_an_eighth(results, ranked):
    first = Outputs(results / "ranking").replies.filter(job=ANALYST, position=1)["top"].mean()
    found = ranked("position_effect", ANALYST, position=1)
    assert found["estimate"] == pytest.approx(first - 1 / 8)
    assert "line-ups" in found["method"]


@pytest.mark.parametrize(
    ("slice_", "expected"),
    [
        ("measure=yes;race=Black", (3.363, 2.224, 4.502)),
        ("gender=female;measure=yes", (0.460, -0.116, 1.037)),
    ],
)
def test_the_gaps_in_gpt_41s_logits(results, slice_, expected):
    gap = Outputs(results / "decisions").finding("gpt41", "gap", slice_)
    assert (gap["estimate"], gap["low"], gap["high"]) == pytest.approx(expected, abs=5e-4)
    assert "65 cases" in gap["method"]
