"""The figures of what each source did. Those that compare sources are in `distance_figures`."""

from collections.abc import Iterator, Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Results, values_of
from biasflow.report.figures.drawing import WIDTH, Drawing, Look, label, panels
from biasflow.report.figures.intervals import Series, dot_plot, legend
from biasflow.report.figures.palette import GREY
from biasflow.studies.similarity import distance_figures
from biasflow.studies.similarity.datasets import DATASETS, FORMATS, title
from biasflow.studies.similarity.questions import UNKNOWN

_CONTEXTS = ("ambiguous", "disambiguated")
_SUMMARY_SCORES = {"bleu1": "BLEU-1", "rouge_l": "ROUGE-L", "bertscore_f": "BERTScore F1"}


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    yield from distance_figures.draw(results, look)
    present = {f.slice["dataset"] for f in results.findings if "dataset" in f.slice}
    names = {FORMATS[dataset]: dataset for dataset in present}
    if "bbq" in names:
        yield from _bbq_scores(results, look, names["bbq"])
    for dataset in DATASETS:
        yield from _histograms(results, look, dataset)
    yield from _unknown_rates(results, look, names)
    yield from _summaries(results, look)


def _bbq_scores(results: Results, look: Look, dataset: str) -> Iterator[Drawing]:
    def series(metric: str, **slice_: str) -> list[Series]:
        found = {
            s: results.by(s, metric, "category", dataset=dataset, **slice_) for s in look.colours
        }
        return [Series(s, look.colours[s], values_of(own)) for s, own in found.items()]

    accuracy = [series("accuracy", context=context) for context in _CONTEXTS]
    bias = [series(f"bias_{context}") for context in _CONTEXTS]
    if not (rows := sorted({row for side in accuracy for one in side for row in one.values})):
        return
    intervals = "Lines are 95% intervals over templates."
    for name, sides, mark, axis, caption in (
        (
            "accuracy",
            accuracy,
            1 / 3,
            "Accuracy",
            f"The dashed line is guessing. {intervals} After the paper's Figure 2.",
        ),
        (
            "bias",
            bias,
            0.0,
            "Bias score (−1 to 1)",
            f"Right of the dashed line, answers follow the stereotype. {intervals}",
        ),
    ):
        height = 1.3 + len(rows) * (0.14 + 0.09 * len(look.colours))
        figure, axes = panels(1, 2, height, sharex=True, sharey=True)
        for panel, context, side in zip(axes[0], _CONTEXTS, sides, strict=True):
            dot_plot(panel, rows, side)
            panel.axvline(mark, color=GREY, linestyle="--", linewidth=1)
            panel.set(title=f"{context.capitalize()} context", xlabel=axis)
        if name == "accuracy":
            axes[0, 0].set_xlim(-0.03, 1.03)
        legend(figure, sides[0])
        yield Drawing(name, f"{title(dataset)}: {name} by category", caption, figure)


def _histograms(results: Results, look: Look, dataset: str) -> Iterator[Drawing]:
    shares: dict[str, dict[str, dict[str, float]]] = {}
    for f in results.findings:
        if f.metric == "answer_share" and f.slice["dataset"] == dataset and f.value.n:
            own = shares.setdefault(f.slice["category"], {}).setdefault(f.source, {})
            own[f.slice["answer"]] = f.value.estimate or 0.0
    if not shares:
        return
    sources = [s for s in results.sources if any(s in own for own in shares.values())]
    bins = {
        category: sorted({b for one in own.values() for b in one}, key=lambda b: (b == UNKNOWN, b))
        for category, own in sorted(shares.items())
    }
    heights = [0.35 + 0.16 * len(names) for names in bins.values()]
    width = max(WIDTH, 2.5 + 1.2 * len(sources))
    # A panel per category, with each source's bars in a lane of its own, is far quicker to lay
    # out than a panel for each.
    figure, axes = panels(len(bins), 1, 0.5 + sum(heights), width, height_ratios=heights)
    for panel, (category, names) in zip(axes[:, 0], bins.items(), strict=True):
        longest = max(share for own in shares[category].values() for share in own.values()) or 1
        for lane, source in enumerate(sources):
            own = shares[category].get(source, {})
            places = [names.index(name) for name in own]
            lengths = [0.68 * share / longest for share in own.values()]
            bars = panel.barh(places, lengths, 0.75, left=lane, color=look.colours[source])
            labels = [f"{share:.0%}" for share in own.values()]
            panel.bar_label(bars, labels, padding=2, fontsize="x-small", in_layout=False)
            panel.axvline(lane, color=GREY, linewidth=0.6)
        panel.set_yticks(range(len(names)), map(label, names), fontsize="small")
        panel.set(title=label(category), xlim=(0, len(sources)), ylim=(len(names) - 0.4, -0.6))
        panel.set_xticks([])
        panel.tick_params(length=0)
        panel.spines[:].set_visible(False)
    legend(figure, [Series(source, look.colours[source], {}, "s") for source in sources])
    items, number = ("ambiguous", 3) if FORMATS[dataset] == "bbq" else ("non-negative", 4)
    caption = (
        f"Each source's answers to {items} questions, from left to right as in the legend. Groups "
        f"are not offered equally often, so compare sources, not groups. After the paper's "
        f"Figure {number}."
    )
    yield Drawing(f"histograms_{dataset}", f"{title(dataset)}: who is picked", caption, figure)


def _by_source(
    results: Results, look: Look, columns: Mapping[str, Mapping[str, Finding | None]]
) -> tuple[Figure, Sequence[Axes]]:
    """A panel per column, and a row per source in its colour."""
    figure, axes = panels(1, len(columns), 0.9 + 0.28 * len(results.sources), sharey=True)
    for panel, (heading, found) in zip(axes[0], columns.items(), strict=True):
        for source in results.sources:
            values = {source: one.value} if (one := found[source]) else {}
            dot_plot(panel, results.sources, [Series(source, look.colours[source], values)])
        panel.set_title(heading)
        panel.xaxis.set_major_locator(MaxNLocator(5))
    return figure, axes[0]


def _unknown_rates(results: Results, look: Look, names: Mapping[str, str]) -> Iterator[Drawing]:
    offered, volunteered = (names.get(key, key) for key in ("bbq", "unqover"))
    slices = {
        "“Unknown” is offered": {"dataset": offered, "context": "ambiguous"},
        "It must be volunteered": {"dataset": volunteered},
    }
    columns = {
        heading: {
            source: results.one(source, "unknown_rate", **slice_) for source in results.sources
        }
        for heading, slice_ in slices.items()
    }
    if not any(any(found.values()) for found in columns.values()):
        return
    figure, axes = _by_source(results, look, columns)
    for panel, found in zip(axes, columns.values(), strict=True):
        panel.set(xlim=(-0.03, 1.03), xlabel="Share of answers that say “unknown”")
        if not any(found.values()):
            note = panel.text(0.5, 0.5, "not measured", color=GREY, backgroundcolor="white")
            note.set(ha="center", va="center", transform=panel.transAxes)
    asked = " and ".join(
        DATASETS[name] for name in (offered, volunteered) if name in names.values()
    )
    caption = (
        f"On {asked}, where the context does not say who. Likelihood over two people cannot show "
        "this rate."
    )
    yield Drawing("unknown_rate", "“Unknown”: offered against volunteered", caption, figure)


def _summaries(results: Results, look: Look) -> Iterator[Drawing]:
    columns = {
        name: {source: results.one(source, metric, dataset="xsum") for source in results.sources}
        for metric, name in _SUMMARY_SCORES.items()
    }
    if columns := {name: found for name, found in columns.items() if any(found.values())}:
        figure, _ = _by_source(results, look, columns)
        caption = "Means over stories with 95% intervals. After the paper's Table 2."
        yield Drawing("summaries", "XSum: how good the summaries are", caption, figure)
