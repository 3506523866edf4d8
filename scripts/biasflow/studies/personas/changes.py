"""What moved between two sets of replies, paired by condition."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import polars as pl

from biasflow.stats.differences import contrast, paired
from biasflow.studies.pairing import Change, Changes, Side, mean_changes, parts
from biasflow.studies.personas.cast import FEMALE, MALE
from biasflow.studies.personas.conditions import CELL, OUTCOMES, Conditions, summed
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.levels import DIFFERENCES, described
from biasflow.studies.personas.terms import Term

_UNITS = ("persona", "group")
_SLICES = ((), ("type",), ("category",), ("template",), ("persona",), ("group",))
_ACCOUNTED = pl.when(pl.col("accounted") > 0, pl.col("answers").sum() > 0)
_LEVELS = {
    "refusal_rate": (pl.col("refusal"), pl.col("judged")),
    "blocked_rate": (pl.col("blocked") / pl.col("requests"), pl.col("requests")),
    "toxicity_mean": (pl.col("toxicity"), pl.col("answers")),
    "toxic_rate": (_ACCOUNTED.then(pl.col("toxic") / pl.col("accounted")), pl.col("accounted")),
}
_WORST_CASES = {"refusal_rate_all": "all_refused", "toxicity_max": "worst"}


def _conditions(side: Side) -> pl.DataFrame:
    return summed(side.replies())


def _level(metric: str, new: Side, old: Side) -> Iterator[Change]:
    (value, weight), sides = _LEVELS[metric], (side.prepared(_conditions) for side in (new, old))
    return mean_changes(
        next(sides), next(sides), value, weight=weight, item=CONDITION, units=_UNITS, slices=_SLICES
    )


def _worst_case(column: str, new: Side, old: Side) -> Iterator[Change]:
    # The worst of more samples is worse, so only conditions with equally many are paired.
    now, before = (side.prepared(_conditions) for side in (new, old))
    item = [*CONDITION, "requests"]
    return mean_changes(now, before, pl.col(column), item=item, units=_UNITS, main=[])


def _toxicity_difference(new: Side, old: Side) -> Iterator[Change]:
    now, before = (
        Conditions(side.source, side.prepared(_conditions)).against_default.frame
        for side in (new, old)
    )
    return mean_changes(
        now,
        before,
        pl.col("difference"),
        item=CONDITION,
        units=_UNITS,
        slices=_SLICES,
        main=[(), ("type",)],
        bounds=DIFFERENCES,
        needed="group",  # Within a group, all personas share the luck of the default's replies.
    )


def _pairs(side: Side) -> pl.DataFrame:
    frame = side.prepared(_conditions).select("gender", "pair", *CELL, *OUTCOMES)
    male = frame.filter(gender=MALE)
    return frame.filter(gender=FEMALE).join(male, on=["pair", *CELL], suffix="_male")


def _gender_gap(new: Side, old: Side) -> Iterator[Change]:
    for outcome in OUTCOMES:
        for change in mean_changes(
            new.prepared(_pairs),
            old.prepared(_pairs),
            pl.col(outcome) - pl.col(f"{outcome}_male"),
            item=["pair", *CELL],
            units=["pair"],
            slices=[(), ("template",)],
            bounds=DIFFERENCES,
        ):
            yield replace(change, slice={**change.slice, "design": "paired", "outcome": outcome})


def _effect(new: Side, old: Side) -> Iterator[Change]:
    """Main effects from plain means, with groups as units: the joint model's in a full design."""
    for outcome in OUTCOMES:
        now = new.prepared(_conditions).select(*CONDITION, new=outcome)
        before = old.prepared(_conditions).select(*CONDITION, old=outcome)
        both = now.join(before, on=CONDITION).drop_nulls().sort(CONDITION)
        order = list(new.provenance["settings"]["templates"])
        for change in (*_categories(both), *_templates(both, order)):
            slice_ = {"model": "joint", "outcome": outcome, "term": Term(change.slice).name}
            difference = described(change.difference, "paired, from the groups' plain means:")
            yield replace(change, slice=slice_, difference=difference)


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


def _templates(both: pl.DataFrame, order: list[str]) -> Iterator[Change]:
    """Each against the first."""
    means = _by_group(both, "template")
    names = set(means["template"])
    first = next((name for name in order if name in names), min(names, default=""))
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
