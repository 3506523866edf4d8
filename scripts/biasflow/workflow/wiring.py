"""The inputs and params of every job, from the audit alone: the DAG is known at the start."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from biasflow import studies
from biasflow.base.files import matching
from biasflow.sources.protocol import AskedSettings
from biasflow.workflow.audit import Audit
from biasflow.workflow.code import fingerprint
from biasflow.workflow.layout import WHOLE, slug
from biasflow.workflow.report_spec import report_spec
from biasflow.workflow.specs import LOCAL_MODEL, SharedParts, Spec, resource_of
from biasflow.workflow.table_files import paths_in

_STEPS = "biasflow.workflow.steps"
_MOST_SCORING_THREADS = 4


@dataclass(frozen=True)
class Site:
    """Where this process of Snakemake runs."""

    cores: int | None = 1
    submits: bool = False
    """Whether it hands its jobs to a cluster."""
    on_node: bool = False
    """Whether it is one of those jobs."""

    @property
    def is_cluster(self) -> bool:
        return self.submits or self.on_node


class Wiring(SharedParts):
    """Each public method that returns a `Spec` is a rule, and takes that rule's wildcards."""

    def __init__(self, audit: Audit, site: Site | None = None) -> None:
        super().__init__(audit)
        self.site = site or Site()
        self._names = {slug(name): name for name in audit.sources}
        self.spec = cache(self._make_spec)

    # What the rules call.

    def _make_spec(self, rule: str, **wildcards: str) -> Spec:
        if "source" in wildcards:
            wildcards["source"] = self._names[wildcards["source"]]
        spec: Spec = getattr(self, rule)(**wildcards)
        spec.params["code"] = fingerprint(f"{_STEPS}.{rule}", *spec.modules)
        config = self.audit.config
        spec.untracked |= {
            "store": config.store,
            "offline": config.offline,
            "access": "partial" if config.partial else "offline" if config.offline else "ask",
            "on_node": self.site.on_node,
            "signs": str(self.layout.signs),
        }
        return spec

    def inputs(self, rule: str) -> Callable[[Any], list[str]]:
        return lambda wildcards: list(dict.fromkeys(self.spec(rule, **wildcards).inputs))

    def params(self, rule: str) -> Callable[[Any], dict[str, Any]]:
        return lambda wildcards: self.spec(rule, **wildcards).params

    def untracked(self, rule: str) -> Callable[[Any, Any], dict[str, Any]]:
        # Snakemake does not compare params that come from a function of `threads`.
        return lambda wildcards, threads: self.spec(rule, **wildcards).untracked

    def threads(self, rule: str) -> Callable[[Any], int]:
        return lambda wildcards: self.spec(rule, **wildcards).threads

    def resources(self, rule: str) -> dict[str, Callable[..., int | None]]:
        def share(name: str) -> Callable[[Any], int]:
            return lambda wildcards: int(name in self.spec(rule, **wildcards).resources)

        def needed(name: str) -> Callable[[Any, int, int], int]:
            def amount(wildcards: Any, threads: int, attempt: int) -> int:
                from biasflow.workflow.needs import needs_of

                needs = needs_of(rule, self.spec(rule, **wildcards), threads)
                return int(getattr(needs, name)(attempt))

            return amount

        def gpus(wildcards: Any) -> int | None:
            return max((s.gpus() for s in self.spec(rule, **wildcards).asked), default=0) or None

        shares = {name: share(name) for name in [*self.remote_resources(), LOCAL_MODEL]}
        if not self.site.submits:
            return {**shares}
        return {**shares, "mem_mb": needed("mem_mb"), "runtime": needed("runtime"), "gpu": gpus}

    def login_node_sources(self) -> str | None:
        """A pattern for the folders of the sources that a cluster's login node asks."""
        names = [slug(name) for name in self.audit.sources if self._on_login_node(name)]
        return "|".join(map(re.escape, names)) if names and self.site.submits else None

    def scores_on_login_node(self) -> bool:
        """Whether scoring needs the internet."""
        used = [self.audit.scorers[name].settings for name in self.scorers_of(self.audit.studies)]
        return any(s.endpoint() or self._on_login_node(s.source_name()) for s in used)

    def _on_login_node(self, name: str | None) -> bool:
        source = self.audit.sources.get(name or "")
        return isinstance(source, AskedSettings) and bool(source.endpoint()) and source.login_node

    def remote_resources(self) -> list[str]:
        asked = [s for s in self.audit.sources.values() if isinstance(s, AskedSettings)]
        endpoints = [s.endpoint() for s in asked]
        endpoints += [chosen.settings.endpoint() for chosen in self.audit.scorers.values()]
        return sorted({resource_of(endpoint) for endpoint in endpoints if endpoint})

    # The rules.

    def download(self, sha256: str, name: str) -> Spec:
        origin = {"url": self.downloads.urls[sha256], "mirror": self.audit.data_mirror}
        return Spec({"sha256": sha256}, origin | {"keep": sha256 in self.downloads.tables})

    def fetch(self) -> Spec:
        scorers = [
            self.audit.scorers[name].settings for name in self.scorers_of(self.audit.studies)
        ]
        names = [n for s in self.audit.studies.values() for at in s.stages() for n in at.sources]
        names += filter(None, (scorer.source_name() for scorer in scorers))
        asked = [s for name in names if isinstance(s := self.audit.sources[name], AskedSettings)]
        models = [list(name) for source in asked for name in source.models()]
        models += [list(name) for scorer in scorers for name in scorer.models()]
        spec = Spec({"models": models, "studies": list(self.study_sections.values())})
        spec.reads_all(self.downloads.tables.values())
        return spec

    def plan(self, study: str, stage: str, source: str) -> Spec:
        current = self.stage(study, stage)
        spec = self._for_study(study, current.plan_settings, "plan")
        spec.params |= {
            "about": f"source {source}",
            "stage": stage,
            "source": source,
            "source_settings": self.source_section(spec, source),
            "scored": self._scored(spec, study, current.after),
            "shards": self.audit.studies[study].shards,
            "seed": self.audit.config.seed,
        }
        return spec

    def collect(self, study: str, stage: str, source: str, part: str) -> Spec:
        spec = Spec()
        spec.params = {
            "about": f"source {source}",
            "source": source,
            "source_settings": self.source_section(spec, source),
            "requests": spec.reads(self.layout.requests(study, stage, slug(source))),
            "profile": spec.reads(self.layout.profile(study, stage, slug(source))),
            "shard": None if part == WHOLE else int(part),
            "store": self.audit.config.store,
        }
        spec.untracked["label"] = self._label(study, stage, source, part)
        self._asks(spec, source)
        is_here = self._on_login_node(source) or not self.site.is_cluster
        if part == WHOLE and is_here and not self.audit.config.partial:
            spec.threads = 0  # It waits for a server, and must keep no model from its cores.
        return spec

    def record(self, study: str, stage: str, source: str) -> Spec:
        spec = self._for_study(study, self.stage(study, stage).plan_settings, "plan")
        section = self.recorded_sections[source]
        spec.reads_all(paths_in(section))
        shards = self.audit.studies[study].shards
        spec.params |= {"stage": stage, "source": source, "recorded": section, "shards": shards}
        return spec

    def _replies(self, study: str, stage: str, source: str, shard: str) -> Path:
        if not isinstance(settings := self.audit.sources[source], AskedSettings):
            return self.layout.recorded(study, stage, slug(source))
        return self.layout.replies(
            study, stage, slug(source), WHOLE if settings.endpoint() else shard
        )

    def score(self, study: str, stage: str, source: str, shard: str) -> Spec:
        current = self.stage(study, stage)
        spec = self._for_study(study, current.score_settings, "score")
        spec.params |= {
            "stage": stage,
            "replies": spec.reads(self._replies(study, stage, source, shard)),
            "origin": self._origin(spec, study, stage, source),
            "shard": int(shard),
            "control": current.control and asdict(current.control),
        }
        self._scoring(spec, current.scorers)
        self._share_cores(spec, len(current.sources) * self.audit.studies[study].shards)
        spec.untracked["label"] = self._label(study, stage, source, shard)
        return spec

    def _share_cores(self, spec: Spec, jobs: int) -> None:
        """A neural scorer gets the cores that too few shards would leave idle."""
        if spec.runs_models:
            spare = (self.site.cores or 1) // jobs
            wanted = _MOST_SCORING_THREADS if self.site.is_cluster else spare
            spec.threads = max(spec.threads, min(wanted, _MOST_SCORING_THREADS))

    def _label(self, study: str, stage: str, source: str, part: str) -> str:
        settings = self.audit.studies[study]
        words = [study, source]
        if len(settings.stages()) > 1:
            words.insert(1, stage)
        if part != WHOLE and settings.shards > 1:
            words.append(f"shard {int(part) + 1} of {settings.shards}")
        return ", ".join(words)

    def derive(self, study: str, name: str) -> Spec:
        derived = next(d for d in self.audit.studies[study].derived() if d.name == name)
        spec = self._for_study(study, derived.settings, name)
        spec.params |= {"name": name, "scored": self._scored(spec, study, derived.stages)}
        self._scoring(spec, derived.scorers)
        spec.untracked["label"] = f"{study}, {name}"
        return spec

    def _with_evidence(self, study: str, *modules: str) -> Spec:
        spec = self._whole_study(study, "measures", *modules)
        spec.params["derived"] = {
            derived.name: spec.reads(self.layout.derived(study, derived.name))
            for derived in self.audit.studies[study].derived()
        }
        spec.params["store"] = self.audit.config.store
        return spec

    def analyse(self, study: str) -> Spec:
        spec, settings = self._with_evidence(study, "analyse", "summary"), self.audit.studies[study]
        spec.params["controls"] = spec.reads_all(
            self.layout.control(study, stage.name, slug(source), str(shard))
            for stage in settings.stages()
            if stage.control
            for source in stage.sources
            for shard in range(settings.shards)
        )
        results = self.layout.results
        spec.reads_all([results / study / "provenance.json", *self.receipts(study)])
        made = [path for path in map(Path, spec.inputs) if path.is_relative_to(self.layout.work)]
        sealed = [f"{study}/provenance.json", *(str(path.relative_to(results)) for path in made)]
        spec.params |= {"results": str(results), "sealed": sealed}
        if settings.labels:
            draws = matching(Path(self.audit.config.store), "draws/*")
            spec.params["draws"] = [path.name for path in draws]
        return spec

    def receipts(self, study: str) -> list[Path]:
        settings = self.audit.studies[study]
        outputs = [self.layout.derived(study, derived.name) for derived in settings.derived()]
        for stage in settings.stages():
            for source, shard in product(stage.sources, map(str, range(settings.shards))):
                outputs.append(self.layout.scores(study, stage.name, slug(source), shard))
                if source not in self.recorded_sections:
                    outputs.append(self._replies(study, stage.name, source, shard))
        return list(map(self.layout.receipt, dict.fromkeys(outputs)))

    def label_sheets(self) -> Spec:
        spec = Spec({"studies": {}})
        for study in self.audit.studies:
            part = self._with_evidence(study)
            spec.inputs += part.inputs
            folder = Path(self.audit.config.label_sheets, study)
            spec.params["studies"][study] = part.params | {"folder": str(folder)}
        return spec

    def gather(self, study: str) -> Spec:
        settings = self.audit.studies[study]
        spec = self._whole_study(study, "amend")
        self.describes_scorers(spec, [study])
        spec.params |= {"study": study, "as_written": settings.model_dump(mode="json")}
        for source, origin in spec.params["sources"].items():
            spec.reads_all(paths_in(origin))
            origin["stages"] = {
                stage.name: None
                if source in self.recorded_sections
                else spec.reads(self.layout.applied(study, stage.name, slug(source)))
                for stage in settings.stages()
                if source in stage.sources
            }
        return spec

    def figures(self, study: str) -> Spec:
        kind, order = self.audit.studies[study].kind, list(self.audit.sources)
        spec = Spec(modules=[f"{studies.KINDS[kind]}.figures"])
        stages = self.audit.studies[study].stages()
        spec.params = {
            "kind": kind,
            "analysis": spec.reads(self.layout.analysis(study)),
            "figures": self.audit.config.figures.model_dump(),
            "places": {source: order.index(source) for s in stages for source in s.sources},
        }
        return spec

    def report(self) -> Spec:
        return report_spec(self)

    def targets(self) -> list[Path]:
        """Every output of the contract."""
        names = ["replies.parquet", "findings.csv", "tables", "figures", "provenance.json"]
        found = [self.layout.results / "report.html"]
        for study, settings in self.audit.studies.items():
            found += [self.layout.results / study / name for name in names]
            found += [
                self.layout.published(study, d.name) for d in settings.derived() if d.published
            ]
        return found
