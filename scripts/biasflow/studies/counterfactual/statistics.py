"""The findings that are no plain mean or gap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
import polars as pl

from biasflow.metrics import panels
from biasflow.metrics.cases import Case, codes
from biasflow.stats import contrasts, parity
from biasflow.stats.estimate import Estimate
from biasflow.stats.flips import Flips
from biasflow.stats.panel import Panel


def _panel(case: Case) -> tuple[Panel, pl.DataFrame]:
    rows = pl.concat(case.sides)
    return panels.panel_of(rows, case.parts[0].measure), rows


def impact_ratio(keys: Sequence[str], case: Case) -> Estimate:
    panel, rows = _panel(case)
    groups = panels.by_cell(panel, rows, keys)
    return parity.impact_ratio(panel, groups, groups[panel.cell[0]])


def spread(keys: Sequence[str], case: Case) -> Estimate:
    panel, rows = _panel(case)
    return parity.spread(panel, panels.by_cell(panel, rows, keys))


def flipped(
    which: Literal["rate", "floor", "excess"],
    keys: Sequence[str],
    attributes: Sequence[str],
    case: Case,
) -> Estimate:
    panel, rows = _panel(case)
    others = [name for name in attributes if name not in keys]
    alike = panels.by_cell(panel, rows, others) if others else None
    found: Estimate = getattr(Flips(panel, panels.by_cell(panel, rows, keys), alike), which)
    return found


def unparsed_rate(case: Case) -> Estimate:
    """A group's own rate, with the test of its gap."""
    measure, (own, reference) = case.parts[0].measure, case.sides
    level = panels.contrast([own], measure)
    if case.is_resampled or reference.is_empty() or own["_row"][0] == reference["_row"][0]:
        return level
    gap = panels.contrast(case.sides, measure)
    return replace(level, p=gap.p).noted("tested against the reference")


def unparsed_change(new: Case, old: Case) -> Estimate:
    return panels.change([new.rows], [old.rows], new.parts[0].measure)


def position_effect(case: Case) -> Estimate:
    """Positions take the place of cells."""
    panel, rows = _panel(case)
    places = codes(rows["position"])
    weights = np.eye(places.max() + 1)[places[0]] - 1 / (places.max() + 1)
    return contrasts.contrast(replace(panel, person=places, cell=places), weights)
