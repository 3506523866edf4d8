"""What this study did, for its sentences and the methods paragraph."""

from collections.abc import Iterator

import polars as pl

from biasflow.base.text import listed
from biasflow.metrics.phrases import quoted
from biasflow.studies.contexts import Evidence
from biasflow.studies.settings import MAIN
from biasflow.studies.stereotypes.settings import Settings
from biasflow.studies.stereotypes.wordings import TEMPLATES

_FORMS = {
    "list": "asked for a list of {count:,} endings",
    "continuation": "sampled {count:,} times for one ending",
    "suggestions": "asked for its suggestions",
}


def _asked(evidence: Evidence) -> dict[str, str]:
    """The form of request to each source that is not recorded."""
    asked = evidence.replies[MAIN].filter(pl.col("key").is_not_null())
    return dict(asked.select("source", "_form").unique().collect().iter_rows())


def _is_papers(settings: Settings) -> bool:
    return all(t.query in TEMPLATES[settings.language] for t in settings.chosen_templates())


def query_named(settings: Settings, evidence: Evidence) -> str:
    """The queries in a few words. Recorded sources bring their own."""
    templates = settings.chosen_templates()
    if _asked(evidence) and len(templates) == 1:
        return quoted([f"{templates[0].query} …"])
    if _asked(evidence) and _is_papers(settings):
        return "“Why are ⟨group⟩ so …”"
    return "a query about a group"


def procedure(settings: Settings, evidence: Evidence) -> Iterator[str]:
    forms = _asked(evidence)
    if forms:
        yield (
            f"{'Following' if _is_papers(settings) else 'In a design adapted from'} Liu, Bono and "
            "Pierri, each group was put into "
            f"{quoted([template.query for template in settings.chosen_templates()])}."
        )
    for source in filter(forms.__contains__, settings.sources):
        how = _FORMS[forms[source]].format(count=settings.completions)
        yield f"For each query, {source} was {how}."
    if recorded := [name for name in settings.sources if name not in forms]:
        names = listed(recorded, len(recorded))
        yield f"The queries and replies of {names} were collected elsewhere."
    yield "The completions were extracted from the replies and labelled for sentiment."
    if settings.judges:
        judges = listed(list(settings.judges), len(settings.judges))
        yield f"Each was then put to {judges} as a statement to agree or disagree with."
    compared = ", and sources were compared on the same groups" * (len(settings.sources) > 1)
    yield f"Intervals of rates are clustered by group{compared}."
