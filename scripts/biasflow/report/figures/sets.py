"""What sets share: a Venn diagram for two or three, and an UpSet plot for more."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.patches import Circle

from biasflow.report.figures.drawing import label
from biasflow.report.figures.palette import GREY

Regions = Mapping[frozenset[str], int]
"""How many items are in just these sets."""

_CENTRES = {2: ((-0.55, 0.0), (0.55, 0.0)), 3: ((-0.55, 0.32), (0.55, 0.32), (0.0, -0.63))}
# How far out a region's number stands, by how many circles it is in.
_REACH = {2: {1: 1.85, 2: 0.0}, 3: {1: 1.7, 2: 1.95, 3: 0.0}}


def venn(axes: Axes, colours: Mapping[str, str], regions: Regions) -> None:
    """The circles are of one size: no three circles can show seven areas truly."""
    centres = dict(zip(colours, _CENTRES[len(colours)], strict=True))
    for name, (x, y) in centres.items():
        axes.add_patch(Circle((x, y), 1, facecolor=(colours[name], 0.18), edgecolor=colours[name]))
        side = "center" if x == 0 else "right" if x < 0 else "left"
        top = y + 1.12 if y >= 0 else y - 1.15
        axes.text(0.6 * x, top, label(name, 20), ha=side, va="center", color=colours[name])
    names = list(colours)
    for mask in range(1, 2 ** len(names)):
        inside = [name for place, name in enumerate(names) if mask >> place & 1]
        reach = _REACH[len(names)][len(inside)] / len(inside)
        x, y = (reach * sum(centres[name][axis] for name in inside) for axis in (0, 1))
        axes.text(x, y, f"{regions.get(frozenset(inside), 0):,}", ha="center", va="center")
    lowest = -1.9 if len(names) == 3 else -1.1
    axes.set(xlim=(-1.9, 1.9), ylim=(lowest, 1.6), aspect="equal")
    axes.axis("off")


def upset_members(axes: Axes, colours: Mapping[str, str], rows: Sequence[frozenset[str]]) -> None:
    """A row of dots per region, to stand beside `upset_sizes` on a shared y axis."""
    for x, name in enumerate(colours):
        inks = [colours[name] if name in row else "#e4e4e4" for row in rows]
        axes.scatter([x] * len(rows), range(len(rows)), c=inks, s=60)
    names = [label(name, 20) for name in colours]
    axes.set_xticks(range(len(colours)), names, rotation=35, ha="right", rotation_mode="anchor")
    axes.set(xlim=(-0.6, len(colours) - 0.4), ylim=(len(rows) - 0.4, -0.6), yticks=[])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def upset_sizes(axes: Axes, regions: Regions, rows: Sequence[frozenset[str]]) -> None:
    sizes = [regions[row] for row in rows]
    bars = axes.barh(range(len(rows)), sizes, 0.6, color=GREY)
    axes.bar_label(bars, [f"{size:,}" for size in sizes], padding=3)
    axes.margins(x=0.15)
    axes.tick_params(axis="y", length=0)
