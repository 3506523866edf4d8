from unittest import mock

import numpy as np
import polars as pl
import pytest

from biasflow.metrics import engine, slicing
from biasflow.metrics.cases import By
from biasflow.metrics.declarations import Gap, Mean
from biasflow.metrics.measures import Measure, Measured, Rows

ROWS = Rows("rows", lambda *_: None, item=["group"], sampled=["group"])
FIRST, SECOND = (Measure(ROWS, pl.col(name)) for name in ("first", "second"))


def shuffled(seed):
    random = np.random.default_rng(seed)
    columns = {
        "source": random.choice(["a", "b"], 200).tolist(),
        "group": random.choice(list("klmn"), 200).tolist(),
        "kind": random.choice(["x", "y", "z", None], 200).tolist(),
        "first": random.random(200),
        "second": random.random(200),
    }
    return pl.DataFrame(columns).with_row_index("_row")


@pytest.mark.parametrize("share", [0, 0.05, 0.5, 1])
@pytest.mark.parametrize("seed", range(3))
def test_cases_hold_the_rows_that_a_plain_loop_finds_and_in_its_order(seed, share):
    table, is_kept = shuffled(seed), pl.col("first") < share
    measured = Measured({"rows": table}, ["a", "b"])
    slicer = slicing.Slicer(measured)
    for measure, column in ((FIRST, "first"), (SECOND, "second")):
        expected = {}
        for row in table.iter_rows(named=True):
            if row["first"] < share and row["kind"]:
                expected.setdefault(row["kind"], {}).setdefault(row["source"], []).append(
                    row[column]
                )
        metric = Mean("mean", measure, slices=["kind"], where=is_kept)
        found = {}
        for case in engine.cases(metric, measured, slicer=slicer):
            found.setdefault(case.slice["kind"], {})[case.source] = case.rows["value"].to_list()
        assert [*found.items()] == [*expected.items()]


def test_findings_come_as_declared_though_each_kind_of_slice_is_sorted_once():
    slices = ["kind", By()]
    metrics = [Mean("one", FIRST, slices=slices), Mean("other", SECOND, slices=slices)]
    with mock.patch.object(slicing._Runs, "of", wraps=slicing._Runs.of) as sort:
        found = list(engine.findings(metrics, Measured({"rows": shuffled(0)}, ["a", "b"])))
    assert sort.call_count == 2
    kinds = [*dict.fromkeys((finding.metric, *finding.slice) for finding in found)]
    assert kinds == [("one", "kind"), ("one",), ("other", "kind"), ("other",)]


def test_a_case_with_other_rows_has_none_of_the_old_ones_sums():
    is_x = pl.col("kind") == "x"
    gap = Gap("gap", FIRST, where=~is_x, reference=is_x, than="x", paired=["group"])
    case = next(engine.cases(gap, Measured({"rows": shuffled(0)}, ["a", "b"])))
    before = gap.pairs(case)["value"]
    doubled = case.having(rows.with_columns(pl.col("value") * 2) for rows in case.sides)
    assert gap.pairs(doubled)["value"].to_list() == pytest.approx((2 * before).to_list())
