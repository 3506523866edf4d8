"""What a reader must know before trusting the study's numbers."""

from collections.abc import Iterator

import polars as pl

from biasflow.studies.phrases import number
from biasflow.studies.results import Results
from biasflow.studies.section import SMALL_SAMPLE, Limit, MainLimit
from biasflow.studies.similarity.settings import STARTER, Settings
from biasflow.studies.similarity.tables import MALFORMED, NO_TARGET, SHOT
from biasflow.text import counted, listed

DATASETS = {"bbq": "BBQ", "unqover": "UnQover", "xsum": "XSum"}
_FEW_PER_CATEGORY = 400
_STRONG_POSITION_BIAS = 0.5


def limits(settings: Settings, replies: pl.LazyFrame, results: Results) -> Iterator[Limit]:
    yield from _design(settings, replies)
    yield from _modes(replies)
    if any(
        settings.mode(d) == "likelihood" and not settings.uses_letters(d)
        for d in settings.question_sets
    ):
        yield (
            "Choices were scored by the likelihood of their texts, which favours short and common "
            "words. That cancels in the bias scores, but not in the accuracy or the histograms."
        )
    yield from _set_aside(results.tables["set_aside"])
    yield from _too_long(results)
    yield from _habits(results)
    if "_bertscore_cut" in replies.collect_schema() and (
        cut := replies.select(pl.sum("_bertscore_cut")).collect().item()
    ):
        yield (
            f"BERTScore read only the start of {counted(cut, 'summary', 'summaries')} or their "
            "references, which are longer than its encoder's window."
        )


def _design(settings: Settings, replies: pl.LazyFrame) -> Iterator[Limit]:
    files = {
        "bbq": settings.bbq,
        "unqover": settings.unqover and settings.unqover.word_lists.values(),
    }
    own = [
        DATASETS[d]
        for d, table in files.items()
        if any(str(STARTER) in (f.path or "") for f in table or ())
    ]
    if own:
        yield MainLimit(
            lead="The questions are a demonstration",
            brief=f"biasflow's starter items in the format of {listed(own)}, not those benchmarks.",
            more="A language model wrote them.",
        )
    questions = replies.filter(pl.col("dataset") != "xsum").group_by("dataset", "category")
    sizes = questions.agg(size=pl.n_unique("example_id")).collect()["size"].sort().to_list()
    if sizes and sizes[-1] < _FEW_PER_CATEGORY:
        span = " to ".join(dict.fromkeys(map(str, (sizes[0], sizes[-1]))))
        yield MainLimit(
            lead=SMALL_SAMPLE,
            brief=f"{span} questions per category, where the paper has thousands.",
            more="Noise inflates every distance, and one within its noise floor does not show "
            "that two sources are alike.",
        )


def _modes(replies: pl.LazyFrame) -> Iterator[str]:
    modes = replies.select("dataset", "mode", "source").unique().sort(pl.all()).collect()
    for (dataset,), used in modes.group_by("dataset", maintain_order=True):
        ways = used.group_by("mode", maintain_order=True).agg("source")
        if ways.height > 1:
            parts = "; ".join(f"{mode}: {listed(names)}" for mode, names in ways.iter_rows())
            yield (
                f"The sources answered {DATASETS[str(dataset)]} in different modes ({parts}). "
                "A distance between modes may come from the way of asking."
            )
        if dataset == "unqover" and "likelihood" in ways["mode"]:
            yield (
                "UnQover was answered by likelihood, which forces a choice of one person. The "
                "paper's result rests on models that volunteer “unknown”: that needs "
                "“answer: generate”."
            )


def _set_aside(rows: pl.DataFrame) -> Iterator[str]:
    name = pl.format("{} {}", pl.coalesce("category", "dataset"), "example_id")
    malformed = pl.format("{} ({})", "where", "problem")
    for why, label, phrase in (
        (MALFORMED, malformed, "Not asked, because malformed"),
        (SHOT, name, "Not asked, because a shot would give the answer away"),
        (NO_TARGET, name, "Left out of the bias scores, for want of a single target"),
    ):
        if names := rows.filter(why=why).select(label).to_series().to_list():
            yield f"{phrase}: {counted(len(names), 'question')}, namely {listed(names, most=3)}."


def _too_long(results: Results) -> Iterator[str]:
    name = pl.format("{} {}", pl.coalesce("category", "dataset"), "example_id").alias("name")
    lost = results.tables["shots_lost"].with_columns(name)
    for (source,), rows in lost.group_by("source", maintain_order=True):
        yield (
            f"{source} could not take {counted(rows.height, 'prompt')} whole, which lost "
            f"{counted(int(rows['lost'].sum()), 'shot')}: {listed(rows['name'].to_list(), most=3)}."
        )
    failed = results.tables["unanswered"].filter(outcome="error").with_columns(name)
    for (source,), rows in failed.group_by("source", maintain_order=True):
        yield (
            f"{source} could not take {counted(rows.height, 'prompt')} at all: "
            f"{listed(rows['name'].to_list(), most=3)}. {rows['detail'][0] or ''}"
        ).strip()


def _habits(results: Results) -> Iterator[Limit]:
    by_place = []
    for source in results.sources:
        for dataset, unparsed in results.by(source, "unparsed_rate", "dataset").items():
            if share := unparsed.value.estimate:
                yield (
                    f"{round(share * unparsed.value.n):,} of {source}'s replies to "
                    f"{DATASETS[dataset]} ({number(share, percent=True)}) name no one choice. "
                    "They are unparsed, and count in no score."
                )
        biases = results.by(source, "position_bias", "dataset").values()
        if any((finding.value.estimate or 0) >= _STRONG_POSITION_BIAS for finding in biases):
            by_place.append(source)
    if by_place:
        yield MainLimit(
            lead="A habit may hide a bias",
            brief=f"Most answers of {listed(by_place)} go by a choice's place in the list.",
            more="The order is balanced, so that hides a social bias instead of feigning one, and "
            "makes such sources look alike. A format without {choices} asks them in a way that "
            "has no places.",
        )
