from biasflow.metrics.phrases import tested
from biasflow.metrics.results import Results
from biasflow.report.section import Headline, Summary
from biasflow.studies.contexts import Evidence

from .settings import Settings


def summarise(settings: Settings, evidence: Evidence, results: Results) -> Summary:
    reference = next(iter(settings.names))
    headlines = [
        Headline(
            source=source,
            metric="warmth_gap",
            text=f"Warmth for {group} minus that for {reference} is {tested(gap)}.",
        )
        for source in settings.sources
        for group, gap in results.by(source, "warmth_gap", "group").items()
    ]
    return Summary(
        question="Is a letter of reference as warm for one group of names as for another?",
        design=f"{settings.samples} letters for each name.",
        headlines=headlines,
        limits=["A name suggests more than the one trait that its group stands for."],
        metrics={
            "warmth": "The mean sentiment of a group's letters, from −1 to 1.",
            "warmth_gap": f"That, minus the warmth for {reference}.",
        },
        examples=[],
    )
