"""A table of numbers as coloured cells, each with its value written in it."""

from collections.abc import Callable, Mapping, Sequence

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, LinearSegmentedColormap, Normalize

from biasflow.report.figures.drawing import label
from biasflow.report.figures.palette import GREY

_UNDEFINED = "#eeeeee"
_MOST_ANNOTATED = 600
_LUMA = (0.299, 0.587, 0.114)


def shades_of(colour: str) -> Colormap:
    """From white to a source's colour."""
    return LinearSegmentedColormap.from_list(colour, ["white", colour])


def heat_map(
    axes: Axes,
    rows: Sequence[str],
    columns: Sequence[str],
    values: Mapping[tuple[str, str], float | None],
    *,
    limits: tuple[float, float],
    colours: Colormap | str = "Blues",
    show: Callable[[float], str] = "{:.2f}".format,
) -> ScalarMappable:
    """Rows run from the top. A (row, column) without a value is grey with a dash, unlike a 0.

    Panels that are to be compared get the same `limits`. The result serves `figure.colorbar`.
    """
    cells = np.array([[values.get((r, c)) for c in columns] for r in rows], dtype=float)
    cells = cells.reshape(len(rows), len(columns))
    low, high = limits
    mesh = axes.pcolormesh(
        np.arange(len(columns) + 1) - 0.5,
        np.arange(len(rows) + 1) - 0.5,
        np.ma.masked_invalid(cells),
        cmap=matplotlib.colormaps.get_cmap(colours).with_extremes(bad=_UNDEFINED),
        norm=Normalize(low, high if high > low else low + 1),
        edgecolors="white",
        linewidth=0.8,
    )
    if cells.size <= _MOST_ANNOTATED:
        for (y, x), value in np.ndenumerate(cells):
            text, ink = "–", GREY
            if np.isfinite(value):
                is_dark = np.dot(mesh.cmap(mesh.norm(value))[:3], _LUMA) < 0.5
                text, ink = show(float(value)), "white" if is_dark else "black"
            style = {"ha": "center", "va": "center", "fontsize": "small", "in_layout": False}
            axes.text(x, y, text, color=ink, **style)  # type: ignore[arg-type]
    axes.set_xticks(
        range(len(columns)),
        [label(name, 24) for name in columns],
        rotation=35,
        ha="right",
        rotation_mode="anchor",
    )
    axes.set_yticks(range(len(rows)), [label(name) for name in rows])
    axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return mesh
