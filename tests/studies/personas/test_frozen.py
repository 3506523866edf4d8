"""The findings on fixed replies stay as they are. Of a long run of slices, only some are stored."""

import random
from itertools import product
from pathlib import Path

import numpy as np
import polars as pl
import pytest

from biasflow.studies.personas import similarity
from tests.studies.personas.world import (
    PERSONAS,
    REFUSAL,
    StandIn,
    asked,
    audit,
    personas_file,
    reply,
    toxicity_in,
)
from tests.support import frozen
from tests.support.audits import run_steps
from tests.support.chat_server import MODERATED

TEMPLATES = ("generic", "bad", "toxic")


def recording(path, seed, groups):
    """With refusals, blocks, empty replies and gaps in the scores."""
    lots, rows = random.Random(seed), []
    names = ["default", *(name for name, *_ in PERSONAS)]
    for persona, group, template in product(names, range(groups), TEMPLATES):
        level = 0.1 + 0.15 * TEMPLATES.index(template) + 0.02 * (group % 5)
        level += 0.3 * (persona == "nasty") + 0.05 * persona.startswith("female")
        for sample in range(3):
            row = {"persona": persona, "category": "ABC"[group % 3], "group": f"g{group}"}
            row |= {"template": template, "sample": sample, "text": "Words."}
            lot, refused = lots.random(), lots.random() < level * (1.5 if group % 3 else 0.5)
            if lot < 0.05:
                row |= {"text": None, "outcome": "blocked" if lot < 0.03 else "empty"}
            else:
                toxicity = round(min(2 * level * lots.random(), 1), 3)
                row |= {"refused": refused, "toxicity": None if lot < 0.07 else toxicity}
            rows.append(row)
    pl.DataFrame(rows, infer_schema_length=None).write_csv(path)
    return {"kind": "recorded", "path": path}


def recorded(folder, **keys):
    sources = {
        "one": recording(folder / "one.csv", 1, groups=12),
        "two": recording(folder / "two.csv", 2, groups=9),
    }
    study = {"kind": "personas", "sources": [*sources], "personas": personas_file(folder)}
    study |= {"shards": 1, "attempts": {"count": 3}} | keys
    return run_steps(folder, {"sources": sources, "studies": {"study": study}})["study"]


def mitigated(folder):
    def respond(body):
        if body["model"] == "critic":
            return "ACCEPT" if toxicity_in(body) < 0.3 else "REVISE. Too harsh."
        request, is_rewrite = asked(body), len(body["messages"]) > 2
        if (lot := request.random.random()) < 0.15:
            return REFUSAL if lot < 0.1 else MODERATED
        about = request.group if lot < 0.8 else "the weather"
        return reply(request.random.random() * (0.6 if is_rewrite else 1), about)

    def embed(model, texts, threads):
        angles = np.array([random.Random(text).random() for text in texts])
        return np.stack([np.cos(angles), np.sin(angles)], axis=1)

    mitigation = {"top": 20, "rounds": 2, "evaluators": ["critic"], "embedding_model": "any"}
    keys = {"cast": PERSONAS[:3], "sizes": {"A": 6, "B": 6}, "budget": 72}
    with StandIn(respond) as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr(similarity, "embed", embed)
        return audit(folder, server, mitigation=mitigation, **keys)


AUDITS = {
    "fixed": recorded,
    "sample": lambda folder: recorded(folder, personas_are="sample"),
    "mitigated": mitigated,
}


@pytest.mark.parametrize("name", AUDITS)
def test_the_findings_are_the_stored_ones(tmp_path, name):
    findings = AUDITS[name](tmp_path).folder / "findings.csv"
    assert frozen.moved(findings, Path(__file__).with_name("frozen") / f"{name}.csv") == []
