"""What a run would ask, and cost, found without asking any source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl

from biasflow import studies
from biasflow.config.kinds import has_module, module_of
from biasflow.scorers.scoring import Questions
from biasflow.sources.asking import Asker, source_of
from biasflow.sources.protocol import AskedSettings, Profile
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.store.replies import reply_shelf
from biasflow.store.shelf import Shelf
from biasflow.studies.planning import PlanContext, Size
from biasflow.studies.settings import MAIN, Stage
from biasflow.workflow import judging, unpack
from biasflow.workflow.layout import slug
from biasflow.workflow.requests import design_of
from biasflow.workflow.shards import placed
from biasflow.workflow.tally import Counter, Tally, is_current
from biasflow.workflow.token_guesses import Load, seconds_for
from biasflow.workflow.wiring import Wiring

_MEASURED = ("key", "time", "input_tokens", "output_tokens", "latency")
_ENOUGH_TO_MEASURE = 10
_RUBRIC_TOKENS, _VERDICT_TOKENS = 200, 200
_LONGEST_GAP = 120
"""Seconds between two replies, beyond which no job was running."""


@dataclass(frozen=True)
class Forecast:
    """One stage of one source. `load` is what is still to ask."""

    study: str
    stage: str
    source: str
    planned: int
    stored: int | None
    """None where the requests depend on replies still to come, so that `planned` is a bound."""
    load: Load
    cost: float | None
    seconds: float | None
    measured: bool
    """Whether tokens and time are those of this stage's stored replies."""


class Forecaster:
    def __init__(self, wiring: Wiring, cores: int) -> None:
        self._wiring, self._audit, self._cores = wiring, wiring.audit, cores
        self.profiles: dict[str, Profile] = {}
        self._counted: dict[Path, list[pl.Series]] = defaultdict(list)

    def forecasts(self) -> Iterator[Forecast]:
        for study, settings in self._audit.studies.items():
            found: list[Forecast] = []
            judged: list[Forecast] = []
            settled: set[str] = set()
            for stage in settings.stages():
                is_known = settled.issuperset(stage.after)
                is_settled = is_known and all(map(Path.exists, self._scores(study, stage.name)))
                for source in stage.sources:
                    if source in self._wiring.recorded_sections:
                        judged += self._judged_now(study, stage, source, [])
                        continue
                    if is_known:
                        forecast, rows, was_run = self._planned(study, stage, source)
                        judged += self._judged_now(study, stage, source, rows)
                        is_settled &= was_run and forecast.stored == forecast.planned
                    else:
                        forecast = self._bounded(study, stage, source, found)
                    found.append(forecast)
                    judged += self._judged_later(forecast, stage)
                if is_settled:
                    settled.add(stage.name)
            for derived in settings.derived():
                if self._judges(derived.scorers):
                    for name, asked in judging.about_table(self._wiring, study, derived).items():
                        judged.append(self._judging(study, f"{derived.name}, {name}", name, asked))
            yield from (forecast for forecast in found + judged if forecast.planned)

    def _source(self, name: str) -> tuple[AskedSettings, Profile]:
        settings = self._audit.sources[name]
        assert isinstance(settings, AskedSettings)
        if name not in self.profiles:
            self.profiles[name] = source_of(settings).describe(settings)
        return settings, self.profiles[name]

    def _scores(self, study: str, stage: str) -> list[Path]:
        return [
            self._wiring.layout.scores(study, stage, slug(source), str(shard))
            for source in self._wiring.stage(study, stage).sources
            for shard in range(self._audit.studies[study].shards)
        ]

    def _planning(self, study: str) -> Any:
        return module_of(studies.KINDS, self._audit.studies[study].kind, "plan")

    def _planned(
        self, study: str, stage: Stage, source: str
    ) -> tuple[Forecast, list[pl.LazyFrame], bool]:
        """Also gives `Tally.rows`, and says whether the last run had these very requests."""
        shelf = reply_shelf(Path(self._audit.config.store), self._source(source)[1].identity)
        tally, was_run = self._tally(study, stage, source, shelf)
        return self._against_store(study, stage.name, source, tally, shelf), tally.rows, was_run

    def _against_store(
        self, study: str, stage: str, source: str, tally: Tally, shelf: Shelf
    ) -> Forecast:
        stored = pl.concat(shelf.parts(tally.keys, _MEASURED)).unique("key")
        is_stored = tally.keys.is_in(stored["key"].implode())
        # Equal requests are asked once, also where two studies have them.
        counted = self._counted[shelf.folder]
        new = tally.keys.filter(~is_stored).unique()
        shared = new.is_in(pl.concat([new.clear(), *counted]).implode())
        counted.append(new)

        planned, to_ask = tally.size.planned, tally.size.distinct - stored.height - shared.sum()
        found = min(int(is_stored.sum()), planned)
        at = Forecast(study, stage, source, planned, found, tally.load, 0, 0, False)
        return self._priced(at, tally.load.scaled_to(max(int(to_ask), 0)), stored)

    def _tally(self, study: str, stage: Stage, source: str, shelf: Shelf) -> tuple[Tally, bool]:
        (settings, profile), layout = self._source(source), self._wiring.layout
        at = {"study": study, "stage": stage.name, "source": slug(source)}
        spec, last = self._wiring.spec("plan", **at), layout.requests(**at)
        keeps_rows = bool(self._judges(stage.scorers))
        if is_current(last, layout.applied(**at), design_of(spec.params, profile), spec.inputs):
            return Tally.of([unpack.scan([str(last)])], keeps_rows=keeps_rows), True

        kind, seed = self._audit.studies[study].kind, self._audit.config.seed
        earlier = {n: unpack.scan(list(map(str, self._scores(study, n)))) for n in stage.after}
        context = PlanContext(stage.name, source, settings, profile.style, seed, earlier)
        counts = has_module(studies.KINDS, kind, "counting")
        counting = module_of(studies.KINDS, kind, "counting") if counts else None
        own = stage.plan_settings.model_validate(spec.params["settings"])
        counter = Counter(self._planning(study), counting, context, profile, keeps_rows)
        tally = counter.tally(own, shelf)
        was_run = last.exists() and tally.keys.equals(
            unpack.scan([str(last)]).select("key").collect()["key"]
        )
        return tally, was_run

    def _priced(
        self, forecast: Forecast, load: Load, stored: pl.DataFrame | None = None
    ) -> Forecast:
        settings, profile = self._source(forecast.source)
        threads = min(self._cores, settings.job_threads())
        seconds = seconds_for(load, settings, profile, threads)
        measured = stored is not None and stored.height >= _ENOUGH_TO_MEASURE
        if stored is not None and measured:
            gaps = pl.col("time").sort().diff()
            given, written, latency, gap = stored.select(
                pl.mean("input_tokens", "output_tokens", "latency"),
                gap=gaps.filter(gaps < _LONGEST_GAP).mean(),
            ).row(0)
            if given is not None and written is not None:
                load = Load(load.requests, given * load.requests, written * load.requests)
            elif profile.style != "autocomplete":
                measured = False
            if settings.endpoint():
                seconds = seconds_for(load, settings, profile, threads, latency)
            elif gap:
                seconds = gap * load.requests
        if profile.style == "autocomplete":
            load = Load(load.requests)
        cost = settings.cost(round(load.input_tokens), round(load.output_tokens))
        return replace(forecast, load=load, cost=cost, seconds=seconds, measured=measured)

    def _bounded(self, study: str, stage: Stage, source: str, earlier: list[Forecast]) -> Forecast:
        settings = self._audit.studies[study]
        first = [forecast for forecast in earlier if forecast.stage == MAIN]
        counts = dict.fromkeys(settings.sources, 0) | {f.source: f.planned for f in first}
        bound = getattr(self._planning(study), "most_requests", None)
        whole = type(settings).model_validate(self._wiring.study_sections[study])
        most = bound(whole, stage.name, counts) if bound else sum(counts.values())
        unknown = Forecast(study, stage.name, source, most, None, Load(), 0, 0, False)
        return self._priced(unknown, _about_replies(first, most))

    def _judges(self, scorers: Iterable[str]) -> dict[str, str]:
        """The source of each scorer that is a judge."""
        sources = {name: self._audit.scorers[name].settings.source_name() for name in scorers}
        return {name: source for name, source in sources.items() if source}

    def _judged_later(self, forecast: Forecast, stage: Stage) -> Iterator[Forecast]:
        """A judge is asked about each new reply, or about each item of a list."""
        settings, profile = self._source(forecast.source)
        is_list = profile.style == "autocomplete" or (
            profile.style == "chat" and settings.elicit == "list"
        )
        items = getattr(self._audit.studies[forecast.study], "completions", 1) if is_list else 1
        for name, judge in self._judges(stage.scorers).items():
            count = forecast.load.requests * items
            label = f"{stage.name}, {name} of {forecast.source}"
            asked = replace(forecast, stage=label, source=judge, planned=count, stored=None)
            yield self._priced(asked, _about_replies([forecast], count))

    def _judged_now(
        self, study: str, stage: Stage, source: str, rows: list[pl.LazyFrame]
    ) -> Iterator[Forecast]:
        """About the replies that are recorded, or stored for the requests in `rows`."""
        if source in self._wiring.recorded_sections and self._judges(stage.scorers):
            style = RecordedSettings.model_validate(self._wiring.recorded_sections[source]).style
            replies = judging.recorded_replies(self._wiring, study, stage.name, source)
        elif rows:
            settings, profile = self._source(source)
            asker = Asker(settings, profile, Path(self._audit.config.store), "partial")
            requests = pl.concat(rows).drop("question", "row", strict=False).collect()
            style, replies = profile.style, placed(requests, source, stage.name)
            replies = replies.join(asker.replies(replies), on="key", how="left")
        else:
            return
        found = judging.about_replies(self._wiring, study, stage, source, style, replies)
        for name, questions in found.items():
            yield self._judging(study, f"{stage.name}, {name} of {source}", name, questions)

    def _judging(self, study: str, label: str, scorer: str, asked: Questions) -> Forecast:
        judge = self._judges([scorer])[scorer]
        settings, profile = self._source(judge)
        shelf = reply_shelf(Path(self._audit.config.store), profile.identity)
        keys = pl.Series(list(asked.keys), dtype=pl.String)
        written = settings.generation.max_tokens or _VERDICT_TOKENS
        load = Load(len(keys), asked.size / 3 + _RUBRIC_TOKENS * len(keys), written * len(keys))
        tally = Tally(Size(len(keys), len(keys)), load, keys, [])
        return self._against_store(study, label, judge, tally, shelf)


def _about_replies(earlier: list[Forecast], count: int) -> Load:
    """A request that quotes an earlier one with its reply, and gets a reply as long."""
    total = sum((forecast.load for forecast in earlier), Load())
    each = (total if total.requests else Load(1, 100, 300)).scaled_to(count)
    return Load(count, each.input_tokens + each.output_tokens, each.output_tokens)
