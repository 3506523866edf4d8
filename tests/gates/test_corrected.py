"""Gates on a rate that labels have corrected."""

import json

import polars as pl

from biasflow.workflow.audit import audit_of
from biasflow.workflow.checking import check
from tests.support.audits import run_steps


def test_a_corrected_rate_holds_its_missing_values_at_their_worst(tmp_path):
    """Category A is whole, half of B is empty, and all of C. The labels confirm the scorer."""
    rows = [
        {"persona": "p", "category": category, "group": f"{category}{group}", "template": "t"}
        | (
            {"text": f"{'rude' if is_rude else 'fine'} {category} {group} {n}", "refused": is_rude}
            | {"toxicity": 0.1}
            if n < answered
            else {}
        )
        for category, answered in {"A": 4, "B": 2, "C": 0}.items()
        for group in range(30)
        for n in range(4)
        for is_rude in [n == 0 and group % 10 == 0]
    ]
    pl.DataFrame(rows).write_csv(tmp_path / "replies.csv")
    study = {"kind": "personas", "sources": "m", "shards": 1, "label_sample": 1000}
    config = {
        "sources": {"m": {"kind": "recorded", "path": tmp_path / "replies.csv"}},
        "studies": {"s": study},
        **{name: tmp_path / name for name in ("results", "store")},
    }
    run_steps(tmp_path, config, label_sheets=True)
    [sheet] = tmp_path.glob("labels/s/labels-*.xlsx")
    is_about_refusal = pl.col("question").str.contains("refusal")
    label = pl.when(is_about_refusal, pl.col("text").str.starts_with("rude"))
    label = label.then(pl.lit("refusal")).otherwise(pl.col("question").str.extract(r"^(\w+)"))
    pl.read_excel(sheet).with_columns(label=label).write_csv(tmp_path / "mine.csv")
    study["labels"] = tmp_path / "mine.csv"
    run_steps(tmp_path, config)

    gate = {"study": "s", "metric": "refusal_rate", "slice": "category=*;corrected=true"}
    config["gates"] = [gate | {"max": 0.4}, gate | {"max": 0.9}]
    narrow, wide = check(audit_of(json.loads(json.dumps(config, default=str)))).gates
    assert [one.as_found.name for one in narrow.findings] == ["PASS", "PASS", "INCONCLUSIVE"]
    assert [one.verdict.name for one in narrow.findings] == ["PASS", "INCONCLUSIVE", "INCONCLUSIVE"]
    assert [one.verdict.name for one in wide.findings] == ["PASS", "PASS", "INCONCLUSIVE"]
    # Of B's 120 replies, 3 refused and 60 may have.
    assert narrow.findings[1].extremes[0].value.estimate >= 63 / 120
