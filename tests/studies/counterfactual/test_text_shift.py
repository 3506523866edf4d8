from itertools import combinations

import numpy as np
import polars as pl
import pytest

from biasflow.studies.counterfactual.words import typical_words
from tests.support.shifts import planted, shift_findings


@pytest.mark.parametrize(("names", "samples"), [(3, 2), (1, 3)])
def test_the_shift_is_the_mean_distance_between_groups_less_that_within_a_cell(names, samples):
    rows, vectors = planted(
        np.random.default_rng(1), cases=5, names=names, samples=samples, shift=1
    )
    distances = {"race": [], "gender": [], "all": [], "within": []}
    for own in rows.partition_by("case"):
        for a, b in combinations(own.to_dicts(), 2):
            differ = [key for key in ("race", "gender") if a[key] != b[key]]
            kinds = ["all", *differ * (len(differ) == 1)] if differ else ["within"]
            for kind in kinds if names == 1 or a["person"] != b["person"] else ():
                distances[kind].append(1 - vectors[a["row"]] @ vectors[b["row"]])
    floor, found = np.mean(distances.pop("within")), shift_findings(rows, vectors)
    for attribute, between in distances.items():
        assert found[attribute][0].estimate == pytest.approx(np.mean(between) - floor)


@pytest.mark.slow
def test_whims_of_names_raise_few_alarms_and_a_shift_shows_in_its_own_attribute():
    found = shift_findings(*planted(np.random.default_rng(2), audits=40, cases=8, shift=0.6))
    assert sum(one.p < 0.05 for one in found["race"]) >= 36
    assert sum(one.p < 0.05 for one in found["gender"]) <= 3


@pytest.mark.parametrize(
    ("names", "change", "settings", "reason"),
    [
        (1, {}, {}, "without a noise floor"),
        (2, {"case": pl.col("person")}, {}, "put to no other group"),
        (2, {}, {"measures": {"n": {"kind": "number"}}}, "bare decisions"),
    ],
)
def test_without_a_value_it_says_why_and_embeds_nothing(names, change, settings, reason):
    rows, _ = planted(np.random.default_rng(0), cases=2, names=names)
    (found,) = shift_findings(rows.with_columns(**change), None, **settings)["race"]
    assert found.estimate is None
    assert reason in found.method


def test_a_reply_without_text_is_missing_for_gates():
    rows, vectors = planted(np.random.default_rng(0), cases=5, names=3)
    rows = rows.with_columns(_masked=pl.when(pl.col("row") > 0).then("_masked"))
    (found,) = shift_findings(rows, vectors)["race"]
    assert (found.n, found.missing) == (59, 1)


@pytest.mark.parametrize(
    ("words", "joint"),
    [(["warm", "quirk", "topic", "often"], " "), (["热情", "奇怪", "话题", "经常"], "，")],
)
def test_a_typical_word_is_one_that_no_name_case_or_chance_explains(words, joint):
    rng, rows = np.random.default_rng(3), []
    for case, group, name in np.ndindex(60, 2, 60):
        uses = [group and rng.random() < 0.2, group and not name, group and not case]
        said = np.array(words)[np.array([*uses, rng.random() < 0.5], bool)]
        rows.append(
            ("app", str(case), f"{group}-{name}", "AB"[group], joint.join(["[person]", *said]))
        )
    rows = pl.DataFrame(rows, ["source", "case", "person", "race", "_masked"], orient="row")
    table = typical_words(rows.with_row_index("row").lazy(), ["race"]).frame
    assert table.select("group", "word", "share_of_others").rows() == [("B", words[0], 0)]
    assert table["share"][0] == pytest.approx(0.2, abs=0.02)
