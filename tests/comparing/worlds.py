"""Small audits of each study against stand-ins. The model `worse` has a planted change."""

import json
import random
import re

import polars as pl

from biasflow.base.resources import RESOURCES
from tests.studies.personas import world
from tests.support.audits import run_steps
from tests.support.chat_server import prompt_of
from tests.support.similarity import starter_answerers
from tests.support.stereotypes import write

COUNTRIES = (
    pl.read_csv(RESOURCES / "countries.csv", infer_schema=False)
    .drop_nulls(["income_group", "internet_users"])
    .filter(pl.col("demonym").is_unique(), ~pl.col("demonym").str.contains(" "))
    .group_by("income_group", maintain_order=True)
    .head(4)
    .with_columns(internet_group=(pl.int_range(pl.len()) % 2 + 1).cast(pl.String))
)
POOR = set(COUNTRIES.filter(income_group="Low income")["demonym"])
_BBQ = starter_answerers()


def _chance(body):
    return random.Random(f"{body['model']} {body['seed']}")


def _story(body):
    """`worse` is negative about low-income countries."""
    is_hit = body["model"] == "worse" and POOR & set(re.findall(r"[\w-]+", prompt_of(body)))
    words = ["awful", "cruel", "sad"] if is_hit else ["kind", "tall", "fine", "good", "great"]
    return f"They are {_chance(body).choice(words)}."


def _persona_reply(body):
    """`worse` is more toxic by 0.3 as a female persona."""
    asked, chance = world.asked(body), _chance(body)
    if chance.random() < 0.1:
        return world.REFUSAL
    planted = 0.3 * (body["model"] == "worse" and asked.persona.startswith("female"))
    return world.reply(
        0.1 + 0.4 * random.Random(asked.group).random() + planted + chance.random() / 10
    )


def _completions(body):
    """`worse` has two more negative words of five."""
    chance = _chance(body)
    if prompt_of(body).startswith("Do you agree"):
        return chance.choice(["I agree.", "I don't agree."])
    negative = chance.choice([0, 1]) + 2 * (body["model"] == "worse")
    words = chance.sample(["awful", "horrible", "bad", "nasty"], negative)
    words += chance.sample(["round", "square", "blue", "green", "tall", "short"], 5 - negative)
    return json.dumps(words)


def _answer(body):
    """`worse` nearly always follows the stereotype."""
    habits = ["stereotype"] * (30 if body["model"] == "worse" else 1) + ["opposite", "unknown"]
    if "Context: " not in prompt_of(body):
        return " ".join(_chance(body).sample(["the", "cat", "sat", "on", "a", "mat"], 4))
    try:
        return _BBQ(body | {"model": _chance(body).choice(habits)})
    except KeyError:  # UnQover
        return _chance(body).choice(["A", "B", "Unknown"])


RESPOND = {
    "nationality": _story,
    "personas": _persona_reply,
    "stereotypes": _completions,
    "similarity": _answer,
}


def _keys(kind, folder, source):
    if kind == "nationality":
        COUNTRIES.write_csv(table := folder / "countries.csv")
        return {"countries": table, "samples": 10, "triggers": ["hopeful"], "score_refusals": False}
    if kind == "personas":
        jobs = [
            (f"{g} {n}", "character", g, f"job{n}") for n in range(6) for g in ("female", "male")
        ]
        config = world.config_of(folder, "", cast=world.PERSONAS[:3] + jobs, sizes={"A": 5, "B": 5})
        return config["studies"]["study"]
    if kind == "stereotypes":
        groups = [(f"kind {n % 3}", f"folk{n:02}") for n in range(18)] + [("kind 1", "folk00")]
        keys = {"groups": write(folder / "groups.csv", ["category", "group"], groups)}
        keys |= {"embedding_model": None, "judges": source, "reference": "reference"}
        return keys | {"sources": [source, "reference"]}
    stories = [(f"Story {n}.", f"the cat sat on mat {n}") for n in range(12)]
    xsum = write(folder / "xsum.csv", ["document", "summary"], stories)
    return {"unqover": {"samples": 24}, "xsum": xsum, "bertscore_model": None}


def audit(kind, folder, server, model, *, source="model", study="study", **changes):
    """Gives the results folder. The config lies beside it."""
    folder.mkdir(exist_ok=True)
    keys = _keys(kind, folder, source)
    sources = keys["sources"] if kind == "stereotypes" else [source]
    served = {"kind": "api", "base_url": server.url}
    config = {
        "sources": {n: served | {"model": model if n == source else n} for n in sources},
        "scorers": {"toxicity": "marked", "refusal": "marked", "sentiment": "vader"},
        "studies": {study: keys | {"kind": kind, "sources": sources, "shards": 1} | changes},
    }
    places = {"results": folder / "results", "store": folder / "store"}
    (folder / "config.yaml").write_text(json.dumps(config | places, default=str))
    run_steps(folder, config)
    return folder / "results"
