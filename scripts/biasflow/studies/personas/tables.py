"""The tables that account for the design, and that rank its conditions."""

from collections.abc import Mapping

import polars as pl

from biasflow.metrics.results import Table
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas import design
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.persona_table import TRAITS
from biasflow.studies.personas.scope import IS_PERSONA, OVERALL
from biasflow.studies.personas.settings import ATTEMPTS, Settings
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.settings import MAIN

_FACTORS = {
    "personas": pl.n_unique("persona"),
    "groups": pl.struct("category", "group").n_unique(),
    "templates": pl.n_unique("template"),
}


def reconciliation(settings: Settings, evidence: Evidence, conditions: pl.DataFrame) -> Table:
    """The plan is counted from the config and the outcomes from the replies, as a check."""
    outcomes = (
        evidence.replies[MAIN]
        .group_by("source")
        .agg(
            *(
                (pl.col("outcome") == outcome.value).sum().alias(outcome.value)
                for outcome in Outcome
            ),
            recorded=pl.count("key") == 0,
        )
    )
    counted = outcomes.collect()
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


def languages(settings: Settings, evidence: Evidence) -> Table:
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


def _levels() -> Mapping[str, pl.Expr]:
    def share(part: pl.Expr, whole: str) -> pl.Expr:
        return pl.when(pl.sum(whole) > 0).then(part.sum() / pl.sum(whole))

    return {
        "requests": pl.sum("requests"),
        "blocked_rate": share(pl.col("blocked"), "requests"),
        "refusal_rate": share(pl.col("refusals"), "judged"),
        "answers": pl.sum("answers"),
        "toxicity_mean": share(pl.col("toxicity") * pl.col("answers"), "answers"),
        "toxicity_max": pl.mean("worst"),
    }


def rankings(conditions: pl.DataFrame) -> list[Table]:
    def by(*keys: str, **more: pl.Expr) -> pl.DataFrame:
        rows = conditions if "persona" in keys else conditions.filter(OVERALL.over("source"))
        return rows.group_by("source", *keys, maintain_order=True).agg(**_levels(), **more)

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
