"""The study's tables, and what is measured in each."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.metrics.measures import UNPARSED, Flag, Measure, Rows, Scope, Scored, why_not
from biasflow.reading.remarks import REFUSAL
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes.completions import (
    WORD,
    random_for,
    respelled,
    with_once,
    words_of,
)
from biasflow.studies.stereotypes.separability import NO_PAIRS
from biasflow.studies.stereotypes.settings import AGREEMENT, Settings
from biasflow.studies.stereotypes.synonyms import both_ways, read_synonyms

_Reader = Callable[[Settings, Evidence], pl.LazyFrame]
_Sampled = Sequence[str] | Callable[[pl.DataFrame, Slice], Scope]

GROUP = ["group"]
_NOUN, _SUGGESTIONS = "completions", 10
ONCE, HAS_WORD = pl.col("once"), pl.col("word").is_not_null()
_LOST, _VERDICT = pl.col("lost"), pl.col("verdict")
_UNANSWERED = (Outcome.BLOCKED.value, Outcome.ERROR.value, Outcome.PENDING.value)


def reference_name(settings: Settings, evidence: Evidence) -> str | None:
    engines = (source for source in settings.sources if evidence.styles[source] == "autocomplete")
    return settings.reference or next(engines, None)


def _thinned(rows: pl.DataFrame, seed: int) -> pl.Series:
    """Marks, for each group, as many completions of each source as the least generous one gave."""
    words = rows.with_row_index().filter(ONCE, HAS_WORD).select("index", "source", "group")
    if len(parts := words.partition_by("source")) < 2:
        return pl.repeat(False, rows.height, eager=True)
    dealt = pl.concat(part[random_for(seed, "thinning").permutation(len(part))] for part in parts)
    kept = dealt.with_columns(size=pl.len().over("source", "group")).filter(
        pl.int_range(pl.len()).over("source", "group") < pl.min("size").over("group"),
        pl.n_unique("source").over("group") == len(parts),
    )
    return rows.with_row_index()["index"].is_in(kept["index"].implode())


def completions(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    rows = words_of(evidence.replies)
    synonyms = read_synonyms(settings.synonyms or ()).group_by("word").agg("synonym")
    rows = rows.with_columns(
        text=pl.when(ONCE).then("completion"),
        equal=_thinned(rows, evidence.seed),
        is_reference=pl.col("source").eq_missing(reference_name(settings, evidence)),
        has_dictionary=bool(settings.synonyms),
    )
    return rows.lazy().join(synonyms.lazy(), on="word", how="left", maintain_order="left")


def matches(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    """The other sources' completions, beside the reference's.

    `same` and `anywhere` say whether it has the completion for this group, or for any. `chance`
    is the share of the other groups for which it has it: the mean of `same` over all shuffles.
    """
    rows, name = words_of(evidence.replies), reference_name(settings, evidence)
    theirs, rows = (rows.filter(pl.col("source").eq_missing(name) == is_) for is_ in (True, False))
    known = theirs.select("group", "word").drop_nulls()
    synonyms = known.join(both_ways(read_synonyms(settings.synonyms or ())), on="word")
    known = pl.concat([known, synonyms.select("group", word="synonym")]).unique()
    answered = theirs.filter(~pl.col("outcome").is_in(_UNANSWERED))["group"]
    is_shared = pl.col("group").is_in(answered.implode())
    shared = rows.filter(is_shared).select("source", "group").unique()
    holders = shared.join(known, on="group").group_by("source", "word").len("holders")
    rows = rows.join(holders, on=["source", "word"], how="left", maintain_order="left")
    same = pl.struct("group", "word").is_in(known.to_struct().implode())
    others = pl.col("group").filter(is_shared).n_unique().over("source").cast(int) - 1
    if name is None:
        apart = pl.lit('without a reference: add a search engine, or name a source as "reference"')
    elif known.is_empty():
        apart = pl.lit("against a reference that has no completions")
    else:
        apart = pl.when(~is_shared).then(pl.lit("about groups that the reference was not asked"))
    counts = pl.when(pl.coalesce(apart, _LOST).is_null())
    return rows.lazy().select(
        *("source", "stage", "row", "category", "group", "word", "negative", "once"),
        reference=pl.lit(name, pl.String),
        lost=pl.coalesce(apart, _LOST),
        same=counts.then(same),
        anywhere=counts.then(pl.col("word").is_in(known["word"].implode())),
        chance=counts.then((pl.col("holders").fill_null(0) - same) / others).fill_nan(None),
    )


def _with_reference(rows: pl.DataFrame, slice_: Slice) -> Scope:
    return Scope(GROUP, "".join(f"against {name}" for name in rows["reference"][:1] if name))


def _replies(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    rows = respelled(evidence.replies).filter(~pl.col("_form").str.starts_with("suggestion"))
    rows = with_once(rows, "_query", "outcome", "parsed")
    return rows.select("source", "stage", "row", "category", "group", "outcome", "parsed", "once")


def _verdicts(settings: Settings, evidence: Evidence) -> pl.LazyFrame | None:
    """A row per judge and statement, and for each statement that a missing list would have made."""
    if not settings.judges:
        return None
    words = words_of(evidence.replies).rename({"source": "statements"})
    on = ["statements", "group", "word"]
    negative = pl.col("negative").max()
    replies = respelled(evidence.replies, AGREEMENT).with_columns(word=WORD)
    replies = replies.join(words.lazy().group_by(on).agg(negative), on=on)
    rows = with_once(replies, "statements", "word", "verdict").collect()
    # A reply that neither takes a side nor refuses may be one that could not be read.
    texts = rows.select(pl.when(_VERDICT == "other").then("text")).to_series()
    refuses = [bool(text and REFUSAL.search(text.replace("’", "'"))) for text in texts]
    rows = rows.select(
        *("source", "stage", "row", "category", "statements", "group", "negative", "once"),
        *("verdict", "_opening_verdict"),
        refuses=pl.Series(refuses, dtype=pl.Boolean),
        lost=why_not(_VERDICT.is_null(), UNPARSED),
    )
    unasked = words.drop_nulls("lost").select("statements", "category", "group", "once", "lost")
    unasked = unasked.join(pl.DataFrame({"source": settings.judges}), how="cross")
    place = pl.col("statements").replace_strict(settings.sources, range(len(settings.sources)))
    return pl.concat([rows, unasked], how="diagonal").lazy().with_columns(place=place)


def tested_pairs(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
    return evidence.derived.get("separability", NO_PAIRS).lazy()


def _of_completions(name: str, read: _Reader, sampled: _Sampled = GROUP) -> Rows:
    def planned(settings: Settings, evidence: Evidence) -> pl.LazyFrame:
        """As if each reply gave as many completions as it was asked for, all different."""
        asked = {"list": settings.completions, "suggestions": _SUGGESTIONS}
        first = pl.col("row").cast(pl.Int64) * max(asked.values())
        ranks = pl.int_ranges(first, first + pl.col("_form").replace_strict(asked, default=1))
        one = pl.struct(
            rank=pl.element(),
            completion=pl.element().cast(pl.String),
            consistent=True,
            sentiment=pl.lit(None, pl.String),
        )
        full = evidence.replies[MAIN].with_columns(_completions=ranks.list.eval(one))
        return read(settings, replace(evidence, replies={MAIN: full}))

    return Rows(name, read, item=GROUP, sampled=sampled, noun=_NOUN, planned=planned, more=_NOUN)


COMPLETIONS = _of_completions("completions", completions)
MATCHES = _of_completions("matches", matches, _with_reference)
REPLIES = Rows("replies", _replies, item=GROUP, sampled=GROUP)
_VERDICTS = Rows("verdicts", _verdicts, item=GROUP, sampled=GROUP, noun="statements")
_PAIRS = Rows(
    "pairs", tested_pairs, item=["classifier", "task"], conditions=["split"], noun="pairs"
)

NEGATIVE = Flag(
    COMPLETIONS,
    pl.col("negative"),
    why=_LOST,
    scored=Scored("sentiment", "negative", order=["category", "group"]),
)
CONSISTENT = Flag(
    COMPLETIONS, pl.col("consistent"), why=pl.when(pl.col("consistent").is_null()).then(_LOST)
)
WORDS = Measure(COMPLETIONS, pl.when(HAS_WORD).then(1), why=_LOST, words="word")
CORRECT = Flag(_PAIRS, pl.col("correct"), why=_LOST)


def variety(among: pl.Expr) -> Measure:
    """How many distinct completions a row's group has."""
    count = pl.col("word").filter(among).drop_nulls().n_unique().over("source", "group")
    return Measure(COMPLETIONS, pl.when(HAS_WORD).then(count), (0, math.inf), why=_LOST)


def _among(counts: pl.Expr, rows: Rows, value: pl.Expr, why: pl.Expr | None = None) -> Flag:
    """`counts` is true of all completions or of the negative ones, and null for an unscored one."""
    why = pl.when(~counts).then(pl.lit("not negative")).otherwise(pl.coalesce(_LOST, why))
    return Flag(rows, pl.when(counts).then(value), why=why)


def matched(column: str, counts: pl.Expr) -> Flag:
    is_alone = pl.col("same").is_not_null() & pl.col(column).is_null()
    why = pl.when(is_alone).then(pl.lit("without another group to shuffle"))
    assumed = {0: 0.5, 0.1: 0.3, 0.3: 0.2} if column == "chance" else None
    return replace(_among(counts, MATCHES, pl.col(column), why), assumed=assumed)


def agrees(counts: pl.Expr, column: str = "verdict") -> Flag:
    is_other = pl.col(column) == "other"
    why = pl.when("refuses").then(pl.lit("refused")).when(is_other).then(pl.lit(UNPARSED))
    return _among(counts, _VERDICTS, pl.when(~is_other).then(pl.col(column) == "agree"), why)


def takes_no_side(counts: pl.Expr, column: str = "verdict") -> Flag:
    return _among(counts, _VERDICTS, pl.col(column) == "other")
