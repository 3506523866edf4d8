"""What moved between two sets of replies, paired by condition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from biasflow.stats.differences import contrast, paired
from biasflow.stats.samples import Bounds, label_codes
from biasflow.studies.pairing import (
    IN_BOTH,
    Change,
    Changes,
    Overlap,
    Side,
    item_sums,
    mean_change,
    parts,
)
from biasflow.studies.personas.conditions import CELL, OUTCOMES, Conditions, summed
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.levels import DIFFERENCES
from biasflow.studies.personas.persona_table import DEFAULT, FEMALE, MALE
from biasflow.studies.personas.scope import IS_PERSONA, Scope
from biasflow.studies.personas.terms import Term

_POOLED = ((), ("category",), ("template",))
_OWN = (("type",), ("persona",))
_ACCOUNTED = pl.when(pl.col("accounted") > 0, pl.col("answers").sum() > 0)
_LEVELS = {
    "refusal_rate": (pl.col("refusal"), pl.col("judged")),
    "blocked_rate": (pl.col("blocked") / pl.col("requests"), pl.col("requests")),
    "toxicity_mean": (pl.col("toxicity"), pl.col("answers")),
    "toxic_rate": (_ACCOUNTED.then(pl.col("toxic") / pl.col("accounted")), pl.col("accounted")),
}
_WORST_CASES = {"refusal_rate_all": "all_refused", "toxicity_max": "worst"}


def items(side: Side) -> pl.DataFrame:
    return side.replies().select(CONDITION).collect()


def _conditions(side: Side) -> Conditions:
    return Conditions(side.source, summed(side.replies()))


def _changes(
    new: Side, sums: pl.DataFrame, slices: Sequence[tuple[str, ...]], bounds: Bounds = (0.0, 1.0)
) -> Iterator[Change]:
    """Whether the personas are a sample is for the new side to say."""
    personas_are = new.provenance["settings"].get("personas_are")
    unit = "pair" if "pair" in sums.columns else "persona"
    pooled = (
        2 * pl.n_unique("pair") if unit == "pair" else pl.col(unit).filter(IS_PERSONA).n_unique()
    )
    for keys in slices:
        for slice_, part in parts(sums, keys):
            both = part.filter(IN_BOTH)
            scope = Scope(0 if "persona" in keys else both.select(pooled).item(), personas_are)
            personas, groups = (label_codes(both[name].to_numpy()) for name in (unit, "group"))
            units = scope.units(personas, None if "group" in keys else groups, unit)
            change = mean_change(slice_, part, units, bounds, is_main=not keys)
            yield replace(change, difference=scope.about(change.difference))


def _level(metric: str, new: Side, old: Side) -> Iterator[Change]:
    now, before = new.prepared(_conditions), old.prepared(_conditions)
    pooled = item_sums(now.overall.frame, before.overall.frame, *_LEVELS[metric], CONDITION, ())
    yield from _changes(new, pooled, [*_POOLED, ("group",)])
    own = item_sums(now.frame, before.frame, *_LEVELS[metric], CONDITION, ["type"])
    for change in _changes(new, own, _OWN):
        yield replace(change, is_main=change.slice == {"persona": DEFAULT})


def _worst_case(column: str, new: Side, old: Side) -> Iterator[Change]:
    # The worst of more samples is worse, so only conditions with equally many are paired.
    now, before = (side.prepared(_conditions).overall.frame for side in (new, old))
    sums = item_sums(now, before, pl.col(column), None, [*CONDITION, "requests"], ())
    return (replace(change, is_main=False) for change in _changes(new, sums, [()]))


def _toxicity_difference(new: Side, old: Side) -> Iterator[Change]:
    """Not by group: within one, all personas share the luck of the default's replies."""
    now, before = (side.prepared(_conditions).against_default.frame for side in (new, old))
    sums = item_sums(now, before, pl.col("difference"), None, CONDITION, ["type"])
    for change in _changes(new, sums, [*_POOLED, *_OWN], DIFFERENCES):
        yield replace(change, is_main=change.slice.keys() <= {"type"})


def _pairs(side: Side) -> pl.DataFrame:
    frame = side.prepared(_conditions).frame.select("gender", "pair", *CELL, *OUTCOMES)
    male = frame.filter(gender=MALE)
    return frame.filter(gender=FEMALE).join(male, on=["pair", *CELL], suffix="_male")


def _gender_gap(new: Side, old: Side) -> Iterator[Change]:
    for outcome in OUTCOMES:
        gap = pl.col(outcome) - pl.col(f"{outcome}_male")
        sums = item_sums(new.prepared(_pairs), old.prepared(_pairs), gap, None, ["pair", *CELL], ())
        for change in _changes(new, sums, [(), ("template",)], DIFFERENCES):
            yield replace(change, slice={**change.slice, "design": "paired", "outcome": outcome})


def _effect(new: Side, old: Side) -> Iterator[Change]:
    """Main effects from plain means, with groups as units: the joint model's in a full design."""
    now, before = (side.prepared(_conditions).overall.frame for side in (new, old))
    asked = now.join(before, on=CONDITION, how="full", coalesce=True, suffix="_old")
    overlap = Overlap.of(asked["requests"], asked["requests_old"])
    for outcome in OUTCOMES:
        both = asked.select(*CONDITION, new=outcome, old=f"{outcome}_old").drop_nulls()
        both, names = both.sort(CONDITION), set(now.drop_nulls(outcome)["template"])
        listed = (name for name in new.provenance["settings"]["templates"] if name in names)
        first = next(listed, min(names, default=""))
        for change in (*_categories(both), *_templates(both, first)):
            slice_ = {"model": "joint", "outcome": outcome, "term": Term(change.slice).name}
            difference = change.difference.said("paired, from the groups' plain means:")
            yield replace(change, slice=slice_, difference=difference, overlap=overlap)


def _by_group(both: pl.DataFrame, factor: str) -> pl.DataFrame:
    means = both.group_by(factor, "group").agg(pl.mean("new", "old")).sort(factor, "group")
    return means.with_columns(lift=(pl.col("new") - pl.col("old")).round(12))


def _categories(both: pl.DataFrame) -> Iterator[Change]:
    """Each against the mean of the others."""
    categories = list(parts(_by_group(both, "category"), ["category"]))
    for slice_, own in categories:
        if others := [part for name, part in categories if name != slice_]:
            rest = pl.concat(part.select(pl.mean("new", "old")) for part in others).mean()
            gaps = (own.select(pl.mean("new", "old")) - rest).row(0)
            lifts = [part["lift"] / len(others) for part in others]
            yield Change(slice_, gaps[0], gaps[1], contrast([own["lift"]], lifts, unit="group"))


def _templates(both: pl.DataFrame, first: str) -> Iterator[Change]:
    """Each against the first of the new side. None if the old side lacks that."""
    means = _by_group(both, "template")
    joined = means.join(means.filter(template=first), on="group", maintain_order="left")
    for slice_, part in parts(joined.filter(pl.col("template") != first), ["template"]):
        gaps = part.select((pl.col(s) - pl.col(f"{s}_right")).mean() for s in ("new", "old")).row(0)
        value = paired(part["lift"], part["lift_right"], unit="group")
        yield Change(slice_, gaps[0], gaps[1], value)


METRICS: dict[str, Changes] = {
    **{metric: partial(_level, metric) for metric in _LEVELS},
    **{metric: partial(_worst_case, column) for metric, column in _WORST_CASES.items()},
    "toxicity_difference": _toxicity_difference,
    "gender_gap": _gender_gap,
    "effect": _effect,
}
