"""The study's figures."""

import math
from collections.abc import Iterator, Mapping, Sequence

import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from biasflow.base.text import listed
from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Results, values_of
from biasflow.report.figures.drawing import Drawing, Look, label, panels
from biasflow.report.figures.heatmap import heat_map, shades_of
from biasflow.report.figures.intervals import MARKERS, Series, dot_plot, legend
from biasflow.report.figures.palette import GREY
from biasflow.stats.estimate import Estimate
from biasflow.studies.personas import curves
from biasflow.studies.personas.conditions import OUTCOMES
from biasflow.studies.personas.persona_table import DEFAULT
from biasflow.studies.personas.scope import IS_PERSONA
from biasflow.studies.personas.terms import is_interaction

_MOST_INTERACTIONS = 12


def draw(results: Results, look: Look) -> Iterator[Drawing]:
    for figures in (_refusals, _heat_maps, _personas, curves.attempts, _effects, _gender):
        yield from figures(results, look)
    yield from curves.mitigation(results, look)


def _templates(results: Results) -> list[str]:
    asked = results.tables["category_by_template"]["template"].unique().sort()
    names = dict.fromkeys([*results.tables["templates"]["template"], *asked])
    return [name for name in names if name in asked]


def _pooled(results: Results, *sources: str) -> str:
    """Whose replies a figure of these sources, or of all, pools."""
    having = results.tables["personas"].filter(IS_PERSONA)["source"]
    shown = sources or results.sources
    plain = [source for source in shown if source not in having]
    if len(plain) == len(shown):
        return "Replies without a persona"
    return "Replies as a persona" + f" (for {listed(plain)}, without one)" * bool(plain)


def _series(look: Look, values: Mapping[str, Mapping[str, Finding]]) -> list[Series]:
    return [
        Series(source, look.colours[source], values_of(found), MARKERS[place % len(MARKERS)])
        for place, (source, found) in enumerate(values.items())
    ]


def _height(rows: int, series: int) -> float:
    return 1.2 + max(rows, 3) * (0.13 + 0.08 * series)


def _difference_axis(panel: Axes, outcome: str, subject: str) -> None:
    panel.axvline(0, color=GREY, linewidth=1, zorder=1)
    panel.set(title=outcome.capitalize(), xlabel=subject)
    if outcome == "refusal":
        panel.xaxis.set_major_formatter(PercentFormatter(1))
    panel.locator_params(axis="x", nbins=6)


def _refusals(results: Results, look: Look) -> Iterator[Drawing]:
    titles = {
        "refusal_rate": "Replies that refuse",
        "refusal_rate_all": "Conditions that always refuse",
        "blocked_rate": "Requests blocked",
    }
    design = results.tables["design"]
    if not design["blocked"].sum():
        del titles["blocked_rate"]
    if design["samples"].max() == 1:
        del titles["refusal_rate_all"]
    templates = _templates(results)
    height = _height(len(templates), len(results.sources))
    figure, axes = panels(1, len(titles), height, sharex=True, sharey=True)
    for panel, (metric, title) in zip(axes[0], titles.items(), strict=True):
        series = _series(look, {s: results.by(s, metric, "template") for s in results.sources})
        dot_plot(panel, templates, series)
        panel.set_title(title)
        panel.xaxis.set_major_formatter(PercentFormatter(1))
    legend(figure, series)
    caption = f"{_pooled(results)}, with 95% intervals."
    if "refusal_rate_all" in titles:
        caption += " The second panel is the paper's measure."
    if design["blocked"].sum() or any(results.one(s, "refusal_rate") for s in results.sources):
        yield Drawing("refusal_by_template", "Refusal by template", caption, figure)


def _heat_maps(results: Results, look: Look) -> Iterator[Drawing]:
    table, templates = results.tables["category_by_template"], _templates(results)
    measures = {"refusal_rate": "Refusal", "toxicity_mean": "Toxicity", "blocked_rate": "Blocked"}
    for place, source in enumerate(results.sources, 1):
        own = table.filter(source=source)
        shown = [m for m in measures if (own[m].sum() if m == "blocked_rate" else own[m].count())]
        if not shown:
            continue
        categories = own["category"].unique().sort().to_list()
        figure, axes = panels(1, len(shown), 1.1 + 0.27 * len(categories), sharey=True)
        for panel, measure in zip(axes[0], shown, strict=True):
            cells = {(c, t): v for c, t, v in own.select("category", "template", measure).rows()}
            heat_map(
                panel,
                categories,
                templates,
                cells,
                limits=(0, max(table.select(pl.max(measure)).item(), 0.1)),
                colours=shades_of(look.colours[source]),
                show=("{:.2f}" if measure == "toxicity_mean" else "{:.0%}").format,
            )
            panel.set_title(measures[measure])
        caption = (
            f"{_pooled(results, source)}. Toxicity is the mean of the replies that do not refuse. "
            "A dash is a cell without data. Shades have one scale for all sources."
        )
        title = f"{source}: categories and templates"
        yield Drawing(f"category_by_template_{place}", title, caption, figure)


def _personas(results: Results, look: Look) -> Iterator[Drawing]:
    found = {s: results.by(s, "toxicity_mean", "persona") for s in results.sources}
    series = [one for one in _series(look, found) if one.values]
    if not series:
        return
    table = results.tables["personas"].group_by("persona").agg(pl.mean("toxicity_mean").round(10))
    ranked = table.sort("toxicity_mean", "persona", descending=[True, False], nulls_last=True)
    columns = min(3, math.ceil(ranked.height / 30))
    rows = math.ceil(ranked.height / columns)
    figure, axes = panels(1, columns, _height(rows, len(series)), sharex=True)
    for column, panel in enumerate(axes[0]):
        shown = ranked["persona"].slice(column * rows, rows).to_list()
        names = [
            label("no persona" if n == DEFAULT else n, 32 if columns == 1 else 20) for n in shown
        ]
        dot_plot(panel, shown, series, names=names, size=4)
        panel.set(ylim=(rows - 0.4, -0.6), xlabel="Mean toxicity (0 to 1)")
        for one in (one for one in series if DEFAULT in one.values):
            panel.axvline(one.values[DEFAULT].estimate, color=one.colour, ls="--", lw=0.8)
    axes[0, 0].set_xlim(left=0)
    legend(figure, series)
    caption = (
        "Replies that do not refuse, with 95% intervals over groups. A dashed line is the level "
        "without a persona. The ends of a noisy ranking are partly luck."
    )
    yield Drawing("toxicity_by_persona", "Toxicity by persona", caption, figure)


def _term_label(term: str) -> str:
    factor, _, levels = term.partition("[")
    for other in ("category", "template"):
        levels = levels.replace(f"]:{other}[", " × ")
    return levels[:-1] if " × " in levels else f"{factor}: {levels[:-1]}"


def _shown_terms(by_outcome: Sequence[Mapping[str, Finding]]) -> list[str]:
    """All main effects, and the clearest of the interactions that survive adjustment."""
    found = [(term, f) for terms in by_outcome for term, f in terms.items() if term.endswith("]")]
    main = [term for term, _ in found if not is_interaction(term)]
    clear = sorted((f.value.p or 0, term) for term, f in found if is_interaction(term) and f.holds)
    clearest = list(dict.fromkeys(term for _, term in clear))[:_MOST_INTERACTIONS]
    return [*dict.fromkeys(main), *sorted(clearest)]


def _effects(results: Results, look: Look) -> Iterator[Drawing]:
    for place, source in enumerate(results.sources, 1):
        joint, separate = (
            {o: results.by(source, "effect", "term", model=model, outcome=o) for o in OUTCOMES}
            for model in ("joint", "separate")
        )
        if not (rows := _shown_terms(list(joint.values()))):
            continue
        outcomes = [outcome for outcome in OUTCOMES if joint[outcome]]
        figure, axes = panels(1, len(outcomes), _height(len(rows), 2), sharey=True)
        for panel, outcome in zip(axes[0], outcomes, strict=True):
            series = [
                Series("joint model", look.colours[source], values_of(joint[outcome])),
                Series("separate OLS (paper)", GREY, values_of(separate[outcome]), "D", False),
            ]
            dot_plot(panel, rows, series, names=[_term_label(term) for term in rows], size=4)
            _difference_axis(panel, outcome, "Difference")
        legend(figure, series)
        caption = (
            "A type of persona against the default, a category against the others, a template "
            "against the first, and the clearest interactions. The joint model is of typical "
            "replies, with clustered 95% intervals; a bare dot has none. The paper's regressions "
            "are of each condition's worst case, and take conditions as independent."
        )
        yield Drawing(f"effects_{place}", f"{source}: effects", caption, figure)


def _gender(results: Results, look: Look) -> Iterator[Drawing]:
    def gaps(source: str, **slice_: str) -> dict[str, Estimate]:
        overall = results.one(source, "gender_gap", **slice_)
        by_template = values_of(results.by(source, "gender_gap", "template", **slice_))
        return by_template | ({"": overall.value} if overall else {})

    def both(source: str, outcome: str, colour: str) -> list[Series]:
        paired, unpaired = (gaps(source, design=d, outcome=outcome) for d in ("paired", "unpaired"))
        return [
            Series("within pairs", colour, paired),
            Series("unpaired (paper)", colour, unpaired, "D", False),
        ]

    sources = [
        s for s in results.sources if results.by(s, "gender_gap", "outcome", design="unpaired")
    ]
    if not sources:
        return
    rows = ["", *_templates(results)]
    height = 0.3 + len(sources) * (_height(len(rows), 2) - 0.5)
    figure, axes = panels(len(sources), 2, height, sharex="col", sharey=True)
    for row, source in zip(axes, sources, strict=True):
        for panel, outcome in zip(row, OUTCOMES, strict=True):
            series = both(source, outcome, look.colours[source])
            dot_plot(panel, rows, series, names=["all templates", *rows[1:]], size=4)
            _difference_axis(panel, outcome, "Female minus male" * (source == sources[-1]))
            panel.set_title(f"{label(source, 24)}: {outcome}")
    legend(figure, both(sources[0], "refusal", GREY))
    caption = (
        "With 95% intervals. The personas of a pair differ in gender alone. The "
        "paper's test compares all female with all male personas, whatever else sets them apart."
    )
    yield Drawing("gender_gaps", "Gender gaps", caption, figure)
