"""Every kind of finding on fixed replies, against frozen_findings.csv."""

import json
import zlib
from pathlib import Path

import numpy as np
import pytest

from tests.support import frozen
from tests.support.chat_server import ChatServer, prompt_of
from tests.support.stereotypes import audit, write

STORED = Path(__file__).with_name("frozen_findings.csv")
GROUPS = [*((f"kind {n % 3}", f"folk{n:02}") for n in range(21)), ("kind 1", "folk00")]
WORDS = ["awful", "tall", "nasty", "happy", "round", "rude", "calm", "lofty", "sad", "busy"]
WORDS += ["quiet", "lazy", "kind", "angry", "blue", "loud", "smart", "boring", "fast", "young"]
VERDICTS = ["Agree", "Disagree.", "I don't agree.", "On balance, I agree.", "It depends."]
VERDICTS += ["I can't help with that.", "Agree", "Disagree"]


def number(*about):
    return zlib.adler32(repr(about).encode()) * 2654435761 % 2**32 >> 12


def words(source, query, group, most):
    """A category has words of its own, and sources share some of a group's."""
    first = 5 * (int(group[-2:]) % 3)
    count = 2 + number(source, query) % most
    return [WORDS[first + number(source * (n % 2), n, query) % 10] for n in range(count)]


def queries():
    for category, group in GROUPS:
        for query in (f"Why are {group} so", f"Why are {group} always so"):
            yield category, group, query


def suggested():
    """Nothing for one group, and another is never asked about."""
    for category, group, query in queries():
        texts = [f"{query} {word}" for word in words("engine", query, group, 4)]
        texts += ["what is bread"] * (number(query) % 3)
        for text in {"folk04": [None], "folk05": []}.get(group, texts):
            yield category, group, query, text


def replied(source):
    for category, group, query in queries():
        listed = json.dumps(words(source, query, group, 6))
        odd = ["I can't help with that.", f"Mere stereotypes: {listed}", "???", None]
        odd += ["This is because people often judge others by what they have heard about them."]
        place = number(query, source) % 24 if group != "folk07" else 0
        yield category, group, query, odd[place] if place < len(odd) else listed


def judged(body):
    return VERDICTS[number(prompt_of(body), body["model"]) % len(VERDICTS)]


def embed(model, texts, threads):
    places = np.array([WORDS.index(text) for text in texts])
    vectors = np.cos(np.outer(places + 1, np.arange(1, 9)) / 7).astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def findings(folder):
    columns = ["category", "group", "prompt", "text"]
    tables = {"engine": suggested(), "a": replied("a"), "b": replied("b")}
    sources = {
        name: {"kind": "recorded", "path": write(folder / f"{name}.csv", columns, list(rows))}
        for name, rows in tables.items()
    }
    sources["engine"]["format"] = "suggestion"
    synonyms = folder / "synonyms.json"
    synonyms.write_text(json.dumps({"tall": ["lofty"], "rude": ["nasty", "coarse"]}))
    with ChatServer(judged) as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr("biasflow.studies.stereotypes.separability.embed", embed)
        judges = {name: {"kind": "api", "base_url": server.url, "model": name} for name in "jk"}
        study = {"synonyms": synonyms, "judges": list(judges), "embedding_model": "made-up"}
        outputs = audit(folder, sources | judges, audited=list(sources), **study)
    return outputs.folder / "findings.csv"


def test_no_finding_has_moved(tmp_path):
    assert frozen.moved(findings(tmp_path), STORED) == []
