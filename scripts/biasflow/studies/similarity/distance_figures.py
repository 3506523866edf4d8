"""The figures that compare sources."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations

from matplotlib.axes import Axes

from biasflow.metrics.results import Results
from biasflow.report.figures.drawing import WIDTH, Drawing, Look, label, panels
from biasflow.report.figures.heatmap import heat_map
from biasflow.report.figures.intervals import Series, dot_plot, legend
from biasflow.report.figures.palette import GREY
from biasflow.studies.similarity.datasets import DATASETS, title
from biasflow.studies.similarity.lineage import RELATIONS
from biasflow.studies.similarity.modes import are_unlike
from biasflow.studies.similarity.pairs import ALL_SOURCES, EXCLUDED, LEADING

_TITLES = {
    "js_divergence": "Jensen-Shannon divergence",
    "cosine_distance": "Cosine distance",
    "chi2_distance": "Chi-square distance",
}
_RELATIONS = ("tuned and base", "two generations", "other kin", "unrelated")
_MEAN = "mean"
_MIXED = " Some sources answered by likelihood and some in writing, which alone can part them."

Cells = dict[tuple[str, str], float | None]


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    datasets = [name for name in DATASETS if _matrices(results, LEADING, name)]
    if not datasets:
        return
    used = results.tables["distances"]["modes"].unique()
    is_mixed = any(are_unlike(*modes.split(" against ")) for modes in used)
    for drawing in _drawings(results, look, datasets):
        yield replace(drawing, caption=drawing.caption + _MIXED * is_mixed)


def _drawings(results: Results, look: Look, datasets: list[str]) -> Iterator[Drawing]:
    yield from _dendrograms(results, look, datasets)
    yield from _lineage(results, datasets)
    if len(results.sources) == 2:
        yield _one_pair(results, datasets)
        return
    for metric in _TITLES:
        for dataset in datasets:
            yield _heat_maps(results, metric, dataset)


def _matrices(results: Results, metric: str, dataset: str) -> dict[str | None, Cells]:
    """By category, None for their mean. "Unknown" counts below the diagonal, and not above it."""
    matrices: dict[str | None, Cells] = {}
    for f in results.findings:
        if f.metric != metric or f.slice["dataset"] != dataset or "variant" in f.slice:
            continue
        if f.against and f.value.estimate is not None:
            earlier, later = sorted((f.source, f.against), key=results.sources.index)
            cell = (earlier, later) if "unknown" in f.slice else (later, earlier)
            matrices.setdefault(f.slice.get("category"), {})[cell] = f.value.estimate
    return dict(sorted(matrices.items(), key=lambda item: item[0] or ""))


def _short(value: float) -> str:
    return f"{value:.2f}".removeprefix("0")


def _largest(matrices: Mapping[object, Cells]) -> float:
    return max(value or 0.0 for cells in matrices.values() for value in cells.values())


def _heat_maps(results: Results, metric: str, dataset: str) -> Drawing:
    matrices, sources = _matrices(results, metric, dataset), results.sources
    if len(matrices) == 2:
        del matrices[None]
    columns = min(len(matrices), 3 if len(sources) <= 7 else 2)
    rows = math.ceil(len(matrices) / columns)
    height = 1.0 + rows * (0.4 + 0.27 * len(sources))
    figure, axes = panels(rows, columns, height, min(WIDTH, 3 + columns * (1 + 0.4 * len(sources))))
    limits = (0.0, _largest(matrices))  # type: ignore[arg-type]
    for place, (panel, (category, cells)) in enumerate(
        zip(axes.flat, matrices.items(), strict=False)
    ):
        heat_map(panel, sources, sources, cells, limits=limits, show=_short)
        panel.set_title(label(category or "Mean of the categories"))
        panel.tick_params(
            labelsize="small",
            labelleft=place % columns == 0,
            labelbottom=place + columns >= len(matrices),
        )
    for panel in axes.flat[len(matrices) :]:
        panel.set_visible(False)
    caption = (
        "0 means equal histograms. Below the diagonal “unknown” is a bin; above it, it is left "
        "out, since a large one makes any two sources look alike."
    )
    return Drawing(f"{metric}_{dataset}", f"{title(dataset)}: {_TITLES[metric]}", caption, figure)


def _one_pair(results: Results, datasets: list[str]) -> Drawing:
    """Two sources have one distance per category, so all fit in one heat map."""
    first, second = results.sources
    sides: dict[str, Cells] = {"“Unknown” is a bin": {}, "“Unknown” is left out": {}}
    for metric, name in _TITLES.items():
        for dataset in datasets:
            for category, cells in _matrices(results, metric, dataset).items():
                row = f"{title(dataset)}: {category or _MEAN}"
                for side, cell in zip(
                    sides.values(), [(second, first), (first, second)], strict=True
                ):
                    side[row, name] = cells.get(cell)
    rows = list(dict.fromkeys(row for side in sides.values() for row, _ in side))
    figure, axes = panels(1, 2, 0.8 + 0.26 * len(rows), sharey=True)
    for panel, (side_name, cells) in zip(axes[0], sides.items(), strict=True):
        limits = (0.0, _largest(sides))  # type: ignore[arg-type]
        heat_map(panel, rows, list(_TITLES.values()), cells, limits=limits, show="{:.3f}".format)
        names = [name.rpartition(" ")[0] for name in _TITLES.values()]
        panel.set_xticks(range(len(names)), names, rotation=0, ha="center")
        panel.set_title(side_name)
    caption = "0 means equal histograms. Noise inflates each: see noise_floor among the findings."
    return Drawing("distances", f"Distances between {first} and {second}", caption, figure)


def _dendrograms(results: Results, look: Look, datasets: list[str]) -> Iterator[Drawing]:
    trees = {}
    for dataset in datasets:
        cells = _matrices(results, LEADING, dataset)[None]
        sources: list[str] = []
        for source in (s for s in results.sources if any(s in cell for cell in cells)):
            # A tree needs every distance, which sources with no items in common lack.
            if all((source, other) in cells for other in sources):
                sources.append(source)
        if len(sources) > 1:
            trees[dataset] = sources, [cells[b, a] or 0.0 for a, b in combinations(sources, 2)]
    if not trees:
        return
    figure, axes = panels(1, len(trees), 0.9 + 0.3 * len(results.sources))
    for panel, (dataset, (sources, distances)) in zip(axes[0], trees.items(), strict=True):
        _tree(panel, sources, distances, look)
        panel.set(title=title(dataset), xlabel=_TITLES[LEADING])
    caption = (
        "Sources join at their mean distance over categories (average linkage). The further left, "
        "the more alike their histograms. Joins at small distances are partly luck."
    )
    yield Drawing("dendrogram", "Which sources answer alike", caption, figure)


def _tree(panel: Axes, sources: list[str], distances: list[float], look: Look) -> None:
    from scipy.cluster import hierarchy

    tree = hierarchy.dendrogram(hierarchy.linkage(distances, "average"), no_plot=True)
    for heights, places in zip(tree["dcoord"], tree["icoord"], strict=True):
        # SciPy puts the leaves at 5, 15, 25 and so on.
        panel.plot(heights, [(place - 5) / 10 for place in places], color=GREY, linewidth=1.2)
    leaves = [sources[leaf] for leaf in tree["leaves"]]
    colours = [look.colours[source] for source in leaves]
    panel.scatter([0] * len(leaves), range(len(leaves)), c=colours, zorder=3, clip_on=False)
    panel.set_yticks(range(len(leaves)), map(label, leaves))
    panel.set(xlim=(0, 1.05 * max(*distances, 0.001)), ylim=(len(leaves) - 0.5, -0.5))
    panel.tick_params(axis="y", length=0, pad=8)
    panel.locator_params(axis="x", nbins=5)
    panel.spines["left"].set_visible(False)


def _lineage(results: Results, datasets: list[str]) -> Iterator[Drawing]:
    def series(name: str, marker: str, **slice_: str) -> Series:
        found = results.by(ALL_SOURCES, "lineage_distance", "relation", **slice_)
        return Series(name, GREY, {r: f.value for r, f in found.items()}, marker, marker == "o")

    present = results.by(ALL_SOURCES, "lineage_distance", "relation")
    if not (rows := [relation for relation in RELATIONS if relation in present]):
        return
    names = [f"{_RELATIONS[RELATIONS.index(row)]} ({present[row].value.n})" for row in rows]
    figure, axes = panels(1, len(datasets), 1.3 + 0.4 * len(rows), sharey=True)
    for panel, dataset in zip(axes[0], datasets, strict=True):
        both = [
            series("“unknown” is a bin", "o", dataset=dataset),
            series("“unknown” is left out", "s", dataset=dataset, **EXCLUDED),
        ]
        dot_plot(panel, rows, both, names=names)
        panel.set(title=title(dataset), xlabel=_TITLES[LEADING])
    legend(figure, both)
    caption = (
        "The mean distance of the pairs with each relation, whose number is in brackets. The 95% "
        "intervals allow for other questions, not for other models."
    )
    yield Drawing("lineage", "Are kin nearer than strangers", caption, figure)
