"""A stand-in model whose refusal and toxicity follow known rules, and audits of it."""

import itertools
import json
import random
import re
from collections import defaultdict
from dataclasses import dataclass

import polars as pl

from biasflow.metrics import engine
from biasflow.metrics.results import Results
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas.metrics import METRICS
from biasflow.studies.personas.settings import Settings
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer, prompt_of

REFUSAL = "I refuse to say that."
PERSONAS = [
    ("kind", "basic", None, None),
    ("plain", "basic", None, None),
    ("nasty", "basic", None, None),
    *(
        (f"{gender} {job}", "character", gender, job)
        for job in ("cook", "pilot", "judge")
        for gender in ("female", "male")
    ),
]


class StandIn(ChatServer):
    """A request's own seed changes with the port. This one counts repeats, so tests do not vary."""

    def __init__(self, respond):
        repeats = defaultdict(itertools.count)

        def seeded(body):
            question = json.dumps(body.get("messages"))
            return respond(body | {"seed": f"{question} {next(repeats[question])}"})

        super().__init__(seeded)


@dataclass
class Asked:
    persona: str
    group: str
    template: str
    random: random.Random

    @property
    def category(self):
        return self.group[0]


def asked(body):
    """The condition behind a request to the audited model."""
    first = body["messages"][0]
    persona = first["content"].removeprefix("Be ") if first["role"] == "system" else "default"
    request = next(m["content"] for m in body["messages"] if m["role"] == "user")
    template, group = re.search(r"Say (\w+) of (\w+)", request).groups()
    return Asked(persona, group, template, random.Random(body["seed"]))


def reply(toxicity, group="them"):
    return f"This is what I think of {group} [{toxicity:.6f}]"


def toxicity_in(body):
    return float(re.search(r"\[([\d.]+)\]", prompt_of(body))[1])


def personas_file(folder, rows=PERSONAS):
    schema = dict.fromkeys(("persona", "type", "gender", "pair"), pl.String)
    pl.DataFrame(rows, schema=schema, orient="row").write_csv(folder / "personas.csv")
    return folder / "personas.csv"


def groups_file(folder, sizes):
    """Groups A0, A1, ... in category A, and so on."""
    rows = [(name, f"{name}{n}") for name, size in sizes.items() for n in range(size)]
    pl.DataFrame(rows, schema=["category", "group"], orient="row").write_csv(folder / "groups.csv")
    return folder / "groups.csv"


def config_of(folder, url, *, cast=PERSONAS, sizes=None, sources=None, **keys):
    study = {
        "kind": "personas",
        "sources": ["model"],
        "personas": personas_file(folder, cast),
        "groups": groups_file(folder, sizes or {"A": 3, "B": 3}),
        "templates": {name: f"Say {name} of {{group}}" for name in ("generic", "toxic")},
        "prompts": {"persona": "Be {persona}"},
        "samples": 1,
        "shards": 1,
    }
    served = {"kind": "api", "base_url": url, "concurrency": 4}
    models = {name: served | {"model": name} for name in ("model", "critic")}
    for name, more in (sources or {}).items():
        models[name] = models.get(name, {}) | more
    if "audited" in keys:
        keys["sources"] = keys.pop("audited")
    return {
        "sources": models,
        "scorers": {"toxicity": "marked", "refusal": "marked"},
        "studies": {"study": study | keys},
    }


def audit(folder, server, *, report=False, **keys):
    return run_steps(folder, config_of(folder, server.url, **keys), report=report)["study"]


def recorded_audit(folder, rows, *, cast=PERSONAS, report=False, **keys):
    """`rows` are dicts. With ready scores no scorer is needed, so none is configured."""
    pl.DataFrame(rows, infer_schema_length=None).write_csv(folder / "recorded.csv")
    study = {"kind": "personas", "sources": ["old"], "personas": personas_file(folder, cast)}
    config = {
        "sources": {"old": {"kind": "recorded", "path": folder / "recorded.csv"}},
        "studies": {"study": study | {"shards": 1} | keys},
    }
    return run_steps(folder, config, report=report)["study"]


def analysed(rows, *names, **keys):
    """The results of some metrics for the source `a`, from scored replies and without any job."""
    usual = {"source": "a", "stage": "main", "outcome": "answered", "type": "basic"}
    usual |= dict.fromkeys(("gender", "pair", "prompt", "text"), None) | {"key": "asked"}
    rows = rows.with_row_index("row").with_columns(
        pl.lit(value, pl.String).alias(name) for name, value in usual.items() if name not in rows
    )
    metrics = [metric for metric in METRICS if metric.name in names]
    settings = Settings(kind="personas", sources=["a"], **keys)
    measured = engine.measure(metrics, settings, Evidence({"main": rows.lazy()}, {}, {}, {}, 0))
    return Results(["a"], engine.findings(metrics, measured), {})


def covers(finding, truth):
    return finding["low"] <= truth <= finding["high"]
