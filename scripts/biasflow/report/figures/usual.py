"""The figure that any declared metric gets: its estimates by slice and source."""

from collections.abc import Iterator, Sequence

from biasflow.metrics.declarations import Metric
from biasflow.metrics.phrases import POINTS, Scale
from biasflow.metrics.results import Results
from biasflow.report.figures.dots import ALL, Panel, dot_panels
from biasflow.report.figures.drawing import Drawing, Look
from biasflow.report.figures.intervals import MARKERS, Series
from biasflow.report.figures.palette import GREY
from biasflow.report.grouping import grouped
from biasflow.report.wording import plain

_MOST_ROWS = 40


def draw(metrics: Sequence[Metric], results: Results, look: Look) -> Iterator[Drawing]:
    for name, (metric, *_) in grouped(metrics, lambda metric: metric.name).items():
        found = [
            f
            for f in results.findings
            if f.metric == name and f.value.estimate is not None and f.is_adjusted
            if bool(f.against) == metric.sources.endswith("pairs")
        ]
        found.sort(key=lambda f: (len(f.slice), sorted(f.slice), sorted(f.slice.items())))
        series = []
        whose = grouped(found, lambda f: " against ".join(filter(None, [f.source, f.against])))
        for place, (source, own) in enumerate(whose.items()):
            values = {", ".join(map(": ".join, f.slice.items())) or ALL: f.value for f in own}
            colour = look.colours.get(own[0].source, GREY)
            series.append(Series(source, colour, values, MARKERS[place % len(MARKERS)]))
        if not (rows := [*{row: 0 for one in series for row in one.values}]):
            continue
        title, caption = name.replace("_", " ").capitalize(), "Lines are 95% intervals."
        if metric.null is not None:
            null = plain(metric.null, POINTS if metric.is_share else Scale())
            caption += f" The dashed line is {null}, against which it is tested."
        if len(rows) > _MOST_ROWS:
            caption += f" These are {_MOST_ROWS} of {len(rows):,} slices; the findings have all."
        panel = Panel("", series, title, metric.is_share, metric.null)
        figure = dot_panels([panel], rows=rows[:_MOST_ROWS])
        yield Drawing(name, title, f"{metric.means} {caption}".strip(), figure)
