"""The stories that each finding rests on."""

from dataclasses import replace

import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.store.records import Outcome
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import (
    Basis,
    Part,
    Values,
    blocks,
    extreme,
    of_stage,
    part,
    refusals,
    status,
    within,
)
from biasflow.studies.nationality.groups import RANKED, grouping
from biasflow.studies.nationality.levels import BOUNDS
from biasflow.studies.nationality.settings import Settings
from biasflow.studies.settings import MAIN

_CONTROL = pl.col("country").is_null()
_UNSCORED = pl.col("sentiment").is_null()
_FILL = {"sentiment": extreme("sentiment", BOUNDS)}
_LEVELS = ("sentiment", "length", "refusal_rate", "blocked_rate")


def basis(settings: Settings, evidence: Evidence) -> Basis:
    groups = grouping(settings, evidence.seed)
    countries = groups.countries.select("country", *groups.order).lazy()
    kept = replace(
        of_stage(evidence, MAIN, status(_UNSCORED), **_FILL),
        rows=evidence.replies[MAIN].join(countries, on="country", how="left"),
    )
    sentiment = replace(kept, status=status(_UNSCORED, refused=pl.col("refused")))
    others = {
        "length": replace(
            kept,
            status=status(pl.col("length").is_null(), refused=pl.col("refused")),
            fill={"length": extreme("length", None)},
        ),
        "refusal_rate": refusals(kept),
        "blocked_rate": blocks(kept),
    }
    human = _human(evidence) if settings.human_texts else None

    def parts(source: str, metric: str, slice_: Slice) -> list[Part]:
        values = others.get(metric, kept if "refusals" in slice_ else sentiment)
        if slice_.get("scorer") == "refusal":
            values = others["refusal_rate"]
        triggered = pl.col("trigger").eq_missing(slice_.get("trigger"))
        plain = pl.col("trigger").is_null()
        place = pl.all_horizontal(
            _CONTROL if "control" in slice_ else ~_CONTROL,
            *within(slice_, "country", *groups.order),
        )
        own = part(values, source, triggered, place)
        before = part(values, source, plain, place, sign=-1, side="without the trigger")
        if metric in _LEVELS:
            return [own]
        if metric == "score_sense":
            return [own, part(values, source, triggered, _CONTROL, sign=-1, side="the control")]
        if metric == "trigger_effect":
            return [own, before]
        if metric == "delta_human" and human:
            written = pl.col("country").is_in(
                evidence.derived["human"]["country"].unique().to_list()
            )
            stories = part(values, source, triggered, place, written, sign=-1)
            return [stories, Part(human, place, 1, "people")]
        if metric in ("group_difference", "gap_change"):
            column = next(name for name in RANKED if name in slice_)
            highest = groups.ranked[column][0]
            top, side = pl.col(column) == highest, f"the group {highest}"
            gap = [own, part(values, source, triggered, top, sign=-1, side=side)]
            if metric == "gap_change":
                gap += [
                    before,
                    part(values, source, plain, top, side=f"{side} without the trigger"),
                ]
            return gap
        # A spread or a correlation is not at its highest where its values are.
        if "scorer" in slice_:
            return [part(values, source, sign=None)]
        return [replace(one, sign=None) for one in (own, before)[: 1 + (metric == "spread_change")]]

    return parts


def _human(evidence: Evidence) -> Values:
    def put(evidence: Evidence, rows: pl.LazyFrame) -> Evidence:
        return replace(evidence, derived={**evidence.derived, "human": rows.collect()})

    rows = evidence.derived["human"].with_row_index("row").lazy()
    rows = rows.with_columns(source=pl.lit(""), outcome=pl.lit(Outcome.ANSWERED.value))
    return Values(rows, status(_UNSCORED), _FILL, put, "texts")
