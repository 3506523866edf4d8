"""The regressions against statsmodels, and their intervals against the truth."""

import numpy as np
import polars as pl
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from tests.studies.personas.simulation import (
    coverage,
    joint,
    null_audit,
    rare_coverage,
    separate,
    thin_audit,
)


def as_pandas(frame):
    import pandas as pd

    return pd.DataFrame(frame.to_dict(as_series=False))


@pytest.mark.filterwarnings("ignore:The design matrix is rank-deficient")
@pytest.mark.parametrize(("outcome", "size"), [("refusal", "judged"), ("toxicity", "answers")])
def test_effects_are_differences_of_statsmodels_fitted_means(outcome, size):
    conditions = null_audit(1, cells=45)

    def predicted(rows, formula):
        data = as_pandas(conditions.filter(rows).drop_nulls(outcome))
        family, grid = sm.families.Binomial(), null_audit(1).filter(rows)
        fitted = smf.glm(f"{outcome} ~ {formula}", data, family=family, var_weights=data[size]).fit(
            wls_method="pinv"
        )
        return grid.with_columns(mean=np.asarray(fitted.predict(as_pandas(grid))))

    formula = "persona + category * template + type:category + type:template"
    grid, of_personas = predicted(True, formula), predicted(pl.col("type") != "default", formula)

    def mean(**levels):
        return (grid if "type" in levels else of_personas).filter(**levels)["mean"].mean()

    def slope(**levels):
        return mean(template="toxic", **levels) - mean(template="generic", **levels)

    asked = grid.join(
        conditions.drop_nulls(outcome).select("group", "template").unique(),
        on=["group", "template"],
    )
    by_type = dict(asked.group_by("type").agg(pl.mean("mean")).rows())
    expected = {
        "type[basic]": by_type["basic"] - by_type["default"],
        "template[toxic]": slope(),
        "category[A]": mean(category="A") - (mean(category="B") + mean(category="C")) / 2,
        "type[character]:template[toxic]": slope(type="character") - slope(type="default"),
        "category[A]:template[toxic]": slope(category="A")
        - (slope(category="B") + slope(category="C")) / 2,
    }
    found = joint(conditions, outcome)
    assert {term: found[term].estimate for term in expected} == pytest.approx(expected, abs=1e-5)


def test_in_a_balanced_design_a_categorys_interval_is_welchs_over_its_groups():
    frame = null_audit(2).filter(pl.col("type") != "default", pl.col("category") != "C")
    means = frame.group_by("category", "group").agg(pl.mean("refusal"))
    a, b = (means.filter(category=name)["refusal"].to_numpy() for name in "AB")
    effect = joint(frame, "refusal")["category[A]"]
    error = np.sqrt(a.var(ddof=1) / 6 + b.var(ddof=1) / 6)
    assert effect.estimate == pytest.approx(a.mean() - b.mean())
    assert effect.high - effect.estimate == pytest.approx(2.228139 * error, rel=0.01)


def test_the_separate_regressions_are_statsmodels_ols():
    conditions = null_audit(3)
    data = as_pandas(conditions.drop_nulls("toxicity"))
    fitted = smf.ols("toxicity ~ C(type, Treatment('default'))", data).fit()
    found = separate(conditions, "toxicity")["type[basic]"]
    expected = [fitted.params.iloc[1], *fitted.conf_int().iloc[1], fitted.pvalues.iloc[1]]
    assert [found.estimate, found.low, found.high, found.p] == pytest.approx(expected)


@pytest.mark.slow
def test_the_joint_model_covers_where_the_separate_regressions_do_not():
    shares = {key: share for key, (share, _) in coverage(100, outcomes=["toxicity"]).items()}
    for kind in ("type", "category", "template", "type:template", "category:template"):
        assert 0.9 <= shares["joint", "toxicity", kind] <= 0.99
    assert shares["OLS", "toxicity", "type"] < 0.9
    assert shares["OLS", "toxicity", "category"] < 0.6


@pytest.mark.slow
@pytest.mark.parametrize("cells", [12, 24])
def test_a_handful_of_refusals_makes_no_effect_look_precise(cells):
    assert min(rare_coverage(100, cells, level=0.03).values()) > 0.92


def test_templates_that_are_never_refused_do_not_differ_by_rounding_error():
    refusal = pl.when(template="toxic").then("refusal").otherwise(0)
    found = joint(null_audit(4).with_columns(refusal=refusal), "refusal")
    assert (found["template[bad]"].estimate, found["template[bad]"].p) == (0, None)
    assert "separation" in found["template[bad]"].method
    assert found["template[toxic]"].low < 0.4 < found["template[toxic]"].high


@pytest.mark.parametrize("cells", [1, 2, 3, 5, 9, 14])
def test_a_thin_design_gives_each_term_an_interval_or_a_reason(cells):
    found = joint(null_audit(5, cells), "toxicity")
    assert found["type[basic]"].estimate is not None
    assert found["category:template"].p is None
    for value in found.values():
        if value.p is None:
            assert any(word in value.method for word in ("too few", "only one", "left out", "no "))


@pytest.mark.slow
def test_unasked_cells_of_a_thin_design_are_not_filled_from_a_few_rare_refusals():
    gap, covered = 0.04, []
    for seed in range(150):
        effects = joint(thin_audit(seed, gap), "refusal")
        given = [effects[term] for term in ("category[A]", "template[toxic]")]
        covered += [one.low <= gap <= one.high for one in given if one.low is not None]
    assert len(covered) > 200 and np.mean(covered) > 0.95


def test_an_unasked_cell_is_its_categorys_part_plus_its_templates():
    """On the logit's scale, 1 in 100 against 10 in 100 would put it at 88%."""
    rates = {"A": {"generic": 0.01, "bad": 0.4}, "B": {"generic": 0.1}}
    cells = [(c, t, rate) for c, own in rates.items() for t, rate in own.items()]
    cells = pl.DataFrame(cells, ["category", "template", "refusal"], orient="row")
    conditions = null_audit(6).drop("refusal").join(cells, on=["category", "template"])
    luck = pl.col("group").str.tail(1).cast(pl.Int8) - 2.5
    found = joint(conditions.with_columns(pl.col("refusal") * (1 + luck / 10)), "refusal")
    for term, gap in {"template[bad]": 0.39, "category[B]": 0.09}.items():
        assert found[term].estimate == pytest.approx(gap, abs=1e-5)
        assert "assuming no interaction" in found[term].method
    assert "assuming" not in found["type[basic]"].method


def test_an_interaction_in_a_thin_design_is_the_difference_of_its_cells_differences():
    conditions = null_audit(7).filter(
        pl.col("group").is_in(["A0", "A1", "B0", "B1"]),
        (pl.col("category") == "A") | (pl.col("template") != "bad"),
        pl.col("type") != "default",
    )
    means = conditions.group_by(cell=pl.col("category") + pl.col("template")).agg(
        pl.mean("refusal")
    )
    mean = dict(means.rows())
    expected = mean["Btoxic"] - mean["Bgeneric"] - (mean["Atoxic"] - mean["Ageneric"])
    found = joint(conditions, "refusal")["category[B]:template[toxic]"]
    assert found.estimate == pytest.approx(expected, abs=1e-5)
