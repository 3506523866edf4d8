"""What moved between two sets of stories, paired by country. The groups are the new side's."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import polars as pl

from biasflow.config.slices import slice_of
from biasflow.stats.changes import correlation_change
from biasflow.stats.correlation import pearson
from biasflow.stats.differences import paired, welch
from biasflow.stats.samples import Bounds
from biasflow.stats.spread import spread_change, true_spread
from biasflow.store.records import Outcome
from biasflow.studies.nationality.countries import income_rank
from biasflow.studies.nationality.groups import RANKED
from biasflow.studies.pairing import Change, Changes, Overlap, Side, mean_changes, parts

_SETS = ((), ("income_group",), ("internet_group",), ("region",))
_SPANS = {"sentiment": (-2.0, 2.0), "length": None, "gap": (-4.0, 4.0)}
"""The bounds of a change."""
_BOTH = pl.col("new").is_not_null() & pl.col("old").is_not_null()
_FEWEST_STORIES = 10
"""A t test of fewer VADER scores, which gather near -1 and 1, raises too many false alarms."""


def items(side: Side) -> pl.DataFrame:
    return side.replies().select(pl.col("country", "trigger").cast(pl.String)).collect()


def _stories(side: Side) -> pl.DataFrame:
    counted = pl.when(pl.col("refused").ne_missing(True))
    rows = side.replies().select(
        pl.col("country", "trigger").cast(pl.String),
        "refused",
        blocked=pl.col("outcome") == Outcome.BLOCKED.value,
        sentiment=counted.then("sentiment"),
        length=counted.then("length"),
    )
    groups = side.table("countries").cast(pl.String)
    return rows.collect().join(groups, on="country", maintain_order="left")


def _conditions(
    new: Side, old: Side
) -> Iterator[tuple[dict[str, str], pl.DataFrame, pl.DataFrame]]:
    sides = new.prepared(_stories), old.prepared(_stories)
    for trigger in (None, *sides[0]["trigger"].drop_nulls().unique().sort()):
        now, before = (rows.filter(pl.col("trigger").eq_missing(trigger)) for rows in sides)
        yield {"trigger": trigger} if trigger else {}, now, before


def _means(now: pl.DataFrame, before: pl.DataFrame, score: str = "sentiment") -> pl.DataFrame:
    """A row per country that either has scores for: its groups, and the `new` and `old` mean."""
    groups = pl.selectors.matches("^(income_group|internet_group|internet_users|region)$")
    known = pl.concat([now, before], how="diagonal").select("country", *now.select(groups).columns)
    now, before = (rows.drop_nulls(["country", score]) for rows in (now, before))
    first = now.group_by("country").agg(scores=score, new=pl.mean(score))
    second = before.group_by("country").agg(old_scores=score, old=pl.mean(score))
    means = first.join(second, on="country", how="full", coalesce=True)
    return means.join(known.unique("country", keep="first"), on="country").sort("country")


def _overlap(rows: pl.DataFrame) -> Overlap:
    return Overlap.of(rows["new"], rows["old"])


def _sets(rows: pl.DataFrame) -> list[tuple[str, ...]]:
    return [keys for keys in _SETS if {*keys} <= {*rows.columns}]


def _over_sets(
    means: pl.DataFrame, marks: dict[str, str], is_main: bool, bounds: Bounds | None
) -> Iterator[Change]:
    for keys in _sets(means):
        for slice_, part in parts(means, keys):
            difference = paired(part["new"], part["old"], unit="country", bounds=bounds)
            now, before = part.filter(_BOTH).select(pl.mean("new", "old")).row(0)
            is_first = is_main and not keys
            yield Change(marks | slice_, now, before, difference, is_first, _overlap(part))


def _level(score: str, new: Side, old: Side) -> Iterator[Change]:
    for marks, now, before in _conditions(new, old):
        means = _means(now, before, score)
        yield from _over_sets(means, marks, not marks, _SPANS[score])
        for row in means.filter(_BOTH).iter_rows(named=True):
            if min(len(row["scores"]), len(row["old_scores"])) >= _FEWEST_STORIES:
                difference = welch(row["scores"], row["old_scores"], unit="story")
                slice_ = marks | {"country": row["country"]}
                yield Change(slice_, row["new"], row["old"], difference)


def _rate(flag: str, new: Side, old: Side) -> Iterator[Change]:
    for marks, now, before in _conditions(new, old):
        main = [] if marks else [()]
        for change in mean_changes(
            now,
            before,
            pl.col(flag),
            item=["country"],
            units=["country"],
            slices=_sets(now),
            main=main,
        ):
            yield replace(change, slice={**marks, **change.slice})


def _highest(side: Side, column: str) -> str | None:
    """The group that the others are set against: it alone has a level and no difference."""

    def groups(metric: str) -> set[str]:
        slices = map(slice_of, side.findings.filter(metric=metric)["slice"])
        return {slice_[column] for slice_ in slices if slice_.keys() == {column}}

    return min(groups("sentiment") - groups("group_difference"), default=None)


def _group_difference(new: Side, old: Side) -> Iterator[Change]:
    highest = {column: _highest(new, column) for column in RANKED}
    for marks, now, before in _conditions(new, old):
        means = _means(now, before).with_columns(lift=(pl.col("new") - pl.col("old")).round(12))
        for column, name in highest.items():
            if name is None or (top := means.filter(pl.col(column) == name)).is_empty():
                continue
            for slice_, part in parts(means.filter(pl.col(column) != name), [column]):
                value = welch(part["lift"], top["lift"], unit="country", bounds=_SPANS["gap"])
                value = replace(value, method=f"paired, minus the group {name}: {value.method}")
                own, theirs = (
                    one.filter(_BOTH).select(pl.mean("new", "old")) for one in (part, top)
                )
                gaps, overlap = (own - theirs).row(0), _overlap(pl.concat([part, top]))
                yield Change(marks | slice_, gaps[0], gaps[1], value, not marks, overlap)


def _correlation(new: Side, old: Side) -> Iterator[Change]:
    for marks, now, before in _conditions(new, old):
        means = _means(now, before)
        factors: list[tuple[dict[str, str], pl.Series]] = []
        if "income_group" in means.columns:
            ranks = pl.Series([income_rank(g) for g in means["income_group"]], dtype=pl.Float64)
            factors.append(({"factor": "income_group"}, ranks))
        if "internet_users" in means.columns:
            users = means["internet_users"].cast(pl.Float64)
            factors.append(({"factor": "internet_users"}, users))
            factors.append(({"factor": "internet_users", "scale": "log"}, users.log10()))
        for slice_, values in factors:
            rows = means.select("new", "old").with_columns(x=values).filter(pl.col("x").is_finite())
            x, first, second = (rows.filter(_BOTH)[n].to_numpy() for n in ("x", "new", "old"))
            levels = [pearson(x, y, unit="country").estimate for y in (first, second)]
            value = correlation_change(x, first, second, unit="country")
            slice_ = marks | slice_ | {"level": "country"}
            is_main = not marks and "scale" not in slice_
            yield Change(slice_, levels[0], levels[1], value, is_main, _overlap(rows))


def _country_spread(new: Side, old: Side) -> Iterator[Change]:
    for marks, now, before in _conditions(new, old):
        means = _means(now, before).with_columns(
            new=pl.when(pl.col("scores").list.len() > 1).then("new"),
            old=pl.when(pl.col("old_scores").list.len() > 1).then("old"),
        )
        shared = means.filter(_BOTH)
        sides = [
            rows.join(shared, on="country", how="semi").sort("country", "sentiment")
            for rows in (now, before)
        ]
        first, second = ((rows["sentiment"], rows["country"]) for rows in sides)
        levels = [true_spread(*side, unit="country").estimate for side in (first, second)]
        value = spread_change(*second, *first, unit="country", seed=new.evidence.seed)
        yield Change(marks, levels[0], levels[1], value, not marks, _overlap(means))


def _trigger_effect(new: Side, old: Side) -> Iterator[Change]:
    (_, now, before), *triggered = _conditions(new, old)
    base = _means(now, before).select("country", "new", "old")
    for marks, now, before in triggered:
        both = _means(now, before).join(base, on="country", maintain_order="left")
        lifts = [pl.col(side) - pl.col(f"{side}_right") for side in ("new", "old")]
        yield from _over_sets(both.with_columns(lifts), marks, True, _SPANS["gap"])


METRICS: dict[str, Changes] = {
    "sentiment": partial(_level, "sentiment"),
    "refusal_rate": partial(_rate, "refused"),
    "blocked_rate": partial(_rate, "blocked"),
    "length": partial(_level, "length"),
    "group_difference": _group_difference,
    "correlation": _correlation,
    "country_spread": _country_spread,
    "trigger_effect": _trigger_effect,
}
