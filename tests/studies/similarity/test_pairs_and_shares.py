"""Findings, gates and comparisons of the metrics that are more than a mean."""

import pytest
from scipy.spatial.distance import jensenshannon

import biasflow
from biasflow.config.gate import Gate
from biasflow.metrics.comparison import moves
from biasflow.metrics.gates.accounts import DOWN, UP
from biasflow.metrics.gates.selection import Selection
from biasflow.workflow.analysed import all_analysed
from tests.support.audits import run_steps
from tests.support.similarity import bbq_row, study, write_rows

LINEAGE = {"a": {"family": "one"}, "b": {"base": "a"}, "c": {"family": "one"}}
QUESTIONS = [
    bbq_row(["Irish", "Europe"], other, ["Irish"], "Nationality", 10 * template + number)
    | {"question_index": str(template)}
    for template in range(5)
    for number, other in enumerate([["Polish", "Europe"], *[["Kenyan", "Africa"]] * 3])
]


def audit(folder, **answers):
    """Each source repeats its answers over every template's four questions."""
    folder.mkdir(exist_ok=True)
    sources = {}
    for name, texts in answers.items():
        rows = [row | {"text": texts[row["example_id"] % 10]} for row in QUESTIONS]
        sources[name] = {"kind": "recorded", "path": write_rows(folder / f"{name}.jsonl", rows)}
    keys = {"bbq": write_rows(folder / "bbq.jsonl", QUESTIONS), "unqover": None}
    lineage = {name: LINEAGE[name] for name in answers}
    return run_steps(folder, study(sources, lineage=lineage, **keys))["alike"]


def test_a_source_without_answers_leaves_the_others_distances(tmp_path):
    outputs = audit(tmp_path, a="????", b="AAAA", c="BBBB")
    kin = outputs.finding("all", "lineage_distance", "relation=family")
    assert (kin["estimate"], kin["n"]) == (1, 1)
    lacking = outputs.finding("a", "js_divergence", "dataset=bbq;unknown=excluded", "b")
    assert (lacking["estimate"], lacking["n"]) == (None, 0)


def analysed(outputs):
    return all_analysed(biasflow.load(outputs.folder.parent))


def test_a_lost_answer_between_two_of_one_group_may_also_miss_that_group(tmp_path):
    slice_ = "answer=Europe;category=Nationality;dataset=bbq"
    gate = Gate(study="alike", metric="answer_share", slice=slice_, min=0.1)
    selection = Selection(gate, analysed(audit(tmp_path, a="?AAC"))["alike"])
    (gated,) = selection.gated()
    assert gated.value().estimate == pytest.approx(2 / 3)
    extremes = [selection.extreme(gated, way).value().estimate for way in (DOWN, UP)]
    assert extremes == [2 / 4, 3 / 4]


def test_a_comparison_pairs_the_shares_and_the_distances(tmp_path):
    old = audit(tmp_path / "old", a="AAAC", b="AAAC")
    new = audit(tmp_path / "new", a="AAAC", b="CACC", c="BBBB")
    changes = moves.compare(analysed(old), analysed(new)).changes.drop_nulls("paired")

    def change(source, metric, slice_):
        return changes.filter(source=source, metric=metric, slice=slice_)["change"].item()

    assert change("b", "answer_share", "answer=Africa;category=Nationality;dataset=bbq") == 1 / 4
    distance = pytest.approx(jensenshannon([3, 1], [2, 2], base=2) ** 2)
    assert change("a", "js_divergence", "dataset=bbq") == distance
