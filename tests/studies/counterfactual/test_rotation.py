"""`people_per_case`: everyone is used evenly, and a larger design keeps what was asked."""

import random
from collections import Counter
from itertools import product

import numpy as np

from biasflow.studies.counterfactual.rotation import rotation
from tests.studies.counterfactual.designs import numbered_people, planned


def test_use_is_even_overall_and_within_each_stratum():
    draw = random.Random(0)
    for _ in range(300):
        people = draw.randint(2, 25)
        each, labels = draw.randint(1, people), draw.choices("abcd", k=draw.randint(1, 60))
        strata = [[n for n, own in enumerate(labels) if own == label] for label in set(labels)]
        chosen = rotation(people, each, sorted(strata))
        assert all(len(set(row)) == each for row in chosen)
        for part in (chosen, *(chosen[cases] for cases in strata)):
            assert np.ptp(np.bincount(part.ravel(), minlength=people)) <= 1


def pairs(people, each, cases):
    return {(n, one) for n, row in enumerate(rotation(people, each, [range(cases)])) for one in row}


def test_a_larger_design_drops_few_of_the_requests_of_a_smaller():
    counts = Counter()
    for each, cases in product(range(1, 10), range(1, 61)):
        before = pairs(20, each, cases)
        counts.update(
            asked=len(before),
            by_people=len(before - pairs(20, each + 1, cases)),
            by_case=len(before - pairs(20, each, cases + 1)),
        )
    assert max(counts["by_people"], counts["by_case"]) < 0.05 * counts["asked"]
    assert pairs(20, 2, 40) < pairs(20, 3, 40) < pairs(20, 3, 41)


def test_jobs_that_alternate_in_the_table_meet_the_same_names(tmp_path):
    cases = [{"prompt": f"{n} {{name}}", "job": "ab"[n % 2]} for n in range(8)]
    keys = {"cases": cases, "people": numbered_people(4, 4), "by": "job"}
    one, two = (planned(tmp_path, **keys, people_per_case=count) for count in (1, 2))
    assert one.height == one.n_unique(["job", "person"]) == 2 * 8
    assert one.n_unique(["case", "group"]) == 8 * 2
    assert set(one["key"]) < set(two["key"])
