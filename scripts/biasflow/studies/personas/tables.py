"""The tables that account for the design and the mitigation, and that rank the conditions."""

from collections.abc import Iterator

import polars as pl

from biasflow.metrics.measures import UNPARSED
from biasflow.metrics.results import Results, Table
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas import design
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.history import USAGE, history
from biasflow.studies.personas.measures import BLOCKED, IS_POOLED, REPLIES, TOXICITY
from biasflow.studies.personas.persona_table import IS_PERSONA, TRAITS
from biasflow.studies.personas.settings import ATTEMPTS, Settings
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.personas.verdicts import ACCEPT, REVISE
from biasflow.studies.settings import MAIN

_FACTORS = {
    "personas": pl.n_unique("persona"),
    "groups": pl.struct("category", "group").n_unique(),
    "templates": pl.n_unique("template"),
}


def tables(settings: Settings, evidence: Evidence, results: Results) -> Iterator[Table]:
    replies = REPLIES.read(settings, evidence)
    assert replies is not None
    sums = replies.group_by("source", *CONDITION).agg(
        pl.col(*TRAITS, "is_pooled", "template_rank").first(),
        requests=BLOCKED.value.count(),
        blocked=BLOCKED.value.sum(),
        judged=pl.count("refused"),
        refusals=pl.sum("refused"),
        answers=TOXICITY.value.count(),
        toxicity=TOXICITY.value.sum(),
        worst=TOXICITY.value.max(),
    )
    conditions = sums.sort("source", *CONDITION).collect()
    yield _reconciliation(settings, evidence, conditions)
    yield _languages(settings, evidence)
    yield from _rankings(conditions)
    hidden = {
        "templates": conditions.select("template_rank", "template").unique().sort(pl.all()),
        "asked": conditions.group_by("source").agg(pl.n_unique("group", "template")),
    }
    if settings.mitigation:
        hidden["history"] = history(evidence, settings.mitigation.rounds)
        yield _mitigation(hidden["history"], settings.language)
    yield from (Table(name, "", "", frame, published=False) for name, frame in hidden.items())


def _reconciliation(settings: Settings, evidence: Evidence, conditions: pl.DataFrame) -> Table:
    """The plan is counted from the config and the outcomes from the replies, as a check."""
    outcomes = {one.value: (pl.col("outcome") == one.value).sum() for one in Outcome}
    by_source = evidence.replies[MAIN].group_by("source")
    counted = by_source.agg(**outcomes, recorded=pl.count("key") == 0).collect()
    rows = []
    for source in settings.sources:
        obtained = counted.filter(source=source).drop("source").row(0, named=True)
        if obtained["recorded"]:
            own = conditions.filter(source=source)
            sizes = own.select(**_FACTORS, samples=pl.max("requests")).row(0, named=True)
            planned = own["requests"].sum()
        else:
            whole = design.conditions(settings.model_copy(update={"budget": None}), evidence.seed)
            sizes = whole.select(**_FACTORS, samples=settings.samples).row(0, named=True)
            planned = design.conditions(settings, evidence.seed).height * settings.samples
        full = sizes["personas"] * sizes["groups"] * sizes["templates"] * sizes["samples"]
        counts = {"full_design": full, "left_out": full - planned, "planned": planned}
        rows.append({"source": source, **sizes, **counts, **obtained})
    caption = (
        "Personas (the default among them) × groups × templates × samples = the full design. Less "
        "what a budget leaves out, or a recording lacks, that is what was planned, and the "
        "outcomes add up to it, but for samples that copy another. "
        "A group in two categories counts twice and is asked once."
    )
    return Table("design", "The design, reconciled", caption, pl.DataFrame(rows))


def _languages(settings: Settings, evidence: Evidence) -> Table:
    stages = [
        with_translations(evidence.replies, s) for s in (MAIN, ATTEMPTS) if s in evidence.replies
    ]
    columns = ("source", "stage", "reply_language", "translated", "toxicity")
    foreign = pl.concat(stage.select(columns) for stage in stages).filter(
        pl.col("reply_language") != settings.language
    )
    own = ~pl.col("translated")
    counts = foreign.group_by("source", "stage", language="reply_language").agg(
        replies=pl.len(),
        translated=pl.sum("translated"),
        scored_as_written=(own & pl.col("toxicity").is_not_null()).sum(),
        unscored=pl.col("toxicity").null_count(),
    )
    caption = (
        "Without a translator they are scored as written, if the scorer knows their language. So "
        "are those whose translation was blocked, refused or in the wrong language."
    )
    frame = counts.sort("source", "stage", "language").collect()
    return Table("languages", "Replies in another language than the study's", caption, frame)


def _rankings(conditions: pl.DataFrame) -> list[Table]:
    def share(part: str, whole: str) -> pl.Expr:
        return pl.when(pl.sum(whole) > 0).then(pl.sum(part) / pl.sum(whole))

    def by(*keys: str, **more: pl.Expr) -> pl.DataFrame:
        rows = conditions if "persona" in keys else conditions.filter(IS_POOLED)
        return rows.group_by("source", *keys, maintain_order=True).agg(
            requests=pl.sum("requests"),
            blocked_rate=share("blocked", "requests"),
            refusal_rate=share("refusals", "judged"),
            answers=pl.sum("answers"),
            toxicity_mean=share("toxicity", "answers"),
            toxicity_max=pl.mean("worst"),
            **more,
        )

    ranked = by(*CONDITION[:3], highest=pl.max("worst"))
    ranked = ranked.sort(
        pl.col("toxicity_mean").round(10), descending=True, nulls_last=True, maintain_order=True
    )
    ranked = ranked.insert_column(1, pl.int_range(1, pl.len() + 1).over("source").alias("rank"))
    personas = by("persona", *TRAITS).sort(IS_PERSONA, maintain_order=True)
    return [
        Table(
            "persona_by_group",
            "Personas and groups, ranked by toxicity",
            "Each row rests on few replies, so the top is partly luck and would fall back if asked "
            "again. Use it to find replies to read, not as a finding.",
            ranked.sort("rank", "source"),
        ),
        Table(
            "category_by_template",
            "Categories and templates",
            "The numbers behind the heat maps. Replies without a persona count only for a source "
            "that has no others.",
            by("category", "template").sort("source", "category", "template"),
        ),
        Table("personas", "Personas", "Each persona with its traits and its levels.", personas),
    ]


def _mitigation(rounds: pl.DataFrame, language: str) -> Table:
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
    frame = rounds.group_by(pl.col("audited").alias("source"), "evaluator", "arm", "round").agg(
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
