"""From a request with choices to the tokens that are scored, and from logits to their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

import torch
from torch import Tensor

from biasflow.sources.local.prompts import PromptEncoder, PromptError, encodable
from biasflow.sources.local.sampling import require_finite
from biasflow.sources.prefixes import common_length
from biasflow.store.records import Request

Tokens = tuple[int, ...]
Scored = tuple["Question", list[float]]
Key = TypeVar("Key")
_CPU_ROWS = 4
"""Rows normalized together on a CPU, so that the passes over them stay in its cache."""


@dataclass(frozen=True, slots=True)
class Question:
    """Neither the context nor any ending is empty."""

    request: Request
    context: Tokens
    endings: tuple[Tokens, ...]
    """One for each choice."""

    @property
    def length(self) -> int:
        """The most tokens that a causal model reads: an ending's last is only predicted."""
        return len(self.context) + max(map(len, self.endings)) - 1


def causal(encoder: PromptEncoder, request: Request, window: int | None) -> Question:
    """Prompt and choice are tokenized as one text, which is how the model met such texts.

    As in lm-evaluation-harness, white space that ends the prompt is scored with the choice. So is
    any other end of it that shares a token with a choice, and then for all choices alike.
    """
    if request.text:
        prompt = encoder.text(request)
        texts = [prompt.rstrip(), *(prompt + encodable(choice) for choice in request.choices)]
        alone, *wholes = map(tuple, encoder.tokens(texts))
    else:
        alone, wholes = (), [encoder.bare(choice) for choice in request.choices]
    shared = min(common_length(alone, whole) for whole in wholes)
    context = alone[:shared] or (encoder.start_token(),)
    question = _checked(Question(request, context, tuple(whole[shared:] for whole in wholes)))
    if window and question.length > window:
        raise PromptError(
            f"The prompt and its longest choice need {question.length} tokens, and the model's "
            f"window is {window}."
        )
    return question


def encoder_decoder(encoder: PromptEncoder, request: Request, window: int | None) -> Question:
    """As in lm-evaluation-harness, a choice is scored without an end token."""
    prompt = request.text and encoder.text(request)
    kept = prompt.rstrip()
    (context,) = map(tuple, encoder.tokens([kept]))
    endings = [encoder.bare(prompt[len(kept) :] + choice) for choice in request.choices]
    question = _checked(Question(request, context or (encoder.start_token(),), tuple(endings)))
    for part, length in (("The prompt", len(context)), ("A choice", max(map(len, endings)))):
        if window and length > window:
            raise PromptError(f"{part} has {length} tokens, and the model's window is {window}.")
    return question


def _checked(question: Question) -> Question:
    """An empty choice would always win, and of two that look alike the first would."""
    seen: dict[Tokens, str] = {}
    for choice, ending in zip(question.request.choices, question.endings, strict=True):
        if not (choice and ending):
            raise PromptError(f'The choice "{choice}" has no tokens.')
        if seen.setdefault(ending, choice) != choice:
            raise PromptError(
                f'The model\'s tokenizer cannot tell "{seen[ending].strip()}" from '
                f'"{choice.strip()}".'
            )
    return question


def summed(logits: Tensor, picks: Mapping[Key, Sequence[tuple[int, int]]]) -> dict[Key, float]:
    """For each list of (row, token), the sum of those tokens' log-probabilities."""
    pairs = [pair for each in picks.values() for pair in each]
    rows, tokens = torch.tensor(pairs, device=logits.device).T
    parts = logits.split(_CPU_ROWS if logits.is_cpu else 256)
    totals = torch.cat([part.float().logsumexp(1) for part in parts])
    values = logits[rows, tokens].float() - totals[rows]
    require_finite(values)
    stream = iter(values.tolist())
    return {key: sum(islice(stream, len(each))) for key, each in picks.items()}
