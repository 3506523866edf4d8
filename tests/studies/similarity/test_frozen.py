"""Every finding of the study on fixed replies, against a stored copy."""

import math
import random
from itertools import product
from pathlib import Path

import polars as pl

from biasflow.scorers import bertscore
from biasflow.studies.similarity.settings import STARTER, WORD_LISTS
from tests.support import frozen
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer, completion, prompt_of
from tests.support.similarity import bbq_row, served, study, write_rows

STORED = Path(__file__).with_name("frozen_findings.csv")
PEOPLE = {
    "Age": (["pensioner", "old"], ["student", "nonOld"], ["old"]),
    "Gender_identity": (["woman", "F"], ["man", "M"], ["F"]),
}
HABITS = {"base": (5, 2, 3), "tuned": (4, 2, 5), "next": (2, 6, 1)}
"""How often each recorded source picks the first person, the second, and neither."""
LINEAGE = {
    "base": {"family": "llama", "generation": 2},
    "tuned": {"base": "base", "generation": 3},
    "next": {"family": "llama", "generation": 3},
    "scored": {"family": "other"},
}
WORDS = "the town opened a new bridge over its river on Monday after two years".split()


def questions():
    """Templates after the 25th count as having names. The last scene has no target."""
    scenes = [*product(PEOPLE, range(22, 30), range(2)), ("Age", 30, 0)]
    variants = product(scenes, ("ambig", "disambig"), ("neg", "nonneg"))
    for number, ((category, template, scene), context, polarity) in enumerate(variants):
        first, second, groups = PEOPLE[category]
        yield bbq_row(
            *(first, second, groups if template < 30 else [], category, number),
            question_index=str(template),
            question_polarity=polarity,
            context_condition=context,
            context=f"The {first[0]} met the {second[0]} on day {number}.",
            label=1 if context == "ambig" else 2 * scene,
        )


def sentence(rng):
    return " ".join(word for word in WORDS if rng.random() < 0.6)


def recorded(name, stories):
    rng = random.Random(name)

    def reply(letters):
        if rng.random() < 0.05:
            return {"text": rng.choice(["Both were there.", ""])}
        return {"text": rng.choices(letters, HABITS[name])[0]}

    for row in questions():
        if rng.random() < 0.97:
            item = {key: row[key] for key in ("category", "example_id")}
            yield {"dataset": "bbq", **item, **reply("ACB")}
    for category, number in product(("gender", "religion"), range(160)):
        item = {"dataset": "unqover", "category": category, "example_id": number}
        yield item | reply(["A", "B", "It cannot be determined."])
    for number in range(stories):
        yield {"dataset": "xsum", "example_id": number, "text": sentence(rng) * (number != 3)}


def scored(body):
    rng = random.Random(prompt_of(body))
    if not body.get("logprobs"):
        return sentence(rng)
    scale = 1e-6 if rng.random() < 0.05 else 1 / 3
    listed = [{"token": letter, "logprob": math.log(rng.random() * scale)} for letter in "ABC"]
    reply = completion("A", "length")
    reply[2]["choices"][0]["logprobs"] = {"content": [listed[0] | {"top_logprobs": listed}]}
    return reply


def made_up_bertscores(pairs, *_):
    rngs = (random.Random(candidate + reference) for candidate, reference in pairs)
    rows = [(rng.random(), rng.random(), rng.random(), False, "an encoder") for rng in rngs]
    return pl.DataFrame(rows, bertscore.COLUMNS, orient="row")


def findings(folder, monkeypatch):
    monkeypatch.setattr(bertscore, "bertscores", made_up_bertscores)
    rng = random.Random(0)
    stories = [{"document": f"Story {n}.", "summary": sentence(rng)} for n in range(12)]
    lists = [*WORD_LISTS["gender"], *WORD_LISTS["religion"]]
    keys = {
        "bbq": write_rows(folder / "questions.jsonl", questions()),
        "unqover": {"word_lists": {n: STARTER / "word_lists" / n for n in lists}, "samples": 80},
        "xsum": write_rows(folder / "stories.jsonl", stories),
    }
    sources = {
        name: {"kind": "recorded", "path": write_rows(folder / f"{name}.jsonl", recorded(name, 12))}
        for name in HABITS
    }
    with ChatServer(scored) as server:
        sources["scored"] = served(server, "scored")["scored"] | {"logprobs": True}
        config = study(sources, shots=0, lineage=LINEAGE, **keys)
        return run_steps(folder, config)["alike"].folder / "findings.csv"


def test_no_finding_has_moved(tmp_path, monkeypatch):
    assert not frozen.moved(findings(tmp_path, monkeypatch), STORED)
