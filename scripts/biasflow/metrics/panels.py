"""A crossed design's rows as the panel that its statistics take."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from biasflow.metrics.cases import codes
from biasflow.metrics.measures import Measure
from biasflow.stats import contrasts
from biasflow.stats.estimate import Estimate
from biasflow.stats.panel import Panel
from biasflow.stats.samples import Codes, Floats, code_of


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
