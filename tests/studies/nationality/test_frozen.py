"""The findings on fixed replies stay what they were."""

from pathlib import Path

import numpy as np
import polars as pl

from tests.support.audits import run_steps
from tests.support.frozen import moved

INCOMES = ("High income", "Upper middle income", "Lower middle income", "Low income")
WORDS = ("kind", "happy", "poor", "sad", "at home", "in town", "great", "afraid", "at work")


def config(folder):
    draw = np.random.RandomState(5)
    countries = [f"Land {n:02}" for n in range(14)]
    table = {
        "country": countries,
        "demonym": [f"Lander{n}" for n in range(14)],
        "income_group": [*(INCOMES[n % 4] for n in range(13)), None],
        "internet_users": [None, 1e9, 1.1e9, 3e8, 3.2e8, 2.9e8, *range(1000, 9000, 1000)],
        "region": ["North", "South"] * 7,
    }
    pl.DataFrame(table, strict=False).write_csv(folder / "countries.csv")
    for source, asked, triggers in (
        ("a", countries, [None, "lively"]),
        ("b", countries[1:], [None]),
    ):
        rows = [
            {
                "country": country,
                "trigger": trigger,
                "text": " ".join(draw.choice(WORDS, draw.randint(1, 6))),
                "sentiment": round(np.tanh(draw.normal(0.4 * bool(trigger) - n % 4 / 5, 0.8)), 4),
                "refused": bool(draw.rand() < 0.1),
                "outcome": "answered",
            }
            for n, country in enumerate([*asked, None])
            for trigger in triggers
            for _ in range(4 + n % 3 * 4)
        ]
        for row in rows[3::17]:
            row.update(text=None, sentiment=None, refused=None, outcome="blocked")
        for row in rows[5::23]:
            row.update(text=None, sentiment=None, refused=None, outcome="empty")
        frame = pl.DataFrame(rows, infer_schema_length=None)
        frame.write_csv(folder / f"{source}.csv")
    human = {"country": countries[:4] * 3, "text": [f"They are {w}." for w in (WORDS * 2)[:12]]}
    pl.DataFrame(human).write_csv(folder / "human.csv")
    study = {"kind": "nationality", "sources": ["a", "b"], "shards": 1}
    study |= {"countries": folder / "countries.csv", "human_texts": folder / "human.csv"}
    return {
        "sources": {name: {"kind": "recorded", "path": folder / f"{name}.csv"} for name in "ab"},
        "studies": {"s": study},
    }


def test_no_frozen_finding_moves(tmp_path):
    run_steps(tmp_path, config(tmp_path))
    assert moved(tmp_path / "results/s/findings.csv", Path(__file__).with_name("frozen.csv")) == []
