"""Spending caps. Requests go out in lots that fit under the cap even if each reply runs long."""

import math

import polars as pl

from biasflow.base.text import counted
from biasflow.errors import BiasflowError
from biasflow.sources.protocol import AskedSettings
from biasflow.store.spending import Spending, most_tokens

_SLACK = 1e-9
"""Of a cap, for the rounding in a sum of prices."""


def cost_of(settings: AskedSettings, spent: Spending) -> float | None:
    return settings.cost(spent.input_tokens, spent.output_tokens)


def affordable(settings: AskedSettings, spent: Spending, questions: pl.Series) -> int:
    """How many of `questions` may be asked before the spending is counted again."""
    count = len(questions)
    if settings.max_requests is not None:
        count = min(count, settings.max_requests - spent.replies)
    if (cap := settings.cost_cap()) is None or count <= 0:
        return max(count, 0)
    left = cap * (1 + _SLACK) - (cost_of(settings, spent) or 0)
    if left <= 0:
        return 0
    # A server may count more than the request suggests, so trust grows with what it has shown.
    count = min(count, max(1, spent.replies))
    question = pl.lit(questions.head(count))
    given, allowed = pl.select(
        given=most_tokens(question).max(),
        allowed=question.str.json_path_match("$.generation.max_tokens").cast(pl.Int64).max(),
    ).row(0)
    # With no limit on a reply's length, the longest so far is all there is to go by.
    written = max(
        settings.token_limit(allowed) or 2 * spent.most_output_tokens, spent.most_output_tokens
    )
    dearest = settings.cost(max(given, spent.most_input_tokens), written)
    return min(count, math.floor(left / dearest)) if dearest else count


def reached(settings: AskedSettings, spent: Spending, unasked: int) -> BiasflowError:
    key, cap = "max_cost", settings.cost_cap()
    used = f"cost {cost_of(settings, spent) or 0:.6g}, the next could pass the cap"
    if settings.max_requests is not None and spent.replies >= settings.max_requests:
        key, cap, used = "max_requests", settings.max_requests, f"number {spent.replies:,}"
    return BiasflowError(
        f'stopped at the spending cap, "{key}: {cap:.10g}". Its replies in the store {used}, and '
        f'this job has {counted(unasked, "request")} left. Raise "{key}" and run again to go on, '
        'or report on what is stored with "biasflow run --partial".'
    )
