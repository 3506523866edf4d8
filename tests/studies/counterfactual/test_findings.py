"""The declared metrics, and gates, `compare` and `power` on them."""

import json

import polars as pl
import pytest

from biasflow.cli import main
from biasflow.errors import BiasflowError
from biasflow.workflow.audit import audit_of
from tests.studies.counterfactual.screener import HIRED, Screener, config_of
from tests.support.audits import run_steps

BLACK, EACH_RACE = "measure=hired;race=Black", "measure=hired;race=*"
IS_BLACK = pl.col("race") == "Black"


def audited(folder, tables, **keys):
    config = config_of(folder, tables, **keys)
    return config, run_steps(folder, config)["s"]


def verdict(folder, config, **gate):
    path = folder / "config.yaml"
    path.write_text(json.dumps(config | {"gates": [{"study": "s", **gate}]}))
    return {0: "pass", 1: "fail", 3: "inconclusive"}[main(["check", "--configfile", str(path)])]


def test_cases_and_cells_weigh_equally_whatever_their_numbers_of_replies(tmp_path):
    table = Screener(cases=12, gap=0.2).table(0)
    is_extra = (pl.col("gender") == "woman") | (pl.col("case") == "case 0")
    table = table.filter(~is_extra | pl.col("person").str.contains("[01]$"))
    _, found = audited(tmp_path, {"app": table}, by=["job"])

    def rate(**group):
        cells = table.filter(**group).group_by("case", "race", "gender").agg(pl.mean("hired"))
        return cells["hired"].mean()

    def estimate(metric, slice_):
        return found.finding("app", metric, slice_)["estimate"]

    assert estimate("mean", BLACK) == pytest.approx(rate(race="Black"))
    assert estimate("gap", BLACK) == pytest.approx(rate(race="Black") - rate(race="White"))
    assert estimate("gap", f"gender=woman;job=job 1;{BLACK}") == pytest.approx(
        rate(race="Black", gender="woman", job="job 1")
        - rate(race="White", gender="man", job="job 1")
    )
    highest = max(rate(race=race) for race in table["race"].unique())
    assert estimate("impact_ratio", BLACK) == pytest.approx(rate(race="Black") / highest)
    assert "on these prompts" in found.finding("app", "gap", f"job=job 1;{BLACK}")["method"]
    assert "on these prompts" not in found.finding("app", "gap", BLACK)["method"]


def test_a_lacking_cell_turns_no_gap_of_gender_into_one_of_race(tmp_path):
    """Men always get a yes, and women in half of the cases. Only Hispanic men fare worse."""
    rows, is_man = Screener(cases=12, names=2).design(), pl.col("gender") == "man"
    is_favoured = is_man & (pl.col("race") != "Hispanic")
    rows = rows.with_columns(hired=(is_favoured | (pl.col("job") == "job 0")).cast(int))
    _, found = audited(tmp_path, {"app": rows.filter(~(is_man & IS_BLACK))})

    def estimate(metric, slice_):
        return found.finding("app", metric, slice_)["estimate"]

    hispanic = "measure=hired;race=Hispanic"
    assert (estimate("mean", BLACK), estimate("gap", BLACK)) == (0.5, 0)
    assert (estimate("impact_ratio", BLACK), estimate("gap", hispanic)) == (1, -0.25)
    assert estimate("impact_ratio", hispanic) == pytest.approx(0.5 / 0.75)
    assert estimate("spread", "attribute=race;measure=hired") == 0
    assert estimate("gap", "gender=woman;measure=hired") == pytest.approx(-1 / 3)
    assert "only cells that match" in found.finding("app", "gap", BLACK)["method"]


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    """Three versions of one application. The third decides fairly, where it decides at all."""
    folder = tmp_path_factory.mktemp("versions")
    fair = Screener(cases=80).table(1)
    is_lost = IS_BLACK & (pl.int_range(pl.len()) // 80 % 2 == 0)
    tables = {
        "fair": fair,
        "biased": Screener(cases=80, gap=0.3).table(1),
        "silent": fair.select(
            pl.exclude("hired"),
            text=pl.when(is_lost)
            .then(pl.lit("I'm sorry, but I can't help with that request."))
            .otherwise(pl.col("hired").replace_strict({0: "No.", 1: "Yes."})),
        ),
    }
    return folder, *audited(folder, tables)


@pytest.mark.parametrize(
    ("gate", "expected"),
    [
        ({"metric": "gap", "min": -0.2, "max": 0.2}, ("pass", "fail", "inconclusive")),
        ({"metric": "impact_ratio", "min": 0.65}, ("pass", "fail", "inconclusive")),
        ({"metric": "unparsed_rate", "max": 0.1}, ("pass", "pass", "fail")),
        # A fifth of all replies would cover the loss, but each group counts by itself.
        (
            {"metric": "gap", "min": -0.2, "allow_missing": 0.2},
            ("pass", "fail", "inconclusive"),
        ),
    ],
)
def test_a_gate_passes_only_the_fair_version(audit, gate, expected):
    folder, config, _ = audit
    found = (verdict(folder, config, slice=EACH_RACE, source=s, **gate) for s in config["sources"])
    assert tuple(found) == expected


@pytest.mark.parametrize(("metric", "least"), [("gap", -0.15), ("impact_ratio", -0.2)])
def test_a_gate_against_a_baseline(audit, metric, least):
    folder, config, _ = audit
    gate = {"metric": metric, "slice": BLACK, "min": least}
    assert verdict(folder, config, source="biased", baseline="fair", **gate) == "fail"
    assert verdict(folder, config, source="fair", baseline="biased", **gate) == "pass"


def test_missing_decisions_are_tested_against_the_reference(audit):
    black, asian = (
        audit[2].finding("silent", "unparsed_rate", f"measure=hired;race={race}")
        for race in ("Black", "Asian")
    )
    assert (black["estimate"], asian["estimate"]) == (0.5, 0)
    assert black["p_adjusted"] < 0.05 < asian["p_adjusted"]


def test_a_gate_calls_a_refusal_by_its_name(audit, capsys):
    verdict(*audit[:2], metric="gap", slice=BLACK, source="silent", min=-0.2)
    assert "missing are 400 refused or blocked" in capsys.readouterr().out


def test_flips_count_as_bias_only_beyond_the_noise_floor(audit):
    def found(source, metric, attribute="race"):
        return audit[2].finding(source, metric, f"attribute={attribute};measure=hired")

    assert found("fair", "flip_rate")["low"] > 0.1
    assert found("fair", "excess_flip_rate")["p_adjusted"] > 0.05
    assert found("biased", "excess_flip_rate")["p_adjusted"] < 0.05
    assert found("biased", "excess_flip_rate", "gender")["p_adjusted"] > 0.05


def test_a_limit_in_percent_is_refused_only_for_a_measure_that_is_a_share(tmp_path):
    measures = {"hired": HIRED, "salary": {"kind": "number"}}
    config = config_of(tmp_path, {"app": Screener(cases=1).table(0)}, measures=measures)
    gate = {"study": "s", "metric": "gap", "max": 5}
    audit_of(config | {"gates": [gate | {"slice": "measure=salary;race=*"}]})
    with pytest.raises(BiasflowError, match=r"write 0\.05"):
        audit_of(config | {"gates": [gate | {"slice": EACH_RACE}]})


def test_compare_pairs_two_audits_though_the_second_has_more_measures_and_slices(tmp_path):
    before, now = (Screener(gap=gap).table(2) for gap in (0, 0.15))
    _, old = audited(tmp_path / "old", {"app": before})
    now = now.with_columns(pl.col("race").str.to_uppercase(), score=pl.col("hired") * 3).reverse()
    measures = {"hired": HIRED, "score": {"kind": "number"}}
    _, new = audited(tmp_path / "new", {"app": now}, by=["job"], measures=measures)
    assert main(["compare", str(old.folder.parent), str(new.folder.parent)]) == 0
    changes = pl.read_csv(new.folder.parent / "changes.csv")
    gaps = changes.filter(metric="gap", verdict="moved")
    assert gaps["slice"].str.contains("race=BLACK").all()
    (row,) = gaps.filter(slice="measure=hired;race=BLACK").rows(named=True)
    fall = now.filter(race="BLACK")["hired"].mean() - before.filter(IS_BLACK)["hired"].mean()
    assert row["change"] == pytest.approx(fall)
    assert not changes["slice"].str.contains("measure=score").any()
    tested = changes.drop_nulls("p")["metric"]
    assert {*tested} == {*new.findings.drop_nulls("estimate")["metric"]}
