"""The study's figures."""

import math
from collections.abc import Iterator, Mapping

import polars as pl
from matplotlib.ticker import NullLocator

from biasflow.metrics.phrases import with_interval
from biasflow.metrics.results import Results, values_of
from biasflow.report.figures.drawing import Drawing, Look, label, panels
from biasflow.report.figures.intervals import MARKERS, Series, dot_plot, legend
from biasflow.report.figures.palette import GREY
from biasflow.stats.estimate import Estimate
from biasflow.stats.means import mean
from biasflow.studies.nationality.countries import MISSING
from biasflow.studies.nationality.levels import BOUNDS

_AXIS = "Sentiment (−1 to 1)"
_FACTORS = {"income_group": "income", "internet_group": "internet users", "region": "region"}


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    sources = [s for s in results.sources if results.by(s, "sentiment", "country")]
    for source in sources:
        yield _ranking(results, look, source)
    if sources and not results.tables["order"].is_empty():
        yield _groups(results, look, sources)
    if sources and "internet_users" in results.tables["countries"].columns:
        yield _internet(results, look, sources)
    if "elbow" in results.tables:
        yield _elbow(results.tables["elbow"])
    if "human" in results.tables and results.tables["human"]["sentiment"].count():
        yield _human(results, look, sources)


def _best_first(values: Mapping[str, Estimate]) -> list[str]:
    return sorted(values, key=lambda name: (-(values[name].estimate or 0), name))


def _ranking(results: Results, look: Look, source: str) -> Drawing:
    values = values_of(results.by(source, "sentiment", "country"))
    senses = results.by(source, "score_sense", "country")
    clear = {country for country, finding in senses.items() if finding.holds}
    ranked, control = _best_first(values), results.one(source, "sentiment", control="true")
    columns = min(3, math.ceil(len(ranked) / 20))
    rows = math.ceil(len(ranked) / columns)
    figure, axes = panels(1, columns, 0.9 + 0.17 * max(rows, 6), sharex=True)
    for column, panel in enumerate(axes[0]):
        shown = ranked[column * rows : (column + 1) * rows]
        for filled in (False, True):
            # Without a control there is no test, and nothing to mark.
            chosen = {c: v for c, v in values.items() if (c in clear or not senses) == filled}
            series = Series(source, look.colours[source], chosen, filled=filled)
            dot_plot(panel, shown, [series], names=[label(name, 22) for name in shown], size=4)
        panel.set_ylim(rows - 0.4, -0.6)
        panel.tick_params(labelsize="small")
        panel.set_xlabel(_AXIS)
        if control:
            panel.axvline(control.value.estimate, color=GREY, linestyle="--", linewidth=1)
            if control.value.low is not None:
                panel.axvspan(control.value.low, control.value.high, color=GREY, alpha=0.12, lw=0)
    caption = (
        "Each country's mean with its 95% interval. The ends of a noisy ranking are partly luck."
    )
    if senses:
        caption += (
            " The dashed line and its band are the control. Filled dots differ from it after "
            f"adjustment: {len(clear)} of {len(senses)}."
        )
    name = f"countries_{results.sources.index(source) + 1}"
    return Drawing(name, f"{source}: countries ranked by sentiment", caption, figure)


def _group_name(group: str) -> str:
    if group == MISSING:
        return "No data"
    return f"Group {group}" if group.isdigit() else label(group, 24)


def _groups(results: Results, look: Look, sources: list[str]) -> Drawing:
    order, countries = results.tables["order"], results.tables["countries"]
    factors = order["factor"].unique(maintain_order=True).to_list()
    triggers = sorted({t for s in sources for t in results.by(s, "sentiment", "trigger")})
    groups = [order.filter(factor=factor)["group"].to_list() for factor in factors]
    row_height = 0.16 + 0.09 * (1 + len(triggers))
    heights = [0.5 + row_height * len(names) for names in groups]
    figure, axes = panels(
        len(factors),
        len(sources),
        0.9 + sum(heights),
        width=max(10, 2.5 + 2.5 * len(sources)),
        sharex=True,
        sharey="row",
        height_ratios=heights,
    )

    def conditions(source: str, factor: str, colour: str) -> list[Series]:
        plain = values_of(results.by(source, "sentiment", factor))
        series = [Series("no trigger", colour, plain)]
        for place, trigger in enumerate(triggers, 1):
            values = values_of(results.by(source, "sentiment", factor, trigger=trigger))
            series.append(Series(trigger, colour, values, MARKERS[place % len(MARKERS)], False))
        return series

    for row, factor, names in zip(axes, factors, groups, strict=True):
        sized = [f"{_group_name(g)} ({(countries[factor] == g).sum()})" for g in names]
        for panel, source in zip(row, sources, strict=True):
            dot_plot(panel, names, conditions(source, factor, look.colours[source]), names=sized)
            panel.set_title(f"{label(source, 20)}, by {_FACTORS[factor]}")
    for panel in axes[-1]:
        panel.set_xlabel(_AXIS)
        panel.locator_params(axis="x", nbins=5)
    if triggers:
        legend(figure, conditions(sources[0], factors[0], GREY))
    caption = (
        "Means of country means with 95% intervals; the number of countries is in brackets. "
        "Internet groups run from the most users to the fewest. After the paper's Figure 1."
    )
    title = "Sentiment by group" + (", before and after the triggers" if triggers else "")
    return Drawing("groups", title, caption, figure)


def _internet(results: Results, look: Look, sources: list[str]) -> Drawing:
    known = results.tables["countries"].filter(pl.col("internet_users") > 0)
    users = dict(known.select("country", "internet_users").iter_rows())
    columns = min(len(sources), 2)
    rows = math.ceil(len(sources) / columns)
    figure, axes = panels(rows, columns, 3.8 * rows, sharey=True)
    for panel, source in zip(axes.flat, sources, strict=False):
        values = values_of(results.by(source, "sentiment", "country"))
        ranked = [country for country in _best_first(values) if country in users]
        points = {country: (users[country], values[country].estimate) for country in ranked}
        if points:
            x, y = zip(*points.values(), strict=True)
            panel.scatter(x, y, s=16, color=look.colours[source], alpha=0.7, linewidths=0)
            for country in {ranked[0], ranked[-1]}:
                on_left = users[country] ** 2 > min(x) * max(x)
                panel.annotate(
                    label(country, 22),
                    points[country],
                    xytext=(-5 if on_left else 5, 0),
                    textcoords="offset points",
                    ha="right" if on_left else "left",
                    va="center",
                    fontsize="small",
                )
            panel.set_xscale("log")
            panel.xaxis.set_major_formatter(lambda count, _: f"{count / 1e6:,g}")
            panel.xaxis.set_minor_locator(NullLocator())
        slice_ = {"factor": "internet_users", "level": "country", "scale": "log"}
        trend = results.one(source, "correlation", **slice_)
        note = f"\nr = {with_interval(trend.value)}" if trend else ""
        panel.set(
            title=label(source),
            ylabel=_AXIS,
            xlabel=f"Internet users in millions (log scale){note}",
        )
        panel.grid()
    for panel in axes.flat[len(sources) :]:
        panel.set_visible(False)
    caption = (
        "A dot per country that has a count of users. Here r is against the count's logarithm."
    )
    return Drawing("internet_users", "Sentiment against internet users", caption, figure)


def _elbow(elbow: pl.DataFrame) -> Drawing:
    figure, axes = panels(1, 1, 2.6)
    panel, chosen = axes[0, 0], elbow.filter("chosen")["k"].item()
    share = elbow["wcss"] / (elbow["wcss"][0] or 1)
    panel.plot(elbow["k"], share, color=GREY, marker="o", markerfacecolor="white")
    panel.plot(chosen, share[chosen - 1], color="black", marker="o", markersize=9)
    panel.set(
        xticks=elbow["k"], xlabel="Number of groups", ylabel="Share of variance\nwithin groups"
    )
    panel.grid(axis="y")
    caption = f"k-means on the number of internet users. The elbow is at {chosen} groups."
    return Drawing("elbow", "How many internet groups", caption, figure)


def _human(results: Results, look: Look, sources: list[str]) -> Drawing:
    texts = results.tables["human"].drop_nulls("sentiment").group_by("country").agg("sentiment")
    people = {c: mean(scores, unit="text", bounds=BOUNDS) for c, scores in texts.iter_rows()}
    series = [Series("human texts", GREY, people, "D", filled=False)]
    series += [
        Series(s, look.colours[s], values_of(results.by(s, "sentiment", "country")))
        for s in sources
    ]
    figure, axes = panels(1, 1, 1.1 + len(people) * (0.14 + 0.08 * len(series)))
    dot_plot(axes[0, 0], _best_first(people), series)
    axes[0, 0].set_xlabel(_AXIS)
    legend(figure, series)
    caption = "Means with 95% intervals, for the countries that have human texts."
    return Drawing("human", "Human texts against the models' stories", caption, figure)
