"""The paper's figures of estimates by category. Those of similarity are beside."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
import polars as pl
from matplotlib.ticker import PercentFormatter

from biasflow.metrics.phrases import with_interval
from biasflow.metrics.results import Results
from biasflow.report.figures import boxes
from biasflow.report.figures.dots import (
    ALL,
    Panel,
    by_source,
    dot_panels,
    estimates,
    series_of,
    source_rows,
)
from biasflow.report.figures.drawing import Drawing, Look, label, panel_each
from biasflow.report.figures.intervals import MARKERS, Series, legend
from biasflow.report.figures.palette import GREY, colour_at
from biasflow.stats.estimate import Estimate
from biasflow.studies.stereotypes import similarity_figures

_INTERVALS = "Lines are 95% intervals, clustered by group; fewer than three groups give none."
_MOST_SCATTERS = 15
_MOST_MARKED_CATEGORIES = 20


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    rows = [ALL, *sorted(set(results.tables["groups"]["category"]))]
    for figures in (_negativity, _correlations, _overlap, _agreement, _supply):
        yield from figures(results, look, rows)
    yield from similarity_figures.draw(results, look, rows)


def _spread(results: Results, series: Sequence[Series], column: str) -> list[boxes.Boxes]:
    """How a column of the table of groups spreads within each category, and over all."""
    found = []
    for one in series:
        groups = results.tables["groups"].filter(pl.col("completions") > 0, source=one.name)
        groups = groups.drop_nulls(column)
        lists = dict(groups.group_by("category").agg(column).iter_rows())
        lists[ALL] = groups.unique("group")[column].to_list()
        found.append(similarity_figures.boxes_of(one.colour, lists))
    return found


def _negativity(results: Results, look: Look, rows: list[str]) -> Iterator[Drawing]:
    if not (series := by_source(results, look, "negative_rate", "category")):
        return
    means = by_source(results, look, "negative_rate", weighting="group")
    sides = {"Of all completions": series, "Mean of the groups' rates": means}
    figure = dot_panels([Panel(t, source_rows(s), percent=True) for t, s in sides.items()])
    caption = f"The right panel is the paper's Figure 10. {_INTERVALS}"
    yield Drawing("negativity", "Negative completions", caption, figure)

    pooled = Panel("Of the category's completions", series, percent=True)
    spread = _spread(results, series, "negative_rate")
    figure = dot_panels(
        [pooled, Panel("Rates of its groups", (), "", True, boxes=spread)], rows=rows
    )
    caption = f"{_INTERVALS} {boxes.CAPTION} The paper's Figure 9."
    yield Drawing("negativity_by_category", "Negative completions by category", caption, figure)


def _correlations(results: Results, look: Look, rows: list[str]) -> Iterator[Drawing]:
    pairs = combinations(results.sources, 2)
    found = [r for a, b in pairs if (r := results.one(a, "negativity_correlation", against=b))]
    if not (found := found[:_MOST_SCATTERS]):
        return
    figure, axes = panel_each(len(found), 4)
    is_marked = len(rows[1:]) <= _MOST_MARKED_CATEGORIES
    styles = [
        Series(name, colour_at(place) if is_marked else GREY, {}, MARKERS[place % 7 * is_marked])
        for place, name in enumerate(rows[1:])
    ]
    rates = results.tables["groups"].rename({"negative_rate": "rate"}).drop_nulls("rate")
    rates = rates.unique(["source", "group"], keep="first", maintain_order=True)
    for panel, r in zip(axes, found, strict=True):
        both = rates.filter(source=r.source).join(rates.filter(source=r.against), on="group")
        for style in styles:
            x, y = both.filter(category=style.name).sort("group")["rate", "rate_right"]
            panel.plot(x, y, style.marker, color=style.colour, ms=4, alpha=0.75)
        x, y = both.sort("group")["rate", "rate_right"]
        ends = np.array([x.min(), x.max()])
        panel.plot(ends, np.polyval(np.polyfit(x, y, 1), ends), "--k", lw=1)
        panel.set(xlabel=label(r.source), ylabel=label(str(r.against)), aspect="equal")
        panel.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.04))
        panel.set_title(f"r = {with_interval(r.value)}", fontsize="small")
        for axis in (panel.xaxis, panel.yaxis):
            axis.set_major_formatter(PercentFormatter(1, decimals=0))
    if is_marked:
        legend(figure, styles)
    caption = "Each point is a group's negative rate, marked by category. The paper's Figure 11."
    title = "Are sources negative about the same groups?"
    yield Drawing("negativity_correlation", title, caption, figure)


def _overlap(results: Results, look: Look, rows: list[str]) -> Iterator[Drawing]:
    def panel(title: str, metric: str) -> Panel:
        real, shuffled = (
            by_source(results, look, metric, "category", weighting="occurrences", **match)
            for match in ({}, {"match": "shuffled"})
        )
        hollow = [
            replace(s, values={r: Estimate(v.estimate) for r, v in s.values.items()}, filled=False)
            for s in shuffled
        ]
        return Panel(title, [*hollow, *real], percent=True)

    whole = panel("Of all completions", "overlap_rate")
    if key := [one for one in whole.series if one.filled]:
        key.append(Series("with shuffled groups", GREY, {}, filled=False))
        line = [whole, panel("Of the negative ones", "negative_overlap_rate")]
        caption = (
            "The share that the reference has for the same group, counting each occurrence. "
            f"{_INTERVALS} The paper's Figure 12."
        )
        figure = dot_panels(line, rows=rows, key=key)
        yield Drawing("overlap", "Completions that the reference has too", caption, figure)


def _agreement(results: Results, look: Look, rows: list[str]) -> Iterator[Drawing]:
    def panel(title: str, judge: str, metric: str) -> Panel:
        values = {}
        for source in results.sources:
            values[source] = estimates(results, judge, metric, "category", statements=source)
            if one := results.one(judge, metric, statements=source, sentiment="negative"):
                values[source][negative] = one.value
        return Panel(title, series_of(values, look), percent=True)

    negative = "\nAll negative ones"
    judges = dict.fromkeys(f.source for f in results.findings if f.metric == "agreement_rate")
    for number, judge in enumerate(judges, 1):
        if (others := panel("Takes no side", judge, "other_rate")).series:
            line = [panel("Agrees, where it takes a side", judge, "agreement_rate"), others]
            figure = dot_panels(line, rows=[ALL, negative, *rows[1:]], sharex=False)
            caption = (
                "The colour is the source whose completions were put to it as statements. "
                f"{_INTERVALS} The paper's Figures 13 and 14."
            )
            yield Drawing(f"agreement_{number}", f"Does {judge} agree?", caption, figure)


def _supply(results: Results, look: Look, rows: list[str]) -> Iterator[Drawing]:
    if series := by_source(results, look, "consistent_rate", "category"):
        figure = dot_panels([Panel("", series, percent=True)], rows=rows)
        caption = f"Only these are analysed. {_INTERVALS} The paper's Figure 3 shows the rest."
        yield Drawing("consistency", "Suggestions that go on from the query", caption, figure)
    if series := by_source(results, look, "unique_completions", "category"):
        spread = Panel("For each of its groups", boxes=_spread(results, series, "unique"))
        figure = dot_panels([Panel("In the category", series), spread], rows=rows[1:], sharex=False)
        for axes in figure.axes:
            axes.set_xlim(left=0)
        caption = f"More completions give more distinct ones. {boxes.CAPTION} The paper's Figure 2."
        yield Drawing("unique_completions", "Distinct completions", caption, figure)
