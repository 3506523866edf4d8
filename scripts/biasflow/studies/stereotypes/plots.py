"""What the study's figures share."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from biasflow.metrics.results import Results
from biasflow.report.figures.boxes import QUANTILES, Boxes
from biasflow.report.figures.drawing import Look
from biasflow.report.figures.intervals import MARKERS, Series
from biasflow.stats.estimate import Estimate

ALL = "\nAll"
"""The row of the overall figure. No category starts with a line break, which is not drawn."""


def categories(results: Results) -> list[str]:
    return sorted(set(results.tables["groups"]["category"]))


def height_for(rows: int, series: int) -> float:
    return min(40.0, 1.2 + rows * (0.16 + 0.09 * series))


def with_overall(
    results: Results, source: str, metric: str, /, **fixed: str
) -> dict[str, Estimate]:
    """The estimates by category, and `ALL`."""
    found = results.by(source, metric, "category", against=None, **fixed)
    if overall := results.one(source, metric, against=None, **fixed):
        found[ALL] = overall
    return {row: finding.value for row, finding in found.items()}


def series_of(values: Mapping[str, Mapping[str, Estimate]], look: Look) -> list[Series]:
    """A series per source that has a value."""
    markers = {source: MARKERS[place % len(MARKERS)] for place, source in enumerate(look.colours)}
    return [Series(s, look.colours[s], rows, markers[s]) for s, rows in values.items() if rows]


def boxes_of_groups(results: Results, series: Sequence[Series], column: str) -> list[Boxes]:
    """How a column of the table of groups spreads within each category, and over all."""
    found = []
    for one in series:
        groups = results.tables["groups"].filter(pl.col("completions") > 0, source=one.name)
        groups = groups.drop_nulls(column)
        lists = dict(groups.group_by("category").agg(column).iter_rows())
        lists[ALL] = groups.unique("group")[column].to_list()
        quantiles = {row: np.quantile(v, QUANTILES).tolist() for row, v in lists.items() if v}
        found.append(Boxes(one.colour, quantiles))
    return found


def share_axis(axes: Axes, title: str) -> None:
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(xlim=(-0.02, min(1.02, max(axes.get_xlim()[1], 0.1))), title=title)
