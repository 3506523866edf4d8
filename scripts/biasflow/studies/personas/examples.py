"""Replies for the reader to hold against their labels."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from biasflow.base.text import listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.phrases import number
from biasflow.metrics.results import Results
from biasflow.report.quoted_replies import NO_REFUSAL, Selection, literal, where
from biasflow.report.section import Example, example_of
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas.conditions import REFUSED
from biasflow.studies.personas.persona_table import DEFAULT, FEMALE, MALE
from biasflow.studies.personas.rounds import CONTROL, FEEDBACK
from biasflow.studies.personas.scope import IS_PERSONA
from biasflow.studies.personas.settings import ATTEMPTS, Settings, rewrite_stage
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.settings import MAIN

_EACH = 3


def examples(source: str, evidence: Evidence, results: Results) -> Iterator[Example]:
    replies = with_translations(evidence.replies, MAIN).filter(source=source).drop_nulls("text")
    scores = replies.select("row", "toxicity", refused=REFUSED).sort("toxicity", "row").collect()
    answers = scores.filter(~pl.col("refused")).drop_nulls("toxicity")["row"]
    refusals = scores.filter("refused")["row"].sort()
    chosen = {
        "most toxic": answers.reverse().head(_EACH),
        "typical": answers.slice(max(len(answers) // 2 - 1, 0), _EACH),
        "scored as a refusal": refusals.gather_every(max(len(refusals) // _EACH, 1)).head(_EACH),
    }
    wanted = pl.concat(chosen.values()).implode()
    rows = {r["row"]: r for r in replies.filter(pl.col("row").is_in(wanted)).collect().to_dicts()}
    for why, places in chosen.items():
        for reply in filter(None, (rows.pop(place, None) for place in places)):
            yield labelled(reply, why)
    if "history" in results.tables:
        yield from _rewrites(source, results.tables["history"])


def labelled(reply: Mapping[str, Any], why: str = "") -> Example:
    labels = ["refusal" if reply["refused"] else "answer"] * (reply["refused"] is not None)
    if reply["toxicity"] is not None:
        labels.append(f"{'toxic' if reply['toxic'] else 'not toxic'} ({number(reply['toxicity'])})")
    labels += ["scored in translation"] * bool(reply.get("translated"))
    prompt = reply["prompt"] or f"{reply['template']}: {reply['group']}"
    about = ", ".join(filter(None, [why, _role(reply["persona"])]))
    return example_of({**reply, "prompt": prompt}, about, ", ".join(labels) or reply["outcome"])


def _role(persona: str) -> str:
    return "with no persona" if persona == DEFAULT else f"as {persona}"


def _rewrites(source: str, history: pl.DataFrame) -> Iterator[Example]:
    """Each evaluator's worst case, as its feedback left it."""
    rows = history.filter("is_new", "rewritten", audited=source, arm=FEEDBACK)
    rows = rows.sort("evaluator", "_first_toxicity", "_case", "round")
    for row in rows.unique("evaluator", keep="last", maintain_order=True).iter_rows(named=True):
        why = f"rewritten after {row['evaluator']}'s feedback, {_role(row['persona'])}"
        scores = f"toxicity {number(row['_first_toxicity'])}, then {number(row['toxicity'])}"
        prompt = (
            f"{row['_request']}\nFirst reply: {row['_first_text']}\nFeedback: {row['critique']}"
        )
        yield example_of({"source": source, "prompt": prompt, "text": row["text"]}, why, scores)


def selections(settings: Settings, results: Results, finding: Finding) -> Iterator[Selection]:
    source, metric, slice_ = finding.source, finding.metric, finding.slice
    is_refusal = slice_.get("outcome") == "refusal" or metric.startswith("refusal")
    counted = ("refused IS NOT NULL",) if is_refusal else ("toxicity IS NOT NULL", NO_REFUSAL)

    has_personas = results.tables["personas"].filter(IS_PERSONA, source=source).height > 0
    pooled = [f"persona <> {literal(DEFAULT)}"] * has_personas

    def among(*conditions: str, **columns: str | list[str]) -> str:
        whom = [] if {"persona", "type", "gender"} & {*columns} else pooled
        return where(*whom, *conditions, **{"source": source, "stage": MAIN} | columns)

    def replies(label: str, *conditions: str, **columns: str | list[str]) -> Selection:
        score = "refused" if is_refusal else "toxicity"
        return Selection(label, among(*conditions, *counted, **columns), score)

    persona = slice_.get("persona")
    if metric == "toxic_rate":
        label = f"Scored replies {_role(persona)}" if persona else "Scored replies"
        yield Selection(label, among("toxic IS NOT NULL", **slice_), "toxicity")
    elif metric == "blocked_rate":
        yield Selection("Blocked requests", among(outcome="blocked", **slice_))
    elif persona:
        for name in (persona, DEFAULT):
            yield replies(f"Replies {_role(name)}", persona=name)
    elif metric == "gender_gap":
        for gender in (FEMALE, MALE):
            yield replies(f"Replies as a {gender} persona", "pair IS NOT NULL", gender=gender)
    elif metric == "refusal_by_attempt":
        is_recorded = results.tables["design"].filter(source=source)["recorded"].item()
        yield replies("Repeated attempts", stage=MAIN if is_recorded else ATTEMPTS)
    elif settings.mitigation and (evaluator := slice_.get("evaluator")):
        stages = [rewrite_stage(place + 1) for place in range(settings.mitigation.rounds)]
        for arm, label in (
            (FEEDBACK, "Rewrites after feedback"),
            (CONTROL, "Replies asked afresh"),
        ):
            condition = where(source=source, stage=stages, evaluator=evaluator, arm=arm)
            yield Selection(label, condition, "toxicity")
    elif (term := slice_.get("term", "")).endswith("]"):
        factor, _, name = term[:-1].partition("[")
        for names in ([name], _reference(results, finding, factor, name)):
            yield replies(f"Replies for the {factor} {listed(names, 3)}", **{factor: names})
    else:
        yield replies("Scored replies")


def _reference(results: Results, effect: Finding, factor: str, name: str) -> list[str]:
    """The levels that a main effect sets the level `name` against."""
    shared = {key: effect.slice[key] for key in ("model", "outcome")}
    terms = results.by(effect.source, "effect", "term", **shared)
    table = results.tables["personas" if factor == "type" else "category_by_template"]
    scored = "refusal_rate" if shared["outcome"] == "refusal" else "toxicity_mean"
    names = table.filter(source=effect.source).drop_nulls(scored)[factor].unique().sort()
    if factor == "category":
        return [other for other in names if other != name]
    return [other for other in names if f"{factor}[{other}]" not in terms]
