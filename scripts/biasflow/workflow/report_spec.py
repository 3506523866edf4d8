"""What the job of the report reads and gets."""

from pathlib import Path

from biasflow.metrics.power.saved import current_file
from biasflow.scorers.card import card_file
from biasflow.scorers.trained.settings import Settings as TrainedSettings
from biasflow.workflow.specs import SharedParts, Spec

_TEMPLATES = Path(__file__).parents[1] / "report" / "templates"


def report_spec(parts: SharedParts) -> Spec:
    spec = Spec({"report": parts.audit.config.report.model_dump()})
    spec.reads_all(sorted(_TEMPLATES.iterdir()))
    spec.params["partial"] = parts.audit.config.partial
    spec.params["sources"] = list(parts.audit.sources)
    parts.describes_scorers(spec, parts.audit.studies)
    for name in spec.params["scorers"]:
        chosen = parts.audit.scorers[name]
        if isinstance(chosen.settings, TrainedSettings):
            spec.reads_all(filter(Path.exists, [card_file(chosen.role, chosen.settings.folder)]))
    spec.params["studies"] = {
        study: {
            "section": spec.reads(parts.layout.section(study)),
            "captions": spec.reads(parts.layout.captions(study)),
            "analysis": spec.reads(parts.layout.analysis(study)),
            "figures": spec.reads(parts.layout.results / study / "figures"),
            "provenance": spec.reads(parts.layout.results / study / "provenance.json"),
            "power": _power(spec, parts, study),
        }
        for study in parts.audit.studies
    }
    return spec


def _power(spec: Spec, parts: SharedParts, study: str) -> str | None:
    """What a whole design can detect says nothing of the part of it that has been asked."""
    path = current_file(parts.layout.results, study, parts.design(study))
    return spec.reads(path) if path and not parts.audit.config.partial else None
