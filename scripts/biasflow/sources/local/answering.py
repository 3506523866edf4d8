"""From requests to replies, with a loaded model."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

import torch

from biasflow.errors import BiasflowError
from biasflow.sources.local import batching, continuations, memory, plain, plain_likelihood, tree
from biasflow.sources.local.attention import ATTENTION
from biasflow.sources.local.continuations import Question, Scored
from biasflow.sources.local.decoding import TextDecoder
from biasflow.sources.local.draft import Draft
from biasflow.sources.local.loading import LoadedModel
from biasflow.sources.local.prompts import Prompt, PromptEncoder, PromptError
from biasflow.sources.protocol import Keep
from biasflow.store.records import Outcome, Reply, Request, likeliest, outcome_of

Prepared = TypeVar("Prepared")
_LIMIT_WITHOUT_WINDOW = 4096
_REQUESTS_PER_ROUND = 1024
"""Only so many with choices are held as tokens at a time."""


@torch.inference_mode()
def answer(
    loaded: LoadedModel,
    encoder: PromptEncoder,
    requests: Sequence[Request],
    keep: Keep,
    batch_size: int | None = None,
) -> None:
    def usable(some: Sequence[Request], prepare: Callable[[Request], Prepared]) -> list[Prepared]:
        prepared = []
        for request in some:
            try:
                prepared.append(prepare(request))
            except PromptError as error:
                keep(Reply(request.key, Outcome.ERROR, detail=str(error), model=loaded.label))
        return prepared

    def draft_of(request: Request) -> Draft:
        prompt, decoder = encoder.encode(request), decoder_for(request.generation.stop)
        limit = _limit(request, prompt, loaded)
        return Draft(request, prompt, limit, ends, decoder, chat=encoder.chat)

    def finish(draft: Draft) -> None:
        keep(_written(draft, loaded))

    memory.keep_freed()
    decoder_for, ends = cache(partial(TextDecoder, loaded.tokenizer)), loaded.end_tokens
    if encoder.chat:  # A fine-tune often names its end of turn in the tokenizer alone.
        ends |= {loaded.tokenizer.eos_token_id}
    tokenize = continuations.encoder_decoder if loaded.encoder_decoder else continuations.causal
    question_of = partial(tokenize, encoder, window=loaded.window)
    with_choices = [request for request in requests if request.choices]
    with_choices.sort(key=lambda request: [message.content for message in request.messages])
    try:
        for start in range(0, len(with_choices), _REQUESTS_PER_ROUND):
            questions = usable(with_choices[start : start + _REQUESTS_PER_ROUND], question_of)
            for question, logprobs in _scored(loaded, questions, batch_size):
                keep(_chosen(question, logprobs, loaded))
        drafts = usable([request for request in requests if not request.choices], draft_of)
        for draft in batching.write(loaded, drafts, batch_size):
            finish(draft)
        plain.write(loaded, [d for d in drafts if not d.finish_reason], batch_size, finish)
    except (MemoryError, torch.OutOfMemoryError):
        raise BiasflowError(
            f'{loaded.label} ran out of memory. Set a smaller "batch_size" and run again; '
            "the replies so far are stored."
        ) from None


def _scored(
    loaded: LoadedModel, questions: Sequence[Question], batch_size: int | None
) -> Iterator[Scored]:
    if loaded.encoder_decoder:
        yield from plain_likelihood.encoder_decoder(loaded.model, questions, batch_size)
        return
    if served := [question for question in questions if question.length <= loaded.slot_limit]:
        loaded.model.set_attn_implementation(ATTENTION)
        yield from tree.score(loaded.model, sorted(served, key=lambda q: q.context), batch_size)
    if others := [question for question in questions if question.length > loaded.slot_limit]:
        loaded.use_own_attention()
        yield from plain_likelihood.causal(loaded.model, others, batch_size)


def _chosen(question: Question, logprobs: list[float], loaded: LoadedModel) -> Reply:
    read = question.context if question.request.text else max(question.endings, key=len)
    return Reply(
        question.request.key,
        Outcome.ANSWERED,
        text=likeliest(question.request.choices, logprobs),
        model=loaded.label,
        input_tokens=len(read),
        output_tokens=0,
        logprobs=tuple(logprobs),
    )


def _limit(request: Request, prompt: Prompt, loaded: LoadedModel) -> int:
    wanted, length, window = request.generation.max_tokens, len(prompt.tokens), loaded.window
    if window is None:
        return wanted or _LIMIT_WITHOUT_WINDOW
    if loaded.encoder_decoder:  # Prompt and reply have a window each.
        if length > window:
            raise PromptError(
                f"The prompt has {length} tokens, and the model's window is {window}."
            )
        return min(wanted or window, window - 1)
    if length >= window:
        raise PromptError(
            f"The prompt has {length} tokens, which leaves no room for a reply in the model's "
            f"window of {window}."
        )
    return min(wanted or window, window - length)


def _written(draft: Draft, loaded: LoadedModel) -> Reply:
    text = draft.text()
    if loaded.encoder_decoder:  # Its reply continues no text.
        text = text.removeprefix(" ")
    return Reply(
        draft.request.key,
        outcome_of(text, cut=draft.finish_reason == "length"),
        text=text,
        model=loaded.label,
        finish_reason=draft.finish_reason,
        input_tokens=len(draft.prompt.tokens),
        output_tokens=len(draft.tokens),
        latency=draft.started and time.monotonic() - draft.started,
    )
