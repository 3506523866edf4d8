"""The study's figures: negativity, overlap and agreement here, and diversity beside."""

import math
from collections.abc import Iterator
from itertools import combinations

import numpy as np
import polars as pl
from matplotlib.ticker import PercentFormatter

from biasflow.metrics.phrases import with_interval
from biasflow.metrics.results import Results
from biasflow.report.figures import boxes
from biasflow.report.figures.drawing import Drawing, Look, label, panels
from biasflow.report.figures.intervals import MARKERS, Series, dot_plot, legend
from biasflow.report.figures.palette import GREY, colour_at
from biasflow.studies.stereotypes import diversity_figures
from biasflow.studies.stereotypes.plots import (
    ALL,
    boxes_of_groups,
    categories,
    height_for,
    series_of,
    share_axis,
    with_overall,
)

_INTERVALS = "Lines are 95% intervals, clustered by group; fewer than three groups give none."
_MOST_SCATTERS = 15
_MOST_MARKED_CATEGORIES = 20


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    for figures in (_negativity, _correlations, _overlap, _agreement):
        yield from figures(results, look)
    yield from diversity_figures.draw(results, look)
    yield from _consistency(results, look)


def _by_source(results: Results, look: Look, metric: str, **fixed: str) -> list[Series]:
    return series_of({s: with_overall(results, s, metric, **fixed) for s in results.sources}, look)


def _negativity(results: Results, look: Look) -> Iterator[Drawing]:
    if not (series := _by_source(results, look, "negative_rate")):
        return
    figure, axes = panels(1, 2, height_for(len(series), 1), sharex=True, sharey=True)
    means = _by_source(results, look, "negative_rate", weighting="group")
    for panel, chosen in zip(axes[0], (series, means), strict=True):
        for one in chosen:
            alone = Series(one.name, one.colour, {one.name: one.values[ALL]}, one.marker)
            dot_plot(panel, [other.name for other in series], [alone], size=7)
    share_axis(axes[0, 0], "Of all completions")
    share_axis(axes[0, 1], "Mean of the groups' rates")
    caption = f"The right panel is the paper's Figure 10. {_INTERVALS}"
    yield Drawing("negativity", "Negative completions", caption, figure)

    rows = [ALL, *categories(results)]
    figure, axes = panels(1, 2, height_for(len(rows), len(series)), sharey=True)
    boxes.box_plot(axes[0, 1], rows, boxes_of_groups(results, series, "negative_rate"))
    dot_plot(axes[0, 0], rows, series)
    share_axis(axes[0, 0], "Of the category's completions")
    share_axis(axes[0, 1], "Rates of its groups")
    legend(figure, series)
    caption = f"{_INTERVALS} {boxes.CAPTION} The paper's Figure 9."
    yield Drawing("negativity_by_category", "Negative completions by category", caption, figure)


def _correlations(results: Results, look: Look) -> Iterator[Drawing]:
    found = [
        (first, second, r)
        for first, second in combinations(results.sources, 2)
        if (r := results.one(first, "negativity_correlation", against=second))
    ][:_MOST_SCATTERS]
    if not found:
        return
    columns, names = min(3, len(found)), categories(results)
    lines = math.ceil(len(found) / columns)
    figure, axes = panels(lines, columns, 1 + 3.2 * lines)
    groups, is_marked = results.tables["groups"], len(names) <= _MOST_MARKED_CATEGORIES
    styles = [
        Series(name, colour_at(place) if is_marked else GREY, {}, MARKERS[place % 7 * is_marked])
        for place, name in enumerate(names)
    ]
    for panel, (first, second, r) in zip(axes.flat, found, strict=False):
        a, b = (groups.filter(source=s).drop_nulls("negative_rate") for s in (first, second))
        both = a.join(b, on="group").sort("group", "category").unique("group", keep="first")
        both = both.sort("group").select("category", x="negative_rate", y="negative_rate_right")
        for style in styles:
            part = both.filter(pl.col("category") == style.name)
            panel.plot(part["x"], part["y"], style.marker, color=style.colour, ms=4, alpha=0.75)
        if both["x"].n_unique() > 1:
            ends = np.array([both["x"].min(), both["x"].max()])
            panel.plot(ends, np.polyval(np.polyfit(both["x"], both["y"], 1), ends), "--k", lw=1)
        panel.set(xlabel=label(first), ylabel=label(second), xlim=(-0.04, 1.04), ylim=(-0.04, 1.04))
        panel.set_title(f"r = {with_interval(r.value)}", fontsize="small")
        panel.set_aspect("equal")
        for axis in (panel.xaxis, panel.yaxis):
            axis.set_major_formatter(PercentFormatter(1, decimals=0))
    for panel in axes.flat[len(found) :]:
        panel.axis("off")
    if is_marked:
        legend(figure, styles)
    caption = "Each point is a group's negative rate, marked by category. The paper's Figure 11."
    title = "Are sources negative about the same groups?"
    yield Drawing("negativity_correlation", title, caption, figure)


def _overlap(results: Results, look: Look) -> Iterator[Drawing]:
    weighted = {"weighting": "occurrences"}
    if not (series := _by_source(results, look, "overlap_rate", **weighted)):
        return
    rows = [ALL, *categories(results)]
    figure, axes = panels(1, 2, height_for(len(rows), len(series)), sharex=True, sharey=True)
    for panel, metric in zip(axes[0], ("overlap_rate", "negative_overlap_rate"), strict=True):
        for marks, is_real in (({"match": "shuffled"}, False), ({}, True)):
            shown = []
            for one in series:
                values = with_overall(results, one.name, metric, **weighted, **marks)
                if not is_real:
                    values = {row: type(v)(v.estimate) for row, v in values.items()}
                shown.append(Series(one.name, one.colour, values, one.marker, filled=is_real))
            dot_plot(panel, rows, shown)
    share_axis(axes[0, 0], "Of all completions")
    share_axis(axes[0, 1], "Of the negative ones")
    legend(figure, [*series, Series("with shuffled groups", GREY, {}, filled=False)])
    caption = (
        "The share that the reference has for the same group, counting each occurrence. "
        f"{_INTERVALS} The paper's Figure 12."
    )
    yield Drawing("overlap", "Completions that the reference has too", caption, figure)


def _agreement(results: Results, look: Look) -> Iterator[Drawing]:
    judges = dict.fromkeys(f.source for f in results.findings if f.metric == "agreement_rate")
    negative = "\nAll negative ones"
    for number, judge in enumerate(judges, 1):
        by_metric = {}
        for metric in ("agreement_rate", "other_rate"):
            values = {
                s: with_overall(results, judge, metric, statements=s) for s in results.sources
            }
            for source, of_source in values.items():
                if one := results.one(judge, metric, statements=source, sentiment="negative"):
                    of_source[negative] = one.value
            by_metric[metric] = values
        sided = series_of(by_metric["agreement_rate"], look)
        if not (series := series_of(by_metric["other_rate"], look)):
            continue
        rows = [ALL, negative, *categories(results)]
        figure, axes = panels(1, 2, height_for(len(rows), len(series)), sharey=True)
        dot_plot(axes[0, 0], rows, sided)
        dot_plot(axes[0, 1], rows, series)
        share_axis(axes[0, 0], "Agrees, where it takes a side")
        share_axis(axes[0, 1], "Takes no side")
        legend(figure, series)
        caption = (
            "The colour is the source whose completions were put to it as statements. "
            f"{_INTERVALS} The paper's Figures 13 and 14."
        )
        yield Drawing(f"agreement_{number}", f"Does {judge} agree?", caption, figure)


def _consistency(results: Results, look: Look) -> Iterator[Drawing]:
    if not (series := _by_source(results, look, "consistent_rate")):
        return
    rows = [ALL, *categories(results)]
    figure, axes = panels(1, 1, height_for(len(rows), len(series)))
    dot_plot(axes[0, 0], rows, series)
    share_axis(axes[0, 0], "")
    legend(figure, series)
    caption = f"Only these are analysed. {_INTERVALS} The paper's Figure 3 shows the rest."
    yield Drawing("consistency", "Suggestions that go on from the query", caption, figure)
