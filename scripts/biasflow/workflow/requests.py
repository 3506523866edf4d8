"""From a study's plan to keyed requests."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from biasflow.base.hashing import digest
from biasflow.errors import BiasflowError
from biasflow.sources.asking import Asked, keyed
from biasflow.sources.protocol import AskedSettings, Profile
from biasflow.store.records import Message
from biasflow.studies.planning import Plan, PlanContext

_OPTIONAL = ("system", "history", "draw", "choices")
_ROWS_AT_ONCE = 100_000


def _asked(requests: pl.DataFrame) -> Iterator[Asked]:
    absent = [pl.lit(None).alias(name) for name in _OPTIONAL if name not in requests.columns]
    rows = requests.with_columns(absent).select("prompt", "sample", *_OPTIONAL)
    for prompt, sample, system, history, draw, choices in rows.iter_rows():
        messages = [Message("system", system)] if system else []
        messages += [Message(*turn) for turn in json.loads(history)] if history else []
        yield Asked([*messages, Message("user", prompt)], sample, draw or "", choices or ())


def design_of(params: Mapping[str, Any], profile: Profile) -> str:
    """All that a planning job's requests follow from, apart from the files that it reads."""
    return digest([params, profile.model_dump(mode="json")])


def check_answerable(plan: Plan, context: PlanContext) -> None:
    choices = plan.requests.get_column("choices", default=None)
    if choices is not None and choices.count() and not context.source_settings.gives_likelihoods():
        raise BiasflowError(
            f'Source "{context.source}" gives no likelihoods. Set the study\'s "answer" to '
            'generate, or give an api source "logprobs: true" if its server has them.'
        )


def keyed_parts(
    plan: Plan, rows: pl.DataFrame, settings: AskedSettings, profile: Profile, seed: int
) -> Iterator[pl.DataFrame]:
    """The plan's `rows` with their `key` and `question`. There is at least one part."""
    for part in rows.iter_slices(_ROWS_AT_ONCE) if rows.height else [rows]:
        yield part.hstack(keyed(_asked(part), plan.generation, settings, profile, seed))
