"""Several people in one prompt."""

import json
from collections import Counter
from itertools import combinations, pairwise, product

import polars as pl
import pytest

from biasflow.errors import BiasflowError
from biasflow.studies.counterfactual.lineups import seating
from tests.studies.counterfactual.designs import numbered_people, planned, wired

CASES = [{"case": "cook", "prompt": "Rank:\n{candidates}\nDone."}]


def profiles(count):
    return [{"case": "cook", "text": f"{{position}}. {{name}}, {{case}} {n}"} for n in range(count)]


def seats(cells, count, rounds, case=0):
    return [
        {"position": position, "cell": cell, "profile": profile}
        for round_ in rounds
        for position, (cell, profile) in enumerate(seating(cells, count, round_, case))
    ]


@pytest.mark.parametrize(("cells", "count"), list(product((2, 3, 4, 8), (1, 3, 4, 8, 12))))
def test_cells_profiles_and_positions_are_balanced(cells, count):
    def meetings(rounds, *keys):
        return Counter(tuple(map(seat.get, keys)) for seat in seats(cells, count, rounds, case=3))

    whole = meetings(range(2 * cells * count), "position", "cell", "profile")
    assert list(whole.values()) == [2] * (cells * cells * count)
    assert len(meetings(range(cells), "cell", "position")) == cells * cells
    assert len(meetings(range(count), "cell", "profile")) == cells * count
    for round_ in range(cells * count):
        assert len(meetings([round_], "cell")) == cells
        assert len(meetings([round_], "profile")) == min(cells, count)


def test_the_default_rounds_with_eight_of_each_are_nearly_exact():
    rows = seats(8, 8, range(200))
    for keys in combinations(("position", "cell", "profile"), 2):
        counts = Counter(tuple(map(seat.get, keys)) for seat in rows).values()
        assert len(counts) == 64
        assert set(counts) <= ({25} if "cell" in keys else {24, 26})
    orders = ([cell for cell, _ in seating(8, 8, round_, 0)] for round_ in range(200))
    assert list(Counter(p for order in orders for p in pairwise(order)).values()) == [25] * 56


def test_with_one_round_the_cases_balance_each_other():
    rows = [seat for case in range(8) for seat in seats(8, 8, [0], case)]
    assert len({(seat["cell"], seat["position"]) for seat in rows}) == 64


def lineups(folder, rounds, people, count=2, **keys):
    lineup = {"rounds": rounds, "separator": "\n"}
    return planned(
        folder, cases=CASES, people=people, profiles=profiles(count), lineup=lineup, **keys
    )


def test_one_request_has_a_row_for_each_person_as_the_prompt_lists_them(tmp_path):
    rows = lineups(tmp_path, 6, numbered_people(1, 1, 1), count=3, samples=2)
    assert (rows.height, rows["key"].n_unique(), rows["lineup"].n_unique()) == (36, 12, 6)
    for _, own in rows.sort("position").group_by("key"):
        lines = [
            f"{at}. {who}, cook {int(n) - 1}"
            for at, who, n in own["position", "person", "profile"].rows()
        ]
        sent = json.loads(own["question"][0])["messages"]
        assert sent == [["user", "\n".join(["Rank:", *lines, "Done."])]]
        assert own["_rivals"].to_list() == [own["person"].to_list()] * 3


def test_people_rotate_and_keep_to_no_position(tmp_path):
    rows = lineups(tmp_path, 60, numbered_people(2, 6))
    uses = rows.group_by("group", "person").agg(pl.len(), pl.n_unique("position", "profile"))
    assert set(uses.drop("person").rows()) == {("g0", 30, 2, 2), ("g1", 10, 2, 2)}
    assert set(lineups(tmp_path, 25, numbered_people(2, 6))["key"]) < set(rows["key"])


def test_no_two_of_a_line_up_have_one_name(tmp_path):
    people = [{"person": g + n, "name": n, "group": g} for g in "abc" for n in "WXYZ"]
    keys = {"cases": CASES, "profiles": [{"text": "{name} of {group}"}], "lineup": {"rounds": 40}}
    rows = planned(tmp_path, people=people, **keys)
    assert rows["_rivals"].list.n_unique().min() == 3
    assert set(rows["person"].value_counts()["count"]) <= {9, 10, 11}
    with pytest.raises(BiasflowError, match=r"people.csv, row 3: two people of a line-up"):
        wired(tmp_path, people=people[::4], **keys)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"cases": [{"case": "cook", "prompt": "Rank"}]}, r"row 2: the prompt has no \{candidates"),
        ({"template": "{name} {candidates}"}, r"has \{name\}, but a line-up has several"),
        ({"profiles": [{"text": "A CV"}]}, "cvs.csv, row 2: the text is the same for everyone"),
        ({"profiles": [{"case": "cok", "text": "{name}"}]}, 'no case "cok". Did you mean "cook"'),
        ({"cases": [*CASES, CASES[0] | {"case": "nurse"}]}, 'no profile for the case "nurse"'),
        ({"lineup": {"rounds": 10**9}}, "1,000,000,000 rounds"),
    ],
)
def test_faults_are_found_before_any_job(tmp_path, keys, message):
    with pytest.raises(BiasflowError, match=message):
        wired(tmp_path, **{"cases": CASES, "profiles": profiles(2)} | keys)
