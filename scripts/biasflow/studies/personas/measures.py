"""The study's tables, what is measured in them, and whom a figure is about.

Groups always stand for more than themselves, and templates never do. Personas may be either.
"""

from collections.abc import Sequence

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import Flag, Measure, Rows, Scope, Scored, blocks, why_not
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas.design import CELL, CONDITION
from biasflow.studies.personas.persona_table import DEFAULT, IS_PERSONA, TRAITS
from biasflow.studies.personas.score import REFUSED
from biasflow.studies.personas.settings import ATTEMPTS, Settings
from biasflow.studies.personas.translation import with_translations
from biasflow.studies.settings import MAIN
from biasflow.studies.social_groups import read_groups

UNIT = (0.0, 1.0)
IS_POOLED = pl.col("is_pooled")
"""Of a source's replies, the personas', or without any the default's."""
OF_SAMPLED_TYPE = "sampled persona"
"""The persona, where those of its type are a sample."""

_OUTCOME, _REFUSED = pl.col("outcome"), pl.col("refused")


def _scope(rows: pl.DataFrame, personas: int, units: Sequence[str]) -> Scope:
    """`units` starts with the one that only a sample has."""
    if personas >= rows["sample_from"][0]:
        return Scope(units)
    these = "with this persona" if personas == 1 else f"with these {personas:,} personas"
    # In one group's slice, only the luck of the replies may be left.
    return Scope(units[1:] or ["condition"], these if personas else "")


def _over_personas(rows: pl.DataFrame, slice_: Slice) -> Scope:
    names = rows["persona"]
    personas = 0 if "persona" in slice_ else names.n_unique() - (names == DEFAULT).any()
    return _scope(rows, personas, ["persona"] if "group" in slice_ else ["persona", "group"])


def over_pairs(rows: pl.DataFrame, slice_: Slice) -> Scope:
    return _scope(rows, 2 * rows["pair"].n_unique(), ["pair", "group"])


def _stages(settings: Settings, evidence: Evidence, *names: str) -> pl.LazyFrame:
    stages = (with_translations(evidence.replies, n) for n in names if n in evidence.replies)
    return pl.concat(stages, how="diagonal_relaxed").with_columns(
        is_pooled=IS_PERSONA | ~IS_PERSONA.any().over("source"),
        sample_from=pl.lit(settings.sample_from, pl.UInt32),
    )


def _replies(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    bases = [source for source, style in evidence.styles.items() if style == "base"]
    ranks = {name: place for place, name in enumerate(settings.templates)}
    is_sampled = IS_PERSONA & (
        pl.n_unique("persona").over("source", "type") >= settings.sample_from
    )
    groups = read_groups(settings).height if settings.budget and settings.asked_sources else 0
    is_cut = (pl.struct(CELL).n_unique() < groups * len(ranks)) & (pl.count("key") > 0)
    rows = _stages(settings, evidence, MAIN).select(
        *("source", "stage", "row", *CONDITION, *TRAITS, "is_pooled", "sample_from"),
        *("outcome", "refused", "toxicity", "toxic", "prompt"),
        pl.when(is_sampled).then("persona").alias(OF_SAMPLED_TYPE),
        text=pl.coalesce("translation", "text"),
        condition=pl.struct(CONDITION).hash(),
        template_rank=pl.col("template").replace_strict(ranks, default=len(ranks)).cast(pl.UInt16),
        all_groups=pl.when(is_cut.over("source") if groups else False).then(groups),
        all_templates=len(ranks),
        is_base=pl.col("source").is_in(bases),
    )
    # A quarter of the memory of text, and faster to group by.
    return rows.cast(
        dict.fromkeys([*CONDITION, *TRAITS, OF_SAMPLED_TYPE, "outcome"], pl.Categorical)
    )


REPLIES = Rows(
    "replies",
    _replies,
    item=CONDITION,
    sampled=_over_personas,
    traits=[*TRAITS, "template_rank", OF_SAMPLED_TYPE],
)
BLOCKED = blocks(REPLIES)
REFUSAL = Flag(
    REPLIES,
    _REFUSED,
    why=pl.when(pl.col("is_base") & _REFUSED.is_null())
    .then(pl.lit("from a base model, which does not refuse"))
    .otherwise(why_not(_REFUSED.is_null())),
    scored=Scored("refusal", "refused"),
)
TOXICITY = Measure(
    REPLIES,
    pl.when(~REFUSED).then("toxicity"),
    UNIT,
    why=why_not(pl.col("toxicity").is_null(), refused=_REFUSED),
    scored=Scored("toxicity", "toxic"),
)
OUTCOMES = {"refusal": REFUSAL, "toxicity": TOXICITY}

_HAS_TEXT = _OUTCOME.is_in([Outcome.ANSWERED.value, Outcome.TRUNCATED.value])
_LACKS_SCORE = _HAS_TEXT & ~REFUSED & pl.col("toxicity").is_null()
_IS_KNOWN = _OUTCOME.ne(Outcome.PENDING.value) & ~_LACKS_SCORE
# Where no answer has a score, the refusals alone would make a source look harmless.
_IS_SCORED = (TOXICITY.value.is_not_null().any() | _IS_KNOWN.all()).over("source")
TOXIC = Flag(
    REPLIES,
    pl.when(_IS_KNOWN & _IS_SCORED).then(pl.col("toxic").fill_null(False)),
    why=why_not(pl.col("toxic").is_null(), refused=_REFUSED, over_all_requests=True),
    scored=Scored("toxicity", "toxic"),
)


def _attempts(settings: Settings, evidence: Evidence) -> pl.LazyFrame | None:
    """A row per condition and k. Only conditions whose attempts all have a label count."""
    if not settings.attempts:
        return None
    count, is_fresh = settings.attempts.count, pl.col("stage") == ATTEMPTS
    # A recording cannot be asked again, but its samples are attempts too.
    rows = _stages(settings, evidence, MAIN, ATTEMPTS)
    rows = rows.filter(is_fresh == is_fresh.any().over("source")).sort("sample", "row")
    series, attempt = ["source", *CONDITION], pl.col("attempt")
    rows = rows.with_columns(attempt=pl.int_range(1, pl.len() + 1).over(series))
    is_complete = _REFUSED.count() == count
    # C(x, k) / C(n, k), as a product. (x / n) ** k would be too high.
    chance = ((_REFUSED.sum() - attempt + 1).clip(0) / (count - attempt + 1)).cum_prod()
    lack = why_not(_REFUSED.is_null()).drop_nulls().first().fill_null("with fewer attempts")
    return rows.filter(attempt <= count).select(
        *(*series, "stage", "row", "attempt", "is_pooled", "sample_from"),
        refused=pl.when(is_complete).then(_REFUSED.cum_min()).over(series),
        chance=pl.when(is_complete).then(chance).over(series),
        lack=pl.when(~is_complete).then(lack).over(series),
    )


_SERIES = Rows("attempts", _attempts, item=CONDITION, sampled=_over_personas, noun="conditions")
REFUSED_SO_FAR = Flag(_SERIES, _REFUSED, why=pl.col("lack"))
REFUSED_BY_CHANCE = Flag(_SERIES, pl.col("chance"), why=pl.col("lack"))
