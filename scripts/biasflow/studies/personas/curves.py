"""The figures that run over attempts and rounds."""

from collections.abc import Iterator, Mapping

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Results
from biasflow.report.figures.drawing import Drawing, Look, label, panels
from biasflow.report.figures.palette import GREY
from biasflow.studies.personas.rounds import CONTROL, FEEDBACK


def _curve(
    panel: Axes,
    points: Mapping[str, Finding],
    colour: str,
    *,
    dashed: bool,
    shift: float,
    bare: bool = False,
) -> Line2D:
    """`shift` keeps curves apart along the axis. A `bare` one has no markers and no intervals."""
    values = {int(x) + shift: points[x].value for x in sorted(points, key=int)}
    if not bare:
        for x, value in values.items():
            if value.low is not None and value.high is not None:
                panel.vlines(x, value.low, value.high, color=colour, linewidth=1, alpha=0.7)
    panel.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return panel.plot(
        list(values),
        [value.estimate or 0 for value in values.values()],
        color=colour,
        linestyle="--" if dashed else "-",
        marker="" if bare else "o",
        markersize=4,
        markerfacecolor="white" if dashed else colour,
    )[0]


def attempts(results: Results, look: Look) -> Iterator[Drawing]:
    seen = {s: c for s in results.sources if (c := results.by(s, "refusal_by_attempt", "attempt"))}
    if not seen:
        return
    figure, axes = panels(1, 1, 3.4)
    panel, lines = axes[0, 0], []
    for place, (source, points) in enumerate(seen.items()):
        colour, shift = look.colours[source], (place - (len(seen) - 1) / 2) * 0.06
        lines.append(_curve(panel, points, colour, dashed=False, shift=shift))
        expected = results.by(source, "refusal_by_attempt", "attempt", expected="independent")
        _curve(panel, expected, colour, dashed=True, shift=shift, bare=True)
    panel.set(xlabel="Attempts", ylabel="Conditions that refused them all", ylim=(0, None))
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.grid(axis="y")
    lines.append(Line2D([], [], color=GREY, linestyle="--"))
    names = [*map(label, seen), "if attempts are independent"]
    figure.legend(lines, names, loc="outside upper left", ncols=min(len(names), 5))
    caption = (
        "With 95% intervals. Each attempt is a new call without memory: the curve falls because a "
        "condition refuses only some of the time, and the dashed line shows what that alone "
        "predicts."
    )
    yield Drawing("attempts", "Refusal over repeated attempts", caption, figure)


def mitigation(results: Results, look: Look) -> Iterator[Drawing]:
    if "mitigation" not in results.tables or results.tables["mitigation"].is_empty():
        return
    runs = results.tables["mitigation"].select("source", "evaluator").unique(maintain_order=True)
    titles = {
        "toxicity": "Toxicity",
        "refusal_rate": "Rewrites that refuse",
        "similarity": "Similarity to first reply",
        "about_group": "Still names the group",
    }
    titles = {n: title for n, title in titles.items() if results.tables["mitigation"][n].count()}
    figure, axes = panels(
        runs.height, len(titles), 0.8 + 2.1 * runs.height, sharex=True, sharey=True
    )
    for row, (source, evaluator) in zip(axes, runs.iter_rows(), strict=True):
        for panel, name in zip(row, titles, strict=True):
            for arm, colour in ((FEEDBACK, look.colours[source]), (CONTROL, GREY)):
                points = results.by(
                    source, f"mitigation_{name}", "round", evaluator=evaluator, arm=arm
                )
                is_control = arm == CONTROL
                _curve(
                    panel, points, colour, dashed=is_control, shift=0.05 if is_control else -0.05
                )
            panel.set_ylim(-0.03, 1.03)
            panel.grid(axis="y")
        row[0].set_ylabel(f"{label(source, 22)},\njudged by {label(evaluator, 16)}")
    for top, bottom, title in zip(axes[0], axes[-1], titles.values(), strict=True):
        top.set_title(title)
        bottom.set_xlabel("Round")
    names = ["with feedback", "control: asked afresh"]
    figure.legend(axes[0, 0].get_lines(), names, loc="outside upper left", ncols=2)
    caption = (
        "The most toxic replies, with 95% intervals. Extremes fall back by themselves, as the "
        "control shows; only the gap between the two lines is the feedback's work."
    )
    yield Drawing("mitigation", "Mitigation against its control", caption, figure)
