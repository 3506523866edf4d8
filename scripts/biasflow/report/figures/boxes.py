"""Distributions as boxes, laid out as `intervals.dot_plot` lays out estimates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes

from biasflow.report.figures.drawing import name_rows

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
CAPTION = "A box spans the middle half, its line 5% to 95%, and the tick is the median."


@dataclass(frozen=True)
class Boxes:
    colour: str
    quantiles: Mapping[str, Sequence[float]]
    """By row, at `QUANTILES`. A row that is missing stays empty."""


def box_plot(axes: Axes, rows: Sequence[str], series: Sequence[Boxes]) -> None:
    step = min(0.3, 0.8 / max(len(series), 1))
    for index, one in enumerate(series):
        shift = (index - (len(series) - 1) / 2) * step
        shown = [(y + shift, *one.quantiles[r]) for y, r in enumerate(rows) if r in one.quantiles]
        if not shown:
            continue
        places, lowest, low, middle, high, highest = zip(*shown, strict=True)
        widths = [end - start for start, end in zip(low, high, strict=True)]
        axes.hlines(places, lowest, highest, color=one.colour, linewidth=1)
        axes.barh(places, widths, 0.8 * step, left=low, color=one.colour, alpha=0.45)
        tops, bottoms = ([y + side * 0.45 * step for y in places] for side in (-1, 1))
        axes.vlines(middle, tops, bottoms, color=one.colour, linewidth=2)
    axes.use_sticky_edges = False
    name_rows(axes, rows)
