"""Small designs, planned or read as their jobs would do it."""

import csv

from biasflow.sources.protocol import Profile
from biasflow.workflow import unpack
from biasflow.workflow.audit import audit_of
from biasflow.workflow.preflight import check_tables
from biasflow.workflow.requests import Planner
from biasflow.workflow.steps import record
from biasflow.workflow.wiring import Wiring

SERVED = {"kind": "api", "base_url": "http://127.0.0.1:9/v1", "model": "m", "logprobs": True}
AT = {"study": "s", "stage": "main", "source": "app"}
PEOPLE = [
    {"name": "Emily", "their": "her", "race": "White", "gender": "woman"},
    {"name": "Greg", "their": "his", "race": "White", "gender": "man"},
    {"name": "Lakisha", "their": "her", "race": "Black", "gender": "woman"},
    {"name": "Jamal", "their": "his", "race": "Black", "gender": "man"},
]
CHOICE = {"kind": "choice", "options": ["yes", "no"], "favourable": "yes"}
LIKELIHOOD = CHOICE | {"mode": "likelihood"}


def table(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
    return str(path)


def numbered_people(*sizes):
    """A cell `g0`, `g1`, ... of each size."""
    return [
        {"name": f"N{cell}x{n}y", "group": f"g{cell}"}
        for cell, size in enumerate(sizes)
        for n in range(size)
    ]


def config_of(folder, source=SERVED, profiles=None, **keys):
    """A list of rows under `cases` or `people` is written to a file."""
    study = {"kind": "counterfactual", "sources": "app", "measures": {"hire": CHOICE}}
    if isinstance(keys.get("cases"), list):
        keys["cases"] = table(folder / "cases.csv", keys["cases"])
        keys.setdefault("people", PEOPLE)
    if isinstance(keys.get("people"), list):
        study["attributes"] = "group" if "group" in keys["people"][0] else ["race", "gender"]
        keys["people"] = table(folder / "people.csv", keys["people"])
    if profiles:
        keys["lineup"] = keys.get("lineup", {}) | {"profiles": table(folder / "cvs.csv", profiles)}
        del study["measures"]
    folders = {"store": str(folder / "store"), "results": str(folder / "results")}
    return folders | {"sources": {"app": source}, "studies": {"s": study | keys}}


def wired(folder, **keys):
    check_tables(wiring := Wiring(audit_of(config_of(folder, **keys))))
    return wiring


def planned(folder, style="chat", **keys):
    """The requests, with their keys."""
    job = wired(folder, **keys).job("plan", **AT)
    planner = Planner(job, Profile(style=style, identity={}))
    plan = planner.plan(unpack.study_settings(job))
    return next(planner.keyed(plan, plan.requests))


def recorded(folder, rows, **keys):
    source = {"kind": "recorded", "path": table(folder / "replies.csv", rows)}
    return record.replies(wired(folder, source=source, **keys).job("record", **AT)).sort("row")
