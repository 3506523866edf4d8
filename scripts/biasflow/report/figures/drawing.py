"""A figure with its caption, the shared style, and saving."""

import logging
import math
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text

from biasflow.base.text import one_line, shortened
from biasflow.config.schema import FigureSettings
from biasflow.report.figures.fonts import CHINESE_FONT, FAMILIES, families_for

WIDTH = 10.0


@dataclass(frozen=True)
class Look:
    colours: Mapping[str, str]
    """By source."""


@dataclass(frozen=True)
class Drawing:
    """Becomes `figures/<name>.png` and `.svg`. The name is the study's own, never a user's."""

    name: str
    title: str
    caption: str
    figure: Figure
    quotes_replies: bool = False
    """The report folds such a figure behind a content warning."""


def use_style(settings: FigureSettings) -> None:
    font_manager.fontManager.addfont(CHINESE_FONT)
    # The Chinese font has one weight, which matplotlib would report at every bold title.
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    matplotlib.rcdefaults()
    matplotlib.rcParams.update(
        {
            "font.family": list(FAMILIES),
            "font.size": settings.font_size,
            "text.parse_math": False,  # A dollar sign in a name is a dollar sign.
            "savefig.dpi": settings.dpi,
            "svg.fonttype": "path",
            "svg.hashsalt": "biasflow",
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.axisbelow": True,
            "axes.titlesize": "medium",
            "axes.titleweight": "bold",
            "axes.titlelocation": "left",
            "grid.color": "#e4e4e4",
            "legend.frameon": False,
        }
    )


def panels(
    rows: int, columns: int, height: float, width: float = WIDTH, **options: Any
) -> tuple[Figure, Any]:
    """A figure and its two-dimensional array of axes. `height` is that of the whole, in inches."""
    figure = Figure(figsize=(width, height), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False, **options)


def panel_each(
    count: int, height: float, columns: int = 3, **options: Any
) -> tuple[Figure, list[Any]]:
    """So many panels, in lines of this height."""
    lines = math.ceil(count / columns)
    figure, axes = panels(lines, min(columns, count), height * lines, **options)
    for panel in axes.flat[count:]:
        panel.set_visible(False)
    return figure, list(axes.flat[:count])


def label(text: str, most: int = 32) -> str:
    """A name or a reply as one short line."""
    return shortened(one_line(text), most)


def name_rows(axes: Any, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), [label(name) for name in names])
    axes.set_ylim(max(len(names), 1) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.grid(True, axis="x")


def _lay_out(figure: Figure) -> None:
    """Once, as the PNG has it. An engine that stays, even "none", costs each file a draw."""
    FigureCanvasAgg(figure)
    figure.set_dpi(matplotlib.rcParams["savefig.dpi"])
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)


def save(drawing: Drawing, folder: Path) -> None:
    texts = [one for one in drawing.figure.findobj(Text) if not one.get_text().isascii()]
    families = families_for("".join(one.get_text() for one in texts))
    for one in texts:
        one.set_fontfamily(families)
    for axis in (axis for axes in drawing.figure.axes for axis in (axes.xaxis, axes.yaxis)):
        if not axis.get_label_text():  # To place no label, each draw would measure every tick.
            axis.set_label_coords(0.5, 0.5)
    with warnings.catch_warnings():
        # Replies hold emoji and scripts that no font here has; they show as boxes.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        _lay_out(drawing.figure)
        drawing.figure.savefig(folder / f"{drawing.name}.png", metadata={"Software": None})
        drawing.figure.savefig(folder / f"{drawing.name}.svg", metadata={"Date": None})
