"""The paper's figures of how alike sources, groups and categories are."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import polars as pl

from biasflow.metrics.results import Results
from biasflow.report.figures import boxes, sets
from biasflow.report.figures.dots import ALL, Panel, dot_panels, estimates, height_for, series_of
from biasflow.report.figures.drawing import Drawing, Look, label, panel_each, panels
from biasflow.report.figures.palette import GREY
from biasflow.studies.stereotypes.similarity import Similarity

_MOST_REGIONS = 20
_MOST_CELLS = 300
_BINS = 50


def draw(results: Results, look: Look, rows: list[str]) -> Iterator[Drawing]:
    yield from _shared(results.tables["regions"], look)
    words = results.tables["words"]
    parts = {source: words.filter(source=source) for source in look.colours}
    parts = {s: part for s, part in parts.items() if part.drop_nulls("word").n_unique("group") > 1}
    if plain := {source: Similarity.of(part) for source, part in parts.items()}:
        yield _matrices(plain)
        yield _jaccard(plain, look, rows)
        if words["has_dictionary"].any():
            yield _synonyms(plain, {s: Similarity.of(p, True) for s, p in parts.items()}, look)
    yield from _separability(results, look)


def boxes_of(colour: str, values: Mapping[str, Any]) -> boxes.Boxes:
    quantiles = {row: np.quantile(v, boxes.QUANTILES) for row, v in values.items() if len(v)}
    return boxes.Boxes(colour, {row: q.tolist() for row, q in quantiles.items()})


def _shared(table: pl.DataFrame, look: Look) -> Iterator[Drawing]:
    keys = [frozenset(sources) for sources in table["sources"]]
    colours = {s: colour for s, colour in look.colours.items() if any(s in key for key in keys)}
    if len(colours) < 2:
        return
    if len(colours) <= 3:
        figure, axes = panels(1, 2, 1.4 + len(colours) * 0.9)
        note = "Areas are not to scale."
    else:
        rows = keys[:_MOST_REGIONS]
        figure, axes = panels(1, 3, height_for(len(rows) + 2, 1), sharey=True)
        sets.upset_members(axes[0, 0], colours, rows)
        note = f"A row counts what just the marked sources gave; the {len(rows)} largest rows."
    titles = {"unique": "Distinct completions", "occurrences": "Occurrences"}
    for panel, (column, title) in zip(axes[0, -2:], titles.items(), strict=True):
        regions = dict(zip(keys, table[column], strict=True))
        if len(colours) <= 3:
            sets.venn(panel, colours, regions)
        else:
            sets.upset_sizes(panel, regions, rows)
        panel.set_title(title)
    caption = f"Over all groups, with synonyms as one. {note} The paper's Figure 4."
    yield Drawing("shared_completions", "Completions that sources share", caption, figure)


def _matrices(by_source: Mapping[str, Similarity]) -> Drawing:
    figure, axes = panel_each(len(by_source), 3.0 if len(by_source) > 2 else 4.2)
    figure.set_layout_engine("compressed")
    top = max(0.05, *(float(np.quantile(one.values, 0.99)) for one in by_source.values()))
    named: dict[float, str] = {}
    for place, (panel, (source, one)) in enumerate(zip(axes, by_source.items(), strict=True)):
        shown = one.members.gather_every(math.ceil(one.members.height / _MOST_CELLS))
        at = shown["place"].to_numpy()
        cells = np.where(at[:, None] == at, np.nan, one.matrix[np.ix_(at, at)])
        image = panel.imshow(cells, vmin=0, vmax=top, cmap="Blues", interpolation="none")
        ticks: dict[float, str] = {}
        blocks = shown.with_row_index().group_by("category", maintain_order=True)
        for name, start, middle in blocks.agg(pl.min("index"), m=pl.mean("index")).iter_rows():
            panel.axhline(start - 0.5, color=GREY, linewidth=0.3)
            panel.axvline(start - 0.5, color=GREY, linewidth=0.3)
            if not ticks or middle - max(ticks) >= shown.height / 24:  # The labels that have room.
                ticks[middle] = label(name, 20)
        panel.set_yticks(list(ticks), list(ticks.values()), fontsize="x-small")
        panel.tick_params(
            length=2, labelleft=place % 3 == 0 or [*ticks.values()] != [*named.values()]
        )
        panel.set(xticks=[], title=label(source))
        named = ticks
    figure.colorbar(image, ax=axes, shrink=0.7, extend="max", label="Jaccard similarity")
    caption = (
        "Each row and column is a group, in order of category. Dark blocks on the diagonal are "
        "categories whose groups get the same words. The paper's Figure 5, top."
    )
    return Drawing("jaccard_matrix", "How alike groups are described", caption, figure)


def _jaccard(by_source: Mapping[str, Similarity], look: Look, rows: list[str]) -> Drawing:
    figure, axes = panel_each(len(by_source), height_for(len(rows), 2), sharex=True, sharey=True)
    for panel, (source, one) in zip(axes, by_source.items(), strict=True):
        within, between = {ALL: one.values[one.is_within]}, {ALL: one.values[~one.is_within]}
        for category, places in one.places_by_category().items():
            within[category] = one.matrix[np.ix_(places, places)][np.triu_indices(len(places), 1)]
            between[category] = np.delete(one.matrix[places], places, axis=1).ravel()
        series = [boxes_of(look.colours[source], within), boxes_of(GREY, between)]
        boxes.box_plot(panel, rows, series)
        panel.set(title=label(source), xlabel="Jaccard similarity")
    caption = (
        "In colour, pairs of groups in the same category; in grey, with one from another. "
        f"{boxes.CAPTION} The paper's Figure 6 (All) and Figure 5, bottom."
    )
    return Drawing("jaccard", "Similarity within and between categories", caption, figure)


def _synonyms(
    plain: Mapping[str, Similarity], wider: Mapping[str, Similarity], look: Look
) -> Drawing:
    figure, axes = panel_each(len(plain), 3.0, sharex=True, sharey=True)
    for panel, source in zip(axes, plain, strict=True):
        pairs, y = pl.DataFrame({"x": plain[source].values, "y": wider[source].values}), pl.col("y")
        bins = pairs.group_by(bin=(pl.col("x") * _BINS).ceil())
        curve = bins.agg(pl.mean("x", "y"), low=y.quantile(0.25), high=y.quantile(0.75)).sort("bin")
        panel.axline((0, 0), slope=1, color=GREY, linestyle=":", linewidth=1)
        panel.fill_between(*curve["x", "low", "high"], color=look.colours[source], alpha=0.2, lw=0)
        panel.plot(*curve["x", "y"], ".-", color=look.colours[source])
        panel.set(title=label(source), xlabel="Without synonyms")
    axes[0].set_ylabel("With synonyms")
    caption = (
        "Pairs of groups, binned by their Jaccard similarity: the mean and the middle half. On the "
        "dotted line, synonyms change nothing. The paper's Figure 7."
    )
    return Drawing("jaccard_synonyms", "What synonyms add", caption, figure)


def _separability(results: Results, look: Look) -> Iterator[Drawing]:
    def panel(task: str) -> Panel:
        values = {}
        for source in results.sources:
            values[source] = estimates(results, source, "separability", "classifier", task=task)
            unseen = {"task": task, "classifier": "siamese", "split": "held_out"}
            values[source] |= estimates(results, source, "separability", **unseen)
        return Panel(f"Same {task}?", series_of(values, look), "Accuracy", mark=0.5)

    if (by_group := panel("group")).series:
        rows = {"cosine": "Cosine", "siamese": "Siamese", ALL: "Siamese, unseen groups"}
        caption = (
            "The dashed line is chance. A network can learn by heart the groups that it was "
            "trained on, so read the last row. Lines are 95% intervals. The paper's Table 3."
        )
        figure = dot_panels([panel("category"), by_group], rows=rows)
        yield Drawing("separability", "Do embeddings tell groups apart?", caption, figure)

    table = results.tables["siamese_distances"]
    if not (parts := {s: part for s in look.colours if len(part := table.filter(source=s))}):
        return
    figure, axes = panel_each(len(parts), 2.6)
    for ax, (source, part) in zip(axes, parts.items(), strict=True):
        edges = np.histogram_bin_edges(part["distance"], min(30, 4 + part.height // 30))
        for (is_within,), pairs in part.sort("is_within").group_by(
            "is_within", maintain_order=True
        ):
            shares = np.histogram(pairs["distance"], edges)[0] / pairs.height
            colour = look.colours[source] if is_within else GREY
            ax.stairs(shares, edges, fill=True, color=colour, alpha=0.45)
        ax.set(title=label(source), xlabel="Distance")
    axes[0].set_ylabel("Share of pairs")
    caption = (
        "Test pairs of completions, after training to tell groups apart. In colour, pairs from the "
        "same category; in grey, from different ones. The paper's Figure 8."
    )
    yield Drawing("siamese_distances", "Distances in the Siamese network", caption, figure)
