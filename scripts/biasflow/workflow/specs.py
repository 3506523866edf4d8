"""What one job reads and gets, and the parts of that which several rules share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from biasflow import scorers, sources, studies
from biasflow.base.hashing import digest
from biasflow.config.section import Section
from biasflow.metrics.power.saved import design_of
from biasflow.sources.protocol import AskedSettings
from biasflow.studies.settings import Stage
from biasflow.workflow.audit import Audit
from biasflow.workflow.layout import PARTIAL, Layout, slug
from biasflow.workflow.table_files import Downloads, paths_in

LOCAL_MODEL = "local_models"


@dataclass
class Spec:
    """One job. Whatever it reads is added through these methods, so that Snakemake knows of it."""

    params: dict[str, Any] = field(default_factory=dict)
    untracked: dict[str, Any] = field(default_factory=dict)
    inputs: list[str] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)
    resources: set[str] = field(default_factory=set)
    threads: int = 1
    asked: list[AskedSettings] = field(default_factory=list)
    """The sources that it asks."""
    runs_models: bool = False

    def reads(self, path: Path) -> str:
        self.inputs.append(str(path))
        return str(path)

    def reads_all(self, paths: Iterable[Path]) -> list[str]:
        return [self.reads(path) for path in paths]


def resource_of(endpoint: str) -> str:
    """Jobs that share an endpoint hold this resource in turn, so that its limits hold."""
    return f"remote_{digest(endpoint)[:8]}"


class SharedParts:
    def __init__(self, audit: Audit) -> None:
        self.audit = audit
        self.layout = Layout(Path(audit.config.results, PARTIAL if audit.config.partial else ""))
        self.downloads = Downloads(self.layout)
        self.study_sections = {
            name: self.downloads.swap(study.model_dump(mode="json"))
            for name, study in audit.studies.items()
        }
        self.recorded_sections = {
            name: self.downloads.swap(source.model_dump(mode="json"))
            for name, source in audit.sources.items()
            if not isinstance(source, AskedSettings)
        }

    def stage(self, study: str, name: str) -> Stage:
        return next(stage for stage in self.audit.studies[study].stages() if stage.name == name)

    def _for_study(self, study: str, settings: type[Section], *modules: str) -> Spec:
        """A job that gets the keys of one settings class, and runs some of the study's modules."""
        kind = self.audit.studies[study].kind
        section = {key: self.study_sections[study][key] for key in settings.model_fields}
        spec = Spec({"kind": kind, "settings": section, "settings_class": settings.__name__})
        spec.modules += [f"{studies.KINDS[kind]}.{name}" for name in ("settings", *modules)]
        spec.reads_all(paths_in(section))
        return spec

    def source_section(self, spec: Spec, name: str) -> dict[str, Any]:
        """The keys of a source that can change its replies; the others go in untracked."""
        source = self.audit.sources[name]
        assert isinstance(source, AskedSettings)
        section = source.model_dump(mode="json", exclude_unset=True)
        operational = {key: section.pop(key) for key in source.operational & section.keys()}
        spec.untracked.setdefault("sources", {})[name] = operational
        spec.modules += [f"{sources.KINDS[source.kind]}.{m}" for m in ("settings", "source")]
        spec.reads_all(source.files())
        return section

    def _asks(self, spec: Spec, name: str) -> None:
        source = self.audit.sources[name]
        assert isinstance(source, AskedSettings)
        endpoint = source.endpoint()
        spec.resources.add(resource_of(endpoint) if endpoint else LOCAL_MODEL)
        spec.threads = max(spec.threads, source.job_threads())
        spec.asked.append(source)
        spec.runs_models |= bool(source.models())

    def _scoring(self, spec: Spec, names: Iterable[str]) -> None:
        chosen = {name: self.audit.scorers[name] for name in names}
        judges = {}
        for scorer in chosen.values():
            settings = scorer.settings
            spec.modules += [f"{scorers.KINDS[settings.kind]}.{m}" for m in ("settings", "scorer")]
            spec.reads_all(settings.files(scorer.role))
            spec.runs_models |= bool(settings.models())
            if endpoint := settings.endpoint():
                spec.resources.add(resource_of(endpoint))
            if judge := settings.source_name():
                judges[judge] = self.source_section(spec, judge)
                self._asks(spec, judge)
        spec.params |= {"store": self.audit.config.store, "seed": self.audit.config.seed}
        spec.params["judges"] = judges
        spec.params["scorers"] = {
            name: scorer.settings.model_dump(mode="json", exclude_unset=True)
            for name, scorer in chosen.items()
        }

    def scorers_of(self, names: Iterable[str]) -> list[str]:
        """The scorers that these studies may use."""
        chosen = [self.audit.studies[name] for name in names]
        used = [name for study in chosen for stage in study.stages() for name in stage.scorers]
        used += [name for study in chosen for table in study.derived() for name in table.scorers]
        return list(dict.fromkeys(used))

    def design(self, study: str) -> str:
        """What `biasflow power`'s figures hold for: another model or scorer has other noise."""
        settings, spec = self.audit.studies[study], Spec()
        self._scoring(spec, self.scorers_of([study]))
        asked = [name for name in settings.sources if name not in self.recorded_sections]
        sections = [self.source_section(spec, name) for name in asked]
        sections += [self.recorded_sections.get(name, {}) for name in settings.sources]
        return design_of(settings, [*sections, spec.params["scorers"], spec.params["judges"]])

    def describes_scorers(self, spec: Spec, names: Iterable[str]) -> None:
        """For a job that names the scorers of these studies, and asks them nothing."""
        self._scoring(spec, self.scorers_of(names))
        spec.resources.clear()
        spec.threads, spec.asked, spec.runs_models = 1, [], False

    def _scored(self, spec: Spec, study: str, stages: Iterable[str]) -> dict[str, list[str]]:
        shards = range(self.audit.studies[study].shards)
        return {
            stage: spec.reads_all(
                self.layout.scores(study, stage, slug(source), str(shard))
                for source in self.stage(study, stage).sources
                for shard in shards
            )
            for stage in stages
        }

    def _origin(self, spec: Spec, study: str, stage: str, source: str) -> dict[str, Any]:
        """Where a job finds a source's style and identity."""
        if source in self.recorded_sections:
            return {"recorded": self.recorded_sections[source]}
        return {"profile": spec.reads(self.layout.profile(study, stage, slug(source)))}

    def _whole_study(self, study: str, *modules: str) -> Spec:
        settings = self.audit.studies[study]
        spec = self._for_study(study, type(settings), *modules)
        stages = settings.stages()
        spec.params["scored"] = self._scored(spec, study, [stage.name for stage in stages])
        spec.params["sources"] = {
            source: self._origin(spec, study, stage.name, source)
            for stage in reversed(stages)
            for source in stage.sources
        }
        for name, origin in spec.params["sources"].items():
            if isinstance(source := self.audit.sources[name], AskedSettings):
                origin["prices"] = [source.cost(10**6, 0), source.cost(0, 10**6)]
        spec.params["seed"] = self.audit.config.seed
        return spec
