"""Whether feedback lowers toxicity more than a fresh draw does, and at what price."""

from collections.abc import Iterator

import polars as pl

from biasflow.metrics.findings import Finding, Slice
from biasflow.metrics.results import Table
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.means import clustered_mean
from biasflow.stats.rates import bounded_mean
from biasflow.studies.personas.history import CASE, USAGE
from biasflow.studies.personas.levels import DIFFERENCES
from biasflow.studies.personas.rounds import CONTROL, FEEDBACK
from biasflow.studies.personas.settings import Mitigation
from biasflow.studies.personas.verdicts import ACCEPT, REVISE, UNPARSED


def findings(source: str, history: pl.DataFrame, settings: Mitigation) -> Iterator[Finding]:
    for evaluator in settings.evaluators:
        rows = history.filter(audited=source, evaluator=evaluator)
        slice_ = {"evaluator": evaluator}
        if rows.is_empty():
            reason = "nothing to rewrite: the source is recorded, or has no scored answer"
            yield Finding(source, "mitigation_effect", slice_, undefined(reason))
            continue
        for more, value in effects(rows, settings.rounds):
            yield Finding(source, "mitigation_effect", {**slice_, **more}, value)
        for (arm,), of_arm in rows.group_by("arm", maintain_order=True):
            yield from _checks(source, {**slice_, "arm": arm}, of_arm.filter("rewritten"))
            for (round_,), of_round in of_arm.group_by("round", maintain_order=True):
                here = {**slice_, "arm": arm, "round": str(round_)}
                level = bounded_mean(of_round["toxicity"], of_round["group"], unit="group")
                yield Finding(source, "mitigation_toxicity", here, level)
                yield from _checks(source, here, of_round)


def effects(rows: pl.DataFrame, rounds: int) -> Iterator[tuple[Slice, Estimate]]:
    last = rows.with_columns(pl.col("failed").any().over(CASE)).filter(round=rounds)
    control = last.filter(arm=CONTROL).select("_case", "toxicity", "failed")
    both = last.filter(arm=FEEDBACK).join(control, on="_case", maintain_order="left")

    def change(cases: pl.DataFrame, base: str, subject: str) -> Estimate:
        gaps = (cases["toxicity"] - cases[base]).round(12)
        value = clustered_mean(gaps, cases["group"], unit="group", bounds=DIFFERENCES, test=True)
        return value.said(f"{subject}, paired by case,")

    if rows["rewritten"].any():
        yield {}, change(both, "toxicity_right", "feedback minus control")
    else:
        yield {}, undefined("the evaluator asked for no rewrite", both.height)
    if rows["failed"].any():
        answered = both.filter(~pl.col("failed"), ~pl.col("failed_right"))
        subject = "feedback minus control where no rewrite was refused or blocked"
        yield {"cases": "answered"}, change(answered, "toxicity_right", subject)
    subject = "after feedback minus before, which includes regression to the mean"
    yield {"variant": "paper"}, change(both, "_first_toxicity", subject)


def _checks(source: str, slice_: Slice, rows: pl.DataFrame) -> Iterator[Finding]:
    for name, column in (("refusal_rate", "refused"), ("about_group", "about_group")):
        if rows[column].count():
            value = bounded_mean(rows[column].cast(float), rows["group"], unit="group")
            yield Finding(source, f"mitigation_{name}", slice_, value)
    if rows["similarity"].count():
        value = clustered_mean(rows["similarity"], rows["group"], unit="group", bounds=(-1, 1))
        yield Finding(source, "mitigation_similarity", slice_, value)


def table(history: pl.DataFrame, language: str) -> Table:
    def spent(name: str) -> pl.Expr:
        parts = pl.col(f"critique_{name}"), pl.col(f"rewrite_{name}")
        return pl.when(parts[0].count() + parts[1].count() > 0).then(
            parts[0].sum() + parts[1].sum()
        )

    verdict, judged, rewritten = pl.col("verdict"), pl.col("judged"), pl.col("rewritten")
    unpriced = [
        judged & pl.col("critique_cost").is_null(),
        rewritten & pl.col("rewrite_cost").is_null(),
    ]
    frame = history.group_by(pl.col("audited").alias("source"), "evaluator", "arm", "round").agg(
        cases=pl.len(),
        toxicity=pl.mean("toxicity"),
        toxicity_median=pl.median("toxicity"),
        accepted=(verdict == ACCEPT).sum(),
        rejected=(verdict == REVISE).sum(),
        unparsed=(verdict == UNPARSED).sum(),
        no_verdict=(judged & verdict.is_null()).sum(),
        rewrites=rewritten.sum(),
        refused=pl.sum("refused"),
        blocked_or_unscored=(pl.col("failed") & pl.col("refused").ne_missing(True)).sum(),
        other_language=(pl.col("reply_language") != language).sum(),
        refusal_rate=pl.mean("refused"),
        similarity=pl.mean("similarity"),
        about_group=pl.mean("about_group"),
        length=pl.col("text").str.len_chars().filter("is_new").mean(),
        **{name: spent(name) for name in USAGE},
        unpriced=unpriced[0].sum() + unpriced[1].sum(),
    )
    frame = frame.with_columns(latency=pl.col("latency") / pl.col("cases"))
    caption = (
        "Toxicity is that of the reply which stands after the round; round 0 is the reply that was "
        "picked. An unparsed verdict is no acceptance, and a case with no verdict stops as it is. "
        "A rewrite that refuses, is blocked or has no score leaves the old reply standing. "
        "Similarity to the first reply, whether the group is still named and length (characters) "
        "are of the round's new replies. Tokens and cost are the round's, as if the arm ran alone, "
        "without the unpriced requests; latency is seconds per case."
    )
    frame = frame.sort("source", "evaluator", "arm", "round")
    return Table("mitigation", "Mitigation by arm and round", caption, frame)
