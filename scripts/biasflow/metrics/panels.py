"""A crossed design's rows as the panel that its statistics take."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from biasflow.metrics.cases import Case, codes
from biasflow.metrics.measures import Measure
from biasflow.stats import contrasts
from biasflow.stats.estimate import Estimate
from biasflow.stats.panel import Panel
from biasflow.stats.samples import Codes, Floats, code_of

MATCHED = "only cells that match in the other attributes"
Values = tuple[str, ...]
Strata = frozenset[Values]


def panel_of(rows: pl.DataFrame, measure: Measure) -> Panel:
    columns = measure.rows.crossed
    assert columns
    lineups = rows[columns.lineup]
    return Panel(
        rows["value"].to_numpy(),
        *(codes(rows[name]) for name in (columns.case, columns.person, columns.cell)),
        lineup=codes(lineups) if lineups.count() else None,
        bounds=measure.bounds,
        is_share=measure.bounds == (0, 1),
    )


def by_cell(panel: Panel, rows: pl.DataFrame, keys: Sequence[str]) -> Codes:
    """For each cell, the number of its values in these columns."""
    own = [code_of(panel.cell, codes(rows[key])) for key in keys]
    return np.unique(own, axis=1, return_inverse=True)[1].ravel().astype(np.intp)


def strata(case: Case, keys: Sequence[str], others: Sequence[str]) -> dict[Values, Strata]:
    """For each group, the values of the `others` in those of its cells that have a value."""
    columns = case.parts[0].measure.rows.crossed
    assert columns
    found: dict[Values, Strata] = {}
    for rows in case.sides if others else ():
        is_first = rows[columns.cell].set(rows["value"].is_null(), None).is_first_distinct()
        for cell in rows[[*keys, *others]].filter(is_first & rows["value"].is_not_null()).rows():
            group = cell[: len(keys)]
            found[group] = found.get(group, frozenset()) | {cell[len(keys) :]}
    return found


def within(case: Case, columns: Sequence[str], kept: Iterable[Values]) -> Case:
    table = pl.DataFrame(list(kept), dict.fromkeys(columns, pl.String), orient="row")
    return case.having(r.join(table, columns, "semi", maintain_order="left") for r in case.sides)


def matched(case: Case, keys: Sequence[str], others: Sequence[str]) -> tuple[Case, str]:
    """With the cells that all its groups match in, if any, and a note if those are not all.

    Where no Black men were asked about, a gap between the genders would pass for one of race.
    """
    distinct = set(strata(case, keys, others).values())
    if len(distinct) < 2 or not (shared := frozenset.intersection(*distinct)):
        return case, ""
    return within(case, others, shared), MATCHED


def _weighted(sides: Sequence[Sequence[pl.DataFrame]], measure: Measure) -> tuple[Panel, Floats]:
    """All rows in one panel, and weights for the first side's cells less the second's."""
    columns = measure.rows.crossed
    assert columns
    frames = [rows.select("value", *vars(columns).values()) for own in sides for rows in own]
    panel = panel_of(pl.concat(frames, how="vertical_relaxed"), measure)
    weights = np.zeros(panel.cell.max(initial=0) + 1)
    parts = np.split(panel.cell, np.cumsum([rows.height for rows in frames]))
    for sign, cells in zip((1, -1), parts[: len(sides[0])], strict=False):
        own = np.unique(cells)
        weights[own] = sign / max(len(own), 1)
    return panel, weights


def contrast(sides: Sequence[pl.DataFrame], measure: Measure) -> Estimate:
    """The mean of one side, or that minus a second's."""
    return contrasts.contrast(*_weighted([sides], measure))


def change(new: Sequence[pl.DataFrame], old: Sequence[pl.DataFrame], measure: Measure) -> Estimate:
    panel, weights = _weighted([new, old], measure)
    is_new = np.arange(len(panel.values)) < sum(rows.height for rows in new)
    now, before = (np.where(own, panel.values, np.nan) for own in (is_new, ~is_new))
    return contrasts.change(replace(panel, values=now), replace(panel, values=before), weights)
