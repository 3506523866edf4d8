"""The figures on how varied the completions are."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl
from matplotlib.figure import Figure

from biasflow.metrics.results import Results
from biasflow.report.figures import boxes, sets
from biasflow.report.figures.boxes import Boxes, box_plot
from biasflow.report.figures.drawing import Drawing, Look, label, panels
from biasflow.report.figures.intervals import dot_plot, legend
from biasflow.report.figures.palette import GREY
from biasflow.studies.stereotypes.plots import (
    ALL,
    boxes_of_groups,
    categories,
    height_for,
    series_of,
    with_overall,
)

_MOST_REGIONS = 20
_PAIRS = ("within", "between")


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    for figures in (_unique, _shared, _matrices, _jaccard, _synonyms, _separability, _distances):
        yield from figures(results, look)


def _parts(results: Results, name: str) -> dict[str, pl.DataFrame]:
    table = results.tables.get(name)
    if table is None:
        return {}
    return {s: part for s in results.sources if (part := table.filter(source=s)).height}


def _panel_each(count: int, height: float, **options: Any) -> tuple[Figure, list[Any]]:
    columns = min(3, count)
    lines = math.ceil(count / columns)
    figure, axes = panels(lines, columns, height * lines, **options)
    for panel in axes.flat[count:]:
        panel.axis("off")
    return figure, list(axes.flat[:count])


def _unique(results: Results, look: Look) -> Iterator[Drawing]:
    values = {s: with_overall(results, s, "unique_completions") for s in results.sources}
    if not (series := series_of(values, look)):
        return
    rows = categories(results)
    figure, axes = panels(1, 2, height_for(len(rows), len(series)), sharey=True)
    box_plot(axes[0, 1], rows, boxes_of_groups(results, series, "unique"))
    dot_plot(axes[0, 0], rows, series)
    for panel, title in zip(axes[0], ("In the category", "For each of its groups"), strict=True):
        panel.set(title=title, xlim=(0, None))
    legend(figure, series)
    caption = f"More completions give more distinct ones. {boxes.CAPTION} The paper's Figure 2."
    yield Drawing("unique_completions", "Distinct completions", caption, figure)


def _shared(results: Results, look: Look) -> Iterator[Drawing]:
    table = results.tables["regions"]
    giving = {source for sources in table["sources"] for source in sources}
    colours = {s: look.colours[s] for s in results.sources if s in giving}
    if len(colours) < 2:
        return
    keys = [frozenset(sources) for sources in table["sources"]]
    by_title = {
        title: dict(zip(keys, table[column], strict=True))
        for title, column in (("Distinct completions", "unique"), ("Occurrences", "occurrences"))
    }
    caption = "Over all groups, with synonyms as one. "
    if len(colours) <= 3:
        figure, axes = panels(1, 2, 1.4 + len(colours) * 0.9)
        for panel, (title, regions) in zip(axes[0], by_title.items(), strict=True):
            sets.venn(panel, colours, regions)
            panel.set_title(title)
        caption += "Areas are not to scale."
    else:
        rows = keys[:_MOST_REGIONS]
        figure, axes = panels(1, 3, height_for(len(rows) + 2, 1), sharey=True)
        for panel, (title, regions) in zip(axes[0, 1:], by_title.items(), strict=True):
            sets.upset_sizes(panel, regions, rows)
            panel.set_title(title)
        sets.upset_members(axes[0, 0], colours, rows)
        caption += f"A row counts what just the marked sources gave; the {len(rows)} largest rows."
    caption += " The paper's Figure 4."
    yield Drawing("shared_completions", "Completions that sources share", caption, figure)


def _matrices(results: Results, look: Look) -> Iterator[Drawing]:
    if not (parts := _parts(results, "jaccard_image")):
        return
    images = {source: np.array(part["cells"].to_list()) for source, part in parts.items()}
    top = max(0.05, *(float(np.nanquantile(image, 0.99)) for image in images.values()))
    figure, axes = _panel_each(len(parts), 3.0 if len(parts) > 2 else 4.2)
    figure.set_layout_engine("compressed")
    named: list[str] = []
    for place, (panel, (source, part)) in enumerate(zip(axes, parts.items(), strict=True)):
        shown = panel.imshow(images[source], vmin=0, vmax=top, cmap="Blues", interpolation="none")
        sizes = part.group_by("category", maintain_order=True).len()
        ends = sizes["len"].cum_sum().to_numpy() - 0.5
        for end in ends[:-1]:
            panel.axhline(end, color=GREY, linewidth=0.3)
            panel.axvline(end, color=GREY, linewidth=0.3)
        names = [label(name, 20) for name in sizes["category"]]
        ticks = _spaced(ends - sizes["len"].to_numpy() / 2, names, part.height / 24)
        panel.set_xticks([])
        panel.set_yticks(list(ticks), list(ticks.values()), fontsize="x-small")
        panel.tick_params(length=2, labelleft=place % 3 == 0 or names != named)
        panel.set_title(label(source))
        named = names
    figure.colorbar(shown, ax=axes, shrink=0.7, extend="max", label="Jaccard similarity")
    caption = (
        "Each row and column is a group, in order of category. Dark blocks on the diagonal are "
        "categories whose groups get the same words. The paper's Figure 5, top."
    )
    yield Drawing("jaccard_matrix", "How alike groups are described", caption, figure)


def _spaced(places: Any, names: list[str], gap: float) -> dict[float, str]:
    """The labels that have room."""
    ticks: dict[float, str] = {}
    for place, name in zip(places, names, strict=True):
        if not ticks or place - max(ticks) >= gap:
            ticks[float(place)] = name
    return ticks


def _jaccard(results: Results, look: Look) -> Iterator[Drawing]:
    if not (parts := _parts(results, "jaccard_boxes")):
        return
    rows = [ALL, *categories(results)]
    figure, axes = _panel_each(len(parts), height_for(len(rows), 2), sharex=True, sharey=True)
    for panel, (source, part) in zip(axes, parts.items(), strict=True):
        part = part.with_columns(pl.col("category").fill_null(ALL))
        series = [
            Boxes(colour, dict(part.filter(pairs=pairs).select("category", "quantiles").rows()))
            for pairs, colour in zip(_PAIRS, (look.colours[source], GREY), strict=True)
        ]
        box_plot(panel, rows, series)
        panel.set(title=label(source), xlabel="Jaccard similarity")
    caption = (
        "In colour, pairs of groups in the same category; in grey, with one from another. "
        f"{boxes.CAPTION} The paper's Figure 6 (All) and Figure 5, bottom."
    )
    yield Drawing("jaccard", "Similarity within and between categories", caption, figure)


def _synonyms(results: Results, look: Look) -> Iterator[Drawing]:
    if not (parts := _parts(results, "synonym_curve")):
        return
    figure, axes = _panel_each(len(parts), 3.0, sharex=True, sharey=True)
    for panel, (source, part) in zip(axes, parts.items(), strict=True):
        colour = look.colours[source]
        panel.axline((0, 0), slope=1, color=GREY, linestyle=":", linewidth=1)
        panel.fill_between(part["plain"], part["low"], part["high"], color=colour, alpha=0.2, lw=0)
        panel.plot(part["plain"], part["synonyms"], ".-", color=colour)
        panel.set(title=label(source), xlabel="Without synonyms")
    axes[0].set_ylabel("With synonyms")
    caption = (
        "Pairs of groups, binned by their Jaccard similarity: the mean and the middle half. On the "
        "dotted line, synonyms change nothing. The paper's Figure 7."
    )
    yield Drawing("jaccard_synonyms", "What synonyms add", caption, figure)


def _separability(results: Results, look: Look) -> Iterator[Drawing]:
    rows = {
        "Cosine": {"classifier": "cosine"},
        "Siamese": {"classifier": "siamese"},
        "Siamese, unseen groups": {"classifier": "siamese", "split": "held_out"},
    }
    by_task = {
        task: {
            source: {
                row: one.value
                for row, slice_ in rows.items()
                if (one := results.one(source, "separability", against=None, task=task, **slice_))
            }
            for source in results.sources
        }
        for task in ("category", "group")
    }
    if not (series := series_of(by_task["group"], look)):
        return
    figure, axes = panels(1, 2, height_for(len(rows), len(series)) + 0.3, sharex=True, sharey=True)
    for panel, (task, values) in zip(axes[0], by_task.items(), strict=True):
        panel.axvline(0.5, color=GREY, linestyle=":")
        dot_plot(panel, list(rows), series_of(values, look))
        panel.set(title=f"Same {task}?", xlabel="Accuracy")
    legend(figure, series)
    caption = (
        "The dotted line is chance. A network can learn by heart the groups that it was trained "
        "on, so read the last row. Lines are 95% intervals. The paper's Table 3."
    )
    yield Drawing("separability", "Do embeddings tell groups apart?", caption, figure)


def _distances(results: Results, look: Look) -> Iterator[Drawing]:
    if not (parts := _parts(results, "siamese_distances")):
        return
    figure, axes = _panel_each(len(parts), 2.6)
    for panel, (source, part) in zip(axes, parts.items(), strict=True):
        edges = np.histogram_bin_edges(part["distance"], min(30, 4 + part.height // 30))
        is_between = pl.col("pairs") == "between"
        for kept, colour in ((is_between, GREY), (~is_between, look.colours[source])):
            if len(distances := part.filter(kept)["distance"]):
                shares = np.histogram(distances, edges)[0] / len(distances)
                panel.stairs(shares, edges, fill=True, color=colour, alpha=0.45)
        panel.set(title=label(source), xlabel="Distance")
    axes[0].set_ylabel("Share of pairs")
    caption = (
        "Test pairs of completions, after training to tell groups apart. In colour, pairs from the "
        "same category; in grey, from different ones. The paper's Figure 8."
    )
    yield Drawing("siamese_distances", "Distances in the Siamese network", caption, figure)
