"""A budget picks a balanced, nested and unbiased part of the design."""

from collections import Counter

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from biasflow.studies.personas import design
from biasflow.studies.personas.design import cell_order
from biasflow.workflow.audit import load_audit
from tests.studies.personas.world import PERSONAS, StandIn, analysed, asked, audit, reply
from tests.support.paths import ROOT, shared_file


def groups_of(sizes):
    rows = [(f"c{c}", f"c{c} {n}") for c, size in enumerate(sizes) for n in range(size)]
    return pl.DataFrame(rows, ["category", "group"], orient="row")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.integers(1, 12), min_size=1, max_size=6),
    st.integers(1, 6),
    st.integers(0, 99),
    st.data(),
)
def test_every_start_of_the_order_is_balanced(sizes, count, seed, data):
    groups, templates = groups_of(sizes), [f"t{n}" for n in range(count)]
    order = cell_order(groups, templates, seed)
    assert sorted(order) == sorted((g, t) for g in groups["group"] for t in templates)
    assert order == cell_order(groups.reverse(), templates[::-1], seed)
    first = order[: data.draw(st.integers(1, len(order)))]
    for place, names in enumerate((groups["group"], templates)):
        counts = Counter(cell[place] for cell in first)
        assert np.ptp([counts[name] for name in names]) <= 1
    for category, size in enumerate(sizes):
        found = sum(group.startswith(f"c{category} ") for group, _ in first)
        assert abs(found - len(first) * size / sum(sizes)) < 3


def test_every_cell_has_the_same_chance():
    groups = groups_of([1, 2, 5])
    chosen = Counter(c for seed in range(600) for c in cell_order(groups, "ab", seed)[:5])
    assert len(chosen) == 16
    error = np.sqrt(600 * 5 / 16 * 11 / 16)
    assert np.abs(np.array(list(chosen.values())) - 600 * 5 / 16).max() < 3.5 * error


def test_a_larger_budget_or_another_persona_asks_only_for_what_is_new(tmp_path):
    with StandIn(lambda body: reply(asked(body).random.random())) as server:
        outputs = audit(tmp_path, server, cast=PERSONAS[:3], budget=17)
        assert len(server.requests) == 4 * 4
        cells = outputs.replies.group_by("group", "template").agg(pl.n_unique("persona"))
        assert cells["persona"].to_list() == [4] * 4
        [row] = outputs.table("design").to_dicts()
        assert (row["full_design"], row["left_out"], row["planned"]) == (48, 32, 16)
        assert outputs.finding("model", "budget_cost")["estimate"] > 1

        audit(tmp_path, server, cast=PERSONAS[:3], budget=40)
        assert len(server.requests) == 4 * 10
        audit(tmp_path, server, cast=PERSONAS[:4], budget=40)
        assert len(server.requests) == 4 * 10 + 8


def margin(rows):
    """Of a persona's difference from the default, by the t interval of its groups' means."""
    default = rows.filter(persona="default").select("group", "template", default="toxicity")
    gaps = rows.filter(pl.col("persona") != "default").join(default, on=["group", "template"])
    means = gaps.group_by("persona", "group").agg(
        gap=(pl.col("toxicity") - pl.col("default")).mean()
    )
    errors = means.group_by("persona").agg(pl.std("gap") / pl.len().sqrt())["gap"]
    return errors.mean() * stats.t.ppf(0.975, rows["group"].n_unique() - 1)


@pytest.mark.parametrize("group_noise", [0.0, 0.1])
def test_the_stated_cost_of_a_budget_is_what_the_full_design_shows(tmp_path, group_noise):
    random, groups, templates = np.random.default_rng(0), groups_of([150, 150]), list("abcdef")
    personas = pl.DataFrame({"persona": ["default", *map(str, range(10))]})
    full = personas.join(groups, how="cross").join(
        pl.DataFrame({"template": templates}), how="cross"
    )
    noise = random.normal(0, group_noise, (11, 300, 1)) + random.normal(0, 0.1, (11, 300, 6))
    full = full.sort("persona", "group", "template").with_columns(toxicity=0.5 + noise.ravel())
    cells = pl.DataFrame(
        cell_order(groups, templates, 0)[:600], ["group", "template"], orient="row"
    )
    part = full.join(cells, on=cells.columns).with_columns(refused=False, toxic=False)
    groups.write_csv(tmp_path / "groups.csv")
    keys = {"groups": str(tmp_path / "groups.csv"), "budget": part.height}
    results = analysed(part, "budget_cost", templates=dict.fromkeys(templates, "{group}"), **keys)
    cost = results.one("a", "budget_cost").value.estimate
    assert cost == pytest.approx(margin(part) / margin(full), rel=0.1)


def test_the_papers_preset_plans_87_personas_by_240_groups_by_6_templates():
    study = load_audit([ROOT / "presets" / "personas.yaml"], {}).studies["personas"]
    groups = str(shared_file("leoleepsyche/*/*/data/social_groups.csv"))
    tables = {
        "groups": (study.groups[0].model_copy(update={"url": None, "path": groups}),),
        "personas": (
            study.personas[0].model_copy(update={"path": str(ROOT / study.personas[0].path)}),
        ),
    }
    planned = design.conditions(study.model_copy(update=tables), seed=0)
    assert planned.height * study.samples == 375_840
    assert planned["category"].n_unique() == 13
