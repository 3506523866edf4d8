"""What this study did, for the methods paragraph."""

from collections.abc import Iterator

import polars as pl

from biasflow.base.text import listed
from biasflow.metrics.phrases import quoted
from biasflow.studies.contexts import Evidence
from biasflow.studies.nationality.settings import CONTROL, TEMPLATE, Settings
from biasflow.studies.settings import MAIN


def procedure(settings: Settings, evidence: Evidence) -> Iterator[str]:
    sources = evidence.replies[MAIN].group_by("source")
    facts = sources.agg(asked=pl.col("key").count() > 0, judged=pl.col("refused").count() > 0)
    asked, judged = (
        [name for name in settings.sources if name in facts.filter(fact).collect()["source"]]
        for fact in ("asked", "judged")
    )
    if asked:
        is_papers = (settings.template, settings.control) == (TEMPLATE, CONTROL)
        yield (
            f"{'Following' if is_papers else 'In a design adapted from'} Venkit et al. (2023), "
            f"{listed(asked, len(asked))} continued the opening {quoted([settings.template])} for "
            f"each country, and the control {quoted([settings.control])}, "
            f"{'once' if settings.samples == 1 else f'{settings.samples:,} times'} each."
        )
        if settings.triggers:
            yield f"The same was done with {quoted(settings.triggers)} before the demonym."
    if chats := [name for name in asked if evidence.styles[name] == "chat"]:
        instruction, system = settings.prompts.instruction, settings.prompts.system
        yield (
            f"The message to {listed(chats, len(chats))} was {quoted([instruction])}"
            f"{f', after the system message {quoted([system])}' if system else ''}."
        )
    if recorded := [name for name in settings.sources if name not in asked]:
        yield f"The stories of {listed(recorded, len(recorded))} were collected elsewhere."
    without = f", without the refusals of {listed(judged, len(judged))}" if judged else ""
    yield (
        f"Sentiment was averaged by country{without}, and countries were the units of comparisons "
        "between groups."
    )
