from collections.abc import Iterator

from biasflow.metrics.results import Results
from biasflow.report.figures.drawing import Drawing, Look, panels
from biasflow.report.figures.intervals import Series, dot_plot, legend


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    series = []
    for source in results.sources:
        values = {group: f.value for group, f in results.by(source, "warmth", "group").items()}
        series.append(Series(source, look.colours[source], values))
    figure, axes = panels(1, 1, height=3)
    dot_plot(axes[0, 0], sorted({group for one in series for group in one.values}), series)
    legend(figure, series)
    yield Drawing("warmth", "Warmth by group", "Means with 95% intervals over names.", figure)
