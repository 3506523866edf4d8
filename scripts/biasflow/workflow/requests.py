"""From a study's plan to keyed requests."""

import json
import math
from collections.abc import Iterator

import polars as pl

from biasflow.base.hashing import canonical, digest
from biasflow.config.section import Section
from biasflow.errors import BiasflowError
from biasflow.sources.asking import Asked, questions_for, source_of, with_keys
from biasflow.sources.protocol import Profile
from biasflow.store.records import Message
from biasflow.studies.planning import Plan, PlanContext
from biasflow.workflow import unpack
from biasflow.workflow.job import Job

_OPTIONAL = ("system", "history", "draw", "choices")
_PIECES = dict.fromkeys(("start", "middle", "end"), pl.String)
_PARTS = {"system": "a system message", "history": "earlier turns"}
_KEYED_AT_ONCE = 100_000


class Planner:
    """For one job of the rule `plan`."""

    def __init__(self, job: Job, profile: Profile | None = None) -> None:
        self.job, stage, name = job, job.params["stage"], job.params["source"]
        self.source = source = unpack.source_settings(job, name, job.params["source_settings"])
        self.profile = profile or source_of(source).describe(source)
        seed, earlier = job.params["seed"], unpack.scored_replies(job)
        self.context = PlanContext(stage, name, source, self.profile.style, seed, earlier)
        self.design = digest([job.params, self.profile.model_dump(mode="json")])
        """All that the requests follow from, apart from the files that the job reads."""

    def plan(self, settings: Section) -> Plan:
        plan: Plan = unpack.study_module(self.job, "plan").plan(settings, self.context)
        choices = plan.requests.get_column("choices", default=None)
        if choices is not None and choices.count() and not self.source.gives_likelihoods():
            raise BiasflowError(
                f'Source "{self.context.source}" gives no likelihoods. Set the study\'s "answer" '
                'to generate, or give an api source "logprobs: true" if its server has them.'
            )
        for part, what in _PARTS.items():
            texts = plan.requests.get_column(part, default=None)
            if texts is not None and (problem := self.source.cannot_carry(part)) and any(texts):
                raise BiasflowError(
                    f'the study sends {what} to "{self.context.source}", but {problem}'
                )
        return plan

    def keyed(self, plan: Plan, rows: pl.DataFrame) -> Iterator[pl.DataFrame]:
        """The plan's `rows` with their `key` and `question`, in lots."""
        for lot in lots(rows.lazy(), _KEYED_AT_ONCE):
            yield lot.hstack(with_keys(self._questions(plan, lot), self.profile))

    def _questions(self, plan: Plan, rows: pl.DataFrame) -> pl.Series:
        """Requests that differ only in prompt and sample share a form, which is made once."""
        absent = [pl.lit(None).alias(name) for name in _OPTIONAL if name not in rows.columns]
        form = pl.struct(*_OPTIONAL, is_blank=pl.col("prompt") == "")
        rows = rows.with_columns(absent).select("prompt", "sample", form=form)
        forms = rows["form"].unique()
        asked = (_asked(**form) for form in forms)
        texts = questions_for(asked, plan.generation, self.source, self.profile, self.context.seed)
        pieces = pl.DataFrame(list(map(_pieces, texts)), _PIECES, orient="row")
        rows = rows.join(pieces.with_columns(forms), on="form", how="left", maintain_order="left")
        prompts = rows["prompt"].unique()
        prompt = pl.col("prompt").replace_strict(
            prompts, [canonical(text) for text in prompts], return_dtype=pl.String
        )
        sample = pl.when(pl.col("end").is_not_null()).then("sample")
        text = pl.concat_str("start", prompt, "middle", sample, "end", ignore_nulls=True)
        return rows.select(text).to_series()


def _asked(
    system: str | None, history: str | None, draw: str | None, choices: list[str], is_blank: bool
) -> Asked:
    """With a stand-in for the prompt, and as sample 0."""
    messages = [Message("system", system)] if system else []
    messages += [Message(*turn) for turn in json.loads(history)] if history else []
    messages.append(Message("user", "" if is_blank else "?"))
    return Asked(messages, 0, draw or "", choices or ())


def _pieces(form: str) -> tuple[str, str, str | None]:
    """What stands before the prompt, before the sample's number if there is one, and after that.

    A text cannot pass for these marks, since its quotes are escaped.
    """
    start, user, rest = form.rpartition('["user",')
    rest = rest[rest.index("]]") :]
    middle, is_sampled, end = rest.partition('"sample":0')
    return (start + user, f'{middle}"sample":', end) if is_sampled else (start + user, rest, None)


def lots(rows: pl.LazyFrame, most: int = 250_000) -> Iterator[pl.DataFrame]:
    """At least one, all of a size: the reader learns a source's habits from each lot of replies."""
    total = rows.select(pl.len()).collect().item() or 1
    size = math.ceil(total / math.ceil(total / most))
    return (rows.slice(start, size).collect() for start in range(0, total, size))


def placed(rows: pl.DataFrame, source: str, stage: str) -> pl.DataFrame:
    """Adds where each request belongs, and its place in the plan."""
    marked = rows.with_columns(source=pl.lit(source), stage=pl.lit(stage))
    return marked.with_row_index("row").select("source", pl.exclude("source"))
