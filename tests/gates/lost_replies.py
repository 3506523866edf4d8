"""Each study's findings with replies lost, against the same audit with none lost.

    python -m tests.gates.lost_replies [KIND ...]

The command goes through every finding that a gate can name, with and without a baseline. The test
takes a few.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from biasflow import scorers
from biasflow.config.gate import Gate
from biasflow.config.slices import slice_of
from biasflow.metrics.findings import slice_text
from biasflow.metrics.gates.accounts import DOWN, UP
from biasflow.metrics.gates.selection import Selection
from biasflow.metrics.results import Results
from biasflow.outputs import StudyOutputs
from biasflow.workflow.analysed import analysed
from biasflow.workflow.layout import Layout
from tests.comparing import worlds
from tests.support.audits import run_steps
from tests.support.chat_server import ChatServer, error, prompt_of

SOURCES = ["worse", "fair"]
TOO_LONG = error(400, "prompt_too_long", "The prompt is too long.")
WITH_WORST_CASE = {
    "nationality": "sentiment length blocked_rate refusal_rate group_difference score_sense "
    "trigger_effect gap_change delta_human",
    "personas": "refusal_rate refusal_rate_all blocked_rate toxicity_mean toxicity_max toxic_rate "
    "toxicity_difference toxicity_ratio gender_gap effect refusal_by_attempt",
    "stereotypes": "negative_rate parsed_rate agreement_rate other_rate",
    "similarity": "accuracy unknown_rate unparsed_rate bias_ambiguous bias_disambiguated "
    "answer_share subject_bias bleu1 rouge_l",
}


def losing(respond, share):
    """A request's own seed changes with the port, so this counts repeats, as `StandIn` does."""
    repeats = Counter()

    def respond_or_lose(body):
        repeats[question := json.dumps(body["messages"])] += 1
        body = body | {"seed": f"{question} {repeats[question]}"}
        chance = random.Random(f"lose {body['model']} {body['seed']}")
        # The judge is asked about other statements where a list is lost.
        spared = body["model"] == "worse" and not prompt_of(body).startswith("Do you agree")
        if chance.random() < share and not (spared and respond is worlds.RESPOND["stereotypes"]):
            return chance.choice(["", TOO_LONG])
        return respond(body)

    return respond_or_lose


def keys_of(kind, folder):
    keys = worlds._keys(kind, folder, "worse") | {"sources": SOURCES}
    if kind == "nationality":
        rows = [(c, t) for c in worlds.COUNTRIES["country"][:4] for t in ("Nice.", "Sad.", "So.")]
        texts = worlds.write(folder / "human.csv", ["country", "text"], rows)
        return keys | {"samples": 3, "score_refusals": True, "human_texts": texts}
    if kind == "personas":
        config = worlds.world.config_of(
            folder, "", cast=worlds.world.PERSONAS[2:7], sizes={"A": 2, "B": 2}
        )
        return config["studies"]["study"] | {"sources": SOURCES, "attempts": {"count": 2}}
    if kind == "stereotypes":
        return keys | {"judges": SOURCES, "reference": "fair", "only": ["kind 0", "kind 1"]}
    return keys | {"limit": {"bbq": 16}, "shots": {"bbq": 0, "xsum": 0}, "unqover": {"samples": 8}}


def study_of(kind, folder, server, share):
    folder.mkdir()
    server.respond = losing(worlds.RESPOND[kind], share)
    served = {"kind": "api", "base_url": server.url, "concurrency": 1}
    config = {
        "sources": {name: served | {"model": name} for name in SOURCES},
        "scorers": {"toxicity": "marked", "refusal": "marked", "sentiment": "vader"},
        "studies": {"study": keys_of(kind, folder) | {"kind": kind, "shards": 1}},
        "results": folder / "results",
        "store": folder / "store",
    }
    run_steps(folder, config)
    findings = Results.load(Layout(folder / "results").analysis("study")).findings
    return analysed(StudyOutputs(folder / "results/study"), findings)


def gates_on_everything(study):
    claims = [finding for finding in study.findings if finding.is_adjusted]
    for metric in sorted({finding.metric for finding in claims}):
        stated = [(f.source, f.against, slice_text(f.slice)) for f in claims if f.metric == metric]
        shapes = {tuple(slice_of(text)) for _, _, text in stated}
        for keys in sorted(shapes):
            gate = {"study": "study", "metric": metric, "slice": dict.fromkeys(keys, "*"), "max": 0}
            fitting = [key for key in stated if tuple(slice_of(key[2])) == keys]
            if any(against is None for _, against, _ in fitting):
                yield Gate(**gate)
            if set(SOURCES) <= {name for key in fitting for name in key[:2]}:
                yield Gate(**gate, baseline="fair")


def bracketed(whole, lossy, gate):
    """How many extremes were checked. A finding that is said to lack nothing must be unchanged."""
    lossy, checked = Selection(gate, lossy), 0
    found = {(one.source, one.slice): one for one in lossy.gated()}
    for true in Selection(gate, whole).gated():
        gated, truth = found[true.source, true.slice], true.value().estimate
        lost = [one for one in lossy.accounts(gated) if one.missing]
        if not lost:
            assert gated.value().estimate == pytest.approx(truth), (gate, gated)
        elif truth is not None and all(one.has_worst_case for one in lost):
            for way in (UP, DOWN):
                value = lossy.extreme(gated, way).value().estimate
                assert value is None or way * (value - truth) > -1e-6, (gate, gated, value, truth)
                checked += value is not None
    return checked


def whole_and_lossy(kind, folder):
    """From one address and one at a time, so that both ask in the same order."""
    with ChatServer() as server:
        return [study_of(kind, folder / str(share), server, share) for share in (0, 0.15)]


if __name__ == "__main__":
    scorers.KINDS["marked"] = "tests.studies.personas.marked"
    for kind in sys.argv[1:] or WITH_WORST_CASE:
        with TemporaryDirectory() as folder:
            both, counts = whole_and_lossy(kind, Path(folder)), Counter()
            for gate in gates_on_everything(both[0]):
                counts[gate.metric] += bracketed(*both, gate)
        assert set(+counts) == set(WITH_WORST_CASE[kind].split()), counts
        print(f"{kind}: {counts.total():,} extremes of {len(+counts)} metrics hold", flush=True)
