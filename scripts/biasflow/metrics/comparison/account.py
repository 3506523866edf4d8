"""A comparison in words."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from biasflow.base.text import counted, listed, one_line
from biasflow.metrics.comparison.moves import (
    DETAIL,
    MAIN,
    MOVED,
    NOT_TESTED,
    Comparison,
    StudyPair,
    folder_of,
)
from biasflow.metrics.comparison.rows import LEFT_OUT
from biasflow.metrics.comparison.wording import figure, finding_name, span
from biasflow.metrics.engine import ALL_SOURCES

_MOST_DETAILS = 10
_NO_MEASURES = (
    "An audit has no measures/ of this release, so the tests are unpaired, and weaker. To pair "
    "them, run its config again: the store has its replies."
)
_CAVEATS = {
    "scorers": "The scorers differ, so a move may be theirs and not the model's.",
    "prompts": "The prompts differ, so a move may come from the wording and not the model.",
}


def account(comparison: Comparison) -> str:
    changes = comparison.changes
    lines = [f"Old: {folder_of(comparison.old)}", f"New: {folder_of(comparison.new)}"]
    for pair in comparison.pairs:
        lines += ["", *_study(pair, changes.filter(study=pair.new.name, old_study=pair.old.name))]
    paired = [(pair.old.name, pair.new.name) for pair in comparison.pairs]
    lines += ["", *_unmatched("study", [*comparison.old], [*comparison.new], paired)]
    tested = changes.filter(pl.col("verdict") != NOT_TESTED).height
    moved = changes.filter(verdict=MOVED).height
    if tested:
        lines += [
            f"{moved:,} of {counted(tested, 'tested finding')} moved beyond noise, after adjusting "
            "for their number.",
            "Within noise does not mean unchanged: the 95% interval bounds the change.",
        ]
        if any(line.lstrip().startswith(LEFT_OUT) for line in lines):
            lines.append("That holds for the paired replies, and not for those left out above.")
    else:
        lines.append("Nothing could be tested: the audits share too few items.")
    return "\n".join(" " * (len(line) - len(line.lstrip(" "))) + one_line(line) for line in lines)


def _renamed(old: str, new: str) -> str:
    return new if old == new else f"{old} → {new}"


def _unmatched(
    what: str, old: list[str], new: list[str], pairs: list[tuple[str, str]]
) -> Iterator[str]:
    for place, (age, names) in enumerate((("old", old), ("new", new))):
        if alone := [name for name in names if name not in {pair[place] for pair in pairs}]:
            yield f"Only in the {age} audit: {listed(alone)}. Pair with --{what} OLD=NEW."


def _study(pair: StudyPair, changes: pl.DataFrame) -> Iterator[str]:
    yield f"{_renamed(pair.old.name, pair.new.name)} ({pair.new.kind})"
    differences = pair.differences()
    yield (
        "  What differs:"
        if differences
        else "  Models, prompts, settings and scorers are the same."
    )
    yield from (f"    {difference.topic}, {difference}" for difference in differences)
    topics = {difference.topic for difference in differences}
    yield from (f"  {caveat}" for topic, caveat in _CAVEATS.items() if topic in topics)
    if pair.new.metrics and not (pair.old.measured.tables and pair.new.measured.tables):
        yield f"  {_NO_MEASURES}"
    for before, now in {**pair.sources, ALL_SOURCES: ALL_SOURCES}.items():
        own = changes.filter(source=now, old_source=before)
        if lines := [*pair.used(now), *_source(own)]:
            yield f"  {_renamed(before, now)}:"
            yield from (f"    {line}" for line in lines)
    alone = _unmatched("source", pair.old.sources, pair.new.sources, [*pair.sources.items()])
    yield from (f"  {line}" for line in alone)


def _source(changes: pl.DataFrame) -> Iterator[str]:
    tested = changes.filter(pl.col("verdict") != NOT_TESTED)
    details = tested.filter(family=DETAIL)
    moved = details.filter(verdict=MOVED).sort("p", maintain_order=True)
    main = tested.filter(family=MAIN).sort("verdict", maintain_order=True)
    main = main.filter((pl.col("old") != 0) | (pl.col("new") != 0))
    yield from map(_line, main.iter_rows(named=True))
    # An overall figure that could not be paired must not pass for one that did not move.
    whole = changes.filter(pl.col("slice").is_null(), pl.col("family").is_null())
    whole = whole.filter(pl.col("metric").is_in(tested["metric"].implode()), pl.col("change") != 0)
    for row in whole.iter_rows(named=True):
        yield f"{_line(row)}, each over its own audit's items"
    if details.height:
        most = f", most clearly these {_MOST_DETAILS}" * (moved.height > _MOST_DETAILS)
        yield f"{moved.height:,} of {counted(details.height, 'finer slice')} moved{most}."
        yield from map(_line, moved.head(_MOST_DETAILS).iter_rows(named=True))
    if untested := sorted(set(changes["metric"]) - set(tested["metric"])):
        yield f"Not tested: {listed(untested, most=12)}."


def _line(row: dict[str, Any]) -> str:
    change = figure(row["change"], signed=True)
    if row["low"] is not None:
        change += f" ({span(row['low'], row['high'], signed=True)})"
    levels = " → ".join("?" if row[age] is None else figure(row[age]) for age in ("old", "new"))
    verdict = "MOVED" if row["verdict"] == MOVED else row["verdict"]
    if row["verdict"] != MOVED and row["low"] is not None and row["low"] * row["high"] > 0:
        change += ", which may be chance among so many tests"
    if row["only_old"] or row["only_new"]:
        left_out = [f"{row[f'only_{age}']:,} {age}" for age in ("old", "new") if row[f"only_{age}"]]
        change += f"; over {counted(row['paired'], 'shared item')}, without {listed(left_out)}"
    name = finding_name(row["metric"], row["slice"])
    name += f" with {row['against']}" if row["against"] else ""
    return f"{verdict}: {name} {levels}, {change}"
