"""The replies, completions and verdicts that each finding rests on."""

from dataclasses import replace
from functools import cache

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.reading.remarks import REFUSAL
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import (
    HIGH,
    MISSING,
    UNPARSED,
    UNSCORED,
    Basis,
    Part,
    Values,
    either,
    part,
    status,
    with_replies,
    within,
)
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes import overlap
from biasflow.studies.stereotypes.sample import respelled
from biasflow.studies.stereotypes.settings import AGREEMENT, Settings

_PARSED, _VERDICT, _LOST = pl.col("parsed"), pl.col("verdict"), pl.col("_lost")
_TEXTLESS = status(_PARSED.is_null())


def basis(settings: Settings, evidence: Evidence) -> Basis:
    lists = _of_stage(evidence, MAIN, _listless(settings, evidence))
    completions = _completions(evidence, lists)
    unlabelled = (
        pl.when(pl.col("completion").is_null())
        .then(pl.lit("inconsistent"))
        .when(pl.col("sentiment").is_null())
        .then(pl.lit(UNSCORED))
    )
    sentiment = replace(completions, status=pl.coalesce(_LOST, unlabelled))
    consistency = replace(completions, fill={**completions.fill, "consistent": HIGH})
    judged = _verdicts(evidence) if settings.judges else {}
    reference = overlap.reference_name(settings, evidence.styles)

    @cache
    def kinds(kind: str) -> Values:
        other = "refusal" if kind == "list" else "list"
        return replace(lists, status=_TEXTLESS, fill={"parsed": either(other, kind)})

    def parts(source: str, metric: str, slice_: Slice) -> list[Part]:
        place = within(slice_, "category", "group")
        if metric == "negative_rate":
            return [part(sentiment, source, *place)]
        if metric == "consistent_rate":
            return [part(consistency, source, *place)]
        if metric == "parsed_rate":
            return [part(kinds(slice_["parsed"]), source)]
        if metric in judged:
            found = []
            for key, sign in (("statements", 1), ("versus", -1)):
                if name := slice_.get(key):
                    whose, side = pl.col("statements") == name, f"on the statements of {name}"
                    found.append(part(judged[metric], source, *place, whose, sign=sign, side=side))
                    # The judge never saw what a missing list held.
                    given = sentiment if "sentiment" in slice_ else lists
                    found.append(part(given, name, *place, sign=None))
            return found
        if metric in overlap.METRICS and source == reference:
            return []
        # Which words are missing decides the rest, and no word is the worst.
        values = sentiment if metric.startswith(("negativ", "scorer_")) else lists
        found = [part(values, source, *place, sign=None)]
        if metric in overlap.METRICS and reference:
            found.append(part(lists, reference, sign=None))
        if "counts" in slice_:
            found += [part(lists, name, sign=None) for name in settings.sources if name != source]
        return found

    return parts


def _quicker(evidence: Evidence) -> Evidence:
    """Without embeddings: `separability` has no worst case, and is slow."""
    return replace(evidence, derived={"completions": evidence.derived["completions"]})


def _of_stage(evidence: Evidence, stage: str, status: pl.Expr) -> Values:
    rows = respelled(evidence.replies[stage].collect(), evidence).lazy()
    return Values(rows, status, {}, lambda e, rows: _quicker(with_replies(e, rows, [stage])))


def _listless(settings: Settings, evidence: Evidence) -> pl.Expr:
    """Why a reply gave no completions. A search engine that suggests nothing has answered."""
    engines = [source for source, style in evidence.styles.items() if style == "autocomplete"]
    analysed = ["list", *["disclaimer"] * settings.keep_disclaimers]
    lacks = ~pl.col("source").is_in(engines) & ~_PARSED.is_in(analysed).fill_null(False)
    return status(lacks, UNPARSED, refused=_PARSED == "refusal")


def _completions(evidence: Evidence, lists: Values) -> Values:
    """A reply without a list stands for as many completions as its source's longest list has."""
    given = respelled(evidence.derived["completions"], evidence)
    longest = pl.col("_completions").list.len().max().over("source").fill_null(1)
    replies = lists.rows.with_columns(_lost=lists.status, rank=pl.int_ranges(1, longest + 1))
    stand_ins = (
        replies.drop_nulls("_lost")
        .sort("source", "row")
        .explode("rank")
        .select(
            *("source", "category", "group", "rank", "_lost"),
            prompt="_query",
            completion=pl.format("missing {}", "rank"),
            consistent=True,
        )
    )
    rows = pl.concat([given, stand_ins.collect()], how="diagonal_relaxed")

    def put(evidence: Evidence, rows: pl.LazyFrame) -> Evidence:
        kept = rows.filter(_LOST.is_null() | _LOST.is_in(MISSING)).select(given.columns)
        return replace(evidence, derived={"completions": kept.collect()})

    rows = rows.with_row_index("row").with_columns(outcome=pl.lit(Outcome.ANSWERED.value))
    fill = {"sentiment": either("neutral", "negative")}
    return Values(rows.lazy(), _LOST, fill, put, "completions")


def _verdicts(evidence: Evidence) -> dict[str, Values]:
    """A reply that neither takes a side nor refuses may be one that could not be read."""
    replies = _of_stage(evidence, AGREEMENT, status(_VERDICT.is_null(), UNPARSED))
    is_other = _VERDICT == "other"
    texts = replies.rows.select(pl.when(is_other).then("text")).collect().to_series()
    refuses = pl.Series([bool(text and REFUSAL.search(text.replace("’", "'"))) for text in texts])
    sides = replace(
        replies,
        rows=replies.rows.with_columns(_refuses=refuses.cast(pl.Boolean)),
        status=status(_VERDICT.is_null() | is_other, UNPARSED, refused=pl.col("_refuses")),
        fill={"verdict": either("disagree", "agree")},
    )
    others = replace(replies, fill={"verdict": either("agree", "other")})
    return {"agreement_rate": sides, "other_rate": others}
